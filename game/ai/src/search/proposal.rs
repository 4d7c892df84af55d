//! The plays that a brain puts to the search for one unit.

use crate::{
    board::{Board, Threat},
    play::{Deed, Hit, Mind, Play},
};
use bocage_rules::{Command, Effect, Tile, Unit, UnitId};

/// A play as plain data, which outlives the view that it was planned on.
#[derive(Clone)]
pub struct Proposal {
    pub unit: UnitId,
    pub health: u32,
    /// None for a unit that stays as it is.
    pub commands: Vec<Command>,
    pub tile: Tile,
    /// The brain's score for the play by itself.
    pub score: f64,
    /// The part of that score which does not depend on what the others do.
    pub own_part: f64,
    pub hits: Vec<Hit>,
    pub is_opener: bool,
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
    pub fn new(threat: &Threat, tile: Tile) -> Self {
        Self { shot: threat.shot(tile), blast: threat.blast(tile), is_beside: threat.is_beside(tile) }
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
            dangers: Vec::new(),
        }
    }

    fn new(mind: &Mind, play: &Play) -> Self {
        Self {
            commands: play.commands(mind.unit.id()).collect(),
            tile: play.tile,
            score: play.score,
            own_part: mind.own_part(play),
            hits: play.deed().into_iter().flat_map(Deed::hits_on_enemies).copied().collect(),
            is_opener: play.deed().is_some_and(|deed| is_opener(mind.board, deed)),
            ..Self::staying(mind.unit)
        }
    }
}

/// Staying put, then the best of the plays: for each thing to do, the best tile to do it from and
/// the tile that does it best, before any third.
pub fn propose(mind: &Mind, plays: &[Play], most: usize) -> Vec<Proposal> {
    let gives_ap = |play: &Play| play.deed().is_some_and(Deed::gives_ap);
    // An option that is indifferent to a tile gives no reason to go there.
    let has_reason = |play: &Play| play.act.as_ref().map_or(play.score != 0.0, |act| act.score > 0.0);
    let mut plays: Vec<_> = plays.iter().filter(|play| has_reason(play) || gives_ap(play)).collect();
    plays.sort_by(|a, b| b.score.total_cmp(&a.score));
    let purpose = |play: &Play| play.deed().map(|deed| (std::ptr::from_ref(deed.action), deed.target));
    let worth = |play: &Play| play.act.as_ref().map_or(0.0, |act| act.score);

    let (mut kept, mut spare): (Vec<&Play>, Vec<&Play>) = Default::default();
    for play in plays {
        let is_outdone = kept.iter().any(|better| purpose(better) == purpose(play) && worth(better) >= worth(play));
        let is_first_of_its_kind = !is_outdone && (gives_ap(play) || play.deed().is_none());
        if is_first_of_its_kind || !is_outdone && kept.len() < most {
            kept.push(play);
        } else if spare.len() < most {
            spare.push(play);
        }
    }
    kept.extend(spare.into_iter().take(most.saturating_sub(kept.len())));
    std::iter::once(Proposal::staying(mind.unit))
        .chain(kept.into_iter().map(|play| Proposal::new(mind, play)))
        .collect()
}

/// Whether a deed changes what friends or enemies can do, which only trying it in the model shows.
fn is_opener(board: &Board, deed: &Deed) -> bool {
    deed.plan.effects().any(|(_, effect)| match effect {
        Effect::GiveAp { .. } | Effect::Displace { .. } => true,
        Effect::ApplyStatus { who, .. } => board.view.touched_by(*who).any(|unit| unit.side() != board.view.side()),
        Effect::DamageTerrain { area, .. } => board.enemies_uncovered_by(*area) > 0,
        _ => false,
    })
}
