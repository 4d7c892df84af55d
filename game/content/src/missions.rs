//! The missions that come with the game.

use bocage_rules::Rulebook;

/// The rule set of skirmishes and of new levels.
pub const NEWEST_RULES: &str = Rulebook::SETS[Rulebook::SETS.len() - 1];

/// Those that are listed first, in the order that they are meant to be played. The first stands behind the main menu.
pub const CAMPAIGN: [&str; 7] = ["glider", "village", "bridge", "lane", "advance", "stick", "battery"];
