//! The missions that come with the game.

use bocage_rules::Rulebook;

/// The rule set of skirmishes and of new levels.
pub const NEWEST_RULES: &str = Rulebook::SETS[Rulebook::SETS.len() - 1];

/// Those that are listed first, in the order that they are meant to be played. The first stands behind the main menu.
pub const MISSIONS: [&str; 16] = [
    "glider",
    "village",
    "bridge",
    "lane",
    "advance",
    "stick",
    "battery",
    "junction",
    "rescue",
    "prisoner",
    "steeple",
    "courier",
    "rearguard",
    "streets",
    "strongpoint",
    "ridge",
];
