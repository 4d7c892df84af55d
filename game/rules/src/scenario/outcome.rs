//! What came of a scenario, for people and as JSON.

use super::expect;
use crate::{Arrival, Battle, Game, Item, Phrasebook, Refusal, Side, Tile, Unit, Zone, printable};
use serde_json::{Map, Value, json};
use std::fmt;

/// What an accepted order gave.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Answer {
    Done,
    /// Done, but a part of it came to nothing, for this reason.
    InVain(String),
    /// The chance of each, and whether it hit. There is at least one.
    Shots(Vec<(f64, bool)>),
    Cost(Option<u32>),
    Sees(bool),
}

/// One order, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct OrderResult {
    order: String,
    /// A refusal comes with its sentence.
    answer: Result<Answer, (Refusal, String)>,
}

impl OrderResult {
    pub(super) fn new(order: &str, answer: Result<Answer, Refusal>, phrasebook: &Phrasebook) -> Self {
        Self { order: order.into(), answer: answer.map_err(|refusal| (refusal.clone(), phrasebook.say(refusal))) }
    }

    /// Why the order was refused, if it was.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.answer.as_ref().err().map(|(refusal, _)| refusal)
    }

    fn to_json(&self) -> Value {
        let order = &self.order;
        match &self.answer {
            Ok(Answer::Done) => json!({"order": order, "ok": true}),
            Ok(Answer::InVain(reason)) => json!({"order": order, "ok": true, "no_effect": reason}),
            Ok(Answer::Shots(shots)) => {
                let mut result = json!({"order": order, "ok": true, "chance": shots[0].0, "hit": shots[0].1});
                if shots.len() > 1 {
                    result["shots"] = shots.iter().map(|(chance, hit)| json!({"chance": chance, "hit": hit})).collect();
                }
                result
            }
            Ok(Answer::Cost(cost)) => json!({"order": order, "ok": true, "cost": cost}),
            Ok(Answer::Sees(sees)) => json!({"order": order, "ok": true, "sees": sees}),
            Err((refusal, reason)) => {
                let id = refusal.message().id();
                json!({"order": order, "ok": false, "reason": reason, "refusal": id.strip_prefix("refusal-").unwrap_or(id)})
            }
        }
    }
}

impl fmt::Display for OrderResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.order))?;
        match &self.answer {
            Ok(Answer::Done) => write!(f, "done"),
            Ok(Answer::InVain(reason)) => write!(f, "done, in part with no effect ({reason})"),
            Ok(Answer::Shots(shots)) => {
                let shot = |(chance, hit): &(f64, bool)| {
                    format!("{} at {:.2}%", if *hit { "hit" } else { "missed" }, chance * 100.0)
                };
                f.write_str(&shots.iter().map(shot).collect::<Vec<_>>().join(", "))
            }
            Ok(Answer::Cost(Some(cost))) => write!(f, "cost {cost}"),
            Ok(Answer::Cost(None)) => write!(f, "no path"),
            Ok(Answer::Sees(sees)) => write!(f, "{}", if *sees { "yes" } else { "no" }),
            Err((_, reason)) => write!(f, "refused. {}", printable(reason)),
        }
    }
}

/// A scenario's run: each order's result, and the game afterwards.
pub struct Transcript {
    game: Game,
    results: Vec<OrderResult>,
    unmet: Vec<String>,
    notices: Vec<String>,
}

impl Transcript {
    pub(super) fn new(game: Game, results: Vec<OrderResult>, notices: Vec<String>, expected: Option<&Value>) -> Self {
        let mut transcript = Self { game, results, unmet: Vec::new(), notices };
        transcript.unmet = expected.map(|expected| expect::unmet(expected, &transcript.to_json())).unwrap_or_default();
        transcript
    }

    /// The game after the last order.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What came of each order.
    pub fn results(&self) -> &[OrderResult] {
        &self.results
    }

    /// A sentence for each of the scenario's expectations that the run did not meet.
    pub fn unmet(&self) -> &[String] {
        &self.unmet
    }

