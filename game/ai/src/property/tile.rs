//! Properties of the tile that a unit would walk to or act from.

use super::{Builtin, FIRE_ON_THE_WAY, FOLLOW_UP, Reading, foresight::after_action};
use crate::{
    board::{Goal, Threat, are_bunched, is_shown, most_caught},
    dice,
};
use bocage_rules::{Cover, Direction, Protection, Spot, Unit};

const PROGRESS: [f64; 2] = [-100.0, 100.0];
/// What it counts for, as a share of holding a zone, to be where one must be escorted to.
const ARRIVED: f64 = 0.25;

pub const ALL: &[Builtin] = &[
    Builtin::new(FOLLOW_UP, [0.0, 400.0], |it| if it.planned.is_some() { after_action(it) } else { it.follow_up }),
    Builtin::new("cover", [0.0, 2.0], |it| level(it.view().field().best_cover(it.tile))),
    Builtin::new("cover_from_enemies", [0.0, 2.0], cover_from_enemies),
    Builtin::new("cover_ahead", [0.0, 2.0], cover_ahead),
    Builtin::new("targets", [0.0, 4.0], |it| it.targets().count() as f64),
    Builtin::new("flanks_given", [0.0, 4.0], flanks_given),
    Builtin::new("flanks_taken", [0.0, 4.0], flanks_taken),
    Builtin::new("overlooks", [0.0, 2.0], overlooks),
    Builtin::new("exposure", [0.0, 250.0], exposure).of_turn(|turn| turn.exposure),
    Builtin::new("blast_exposure", [0.0, 250.0], blast_exposure).of_turn(|turn| turn.blast_exposure),
    Builtin::new("peril", [0.0, 1.0], peril).of_turn(|turn| turn.peril),
    Builtin::new("enemies_beside", [0.0, 2.0], |it| {
        it.over_threats(|threat| threat.is_beside(it.soldier.unit, it.tile).into())
    })
    .of_turn(|turn| turn.enemies_beside),
    Builtin::new("hazard", [-200.0, 200.0], |it| it.soldier.hazards().total(it.tile)),
    Builtin::new(FIRE_ON_THE_WAY, [0.0, 200.0], |it| it.soldier.gauntlet().on_the_way(it.tile)),
    Builtin::new("from_squad", [0.0, 20.0], from_squad),
    Builtin::new("watchers", [0.0, 4.0], watchers),
    Builtin::new("bunching", [0.0, 4.0], bunching).of_turn(|turn| turn.bunching),
    Builtin::new("wounds_beside", [0.0, 100.0], wounds_beside),
    Builtin::new("holding", [0.0, 1.0], holding).of_turn(|turn| turn.holding),
    Builtin::new("contesting", [0.0, 1.0], contesting).of_turn(|turn| turn.contesting),
    Builtin::new("progress", PROGRESS, |it| it.soldier.routes.heading().map_or(0.0, |route| route.progress(it.tile))),
    Builtin::new("enemy_progress", PROGRESS, |it| it.progress(Goal::Enemy)),
    Builtin::new("noise_progress", PROGRESS, |it| it.progress(Goal::Noise)),
    Builtin::new("objective_progress", PROGRESS, |it| it.progress(Goal::Objective)),
    Builtin::new("patient_progress", PROGRESS, |it| it.progress(Goal::Patient)),
    Builtin::new("help_progress", PROGRESS, |it| it.progress(Goal::Help)),
    Builtin::new("tile_whim", [0.0, 1.0], tile_whim),
    Builtin::new("arms_progress", PROGRESS, |it| it.progress(Goal::Arms)),
    Builtin::new("enemy_nearness", [0.0, 0.1], enemy_nearness),
];

impl Reading<'_, '_> {
    fn progress(&self, goal: Goal) -> f64 {
        self.soldier.routes.to(goal).map_or(0.0, |route| route.progress(self.tile))
    }

    fn others(&self) -> impl Iterator<Item = &Unit> {
        self.soldier.near().friends.iter().copied()
    }

    fn threats(&self) -> impl Iterator<Item = &Threat<'_>> {
        self.soldier.near().threats.iter().map(|threat| &**threat)
    }

    fn targets(&self) -> impl Iterator<Item = &Unit> {
        let (range, seen) = (self.soldier.weapon_range(), self.threats().filter(|threat| threat.age.is_none()));
        let enemies = seen.map(|threat| threat.enemy);
        let range = move |enemy| {
            if self.view().is_night() { self.view().seeing_range(self.soldier.unit, enemy).min(range) } else { range }
        };
        enemies.filter(move |enemy| {
            enemy.distance_to(self.tile) <= range(enemy) && self.view().sees(enemy.at(), self.tile)
        })
    }

    /// The tile's protection from each known enemy that has it in sight.
    fn protections(&self) -> impl Iterator<Item = Protection> {
        let watchers =
            self.threats().map(|threat| threat.enemy).filter(|enemy| self.view().sees(enemy.at(), self.tile));
        watchers.map(|enemy| self.view().field().protection(self.tile, enemy.at()))
    }

    /// The sum of a value over the known enemies, each by the chance that it is there and still stands.
    fn over_threats(&self, value: impl Fn(&Threat) -> f64) -> f64 {
        self.threats().fold(0.0, |sum, threat| {
            let felled = self.intent.map_or(0.0, |planned| planned.chance_to_fell(threat.enemy.id()));
            let odds = threat.credence(self.memory) * (1.0 - felled);
            if odds > 0.0 { sum + odds * value(threat) } else { sum }
        })
    }

    fn is_alone_in(&self, zone: Spot) -> bool {
        zone.contains(self.tile) && !self.others().any(|friend| zone.contains(friend.at()))
    }
}

