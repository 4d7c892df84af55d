//! The named bursts of particles that cues can ask for.

use crate::render::Finish::{self, Glowing, Tinted};

/// Some alike particles, flung from a point.
pub struct Spray {
    pub count: u32,
    pub finish: Finish,
    /// Metres: the greatest radius, and the height that they start at.
    pub size: f32,
    pub height: f32,
    /// Metres from the tile's centre, the way that the actor faces.
    pub ahead: f32,
    /// Metres a second, sideways and upward.
    pub spread: f32,
    pub rise: f32,
    pub gravity: f32,
    pub seconds: f32,
}

const DUST: Spray = Spray {
    count: 7,
    finish: Tinted([205, 185, 150]),
    size: 0.3,
    height: 0.2,
    ahead: 0.0,
    spread: 1.6,
    rise: 1.0,
    gravity: 0.0,
    seconds: 0.7,
};
const MOTES: Spray = Spray { count: 12, size: 0.13, height: 0.5, spread: 1.0, rise: 2.6, seconds: 1.0, ..DUST };
const FIRE: Spray = Spray {
    count: 10,
    finish: Glowing([255, 140, 40]),
    size: 1.25,
    height: 0.6,
    spread: 3.4,
    rise: 2.5,
    seconds: 0.85,
    ..DUST
};

/// The burst that leaves a mark on the ground.
pub const SCORCHING_BURST: &str = "explosion";
/// What an unknown name gives.
pub const NEUTRAL: &[Spray] = &[DUST];

pub fn named(name: &str) -> Option<&'static [Spray]> {
    Some(match name {
        "muzzle" => &[
            Spray {
                count: 3,
                finish: Glowing([255, 232, 140]),
                size: 0.3,
                height: 1.65,
                ahead: 1.4,
                spread: 0.6,
                rise: 0.0,
                seconds: 0.2,
                ..DUST
            },
            Spray {
                count: 3,
                finish: Tinted([235, 235, 230]),
                size: 0.16,
                height: 1.7,
                ahead: 1.4,
                spread: 0.4,
                ..DUST
            },
        ],
        "impact" => &[Spray {
            finish: Glowing([255, 190, 120]),
            size: 0.11,
            height: 1.2,
            spread: 3.5,
            rise: 3.0,
            gravity: 12.0,
            seconds: 0.45,
            ..DUST
        }],
        SCORCHING_BURST => &[
            Spray { count: 4, finish: Glowing([255, 236, 150]), size: 1.5, spread: 1.6, seconds: 0.6, ..FIRE },
            FIRE,
            Spray {
                count: 9,
                finish: Tinted([150, 142, 134]),
                size: 0.95,
                spread: 1.8,
                rise: 3.0,
                seconds: 1.5,
                ..FIRE
            },
            Spray {
                count: 14,
                finish: Tinted([110, 84, 56]),
                size: 0.16,
                spread: 6.0,
                rise: 9.0,
                gravity: 18.0,
                seconds: 1.0,
                ..DUST
            },
        ],
        "wisps" => &[Spray { count: 2, finish: Tinted([240, 240, 238]), size: 0.3, spread: 0.4, rise: 0.4, ..DUST }],
        "mend" => &[Spray { finish: Glowing([130, 240, 150]), ..MOTES }],
        "sparks" => &[Spray { finish: Glowing([255, 214, 90]), ..MOTES }],
        "dust" => NEUTRAL,
        _ => return None,
    })
}
