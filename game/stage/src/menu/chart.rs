//! Damage by round, as bars, against what the odds promised.

use crate::ui::{Area, Painter, area, theme};
use bocage_ai::Luck;
use fyrox::core::color::Color;

pub(super) const HEIGHT: f32 = 132.0;
const LABELS: f32 = 18.0;
const WIDEST_BAR: f32 = 26.0;
const COLOURS: [Color; 2] = [theme::FRIEND, theme::ENEMY];

pub struct Chart {
    /// Each round's number, with the reader's side first.
    pub rounds: Vec<(u32, [Luck; 2])>,
    /// The two sides, and what a mark across a bar means.
    pub legend: [String; 3],
}

impl Chart {
    pub(super) fn draw(&self, painter: &mut Painter, place: Area) {
        let (style, mut x) = (theme::SMALL.size(14.0).colour(theme::FADED), place.x());
        for (index, name) in self.legend.iter().enumerate() {
            let (colour, height) = COLOURS.get(index).map_or((theme::PAPER, 2.0), |colour| (*colour, 10.0));
            painter.fill(area(x, place.y() + (LABELS - height) / 2.0, 12.0, height), colour);
            let width = painter.width_of(name, style);
            painter.text(name, style, area(x + 16.0, place.y(), width + 2.0, LABELS));
            x += width + 36.0;
        }

        let all = self.rounds.iter().flat_map(|(_, sides)| sides);
        let most = all.map(|it| it.expected_damage.max(it.damage.into())).fold(1.0, f64::max);
        let (floor, room) = (place.y() + HEIGHT - LABELS - 4.0, HEIGHT - 2.0 * LABELS - 10.0);
        let column = place.w() / self.rounds.len().max(1) as f32;
        let bar = (column * 0.36).min(WIDEST_BAR);
        painter.fill(area(place.x(), floor, place.w(), 1.0), theme::GREYED);
        for (index, (round, sides)) in self.rounds.iter().enumerate() {
            let middle = place.x() + (index as f32 + 0.5) * column;
            for ((luck, colour), left) in sides.iter().zip(COLOURS).zip([middle - bar - 1.0, middle + 1.0]) {
                let [dealt, promised] = [luck.damage.into(), luck.expected_damage].map(|it| (it / most) as f32 * room);
                painter.fill(area(left, floor - dealt, bar, dealt), colour);
                if luck.shots > 0 {
                    painter.fill(area(left - 1.0, floor - promised - 1.0, bar + 2.0, 2.0), theme::PAPER);
                }
            }
            if column > 24.0 || round % 5 == 0 {
                painter.text(&round.to_string(), style.centred(), area(middle - 14.0, floor + 2.0, 28.0, LABELS));
            }
        }
    }
}
