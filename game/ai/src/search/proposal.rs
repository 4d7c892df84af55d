//! The choices that a brain puts to the search for one unit.

use crate::{
    board::{Board, Hit, PlannedAction, Threat, condition_worth},
    choice::{Choice, Mind},
};
use bocage_rules::{Command, Effect, Tile, Unit, UnitId};

/// A status that follows from a count is tried in the model if it costs its bearer more than this.
const WORTH_TRYING: f64 = 15.0;

/// A choice as plain data, which outlives the view that it was planned on.
#[derive(Clone)]
pub struct Proposal {
    pub unit: UnitId,
    pub health: u32,
    /// None for a unit that stays as it is.
    pub commands: Vec<Command>,
    pub tile: Tile,
    /// The brain's score for the choice by itself.
    pub score: f64,
    /// The part of that score which does not depend on what the others do.
    pub own_part: f64,
    pub hits: Vec<Hit>,
    pub is_opener: bool,
    pub is_shown: bool,
    /// What each of a board's threats could do to the unit afterwards.
    pub dangers: Vec<Danger>,
}

#[derive(Clone, Copy)]
pub struct Danger {
    pub shot: f64,
    pub blast: f64,
    pub is_beside: bool,
}

impl Danger {
    pub fn new(threat: &Threat, Proposal { tile, is_shown, .. }: &Proposal) -> Self {
        let tile = *tile;
        Self {
            shot: threat.shot_at(tile, *is_shown),
            blast: threat.blast(tile),
            is_beside: threat.is_beside_tile(tile),
        }
    }
}

impl Proposal {
    pub fn staying(unit: &Unit) -> Self {
        Self {
            unit: unit.id(),
            health: unit.health(),
            commands: Vec::new(),
            tile: unit.at(),
            score: 0.0,
            own_part: 0.0,
            hits: Vec::new(),
            is_opener: false,
            is_shown: false,
            dangers: Vec::new(),
        }
    }

    pub fn new(mind: &Mind, choice: &Choice) -> Self {
        Self {
            commands: choice.commands(mind).collect(),
            tile: choice.tile,
            score: choice.score,
            own_part: mind.own_part(choice),
            hits: choice.planned().into_iter().flat_map(PlannedAction::hits_on_enemies).copied().collect(),
            is_opener: choice.planned().is_some_and(|planned| is_opener(mind.board, planned)),
            is_shown: choice.planned().is_some_and(|planned| planned.shows_actor),
            ..Self::staying(mind.unit)
        }
    }
}

/// Staying put, then the best of the choices: for each thing to do, the best tile to do it from and
/// the tile that does it best, before any third.
pub fn propose(mind: &Mind, choices: &[Choice], most: usize) -> Vec<Proposal> {
    let gives_ap = |choice: &Choice| choice.planned().is_some_and(PlannedAction::gives_ap);
    // An option that is indifferent to a tile, or is vetoed, gives no reason to go there.
    let has_reason = |choice: &Choice| choice.score != 0.0 && choice.scored.as_ref().is_none_or(|it| it.score > 0.0);
    let mut choices: Vec<_> = choices.iter().filter(|choice| has_reason(choice) || gives_ap(choice)).collect();
    choices.sort_by(|a, b| b.score.total_cmp(&a.score));
    let purpose =
        |choice: &Choice| choice.planned().map(|planned| (std::ptr::from_ref(planned.action), planned.target));
    let worth = |choice: &Choice| choice.scored.as_ref().map_or(0.0, |scored| scored.score);

    let (mut kept, mut spare): (Vec<&Choice>, Vec<&Choice>) = Default::default();
    for choice in choices {
        let is_outdone = kept.iter().any(|better| purpose(better) == purpose(choice) && worth(better) >= worth(choice));
        let is_first_of_its_kind = !is_outdone && (gives_ap(choice) || choice.planned().is_none());
        if is_first_of_its_kind || !is_outdone && kept.len() < most {
            kept.push(choice);
        } else if spare.len() < most {
            spare.push(choice);
        }
    }
    kept.extend(spare.into_iter().take(most.saturating_sub(kept.len())));
    std::iter::once(Proposal::staying(mind.unit))
        .chain(kept.into_iter().map(|choice| Proposal::new(mind, choice)))
        .collect()
}

/// Whether an action changes what friends or enemies can do, which only trying it in the model shows.
fn is_opener(board: &Board, planned: &PlannedAction) -> bool {
    planned.plan.effects().any(|(_, effect)| match effect {
        Effect::GiveAp { .. } | Effect::Displace { .. } | Effect::PlaceProp { .. } => true,
        Effect::Count { who, condition, change, .. } => board.view.touched_by(*who).any(|unit| {
            let next = board.view.reaction_to_count(unit, condition, *change);
            let mut next = next.iter().flat_map(|plan| plan.effects());
            unit.side() != board.view.side()
                && next.any(|(_, it)| condition_worth(board.view, it, unit) < -WORTH_TRYING)
        }),
        Effect::ApplyStatus { who, .. } => board.view.touched_by(*who).any(|unit| unit.side() != board.view.side()),
        Effect::PlaceZone { zone, .. } => {
            board.view.is_night() && board.view.rules().zone(zone).is_ok_and(|it| it.light().is_some())
        }
        Effect::DamageTerrain { area, .. } => board.enemies_uncovered_by(*area) > 0,
        _ => false,
    })
}