pub fn level(cover: Option<Cover>) -> f64 {
    cover.map_or(0.0, |cover| if cover == Cover::Half { 1.0 } else { 2.0 })
}

/// The mean over the known enemies nearby; one that cannot see the tile counts as facing full cover.
fn cover_from_enemies(it: &Reading) -> f64 {
    let (full, known) = (level(Some(Cover::Full)), it.soldier.near().threats.len());
    let lacking = it.protections().map(|it| if it.is_flanked() { full } else { full - level(it.cover()) });
    if known == 0 || it.soldier.unit.is_vehicle() { 0.0 } else { full - lacking.sum::<f64>() / known as f64 }
}

/// The cover towards the nearest known enemy or, with none, towards where the unit is heading.
fn cover_ahead(it: &Reading) -> f64 {
    if it.soldier.unit.is_vehicle() {
        return 0.0;
    }
    let (field, at) = (it.view().field(), it.soldier.unit.at());
    let enemy = it.threats().map(|threat| threat.enemy.at()).min_by_key(|enemy| enemy.distance(it.tile));
    let onward = || {
        let route = it.soldier.routes.heading()?;
        let gain = |side: &Direction| {
            (1..=3).map(|far| route.cost(at.offset(side.offset().0 * far, side.offset().1 * far))).min()
        };
        field.cover_toward(it.tile, Direction::ALL.into_iter().min_by_key(gain)?)
    };
    level(enemy.map_or_else(onward, |enemy| field.protection(it.tile, enemy).facing_cover()))
}

fn flanks_given(it: &Reading) -> f64 {
    it.targets()
        .filter(|enemy| !enemy.is_vehicle() && it.view().field().protection(enemy.at(), it.tile).is_flanked())
        .count() as f64
}

fn flanks_taken(it: &Reading) -> f64 {
    it.protections().filter(|protection| protection.is_flanked()).count() as f64
}

fn overlooks(it: &Reading) -> f64 {
    let below = it.threats().map(|threat| threat.enemy).filter(|enemy| enemy.at().floor() < it.tile.floor());
    below.filter(|enemy| it.view().sees(enemy.at(), it.tile)).count() as f64
}

fn exposure(it: &Reading) -> f64 {
    let is_shown = it.intent.is_some_and(|planned| planned.shows_actor) || is_shown(it.view(), it.soldier.unit);
    it.over_threats(|threat| it.soldier.exposure(threat, it.tile, it.stays, is_shown))
}

pub fn peril(it: &Reading) -> f64 {
    exposure(it) / f64::from(it.soldier.unit.health())
}

/// What blasts would add to the enemies' shots, the friends caught with the unit included.
fn blast_exposure(it: &Reading) -> f64 {
    if it.soldier.unit.is_vehicle() {
        return 0.0;
    }
    let caught = f64::from(most_caught(it.tile, it.others().map(Unit::at), it.soldier.board.enemy_spread()));
    it.over_threats(|threat| (threat.blast(it.tile) * caught - threat.shot(it.tile)).max(0.0))
}

/// Never above 0 on the unit's own tile, so that weighed against a walk it gives no reason to make one.
fn tile_whim(it: &Reading) -> f64 {
    let place = [it.tile.x(), it.tile.y(), it.tile.floor()].into_iter().fold(0, |bits, at| bits << 16 | at as u64);
    if it.tile == it.soldier.unit.at() {
        0.0
    } else {
        dice::roll(it.view().turn_seed(), place << 16 | it.soldier.stream())
    }
}

/// Only a walk draws their fire, so the unit's own tile has none.
fn watchers(it: &Reading) -> f64 {
    let is_watching = |threat: &&Threat| it.tile != it.soldier.unit.at() && threat.watches(it.soldier.unit, it.tile);
    it.threats().filter(is_watching).count() as f64
}

fn bunching(it: &Reading) -> f64 {
    it.others().filter(|friend| are_bunched(friend.at(), it.tile, it.soldier.board.enemy_spread())).count() as f64
}

/// The mean distance to the friends within sight's range.
fn from_squad(it: &Reading) -> f64 {
    it.others().map(|friend| f64::from(friend.distance_to(it.tile))).sum::<f64>() / it.others().count().max(1) as f64
}

fn wounds_beside(it: &Reading) -> f64 {
    let beside = it.others().filter(|friend| it.view().field().adjacent(it.tile, friend.at()));
    beside.map(|friend| it.wounds(friend)).fold(0.0, f64::max)
}

fn holding(it: &Reading) -> f64 {
    it.soldier
        .board
        .zones()
        .iter()
        .filter(|zone| it.is_alone_in(zone.spot))
        .map(|zone| zone.holding)
        .fold(ARRIVED * f64::from(it.soldier.board.has_arrived(it.soldier.unit, it.tile)), f64::max)
}

fn contesting(it: &Reading) -> f64 {
    it.soldier
        .board
        .zones()
        .iter()
        .filter(|zone| it.is_alone_in(zone.spot))
        .map(|zone| zone.contesting)
        .fold(0.0, f64::max)
}

fn enemy_nearness(it: &Reading) -> f64 {
    it.soldier.routes.to(Goal::Enemy).map_or(0.0, |route| 1.0 / f64::from(route.cost(it.tile).max(1)))
}
