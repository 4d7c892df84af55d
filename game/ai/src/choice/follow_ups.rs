//! What a unit could do from the tiles that it can walk to.

use super::{Mind, ScoredAction};
use crate::board::{BESIDE, Hit, PlannedAction, TargetGroup, reach};
use bocage_rules::{ActionInfo, HullArc, Protection, Target, Tile, Unit};
use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

/// Every option that scores tiles shares this, so that an action is planned and scored once from each tile.
pub(super) struct FollowUps<'m, 'a> {
    mind: &'m Mind<'a>,
    stands: Vec<Stand<'a>>,
    /// What is left after the walk.
    ap: u32,
    attempts: Vec<Attempt<'a>>,
}

/// A tile that the unit could act from.
struct Stand<'a> {
    tile: Tile,
    actor: OnceCell<Unit>,
    /// By the place of an attempt and of a target in its group. None for what is refused.
    tried: RefCell<BTreeMap<[usize; 2], Option<ScoredAction<'a>>>>,
}

/// An action at a group of targets, with the options that score it.
struct Attempt<'a> {
    action: &'a ActionInfo,
    options: Rc<[usize]>,
    group: TargetGroup,
}

impl<'m, 'a> FollowUps<'m, 'a> {
    /// The furthest of the tiles comes last.
    pub fn new(mind: &'m Mind<'a>, tiles: &[Tile], ap: u32) -> Self {
        let (unit, mut attempts) = (mind.unit, Vec::new());
        if let Some(furthest) = tiles.last() {
            for (action, options) in mind.ready_actions(&unit.supposing(unit.at(), ap), i32::MIN) {
                let options = Rc::<[usize]>::from(options);
                let groups = mind.targets(action, furthest.distance(unit.at()));
                attempts.extend(groups.map(|group| Attempt { action, options: options.clone(), group }));
            }
        }
        let stands = tiles.iter().map(|&tile| Stand { tile, actor: OnceCell::new(), tried: RefCell::default() });
        Self { mind, stands: stands.collect(), ap, attempts }
    }

    /// The actions worth taking, each with its tile, given every tile's score with nothing done from it.
    pub fn find(&self, scores: &[f64], thorough: bool) -> Vec<(Tile, ScoredAction<'a>)> {
        let (mut stands, mut found): (Vec<_>, _) = (scores.iter().zip(&self.stands).collect(), Vec::new());
        if !self.attempts.is_empty() {
            stands.sort_by(|a, b| b.0.total_cmp(a.0));
        }
        for attempt in 0..self.attempts.len() {
            self.try_from(stands.iter().map(|(_, stand)| *stand), attempt, thorough, &mut found);
        }
        found
    }

    /// Makes an attempt from the first stand that allows it, and from any later one that offers better odds.
    fn try_from<'s>(
        &'s self,
        stands: impl Iterator<Item = &'s Stand<'a>>,
        attempt: usize,
        thorough: bool,
        found: &mut Vec<(Tile, ScoredAction<'a>)>,
    ) {
        let (mind, Attempt { action, group, .. }) = (self.mind, &self.attempts[attempt]);
        let declared = reach(mind.board.view, mind.unit, action);
        let mut range = declared.unwrap_or(u32::MAX);
        let mut shots: Vec<(u32, Protection)> = Vec::new();
        // What an attack does to a vehicle goes by the arc, so it is made once from each.
        let vehicle = group.first().and_then(|(_, tile)| mind.board.view.standing_at(*tile));
        let (vehicle, mut arcs) =
            (vehicle.filter(|it| it.is_vehicle() && it.side() != mind.unit.side()), Vec::<HullArc>::new());
        for stand in stands {
            let arc =
                vehicle.map(|it| it.arc_toward(stand.actor.get_or_init(|| mind.unit.supposing(stand.tile, self.ap))));
            for (place, &(target, tile)) in group.iter().enumerate() {
                let is_own = target == Target::None || target == Target::Unit(mind.unit.id());
                if arc.is_some_and(|arc| arcs.contains(&arc)) {
                    break;
                }
                let slack = 2 * (mind.unit.size() - 1);
                let distance = if is_own { 0 } else { stand.tile.distance(tile).saturating_sub(slack) };
                let protection = || mind.board.view.field().protection(tile, stand.tile);
                if distance > range || shots.iter().any(|(nearer, cover)| *nearer <= distance && *cover == protection())
                {
                    continue;
                }
                let Some(scored) = self.best(stand, [attempt, place]) else {
                    // An action with no stated range is most likely refused for being too far off.
                    range = declared.unwrap_or(distance.saturating_sub(1).max(BESIDE));
                    // Only leaving the field is known to depend on the tile.
                    let is_for_a_place = action.is_occasional() && mind.board.must_withdraw();
                    if is_own && !thorough && !is_for_a_place { return } else { continue }
                };
                let planned = scored.planned.clone();
                if scored.score > 0.0 || planned.gives_ap() {
                    found.push((stand.tile, scored));
                }
                match planned.plan.chance() {
                    _ if mind.backfires(&planned) || thorough && arc.is_none() => {}
                    _ if arc.is_some() => arcs.extend(arc),
                    Some(_) => shots.push((distance, protection())),
                    None => return,
                }
            }
        }
    }

    /// One target of an attempt, from one stand, by the option that scores it highest.
    fn best(&self, stand: &Stand<'a>, key @ [attempt, place]: [usize; 2]) -> Option<ScoredAction<'a>> {
        let (mind, Attempt { action, options, group }) = (self.mind, &self.attempts[attempt]);
        let plan_and_score = || {
            let actor = stand.actor.get_or_init(|| mind.unit.supposing(stand.tile, self.ap));
            let planned = Rc::new(PlannedAction::new(mind.board, actor, action, group[place].0)?);
            // What can be done to a calm man is not to be counted on after a walk that gives the unit away.
            let is_calm = |hit: &Hit| mind.board.view.unit(hit.victim).is_some_and(Unit::is_calm);
            if planned.hits_on_enemies().any(is_calm) && mind.soldier.stealth().is_noticed_going(stand.tile) {
                return None;
            }
            let scored = options.iter().map(|option| mind.score_action(*option, actor, &planned));
            scored.max_by(|a, b| a.score.total_cmp(&b.score))
        };
        stand.tried.borrow_mut().entry(key).or_insert_with(plan_and_score).clone()
    }
}
