//! Catches a faulty plugin's plan before any of it touches the battle.

use super::{Unit, UnitId, UnitState, View};
use crate::{Cue, Effect, Holder, Passage, Plan, Target, Tile, Who};

impl View {
    /// The plan may name its actor and `also` another unit, whether or not they are in sight.
    pub(super) fn validate(&self, actor: &Unit, also: Option<&Unit>, plan: &Plan) -> Result<(), String> {
        if plan.stages().count() > Plan::MAX_STAGES {
            return Err(format!("it has more than {} stages", Plan::MAX_STAGES));
        }
        for stage in plan.stages() {
            if let Some((odds, _)) = stage.branches().find(|(odds, _)| !(0.0..=1.0).contains(odds)) {
                return Err(format!("a branch has odds of {odds}"));
            }
            let total = stage.branches().map(|(odds, _)| odds).reduce(|sum, odds| sum + odds).unwrap_or(1.0);
            if (total - 1.0).abs() > 1e-6 {
                return Err(format!("its odds sum to {total}, not 1"));
            }
        }
        plan.cues().flat_map(Cue::tiles).try_for_each(|tile| self.inside(tile))?;
        let mut is_cleared = false;
        plan.effects().try_for_each(|(_, effect)| {
            is_cleared |= matches!(effect, Effect::RemoveProp { .. } | Effect::DamageTerrain { .. });
            match effect {
                // An earlier effect may make room.
                Effect::Spawn { class, at } if is_cleared => {
                    registered(self.rules().class(class)).and(self.inside(*at))
                }
                Effect::Displace { unit, to } if is_cleared => {
                    self.known([actor, also.unwrap_or(actor)], *unit).and(self.inside(*to))
                }
                _ => self.validate_effect([actor, also.unwrap_or(actor)], effect),
            }
        })
    }

    /// Refuses a plan that is aimed at a downed unit, and does to it what only a standing one feels.
    pub(super) fn validate_target(&self, target: Target, plan: &Plan) -> Result<(), String> {
        let Target::Unit(id) = target else { return Ok(()) };
        let on_it = || plan.effects().map(|(_, effect)| effect).filter(|effect| effect.who() == Some(Who::Unit(id)));
        let stays_down = self.unit(id).is_some_and(|unit| !unit.is_standing())
            && !on_it().any(|effect| matches!(effect, Effect::Revive { .. }));
        let cause = "it walks, hurts, heals or gives action points to a downed unit, without reviving it";
        if stays_down && on_it().any(Effect::needs_standing) { Err(cause.into()) } else { Ok(()) }
    }

    fn validate_effect(&self, actor: [&Unit; 2], effect: &Effect) -> Result<(), String> {
        if let Some(Who::Unit(id)) = effect.who() {
            self.known(actor, id)?;
        }
        if let Some(area) = effect.area() {
            self.inside(area.centre())?;
        }
        let rules = self.rules();
        match effect {
            Effect::Walk { unit, .. } if self.known(actor, *unit)?.is_aboard() => Err("it walks a passenger".into()),
            Effect::Walk { unit, path, .. } if self.known(actor, *unit)?.is_vehicle() => {
                let hull = self.known(actor, *unit)?.footprint();
                let mut steps = std::iter::once(hull.at).chain(path.iter().copied()).zip(path);
                let barred = steps.find(|(from, to)| self.world.crushed_by(hull.moved(*from), **to).is_none());
                barred.map_or(Ok(()), |(from, to)| Err(format!("no vehicle can drive from {from} to {to}")))
            }
            Effect::Walk { unit, path, .. } => {
                let starts = std::iter::once(self.known(actor, *unit)?.at()).chain(path.iter().copied());
                match starts.zip(path).find(|(from, to)| self.field().step_cost(*from, **to).is_none()) {
                    Some((from, to)) => Err(format!("no step leads from {from} to {to}")),
                    None => Ok(()),
                }
            }
            Effect::ApplyStatus { status, .. } | Effect::RemoveStatus { status, .. } => {
                registered(rules.status(status))
            }
            Effect::PlaceZone { zone, .. } => registered(rules.zone(zone)),
            Effect::RemoveZone { zone } => require(self.zones().contains(zone), "it removes a zone that is not known"),
            Effect::Count { condition, .. } => registered(rules.counter(condition)),
            Effect::PlaceProp { prop } => {
                require(prop.look.as_deref().is_none_or(|look| look.is_finite()), "its prop's model has no place")?;
                require(self.field().has_room_for(prop.spot), "it places a prop where there is no room")
            }
            Effect::RemoveProp { prop } => {
                require(self.field().layout().prop(*prop).is_some(), "it removes a prop that is not known")
            }
            Effect::Carry { unit, by } => {
                let carrier = by.map(|by| self.known(actor, by)).transpose()?;
                let load = self.known(actor, *unit)?;
                let fits = |carrier: &Unit| carrier.is_standing() && carrier.is_vehicle() == load.is_standing();
                let sound = !load.is_out()
                    && !load.is_vehicle()
                    && carrier.map_or(load.is_aboard() || !load.is_standing(), fits);
                require(sound, "only the standing carry: a soldier the downed, and a vehicle soldiers")
            }
            Effect::TakeOut { state, .. } => {
                let is_out = !matches!(state, UnitState::Standing | UnitState::Downed);
                require(is_out, "a unit is taken out dead, captured or withdrawn")
            }
            Effect::Displace { to, .. } => self.open(*to),
            Effect::Spawn { class, at } => registered(rules.class(class)).and(self.open(*at)),
            Effect::Noise { at, .. } | Effect::PutOut { at } => self.inside(*at),
            Effect::MoveItem { item, from, to } => {
                registered(rules.item(item))?;
                [from, to].into_iter().try_for_each(|holder| match holder {
                    Holder::Unit(id) => self.known(actor, *id).map(drop),
                    Holder::Ground(tile) => self.inside(*tile),
                })
            }
            Effect::UseObject { prop } => {
                let door = self.field().layout().prop(*prop).is_some_and(|prop| prop.passage == Passage::Door);
                let usable = door || self.usable_objects(actor[0].side()).any(|id| id == *prop);
                usable.then_some(()).ok_or_else(|| "it uses a prop that is neither a door nor its side's object".into())
            }
            _ => Ok(()),
        }
    }

    fn known<'a>(&'a self, actor: [&'a Unit; 2], id: UnitId) -> Result<&'a Unit, String> {
        let unit = actor.into_iter().find(|unit| unit.id() == id).or_else(|| self.unit(id));
        unit.ok_or_else(|| "it names a unit that is not in sight".into())
    }

    fn inside(&self, tile: Tile) -> Result<(), String> {
        self.field().contains(tile).then_some(()).ok_or_else(|| format!("the tile {tile} is outside the field"))
    }

    fn open(&self, tile: Tile) -> Result<(), String> {
        (self.field().is_open(tile) || self.standing_at(tile).is_some())
            .then_some(())
            .ok_or_else(|| format!("nobody can stand on the tile {tile}"))
    }
}

fn registered<T>(found: Result<T, impl ToString>) -> Result<(), String> {
    found.map(drop).map_err(|unknown| unknown.to_string())
}

fn require(sound: bool, cause: &str) -> Result<(), String> {
    sound.then_some(()).ok_or_else(|| cause.into())
}
