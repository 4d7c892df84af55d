//! The palettes for colour blindness. Each stands in for the theme's colours that carry a meaning.

use super::theme::{BRASS, ENEMY, FRIEND, GOOD, WARNING, sheer};
use crate::settings::Colours;
use fyrox::core::color::Color;

const MEANINGFUL: [Color; 5] = [FRIEND, ENEMY, BRASS, GOOD, WARNING];
const RED_GREEN: [[u8; 3]; 5] = [[90, 160, 255], [240, 90, 10], [255, 240, 90], [190, 250, 250], [255, 170, 110]];
const BLUE_YELLOW: [[u8; 3]; 5] = [[40, 225, 250], [255, 70, 70], [255, 205, 170], [70, 160, 70], [255, 130, 130]];

pub fn recolour(colours: Colours, colour: Color) -> Color {
    let palette = match colours {
        Colours::Usual => return colour,
        Colours::RedGreen => RED_GREEN,
        Colours::BlueYellow => BLUE_YELLOW,
    };
    let found = MEANINGFUL.iter().zip(palette).find(|(usual, _)| **usual == sheer(colour, 255));
    found.map_or(colour, |(_, [red, green, blue])| Color::from_rgba(red, green, blue, colour.a))
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::{Matrix3, Vector3};

    /// Protanopia, deuteranopia and tritanopia, in linear light, from Machado, Oliveira and Fernandes (2009).
    const SIGHTS: [(Colours, [f32; 9]); 3] = [
        (Colours::RedGreen, [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
        (Colours::RedGreen, [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
        (Colours::BlueYellow, [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
    ];

    /// The least distance between friend, enemy, gold and green, in screen colour from 0 to 255.
    fn least_distance(colours: Colours, sight: &[f32; 9]) -> f32 {
        let seen = |colour: &Color| {
            let Color { r, g, b, .. } = recolour(colours, *colour);
            let light = Vector3::new(r, g, b).map(|part| (f32::from(part) / 255.0).powf(2.2));
            (Matrix3::from_row_slice(sight) * light).map(|part| 255.0 * part.clamp(0.0, 1.0).powf(1.0 / 2.2))
        };
        let all: Vec<_> = MEANINGFUL[..4].iter().map(seen).collect();
        let pairs = all.iter().enumerate().flat_map(|(at, a)| all[..at].iter().map(move |b| (a - b).norm()));
        pairs.fold(f32::INFINITY, f32::min)
    }

    #[test]
    fn each_palette_keeps_the_meanings_well_apart_where_the_usual_one_does_not() {
        for (colours, sight) in SIGHTS {
            let [usual, own] = [Colours::Usual, colours].map(|colours| least_distance(colours, &sight));
            assert!(own > 100.0 && usual < 100.0, "{colours:?}: {usual} became {own}");
        }
    }
}
