//! A game's stored events as lines of text.

use crate::{Battle, Command, Event, Game, Holder, ObjectiveState, Side, Target, Unit, UnitId};
use std::{borrow::Cow, fmt::Debug};

impl Game {
    /// The whole battle in English, hiding nothing: a numbered line for each command, worded as a
    /// scenario's order, and below it what truly happened.
    pub fn log(&self) -> impl Iterator<Item = String> {
        let (start, battle) = (self.start(), self.battle());
        let mission = Some(&*start.field().layout().mission.id).filter(|id| !id.is_empty()).unwrap_or("scenario");
        let heading = format!("{mission}, {}", start.view(Side::PLAYER).difficulty());
        let roster = start.units().map(|unit| {
            format!("{}: {} {} at {}, health {}", unit.key(), unit.side(), unit.class(), unit.at(), unit.health())
        });
        let commands = (1..).zip(self.history()).flat_map(move |(number, (command, report))| {
            let mut events = report.events().peekable();
            let mut lines = vec![format!("{number}. {}", order(battle, command))];
            while let Some(event) = events.next() {
                let walks_on = matches!((event, events.peek()), (Event::Stepped { .. }, Some(Event::Stepped { .. })));
                lines.extend(sentence(battle, event).filter(|_| !walks_on).map(|line| format!("    {line}")));
            }
            lines
        });
        let outcome = format!("outcome: {}", battle.winner().map_or("open", Side::id));
        [heading].into_iter().chain(roster).chain(commands).chain([outcome])
    }
}

fn name(battle: &Battle, unit: UnitId) -> Cow<'_, str> {
    battle.unit(unit).map_or("someone".into(), Unit::key)
}

fn order(battle: &Battle, command: &Command) -> String {
    let Command::Act { unit, action, target, waypoints } = command else { return "end".into() };
    let aim = match target {
        Target::None => String::new(),
        Target::Unit(unit) => format!(" {}", name(battle, *unit)),
        Target::Tile(tile) => format!(" {tile}"),
        Target::Facing(tile, facing) => format!(" {tile} {facing:?}").to_lowercase(),
    };
    let stops: String = waypoints.iter().map(|stop| format!(" {stop}")).collect();
    format!("{} {action}{aim}{}{stops}", name(battle, *unit), if stops.is_empty() { "" } else { " via" })
}

