//! A decision explained, for the debug overlay and the command line.

use super::Decision;
use crate::{
    board::STALLED_ROUNDS,
    choice::{Choice, Mind},
    plan::Plan,
    search::Turn,
};
use bocage_rules::{Command, Target, Tile, Unit, UnitId, View, printable};
use bocage_utility::{Explanation, Selector};
use std::{collections::BTreeMap, fmt};

/// How many choices are listed, the one picked included.
const LISTED: usize = 3;

/// A decision with the reasons for it.
///
/// `Display` gives the best few choices, each with its score and its considerations as
/// `name value>output`. Those whose output is 0 are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Thoughts {
    command: Command,
    tile_scores: Vec<(Tile, f64)>,
    lines: Vec<String>,
}

impl Thoughts {
    pub(super) fn new(decision: Decision) -> Self {
        let (tile_scores, lines) = match decision {
            Decision::Picked(mind, choices, index) => (tile_scores(mind), describe_pick(mind, choices, index)),
            Decision::Searched(mind, turn, plan) => (tile_scores(mind), describe_turn(mind, turn, plan)),
            Decision::Stalled(mind, choice) => (tile_scores(mind), describe_stalled(mind, choice)),
            Decision::NothingToDo => (Vec::new(), vec!["end the turn: nothing scores above 0".into()]),
        };
        Self { command: decision.command(), tile_scores, lines }
    }

    /// What one unit would do next if it planned alone.
    pub(super) fn of_unit(mind: &Mind) -> Self {
        let choices = mind.choices();
        match mind.select(&choices) {
            Some(index) => Self::new(Decision::Picked(mind, &choices, index)),
            None => Self { tile_scores: tile_scores(mind), ..Self::new(Decision::NothingToDo) },
        }
    }

    /// What was decided.
    pub fn command(&self) -> &Command {
        &self.command
    }

    /// The unit that scored, unless the turn ends.
    pub fn unit(&self) -> Option<UnitId> {
        if let Command::Act { unit, .. } = self.command { Some(unit) } else { None }
    }

    /// The unit's own tile and each that it can walk to, in reading order, with the score of the
    /// best choice there. A score below 0 is worse than doing nothing.
    pub fn tile_scores(&self) -> &[(Tile, f64)] {
        &self.tile_scores
    }
}

impl fmt::Display for Thoughts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
    }
}

fn tile_scores(mind: &Mind) -> Vec<(Tile, f64)> {
    let mut best = BTreeMap::from([(mind.unit.at(), 0.0)]);
    for choice in mind.choices_in_place(i32::MIN).into_iter().chain(mind.walks(true)) {
        best.entry(choice.tile).and_modify(|score| *score = choice.score.max(*score)).or_insert(choice.score);
    }
    best.into_iter().collect()
}

fn describe_pick(mind: &Mind, choices: &[Choice], picked: usize) -> Vec<String> {
    let chances = mind.brain.evaluator.brain().selector().chances(&mind.candidates(choices));
    let mut order: Vec<_> = (0..choices.len()).filter(|index| choices[*index].score > 0.0).collect();
    order.sort_by(|a, b| (*b == picked).cmp(&(*a == picked)).then(choices[*b].score.total_cmp(&choices[*a].score)));
    let mut lines = vec![format!("{} by {}", name(mind.unit), mind.brain.name)];
    for index in order.into_iter().take(LISTED) {
        let (choice, mark) = (&choices[index], if index == picked { '>' } else { ' ' });
        let orders = orders(mind.board.view, choice.commands(mind));
        lines.push(format!("{mark} {:.1} ({:.0}%) {orders}", choice.score, chances[index] * 100.0));
        lines.extend(mind.explain(choice).iter().map(working));
    }
    lines
}

fn describe_turn(mind: &Mind, turn: &Turn, plan: Option<(&str, &Plan)>) -> Vec<String> {
    let (view, brain) = (mind.board.view, mind.brain);
    let by = plan.map_or(&*brain.name, |(by, _)| by);
    let mut lines = vec![format!("{} by {by}, in a turn that scores {:.1}", name(mind.unit), turn.score)];
    if let Some(tried @ [_, _, ..]) = plan.map(|(_, plan)| &plan.verdict[..]) {
        let tried: Vec<_> = tried.iter().map(|(name, gain)| format!("{name} {gain:.0}")).collect();
        lines.push(format!("    played out: {}", tried.join(", ")));
    }
    let read = |index| brain.catalogue.read_turn(index, &turn.forecast);
    lines.extend(brain.turn_options(view.rules()).map(|option| working(&brain.evaluator.explain(option, read))));
    for (index, choice) in turn.choices.iter().enumerate() {
        let (mark, who) = (if index == 0 { '>' } else { ' ' }, view.unit(choice.unit).map(name).unwrap_or_default());
        lines.push(format!("{mark} {:.1} {who}: {}", choice.score, orders(view, choice.commands.iter().cloned())));
        if index == 0 {
            let first = mind
                .choices()
                .into_iter()
                .find(|it| it.score == choice.score && it.commands(mind).eq(choice.commands.clone()));
            lines.extend(first.iter().flat_map(|first| mind.explain(first)).map(|explanation| working(&explanation)));
        }
    }
    lines
}

fn describe_stalled(mind: &Mind, choice: &Choice) -> Vec<String> {
    let why = format!("trying something else, since {STALLED_ROUNDS} rounds have changed nothing");
    let orders = orders(mind.board.view, choice.commands(mind));
    vec![format!("{} by {}, {why}", name(mind.unit), mind.brain.name), format!("> {orders}")]
}

fn working(explanation: &Explanation) -> String {
    let terms = explanation.terms().iter().filter(|term| term.output() != 0.0 && term.consideration().weight() != 0.0);
    let terms = terms.map(|term| {
        format!("{} {}>{:.2}", term.consideration().name(), (term.value() * 100.0).round() / 100.0, term.output())
    });
    format!(
        "    {} {:.1}: {}",
        explanation.name(),
        explanation.candidate().score(),
        terms.collect::<Vec<_>>().join(", ")
    )
}

fn orders(view: &View, commands: impl Iterator<Item = Command>) -> String {
    let words = commands.filter_map(|command| {
        let Command::Act { action, target, .. } = command else { return None };
        Some(match target {
            Target::Unit(id) => format!("{action} {}", view.unit(id).map(name).unwrap_or_default()),
            Target::Tile(tile) => format!("{action} {tile}"),
            _ => action.to_string(),
        })
    });
    words.collect::<Vec<_>>().join(", then ")
}

fn name(unit: &Unit) -> String {
    if unit.name().is_empty() { format!("{} at {}", unit.class(), unit.at()) } else { unit.name().into() }
}
