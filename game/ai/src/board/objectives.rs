//! What the objectives want of the side, and where to do it from.

use super::{Board, gap, kit, later_plans, sample::sample};
use bocage_rules::{Effect, Objective, Plan, PropId, Spot, Tile, Unit, View, Want};

/// Beyond the edge of a blast, and near enough for the shortest throw.
const STAND_OFF: u32 = 3;

/// What it means to have a unit in an objective's zone.
pub struct ObjectiveZone {
    pub spot: Spot,
    /// The share of the side's own objective that would be behind it next turn.
    pub holding: f64,
    /// The share of the enemy's that would be behind it next turn, were the zone left to it.
    pub contesting: f64,
}

/// A prop that the side must protect is never to be destroyed, and leaving comes last.
pub fn wants(view: &View) -> Vec<(&Objective, Want)> {
    let all: Vec<_> = view.wants(view.side()).collect();
    let is_work = |(objective, want): &(&Objective, Want)| {
        let can_be_left = matches!(want, Want::Withdraw(_) | Want::Spare | Want::Protect(_) | Want::Guard(_));
        objective.side == view.side() && !objective.optional && !can_be_left
    };
    let is_overruled = |want| match want {
        Want::Destroy(prop) => all.iter().any(|it| it.1 == Want::Protect(prop)),
        Want::Withdraw(_) => all.iter().any(is_work),
        _ => false,
    };
    all.iter().copied().filter(|(_, want)| !is_overruled(*want)).collect()
}

pub fn is_named(objective: &Objective, unit: &Unit) -> bool {
    objective.group.as_ref().is_some_and(|name| unit.is_called(name))
}

impl Board<'_> {
    /// Whether there is a prop that the side must keep whole.
    pub fn protects(&self) -> bool {
        self.wants.iter().any(|(_, want)| matches!(want, Want::Protect(_)))
    }

    pub fn is_wanted(&self, want: Want) -> bool {
        self.wants.iter().any(|(_, own)| *own == want)
    }

    pub fn must_withdraw(&self) -> bool {
        self.wants.iter().any(|(_, want)| matches!(want, Want::Withdraw(_)))
    }

    /// Whether a unit on a tile is where it must be escorted to.
    pub fn has_arrived(&self, unit: &Unit, tile: Tile) -> bool {
        self.wants
            .iter()
            .any(|(it, want)| matches!(want, Want::Escort(zone) if zone.contains(tile) && is_named(it, unit)))
    }

    fn must_spare(&self, unit: &Unit) -> bool {
        // An enemy who is only downed can still be taken.
        let is_only_downed = self.view.field().layout().mission.downed_sides.contains(&unit.side());
        (unit.side() == self.view.side() || !is_only_downed)
            && self.wants.iter().any(|(objective, want)| *want == Want::Spare && is_named(objective, unit))
    }

    /// The props that the side has yet to destroy.
    pub fn demolitions(&self) -> impl Iterator<Item = PropId> {
        self.wants.iter().filter_map(|(_, want)| if let Want::Destroy(prop) = want { Some(*prop) } else { None })
    }

    /// Whether a plan might destroy a prop that the side must protect, use one for the enemy, or fell someone
    /// who must live.
    pub fn betrays(&self, actor: &Unit, plan: &Plan) -> bool {
        let view = self.view;
        plan.effects().filter(|(odds, _)| *odds > 0.0).any(|(_, effect)| match effect {
            Effect::PlaceZone { .. } if self.protects() => later_plans(self, actor, effect)
                .iter()
                .any(|(_, later)| later.effects().any(|(_, it)| self.wrecks_protected(it))),
            Effect::Damage { who, amount, .. } if self.is_wanted(Want::Spare) => {
                view.touched_by(*who).any(|unit| unit.health() <= *amount && self.must_spare(unit))
            }
            Effect::UseObject { prop, .. } if !self.is_wanted(Want::Use(*prop)) => {
                view.usable_objects(view.side().opponent()).any(|usable| usable == *prop)
            }
            _ => self.protects() && self.wrecks_protected(effect),
        })
    }

    fn wrecks_protected(&self, effect: &Effect) -> bool {
        self.props_wrecked_by(effect).into_iter().any(|prop| self.is_wanted(Want::Protect(prop)))
    }

    pub fn props_wrecked_by(&self, effect: &Effect) -> Vec<PropId> {
        match effect {
            Effect::DamageTerrain { area, .. } => self.view.field().props_destroyed_by(*area).collect(),
            Effect::RemoveProp { prop, .. } => vec![*prop],
            _ => Vec::new(),
        }
    }

    pub fn zones(&self) -> &[ObjectiveZone] {
        self.zones.get_or_init(|| {
            let zones = self.wants.iter().filter_map(|&(objective, want)| {
                let (Want::Hold(spot) | Want::Reach(spot)) = want else { return None };
                let (count, is_own) = (self.count(objective), objective.side == self.view.side());
                let share = (f64::from(count) + 1.0) / f64::from(objective.rounds.max(1));
                let is_taken = count > 0 || self.known_enemies().any(|enemy| spot.contains(enemy.at()));
                let contesting = if !is_own && is_taken { share } else { 0.0 };
                Some(ObjectiveZone { spot, holding: if is_own { share } else { 0.0 }, contesting })
            });
            zones.collect()
        })
    }

    /// Whether the side has objectives, and need only stay as it is to do them.
    pub fn can_wait(&self) -> bool {
        let mut own = self.wants.iter().filter(|(objective, _)| objective.side == self.view.side()).peekable();
        own.peek().is_some()
            && own.all(|(objective, want)| match want {
                Want::Hold(_) => self.count(objective) > 0,
                Want::Spare => self.friends.iter().any(|unit| is_named(objective, unit)),
                want => matches!(want, Want::Protect(_) | Want::Guard(_)),
            })
    }

    /// The rounds behind an objective.
    fn count(&self, objective: &Objective) -> u32 {
        self.view.objectives().find(|(other, _)| std::ptr::eq(*other, objective)).map_or(0, |(_, it)| it.count())
    }

    /// Whether any of the side's standing units has the means to destroy a prop.
    pub fn can_demolish(&self) -> bool {
        let has_means = |unit: &&Unit| kit::has_heavy_weapon(self.view, unit) || has_blast_ready(self.view, unit);
        *self.can_demolish.get_or_init(|| self.friends.iter().any(has_means))
    }

    /// The tiles from which a prop can be both seen and thrown at, clear of the blast.
    pub fn stand_offs(&self, prop: Spot) -> Vec<Tile> {
        let (field, spread) = (self.view.field(), self.spread(self.view.side()));
        let aiming_at = |part| field.tiles_within(part, STAND_OFF + spread).filter(move |tile| field.sees(*tile, part));
        let tiles = prop.tiles().flat_map(aiming_at);
        tiles.filter(|tile| field.is_open(*tile) && !prop.tiles().any(|part| gap(part, *tile) <= spread)).collect()
    }
}

fn has_blast_ready(view: &View, unit: &Unit) -> bool {
    let rested = view.rested(unit);
    let mut plans = view.actions(&rested).filter_map(|action| sample(view, &rested, action));
    plans.any(|plan| plan.effects().any(|(_, effect)| matches!(effect, Effect::DamageTerrain { .. })))
}
