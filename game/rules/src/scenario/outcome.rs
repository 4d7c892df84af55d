//! What came of a scenario, for people and as JSON.

use super::expect;
use crate::{Game, Item, Phrasebook, Refusal, Side, Unit, printable};
use serde_json::{Map, Value, json};
use std::fmt;

/// What an accepted order gave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Answer {
    Done,
    Shot(f64, bool),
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
            Ok(Answer::Shot(chance, hit)) => json!({"order": order, "ok": true, "chance": chance, "hit": hit}),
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
            Ok(Answer::Shot(chance, hit)) => {
                write!(f, "{} at {:.2}%", if *hit { "hit" } else { "missed" }, chance * 100.0)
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
        let units: Map<_, _> = battle.units().map(|unit| (unit.key().into(), unit_json(unit))).collect();
        let ground: Map<_, _> = battle.heaps().map(|(tile, items)| (tile.to_string(), kinds(items).into())).collect();
        json!({
            "orders": self.results.iter().map(OrderResult::to_json).collect::<Vec<_>>(),
            "units": units,
            "objectives": battle.progress().iter().map(|progress| progress.standing()).collect::<Vec<_>>(),
            "messages": view.messages().collect::<Vec<_>>(),
            "ground": ground,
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
        battle.units().try_for_each(|unit| writeln!(f, "{}", printable(&unit_line(unit))))?;
        battle.view(Side::PLAYER).messages().try_for_each(|text| writeln!(f, "message: {}", printable(text)))?;
        write!(f, "outcome: {}", battle.winner().map_or("open", Side::id))
    }
}

fn unit_line(unit: &Unit) -> String {
    let (key, side, class, at) = (unit.key(), unit.side(), unit.class(), unit.at());
    let (state, health, ap) = (format!("{:?}", unit.state()).to_lowercase(), unit.health(), unit.ap());
    let stocks = unit.stocks().map(|(stock, amount)| format!(", {stock} {amount}"));
    let more: String = stocks.chain(unit.statuses().map(|(status, _)| format!(", {status}"))).collect();
    format!("{key} ({side} {class}) at {at}: {state}, health {health}, AP {ap}{more}")
}

fn kinds(items: &[Item]) -> Vec<&str> {
    items.iter().map(Item::kind).collect()
}

fn unit_json(unit: &Unit) -> Value {
    let counts = |(name, count): (&str, u32)| (name.to_owned(), Value::from(count));
    json!({
        "at": [unit.at().x(), unit.at().y(), unit.at().floor()],
        "health": unit.health(),
        "ap": unit.ap(),
        "state": unit.state(),
        "calm": unit.is_calm(),
        "stock": unit.stocks().map(counts).collect::<Map<_, _>>(),
        "statuses": unit.statuses().map(|(status, _)| status).collect::<Vec<_>>(),
        "items": kinds(unit.items()),
    })
}
