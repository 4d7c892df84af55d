use super::{Context, Plan, Refusal, Strike};
use crate::{ActionInfo, Area, Event, Side, Unit, View, Zone};

/// A time at which a status, a perk or a zone may do something by itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Moment<'a> {
    /// A side's turn has begun.
    TurnBegan(Side),
    /// Its last turn is ending. A delayed effect is the plan for this moment.
    Expired,
    /// For a zone: this standing unit has come onto it from outside.
    Entered(&'a Unit),
    /// For a status or a perk: its bearer has just been downed or has died.
    Fell,
}

/// The hooks of a status or a perk, which a unit bears, or of a zone, which applies to whoever stands in it.
///
/// The implementing type holds the numbers of the plugin's manifest, and no state. In each hook,
/// [`Context::actor`] is the bearer.
pub trait Condition: Send + Sync {
    /// Changes one of the bearer's [stats](crate::Stat), after the manifest's own `stats` have.
    fn stat(&self, _bearer: &Unit, _stat: &str, value: i32) -> i32 {
        value
    }

    /// Changes or adds to the plan of any action or reaction of the bearer, before it is shown or scored.
    /// It may also refuse it.
    fn amend(&self, _cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        Ok(plan)
    }

    /// What a status or a perk does at a [`Moment`], at no cost. It is asked of a downed bearer too.
    fn on(&self, _cx: &Context, _moment: Moment) -> Option<Plan> {
        None
    }

    /// What a zone does at a [`Moment`], in the name of whoever laid it. The view is that side's, or that of a
    /// side which is looking ahead.
    fn on_zone(&self, _view: &View, _zone: &Zone, _moment: Moment) -> Option<Plan> {
        None
    }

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

    /// As [`Self::damage_taken`], for a condition that must know what does the damage, and from where.
    fn struck(&self, cx: &Context, _strike: &Strike, amount: u32) -> u32 {
        self.damage_taken(cx, amount)
    }

    /// Whether an action may not be aimed at the bearer.
    fn shields(&self, _cx: &Context, _action: &ActionInfo) -> bool {
        false
    }

    /// Changes the path cost that the bearer covers in one move.
    fn move_range(&self, _cx: &Context, range: u32) -> u32 {
        range
    }

    /// Whether the bearer may not take an action.
    fn forbids(&self, _cx: &Context, _action: &ActionInfo) -> bool {
        false
    }

    /// For a status or a perk: the ground that it bears on, such as a watched arc. It is painted while the bearer is seen.
    fn marks(&self, _cx: &Context) -> Option<Area> {
        None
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
