//! The missions that come with the game.

/// Those that are listed first, in the order that they are meant to be played. The first stands behind the main menu.
pub const CAMPAIGN: [&str; 3] = ["glider", "village", "bridge"];
