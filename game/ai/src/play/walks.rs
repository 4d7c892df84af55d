//! Scores the tiles that a unit can walk to, by what they are and by what can be done from them.

use super::{
    Act, Deed, Mind, Play,
    aims::{Aim, BESIDE, aims, reach},
};
use crate::{brain::Subject, property::Reading};
use bocage_rules::{ActionInfo, Protection, Role, Target, Tile, Unit};
use std::{cell::OnceCell, rc::Rc};

/// A tile that the unit could act from.
struct Stand {
    tile: Tile,
    /// Its score with nothing done from it.
    score: f64,
    ap: u32,
    actor: OnceCell<Unit>,
}

impl<'a> Mind<'a> {
    /// Each tile alone, and with what is worth doing from it. Unless `thorough`, an action is
    /// left out wherever a better tile offers it at odds as good.
    pub fn walks(&self, thorough: bool) -> Vec<Play<'a>> {
        let mut plays = Vec::new();
        for &walk in self.actions.iter().filter(|action| action.role() == Some(Role::Walk)) {
            let Some(paid) = walk.cost().paid_from(self.unit.ap()) else { continue };
            let options = self.options(Subject::Tile, walk, i32::MIN);
            let targets = if options.is_empty() { Vec::new() } else { self.board.view.targets(self.unit, walk) };
            let tiles = targets.iter().filter_map(|it| if let Target::Tile(tile) = it { Some(*tile) } else { None });
            let tiles = self.nearest_first(tiles.collect());
            for option in options {
                let staying = self.staying(option, &Reading::of_tile(self, self.unit.at(), None, 0.0));
                let first = plays.len();
                plays.extend(tiles.iter().map(|&tile| {
                    let score = self.score(option, &Reading::of_tile(self, tile, None, 0.0)) - staying;
                    Play { option, score, walk: Some(walk), tile, act: None }
                }));
                if self.brain.looks_ahead(option) {
                    let ap = self.unit.ap() - paid;
                    let stand = |play: &Play| Stand { tile: play.tile, score: play.score, ap, actor: OnceCell::new() };
                    for (tile, act) in self.follow_ups(plays[first..].iter().map(stand).collect(), thorough) {
                        let score = self.tile_score(option, &Reading::of_tile(self, tile, Some(&act.deed), act.score));
                        plays.push(Play { option, score, walk: Some(walk), tile, act: Some(act) });
                    }
                }
            }
        }
        plays
    }

    pub(super) fn tile_score(&self, option: usize, reading: &Reading) -> f64 {
        self.score(option, reading) - self.staying(option, reading)
    }

    /// What an option that counts gains takes off: the score of the unit's own tile.
    fn staying(&self, option: usize, reading: &Reading) -> f64 {
        let here = Reading { tile: self.unit.at(), follow_up: 0.0, ..*reading };
        if self.brain.options()[option].keys().gain { self.score(option, &here) } else { 0.0 }
    }

    /// Ties go to the first in a list, so this makes them go to the shortest walk.
    fn nearest_first(&self, mut tiles: Vec<Tile>) -> Vec<Tile> {
        tiles.sort_by_key(|tile| tile.distance(self.unit.at()));
        tiles
    }

    fn follow_ups(&self, mut stands: Vec<Stand>, thorough: bool) -> Vec<(Tile, Act<'a>)> {
        let mut found = Vec::new();
        let Some(furthest) = stands.last() else { return found };
        let (stride, probe) =
            (furthest.tile.distance(self.unit.at()), self.unit.supposing(self.unit.at(), furthest.ap));
        let actions: Vec<_> = self.ready_actions(&probe, i32::MIN).collect();
        if !actions.is_empty() {
            stands.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        for (action, options) in actions {
            for aim in aims(self.board, self.unit, action, stride) {
                self.try_from_stands(&stands, action, &aim, thorough, |actor, deed| {
                    let acts = options.iter().map(|option| self.act(*option, actor, deed));
                    let best = acts.max_by(|a, b| a.score.total_cmp(&b.score));
                    found.extend(best.filter(|act| act.score > 0.0 || deed.gives_ap()).map(|act| (actor.at(), act)));
                });
            }
        }
        found
    }

    /// Plans one aim from the best stand that allows it, and from any worse one that offers better odds.
    fn try_from_stands(
        &self,
        stands: &[Stand],
        action: &'a ActionInfo,
        aim: &Aim,
        thorough: bool,
        mut found: impl FnMut(&Unit, &Rc<Deed<'a>>),
    ) {
        let declared = reach(self.board.view, self.unit, action);
        let mut range = declared.unwrap_or(u32::MAX);
        let mut shots: Vec<(u32, Protection)> = Vec::new();
        for stand in stands {
            for &(target, tile) in aim {
                let is_own = target == Target::None || target == Target::Unit(self.unit.id());
                let distance = if is_own { 0 } else { stand.tile.distance(tile) };
                let protection = || self.board.view.field().protection(tile, stand.tile);
                if distance > range || shots.iter().any(|(nearer, cover)| *nearer <= distance && *cover == protection())
                {
                    continue;
                }
                let actor = stand.actor.get_or_init(|| self.unit.supposing(stand.tile, stand.ap));
                let Some(deed) = Deed::new(self.board, actor, action, target).map(Rc::new) else {
                    // An action with no stated range is most likely refused for being too far off.
                    range = declared.unwrap_or(distance.saturating_sub(1).max(BESIDE));
                    if is_own && !thorough { return } else { continue }
                };
                found(actor, &deed);
                match deed.plan.chance() {
                    _ if thorough || self.backfires(&deed) => {}
                    Some(_) => shots.push((distance, protection())),
                    None => return,
                }
            }
        }
    }
}
