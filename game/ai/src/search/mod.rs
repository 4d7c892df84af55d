//! The search over a squad's whole turn.
//!
//! The brain proposes choices for each unit, and the search picks one each, weighing their joint odds
//! and the enemy's reply. A choice that changes what others can do, an *opener*, is also carried out
//! in a model of the battle, and the rest of the turn is planned from there.

mod climb;
mod forecast;
mod proposal;

pub use climb::Turn;
pub use proposal::{Proposal, propose};

use crate::{
    board::Board,
    brain::{Brain, SearchKeys},
    choice::Mind,
};
use bocage_rules::{Battle, Event, Unit};
use climb::best_turn;

/// The best turn found for some units, with its choices in the order to make them.
pub fn search(board: &Board, brain: &Brain, keys: &SearchKeys, units: &[&Unit]) -> Turn {
    let mut search = Search { board, brain, keys, work_left: keys.budget };
    let mut squad: Vec<_> = units.iter().map(|unit| search.propose(board, unit)).collect();
    // Friends who are done still draw fire, crowd tiles and hold zones.
    let mut others = board.friends.clone();
    others.retain(|friend| friend.size() == 1 && units.iter().all(|unit| unit.id() != friend.id()));
    others.sort_by_key(|friend| units.iter().map(|unit| unit.at().distance(friend.at())).min());
    squad.extend(others.into_iter().take(keys.squad).map(|friend| vec![Proposal::staying(friend)]));

    let mut best = best_turn(brain, board, board, squad.clone(), &mut search.work_left);
    // What is begun is finished first; then the best choice goes first, and the rest adapt to its dice.
    let is_begun = |choice: &Proposal| board.view.actors().last() == Some(&choice.unit);
    best.choices.sort_by(|a, b| is_begun(b).cmp(&is_begun(a)).then(b.score.total_cmp(&a.score)));

    let model = std::cell::LazyCell::new(|| Battle::imagined(board.view, board.view.decision_seed()));
    for opener in openers(&squad).into_iter().take(keys.openers) {
        if search.work_left > 0
            && let Some(turn) = search.open_with(Battle::clone(&model), opener, &squad)
            && turn.score > best.score
        {
            best = turn;
        }
    }
    best.choices.retain(|choice| !choice.commands.is_empty());
    best
}

/// The best way to do each thing that opens something up. The brain cannot see what one that does no
/// damage is worth, so those come first.
fn openers(squad: &[Vec<Proposal>]) -> Vec<&Proposal> {
    let mut openers: Vec<&Proposal> = Vec::new();
    for choice in squad.iter().flatten().filter(|choice| choice.is_opener) {
        if openers.iter().all(|better| better.commands.last() != choice.commands.last()) {
            openers.push(choice);
        }
    }
    openers.sort_by(|a, b| b.hits.is_empty().cmp(&a.hits.is_empty()).then(b.score.total_cmp(&a.score)));
    openers
}

struct Search<'a> {
    board: &'a Board<'a>,
    brain: &'a Brain,
    keys: &'a SearchKeys,
    work_left: usize,
}

impl Search<'_> {
    fn propose(&mut self, board: &Board, unit: &Unit) -> Vec<Proposal> {
        let mind = Mind::new(board, self.brain, unit);
        let choices = mind.choices();
        self.work_left = self.work_left.saturating_sub(choices.len());
        proposal::propose(&mind, &choices, self.keys.proposals)
    }

    fn open_with(&mut self, mut model: Battle, opener: &Proposal, squad: &[Vec<Proposal>]) -> Option<Turn> {
        let reports = opener.commands.iter().map(|command| model.execute(command).ok()).collect::<Option<Vec<_>>>()?;
        let after = Board::new(model.view(self.board.view.side()));
        let is_changed = |unit: &Unit| {
            reports.iter().flat_map(|report| report.events()).any(|event| match event {
                Event::ApChanged { unit: given, .. } => *given == unit.id(),
                _ => matches!(event, Event::PropChanged { .. } | Event::Displaced { .. } | Event::StatusRemoved { .. }),
            })
        };
        let mut rest = vec![vec![opener.clone()]];
        for proposals in squad.iter().filter(|proposals| proposals[0].unit != opener.unit) {
            let Some(unit) = after.friends.iter().find(|unit| unit.id() == proposals[0].unit) else { continue };
            rest.push(if is_changed(unit) { self.propose(&after, unit) } else { proposals.clone() });
        }
        Some(best_turn(self.brain, self.board, &after, rest, &mut self.work_left))
    }
}