    /// A sentence for each brain that was replaced, and for each `auto` turn that a brain failed to play out.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The run as `bocage run --json` prints it, and as `[expect]` is matched against.
    pub fn to_json(&self) -> Value {
        let battle = self.game.battle();
        let view = battle.view(Side::PLAYER);
        let units: Map<_, _> = battle.units().map(|unit| (unit.key().into(), unit_json(unit, battle))).collect();
        let zone = |zone: &Zone| {
            let knows = |side: &Side| battle.view(*side).zones().contains(zone);
            let known_to: Vec<_> = Side::BOTH.into_iter().filter(knows).map(Side::id).collect();
            let (at, owner) = (tile_json(zone.centre()), zone.owner().map(Side::id));
            json!({"kind": zone.kind(), "at": at, "owner": owner, "known_to": known_to})
        };
        let arrival = |it: &Arrival| json!({"side": it.side().id(), "edge": word(it.edge()), "round": it.round()});
        let ground: Map<_, _> = battle.heaps().map(|(tile, items)| (tile.to_string(), kinds(items).into())).collect();
        json!({
            "orders": self.results.iter().map(OrderResult::to_json).collect::<Vec<_>>(),
            "units": units,
            "objectives": battle.progress().iter().map(|progress| progress.standing()).collect::<Vec<_>>(),
            "messages": view.messages().collect::<Vec<_>>(),
            "ground": ground,
            "zones": battle.zones().iter().map(zone).collect::<Vec<_>>(),
            "reserves": view.arrivals().map(arrival).collect::<Vec<_>>(),
            "lamps": view.lamps().map(|(_, lamp)| tile_json(lamp.at)).collect::<Vec<_>>(),
            "rules": battle.rules().set(),
            "round": battle.round(),
            "turn": battle.turn().id(),
            "outcome": battle.winner().map_or("open", Side::id),
        })
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.results.iter().try_for_each(|result| writeln!(f, "{result}"))?;
        let battle = self.game.battle();
        battle.units().try_for_each(|unit| writeln!(f, "{}", printable(&unit_line(unit, battle))))?;
        battle.view(Side::PLAYER).messages().try_for_each(|text| writeln!(f, "message: {}", printable(text)))?;
        write!(f, "outcome: {}", battle.winner().map_or("open", Side::id))
    }
}

fn unit_line(unit: &Unit, battle: &Battle) -> String {
    let (key, side, class, at) = (unit.key(), unit.side(), unit.class(), unit.at());
    let (state, health, ap) = (word(unit.state()), unit.health(), unit.ap());
    let stocks = unit.stocks().chain(shown_counts(unit, battle)).map(|(stock, amount)| format!(", {stock} {amount}"));
    let more: String = stocks.chain(shown_statuses(unit, battle).map(|status| format!(", {status}"))).collect();
    let place = match unit.carrier().and_then(|id| battle.unit(id)) {
        Some(vehicle) if unit.is_aboard() => format!("aboard {}", vehicle.key()),
        _ if unit.is_vehicle() => format!("at {at}, facing {}", word(unit.facing())),
        _ => format!("at {at}"),
    };
    format!("{key} ({side} {class}) {place}: {state}, health {health}, AP {ap}{more}")
}

fn kinds(items: &[Item]) -> Vec<&str> {
    items.iter().map(Item::kind).collect()
}

fn word(value: impl fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn tile_json(tile: Tile) -> Value {
    json!([tile.x(), tile.y(), tile.floor()])
}

fn shown_statuses<'a>(unit: &'a Unit, battle: &Battle) -> impl Iterator<Item = &'a str> {
    unit.statuses().map(|(id, _)| id).filter(|id| !battle.rules().status(id).is_ok_and(|it| it.is_helper()))
}

fn shown_counts<'a>(unit: &'a Unit, battle: &Battle) -> impl Iterator<Item = (&'a str, u32)> {
    unit.counts().filter(|(id, _)| !battle.rules().counter(id).is_ok_and(|it| it.is_helper()))
}

fn unit_json(unit: &Unit, battle: &Battle) -> Value {
    let counts = |(name, count): (&str, u32)| (name.to_owned(), Value::from(count));
    let carrier = unit.carrier().and_then(|id| battle.unit(id)).map(Unit::key);
    json!({
        "at": tile_json(unit.at()),
        "facing": word(unit.facing()),
        "nerve": unit.counts().find(|(id, _)| *id == "nerve").map(|(_, count)| count),
        "counts": shown_counts(unit, battle).map(counts).collect::<Map<_, _>>(),
        "perks": unit.perks().filter(|id| !battle.rules().perk(id).is_ok_and(|it| it.is_helper())).collect::<Vec<_>>(),
        "carrier": carrier.clone().filter(|_| !unit.is_aboard()),
        "aboard": carrier.filter(|_| unit.is_aboard()),
        "health": unit.health(),
        "ap": unit.ap(),
        "state": unit.state(),
        "calm": unit.is_calm(),
        "seen": battle.view(unit.side().opponent()).unit(unit.id()).is_some(),
        "stock": unit.stocks().map(counts).collect::<Map<_, _>>(),
        "statuses": shown_statuses(unit, battle).collect::<Vec<_>>(),
        "items": kinds(unit.items()),
    })
}
