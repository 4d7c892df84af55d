//! Catches a faulty plugin's plan before any of it touches the battle.

use super::{Unit, UnitId, View};
use crate::{Cue, Effect, Holder, Passage, Plan, Tile, Who};

impl View {
    pub(super) fn validate(&self, actor: &Unit, plan: &Plan) -> Result<(), String> {
        if let Some((odds, _)) = plan.branches().find(|(odds, _)| !(0.0..=1.0).contains(odds)) {
            return Err(format!("a branch has odds of {odds}"));
        }
        let total = plan.branches().map(|(odds, _)| odds).reduce(|sum, odds| sum + odds).unwrap_or(1.0);
        if (total - 1.0).abs() > 1e-6 {
            return Err(format!("its odds sum to {total}, not 1"));
        }
        plan.cues().flat_map(Cue::tiles).try_for_each(|tile| self.inside(tile))?;
        plan.effects().try_for_each(|(_, effect)| self.validate_effect(actor, effect))
    }

    fn validate_effect(&self, actor: &Unit, effect: &Effect) -> Result<(), String> {
        if let Some(Who::Unit(id)) = effect.who() {
            self.known(actor, id)?;
        }
        if let Some(area) = effect.area() {
            self.inside(area.centre())?;
        }
        let rules = self.rules();
        match effect {
            Effect::Walk { unit, path } => {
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
            Effect::Displace { to, .. } => self.open(*to),
            Effect::Spawn { class, at } => registered(rules.class(class)).and(self.open(*at)),
            Effect::Noise { at, .. } => self.inside(*at),
            Effect::MoveItem { item, from, to } => {
                registered(rules.item(item))?;
                [from, to].into_iter().try_for_each(|holder| match holder {
                    Holder::Unit(id) => self.known(actor, *id).map(drop),
                    Holder::Ground(tile) => self.inside(*tile),
                })
            }
            Effect::UseObject { prop } => {
                let door = self.field().layout().prop(*prop).is_some_and(|prop| prop.passage == Passage::Door);
                let usable = door || self.usable_objects(actor.side()).any(|id| id == *prop);
                usable.then_some(()).ok_or_else(|| "it uses a prop that is neither a door nor its side's object".into())
            }
            _ => Ok(()),
        }
    }

    fn known<'a>(&'a self, actor: &'a Unit, id: UnitId) -> Result<&'a Unit, String> {
        let unit = if id == actor.id() { Some(actor) } else { self.unit(id) };
        unit.ok_or_else(|| "it names a unit that is not in sight".into())
    }

    fn inside(&self, tile: Tile) -> Result<(), String> {
        self.field().contains(tile).then_some(()).ok_or_else(|| format!("the tile {tile} is outside the field"))
    }

    fn open(&self, tile: Tile) -> Result<(), String> {
        self.field().is_open(tile).then_some(()).ok_or_else(|| format!("nobody can stand on the tile {tile}"))
    }
}

fn registered<T>(found: Result<T, impl ToString>) -> Result<(), String> {
    found.map(drop).map_err(|unknown| unknown.to_string())
}
