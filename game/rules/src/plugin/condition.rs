use super::{Context, Plan};
use crate::{ActionInfo, Event, Unit};

/// The hooks of a status, which a unit bears, or of a zone, which applies to whoever stands in it.
///
/// The implementing type holds the numbers of the plugin's `status.toml` or `zone.toml`, and no
/// state. In each hook, [`Context::actor`] is the bearer.
pub trait Condition: Send + Sync {
    /// A term added to the bearer's shots.
    fn chance_to_hit(&self, _cx: &Context, _target: &Unit) -> f64 {
        0.0
    }

    /// A term added to shots at the bearer.
    fn chance_to_be_hit(&self, _cx: &Context, _shooter: &Unit) -> f64 {
        0.0
    }

    /// Changes the damage that the bearer does.
    fn damage_dealt(&self, _cx: &Context, amount: u32) -> u32 {
        amount
    }

    /// Changes the damage that the bearer takes.
    fn damage_taken(&self, _cx: &Context, amount: u32) -> u32 {
        amount
    }

    /// Changes the path cost that the bearer covers in one move.
    fn move_range(&self, _cx: &Context, range: u32) -> u32 {
        range
    }

    /// Whether the bearer may not take an action.
    fn forbids(&self, _cx: &Context, _action: &ActionInfo) -> bool {
        false
    }

    /// For a zone: whether it hides its tiles, and what lies behind them, from all but neighbours.
    fn blocks_sight(&self) -> bool {
        false
    }

    /// What the bearer does, at no cost, on an event that its side perceived. Asked after every step.
    fn react(&self, _cx: &Context, _event: &Event) -> Option<Plan> {
        None
    }

    /// Limits [`Self::react`] to the events of units in sight within this distance of the bearer, which keeps
    /// a large battle quick. A condition that never reacts gives 0.
    fn reaction_range(&self) -> Option<u32> {
        None
    }

    /// For a status: whether its bearer still has what it needs, such as a weapon. If not, it does not react,
    /// and it ends with the command. Asked when something has happened to the bearer, and as a turn begins.
    fn lasts(&self, _cx: &Context) -> bool {
        true
    }
}
