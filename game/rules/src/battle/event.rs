use super::{Arrival, Item, Progress, Unit, UnitId, UnitState, Zone};
use crate::{Cue, Direction, Holder, Name, Objective, Prop, PropId, PropState, Side, Spot, Tile, format::Since};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Something that happened. Saves store these by position, so a new kind goes at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A side's turn began: its action points are back, and statuses and zones are a turn older.
    #[non_exhaustive]
    TurnBegan { side: Side, round: u32 },
    /// A unit took an action and paid for it.
    #[non_exhaustive]
    Acted { unit: UnitId, action: Name, ap: u32 },
    /// A status or zone made its bearer react.
    #[non_exhaustive]
    Reacted { unit: UnitId, condition: Name },
    /// A cue of what a unit is doing. The unit is left out where the cue happens elsewhere.
    #[non_exhaustive]
    Cued { unit: Option<UnitId>, cue: Cue },
    /// A shot was rolled.
    #[non_exhaustive]
    Shot { shooter: UnitId, target: UnitId, chance: f64, hit: bool },
    /// A unit took one step. A vehicle keeps its facing, and takes its passengers along.
    #[non_exhaustive]
    Stepped { unit: UnitId, to: Tile },
    /// A unit was put on another tile without walking.
    #[non_exhaustive]
    Displaced { unit: UnitId, to: Tile },
    /// A unit lost health.
    #[non_exhaustive]
    Damaged { unit: UnitId, amount: u32 },
    /// A unit regained health.
    #[non_exhaustive]
    Healed { unit: UnitId, amount: u32 },
    /// A unit was downed, died, was captured or withdrew.
    #[non_exhaustive]
    Fell { unit: UnitId, state: UnitState },
    /// A downed unit stood up.
    #[non_exhaustive]
    Revived { unit: UnitId, health: u32 },
    /// One of a unit's stocks is now at this amount.
    #[non_exhaustive]
    StockChanged { unit: UnitId, stock: Name, amount: u32 },
    /// A unit gained or lost action points other than by acting.
    #[non_exhaustive]
    ApChanged { unit: UnitId, change: i32 },
    /// A unit gained a status.
    #[non_exhaustive]
    StatusApplied { unit: UnitId, status: Name, turns: u32 },
    /// A status ended before its time.
    #[non_exhaustive]
    StatusRemoved { unit: UnitId, status: Name },
    /// A calm unit became aware of the enemy.
    #[non_exhaustive]
    Alerted { unit: UnitId },
    /// A unit came into sight, or joined the battle.
    #[non_exhaustive]
    Appeared { unit: Arc<Unit> },
    /// An enemy went out of sight, leaving a mark where it was last seen.
    #[non_exhaustive]
    Vanished { unit: UnitId },
    /// The place where an enemy was last seen has been searched, and the mark dropped.
    #[non_exhaustive]
    Forgotten { unit: UnitId },
    /// A unit or a tile now holds these items.
    #[non_exhaustive]
    ItemsChanged { holder: Holder, items: Vec<Item> },
    /// A zone was laid, or came into sight.
    #[non_exhaustive]
    ZonePlaced { zone: Zone },
    /// A prop was opened, shut, used or destroyed, or was found so.
    #[non_exhaustive]
    PropChanged { prop: PropId, state: PropState },
    /// The objective at this place in the layout's list moved on. [`View::objective`](crate::View::objective)
    /// finds it by `index`, which counts the hidden ones that [`View::objectives`](crate::View::objectives) leaves out.
    #[non_exhaustive]
    ObjectiveChanged { index: u32, progress: Progress },
    /// The battle is over.
    #[non_exhaustive]
    Ended { winner: Side },
    /// The trigger at this place in the layout's list fired. Neither side is told.
    #[non_exhaustive]
    Triggered { index: u32 },
    /// The mission tells the player something: a message id or, failing that, the words themselves.
    #[non_exhaustive]
    Message {
        text: Arc<str>,
        /// Who says it, if a unit does.
        #[serde(default, with = "Since::<2>")]
        speaker: Option<UnitId>,
    },
    /// The hidden objective at this place in the layout's list is now open. Once a view has taken this
    /// event in, [`View::objective`](crate::View::objective) finds it by `index`.
    #[non_exhaustive]
    ObjectiveRevealed {
        index: u32,
        /// Always there.
        #[serde(default, with = "Since::<2>")]
        objective: Option<Arc<Objective>>,
    },
    /// It was this side that brought an objective's prop into this state. Neither side is told.
    #[non_exhaustive]
    Credited { prop: PropId, state: PropState, side: Side },
    /// The reserve at this place among the layout's reserves found no room, or has found some. Neither side is told.
    #[non_exhaustive]
    ReserveWaits { index: u32, waits: bool },
    /// A zone was taken away, or was found gone.
    #[non_exhaustive]
    ZoneRemoved { zone: Zone },
    /// A zone did something by itself.
    #[non_exhaustive]
    ZoneActed { zone: Zone },
    /// A prop was placed in play, or was found so.
    #[non_exhaustive]
    PropPlaced { prop: PropId, placed: Arc<Prop>, state: PropState },
    /// A downed unit was picked up, or a soldier boarded a vehicle. With no carrier, it was put down or got off.
    #[non_exhaustive]
    Carried { unit: UnitId, by: Option<UnitId> },
    /// The count that a perk or status keeps on a unit is now at this amount. `change` is what was asked for,
    /// which may have gone past 0 or the most.
    #[non_exhaustive]
    Counted { unit: UnitId, condition: Name, amount: u32, change: i32 },
    /// Something that a unit planned came to nothing, for the reason in the message with this id.
    #[non_exhaustive]
    NoEffect { unit: UnitId, reason: Name },
    /// None of a side's units is alert now, or one is again.
    #[non_exhaustive]
    Quiet { side: Side, quiet: bool },
    /// Reserves were announced, or have now come.
    #[non_exhaustive]
    Reserves { arrival: Arrival },
    /// A vehicle turned where it stood.
    #[non_exhaustive]
    Turned { unit: UnitId, facing: Direction },
    /// A delayed trigger was set off, and fires in this round and turn. Neither side is told.
    #[non_exhaustive]
    TriggerWaits { index: u32, round: u32, turn: Side },
    /// One of the mission's counters is now at this value. Neither side is told.
    #[non_exhaustive]
    CounterSet { counter: Name, value: i32 },
    /// A trigger sent a unit somewhere. Only its own side is told.
    #[non_exhaustive]
    Sent { unit: UnitId, to: Spot },
    /// The mission shows the player a place.
    #[non_exhaustive]
    PlaceShown { zone: Spot },
    /// A trigger has made a side the winner, for a reason that is a message id or the words themselves.
    #[non_exhaustive]
    Decided { winner: Side, reason: Arc<str> },
    /// A unit was calm until the enemy's attack or noise, which is now over.
    #[non_exhaustive]
    Surprised { unit: UnitId },
    /// The side heard an enemy whom it does not see.
    #[non_exhaustive]
    Heard { at: Tile },
    /// The lamp at this place in the layout's list went out.
    #[non_exhaustive]
    LampOut { index: u32 },
}

