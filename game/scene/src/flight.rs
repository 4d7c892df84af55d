//! The line or arc of a projectile, shared by its preview and its flight.

use crate::space::{self, Vec3};
use bocage_rules::{Cue, Tile};

const SHOULDER: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Flight {
    from: Vec3,
    to: Vec3,
    peak: f32,
}

impl Flight {
    pub fn of(cue: &Cue) -> Option<Self> {
        let Cue::Projectile { from, to, arc, strays, .. } = *cue else { return None };
        let (start, end) = (space::centre(from), space::centre(to));
        Some(if arc {
            Self { from: start, to: end, peak: (end - start).norm() / 4.0 }
        } else {
            Self::straight(start, end, strays.then_some(to))
        })
    }

    /// A shot that strays from a tile passes beside it and strikes the ground beyond.
    fn straight(start: Vec3, end: Vec3, strays_from: Option<Tile>) -> Self {
        let way = (end - start).try_normalize(1e-3).unwrap_or_default();
        let to = strays_from.map_or(end + space::up(SHOULDER * 0.7), |tile| {
            end + way * 3.0 + way.cross(&Vec3::y()) * if space::variety(tile, 20) < 0.5 { 1.3 } else { -1.3 }
        });
        Self { from: start + space::up(SHOULDER) + way, to, peak: 0.0 }
    }

    /// The same from another point, such as a vehicle's muzzle.
    pub fn leaving(self, from: Vec3) -> Self {
        Self { from, ..self }
    }

    pub fn ends(&self) -> [Vec3; 2] {
        [self.from, self.to]
    }

    pub fn is_arc(&self) -> bool {
        self.peak > 0.0
    }

    pub fn length(&self) -> f32 {
        (self.to - self.from).norm()
    }

    /// The point a share of the way along.
    pub fn at(&self, share: f32) -> Vec3 {
        // A throw leaves from the hand, and has joined the true arc by its peak.
        let hand = if self.is_arc() { SHOULDER * (1.0 - 2.0 * share).max(0.0).powi(3) } else { 0.0 };
        self.from.lerp(&self.to, share) + space::up(hand + 4.0 * self.peak * share * (1.0 - share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arc_peaks_at_a_quarter_of_its_length_and_lands_on_its_tile() {
        let flight = Flight::of(&Cue::arc("stone", Tile::new(1, 1), Tile::new(7, 1))).unwrap();
        let highest = (0..=100).map(|step| flight.at(step as f32 / 100.0).y).fold(0.0, f32::max);
        assert!((highest - 3.0).abs() < 1e-4, "a throw of 12 m peaked at {highest} m");
        assert_eq!(flight.at(1.0), space::centre(Tile::new(7, 1)));
    }
}
