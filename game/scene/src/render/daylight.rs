//! The light of each time of day.

use crate::space::Vec3;
use bocage_rules::TimeOfDay;

#[derive(Clone, Copy)]
pub struct Daylight {
    /// Towards the sun.
    pub sun: Vec3,
    /// What a surface that faces the sun gains.
    pub sunlight: Vec3,
    /// What a surface gains from above, and from below.
    pub sky: Vec3,
    pub bounce: Vec3,
}

impl Daylight {
    pub fn at(time: TimeOfDay) -> Self {
        let [sun, sunlight, sky, bounce] = match time {
            TimeOfDay::Dawn => [[0.72, 0.56, 0.36], [0.88, 0.64, 0.40], [0.62, 0.64, 0.78], [0.52, 0.47, 0.47]],
            TimeOfDay::Dusk => [[-0.78, 0.50, 0.30], [0.98, 0.62, 0.26], [0.62, 0.63, 0.80], [0.54, 0.48, 0.50]],
            _ => [[-0.55, 0.78, 0.34], [0.60, 0.52, 0.34], [0.62, 0.68, 0.77], [0.52, 0.49, 0.44]],
        }
        .map(Vec3::from);
        Self { sun: sun.normalize(), sunlight, sky, bounce }
    }
}