impl Event {
    /// The save format that first stored this kind.
    pub(crate) fn first_format(&self) -> u32 {
        match self {
            Self::Credited { .. }
            | Self::ReserveWaits { .. }
            | Self::ZoneRemoved { .. }
            | Self::ZoneActed { .. }
            | Self::PropPlaced { .. }
            | Self::Carried { .. }
            | Self::Counted { .. }
            | Self::NoEffect { .. }
            | Self::Quiet { .. }
            | Self::Reserves { .. }
            | Self::TriggerWaits { .. }
            | Self::CounterSet { .. }
            | Self::Sent { .. }
            | Self::PlaceShown { .. }
            | Self::Decided { .. }
            | Self::Surprised { .. }
            | Self::Heard { .. }
            | Self::LampOut { .. }
            | Self::Turned { .. } => 2,
            _ => 1,
        }
    }

    /// The unit that it happened to, or that did it.
    pub fn unit(&self) -> Option<UnitId> {
        match self {
            Self::Acted { unit, .. }
            | Self::Reacted { unit, .. }
            | Self::Shot { shooter: unit, .. }
            | Self::Stepped { unit, .. }
            | Self::Turned { unit, .. }
            | Self::Displaced { unit, .. }
            | Self::Damaged { unit, .. }
            | Self::Healed { unit, .. }
            | Self::Fell { unit, .. }
            | Self::Revived { unit, .. }
            | Self::StockChanged { unit, .. }
            | Self::ApChanged { unit, .. }
            | Self::StatusApplied { unit, .. }
            | Self::StatusRemoved { unit, .. }
            | Self::Carried { unit, .. }
            | Self::Counted { unit, .. }
            | Self::NoEffect { unit, .. }
            | Self::Sent { unit, .. }
            | Self::Alerted { unit }
            | Self::Surprised { unit }
            | Self::Vanished { unit }
            | Self::Forgotten { unit }
            | Self::ItemsChanged { holder: Holder::Unit(unit), .. } => Some(*unit),
            Self::Cued { unit, .. } => *unit,
            Self::Appeared { unit } => Some(unit.id()),
            _ => None,
        }
    }
}