fn sentence(battle: &Battle, event: &Event) -> Option<String> {
    let word = |value: &dyn Debug| format!("{value:?}").to_lowercase();
    let predicate = match event {
        Event::TurnBegan { side, round } => format!("round {round}, {side} to play"),
        Event::Reacted { condition, .. } => format!("reacts: {condition}"),
        Event::Shot { target, chance, hit, .. } => {
            format!("{} {} at {:.2}%", if *hit { "hits" } else { "misses" }, name(battle, *target), chance * 100.0)
        }
        Event::Stepped { to, .. } => format!("reaches {to}"),
        Event::Turned { facing, .. } => format!("turns {}", word(facing)),
        Event::Displaced { to, .. } => format!("is put on {to}"),
        Event::Damaged { amount, .. } => format!("loses {amount} health"),
        Event::Healed { amount, .. } => format!("regains {amount} health"),
        Event::Fell { state, .. } => format!("is {}", word(state)),
        Event::Revived { health, .. } => format!("stands up with {health} health"),
        Event::StockChanged { stock, amount, .. } => format!("has {stock}: {amount}"),
        Event::ApChanged { change, .. } => format!("gets {change:+} AP"),
        Event::StatusApplied { status, .. } => format!("gains the status {status}"),
        Event::StatusRemoved { status, .. } => format!("loses the status {status}"),
        Event::Alerted { .. } => "is alerted".into(),
        Event::Surprised { .. } => "is taken by surprise".into(),
        Event::LampOut { index } => {
            format!("the lamp at {} goes out", battle.field().layout().lamps.get(*index as usize)?.at)
        }
        Event::Appeared { unit } => format!("joins the battle at {}", unit.at()),
        Event::ItemsChanged { holder, items } => {
            let kinds: Vec<_> = items.iter().map(|item| item.kind()).collect();
            let held = if kinds.is_empty() { "nothing".into() } else { kinds.join(", ") };
            match holder {
                Holder::Unit(_) => format!("carries {held}"),
                Holder::Ground(tile) => format!("the tile {tile} holds {held}"),
            }
        }
        Event::ZonePlaced { zone } => format!("{} covers {} tiles", zone.kind(), zone.tiles().len()),
        Event::PropChanged { prop, state } => {
            format!("the prop at {} is {}", battle.field().layout().prop(*prop)?.spot.corners().0, word(state))
        }
        Event::ObjectiveChanged { index, progress } => {
            let objective = battle.field().layout().objectives.get(*index as usize)?;
            let standing = match progress.standing() {
                ObjectiveState::Open if objective.rounds == 0 && progress.count() > 0 => {
                    format!("open, with {} left", progress.count())
                }
                ObjectiveState::Open => format!("at {} of {} rounds", progress.count(), objective.rounds),
                standing => word(&standing),
            };
            format!("the {} objective `{}` is {standing}", objective.side, objective.kind)
        }
        Event::Ended { winner } => format!("the battle goes to the {winner}"),
        Event::Triggered { index } => format!("trigger {} fires", index.saturating_add(1)),
        Event::TriggerWaits { index, round, .. } => {
            format!("trigger {} waits for round {round}", index.saturating_add(1))
        }
        Event::PlaceShown { zone } => format!("the camera shows {}", zone.corners().0),
        Event::Decided { winner, .. } => format!("a trigger decides it for the {winner}"),
        Event::CounterSet { counter, value } => format!("the counter {counter} is {value}"),
        Event::Sent { to, .. } => format!("is sent to {}", to.corners().0),
        Event::Message { text, .. } => format!("message: {}", text.split_whitespace().collect::<Vec<_>>().join(" ")),
        Event::ObjectiveRevealed { index, .. } => {
            let objective = battle.field().layout().objectives.get(*index as usize)?;
            format!("the {} objective `{}` is revealed", objective.side, objective.kind)
        }
        Event::ZoneRemoved { zone } => format!("the {} at {} is gone", zone.kind(), zone.centre()),
        Event::ZoneActed { zone } => format!("the {} at {} goes off", zone.kind(), zone.centre()),
        Event::PropPlaced { placed, .. } => format!("a prop is placed at {}", placed.spot.corners().0),
        Event::Carried { by: Some(by), .. } if battle.unit(*by)?.is_vehicle() => {
            format!("boards {}", name(battle, *by))
        }
        Event::Carried { by: Some(by), .. } => format!("is carried by {}", name(battle, *by)),
        Event::Carried { by: None, .. } => "is put down".into(),
        Event::Counted { condition, amount, .. } => format!("has {condition}: {amount}"),
        Event::NoEffect { reason, .. } => {
            format!("does something in vain: {}", reason.trim_start_matches("no-effect-"))
        }
        Event::Quiet { side, quiet } => format!("{} of the {side} is alert", if *quiet { "none" } else { "one" }),
        Event::Reserves { arrival } if arrival.has_come() => return None,
        Event::Reserves { arrival } => {
            format!(
                "{} reserves will come from the {} in round {}",
                arrival.side(),
                word(&arrival.edge()),
                arrival.round()
            )
        }
        Event::ReserveWaits { index, waits: true } => format!("reserve {} waits for room", index.saturating_add(1)),
        Event::ReserveWaits { .. } | Event::Credited { .. } | Event::Heard { .. } => return None,
        Event::Acted { .. } | Event::Cued { .. } | Event::Vanished { .. } | Event::Forgotten { .. } => return None,
    };
    Some(match event.unit() {
        Some(unit) => format!("{} {predicate}", name(battle, unit)),
        None => predicate,
    })
}
