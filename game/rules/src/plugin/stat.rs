/// The names of a unit's stats. Its class sets each, and then its items, perks, statuses and zones change it.
///
/// The id of a perk or status that keeps a count is a stat too: the most that the count can be.
pub struct Stat;

impl Stat {
    /// Its health when unhurt.
    pub const HEALTH: &str = "health";
    /// The action points that it gets each turn.
    pub const ACTION_POINTS: &str = "action_points";
    /// The path cost that it covers in one move.
    pub const MOVE: &str = "move";
    /// The greatest distance at which it sees.
    pub const SIGHT: &str = "sight";
    /// What is added to its chance to hit, in percent.
    pub const AIM: &str = "aim";
    /// At night, the greatest distance at which it sees someone on an unlit tile.
    pub const NIGHT_SIGHT: &str = "night_sight";
    /// While it is calm, the greatest distance at which it notices someone ahead of it.
    pub const NOTICE: &str = "notice";
    /// A percentage of the distances from which it is noticed, and seen in the dark. The usual is 100.
    pub const VISIBILITY: &str = "visibility";

    pub(crate) const ALL: [&str; 8] = [
        Self::HEALTH,
        Self::ACTION_POINTS,
        Self::MOVE,
        Self::SIGHT,
        Self::AIM,
        Self::NIGHT_SIGHT,
        Self::NOTICE,
        Self::VISIBILITY,
    ];
}
