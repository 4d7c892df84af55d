//! What each effect does to the true battle.

use super::{Blow, Event, Item, Unit, UnitId, UnitState, Zone, resolver::Resolver};
use crate::{Effect, Layout, PropState, Spawn, Stat, Strike, Tile, Who};
use std::sync::Arc;

impl Effect {
    /// Whether it does nothing to a unit that is downed.
    pub(super) fn needs_standing(&self) -> bool {
        matches!(self, Self::Walk { .. } | Self::Damage { .. } | Self::Heal { .. } | Self::GiveAp { .. })
    }
}

impl Resolver<'_> {
    /// `fallen` were not standing as the plan began. One that has fallen since is past the rest of it.
    pub(super) fn resolve(&mut self, actor: UnitId, effect: &Effect, fallen: &[UnitId]) {
        let truth = &self.battle.truth;
        let named = if let Some(Who::Unit(id)) = effect.who() {
            truth.now.units.get(id.index()).cloned().flatten()
        } else {
            None
        };
        let named = named.filter(|unit| !unit.is_standing() && fallen.contains(&unit.id()));
        let (done, reason) = match effect {
            _ if named.as_ref().is_some_and(|unit| unit.is_out() || effect.needs_standing()) => (false, "fallen"),
            Effect::Revive { unit, health } => (self.revive(*unit, *health), "no-room"),
            Effect::Spawn { class, at } => (self.spawn(actor, class, *at), "no-room"),
            Effect::PlaceProp { prop } => (self.place_prop(prop), "no-room"),
            Effect::Carry { unit, by } => (self.carry(*unit, *by), "no-room"),
            Effect::MoveItem { item, from, to } => (self.move_item(item, *from, *to), "gone"),
            Effect::UseObject { prop } => (self.use_object(actor, *prop), "gone"),
            Effect::RemoveProp { prop } => (self.remove_prop(actor, *prop), "gone"),
            Effect::RemoveZone { zone } => {
                let is_there = truth.now.zones.contains(zone);
                (is_there.then(|| self.emit(Event::ZoneRemoved { zone: Zone::clone(zone) })).is_some(), "gone")
            }
            Effect::Walk { unit, path, facings, .. } if truth.unit(*unit).is_some_and(Unit::is_vehicle) => {
                return self.drive(*unit, path, facings);
            }
            Effect::Walk { unit, path, warily, .. } => return self.walk(*unit, path, *warily),
            Effect::TakeOut { unit, state } => return self.fell(*unit, *state),
            Effect::Noise { at, radius } => return self.make_noise(actor, *at, *radius),
            Effect::PutOut { at } => (self.put_out(|_, tile| tile == *at), "gone"),
            Effect::PlaceZone { zone, area, turns } => {
                let Some(layer) = truth.unit(actor) else { return };
                let zone = Zone::new(&truth.field, layer, self.cause.clone(), zone.clone(), *area, *turns);
                let has_tiles = !zone.tiles.is_empty();
                self.emit(Event::ZonePlaced { zone });
                (has_tiles, "no-room")
            }
            Effect::DamageTerrain { area } => {
                let props = truth.field.props_destroyed_by(*area).collect::<Vec<_>>();
                self.put_out(|truth, tile| truth.field.area_reaches(*area, tile));
                return props.into_iter().for_each(|prop| self.change_prop(actor, prop, PropState::Destroyed));
            }
            _ => {
                let units =
                    named.map_or_else(|| effect.who().map(|who| self.touched(who)).unwrap_or_default(), |it| vec![it]);
                let missed = units.iter().filter(|unit| !self.touch(actor, unit, effect)).count();
                let is_named = matches!(effect.who(), Some(Who::Unit(_)));
                (
                    missed == 0 || !is_named,
                    if matches!(effect, Effect::Displace { .. }) { "no-room" } else { "not-borne" },
                )
            }
        };
        if !done {
            self.emit(Event::NoEffect { unit: actor, reason: format!("no-effect-{reason}").as_str().into() });
        }
    }

    fn touched(&self, who: Who) -> Vec<Arc<Unit>> {
        let truth = &self.battle.truth;
        truth.touched_by(who).filter_map(|unit| truth.now.units[unit.id().index()].clone()).collect()
    }

    /// Applies an effect to one unit, and says whether it could be.
    fn touch(&mut self, actor: UnitId, target: &Unit, effect: &Effect) -> bool {
        let (unit, rules, mut done) = (target.id(), &self.battle.truth.rules, true);
        match effect {
            Effect::Damage { amount, .. } => self.hurt(actor, target, effect, *amount),
            Effect::Heal { amount, .. } => {
                let amount = rules.own_stat(target, Stat::HEALTH).saturating_sub(target.health).min(*amount);
                self.emit(Event::Healed { unit, amount });
            }
            Effect::ChangeStock { stock, change, .. } => {
                let capacity = target.weapon().and_then(|weapon| rules.item(weapon.kind()).ok()?.capacity());
                let most = if stock == Item::AMMO { capacity.unwrap_or(0) } else { u32::MAX };
                let amount = target.stock(stock).saturating_add_signed(*change).min(most);
                self.emit(Event::StockChanged { unit, stock: stock.clone(), amount });
            }
            Effect::GiveAp { amount, .. } => self.emit(Event::ApChanged { unit, change: *amount }),
            Effect::ApplyStatus { status, turns, .. } => {
                self.emit(Event::StatusApplied { unit, status: status.clone(), turns: *turns });
            }
            Effect::RemoveStatus { status, .. } if target.has_status(status) => {
                self.emit(Event::StatusRemoved { unit, status: status.clone() });
            }
            Effect::Count { condition, change, .. } => {
                done = rules.borne_by(target).any(|held| held.keeps_count() && condition == held.id());
                let amount =
                    target.count(condition).saturating_add_signed(*change).min(rules.own_stat(target, condition));
                if done {
                    self.emit(Event::Counted { unit, condition: condition.clone(), amount, change: *change });
                }
            }
            Effect::Displace { to, .. } if target.is_standing() => done = self.put_near(unit, *to),
            Effect::Displace { to, .. } => {
                self.let_go(unit);
                self.emit_move(Event::Displaced { unit, to: *to });
            }
            _ => {}
        }
        if self.battle.unit(actor).is_some_and(|actor| actor.side() != target.side()) {
            self.alert_victim(actor, target);
        }
        done
    }

    fn hurt(&mut self, actor: UnitId, victim: &Unit, effect: &Effect, amount: u32) {
        let battle = &self.battle;
        let dealt = battle.unit(actor).map_or(amount, |actor| battle.view(actor.side()).damage_dealt(actor, amount));
        let strike = Strike::new(battle.unit(actor), &self.cause, effect);
        let amount = battle.view(victim.side()).struck(&strike, victim, dealt).min(victim.health);
        self.emit(Event::Damaged { unit: victim.id(), amount });
        if let Some(side) = self.battle.unit(actor).map(Unit::side).filter(|side| *side != victim.side()) {
            self.report.blows.push(Blow { side, cause: self.cause.clone(), amount });
        }
        if amount == victim.health {
            self.fell(victim.id(), self.battle.truth.fallen_state(victim));
        }
    }

    pub(super) fn fell(&mut self, id: UnitId, mut state: UnitState) {
        let has_fallen = matches!(state, UnitState::Downed | UnitState::Dead);
        if !has_fallen {
            let passengers: Vec<_> = self.battle.truth.passengers(id).map(Unit::id).collect();
            passengers.into_iter().for_each(|passenger| self.fell(passenger, state));
        } else if self.battle.unit(id).is_some_and(Unit::is_aboard) && !self.set_down(id) {
            state = UnitState::Dead;
        }
        self.let_go(id);
        let Some(unit) = self.battle.unit(id).filter(|unit| !unit.is_out()).cloned() else { return };
        self.emit(Event::Fell { unit: id, state });
        if matches!(state, UnitState::Dead | UnitState::Captured) && !unit.is_vehicle() {
            self.drop_kit(&unit);
        }
        if unit.is_standing() && matches!(state, UnitState::Downed | UnitState::Dead) {
            self.note_fall(&unit);
        }
    }

    fn revive(&mut self, unit: UnitId, health: u32) -> bool {
        let Some(downed) = self.battle.unit(unit).filter(|unit| unit.state() == UnitState::Downed) else {
            return false;
        };
        let health = health.clamp(1, self.battle.rules().own_stat(downed, Stat::HEALTH));
        let Some(tile) = self.nearest_free(downed.at(), None) else { return false };
        self.let_go(unit);
        self.put_near(unit, tile);
        self.emit(Event::Revived { unit, health });
        self.note_entry(unit, None);
        true
    }

    fn spawn(&mut self, actor: UnitId, class: &str, at: Tile) -> bool {
        let truth = &self.battle.truth;
        // The last places in the battle are kept for the reserves.
        let has_place = truth.now.units.len() + truth.reserves_to_come(|_| true).count() < Layout::MAX_UNITS;
        let side = self.battle.unit(actor).map(Unit::side).filter(|_| has_place);
        side.is_some_and(|side| self.bring(&Spawn { ap: Some(0), ..Spawn::new(side, class, at) }))
    }

    /// Whether there was room.
    pub(super) fn put_near(&mut self, id: UnitId, tile: Tile) -> bool {
        let Some(unit) = self.battle.unit(id) else { return false };
        let (here, is_aboard) = (unit.at(), unit.is_aboard());
        let place = match unit.is_vehicle() {
            true => self.nearest_berth(unit.footprint().moved(tile), Some(id)),
            false => self.nearest_free(tile, Some(id)),
        };
        if let Some(to) = place.filter(|to| *to != here || is_aboard) {
            is_aboard.then(|| self.emit(Event::Carried { unit: id, by: None }));
            self.emit_move(Event::Displaced { unit: id, to });
        }
        place.is_some()
    }

    /// The free tile with the shortest path from a tile, so never one beyond a wall.
    pub(super) fn nearest_free(&self, tile: Tile, mover: Option<UnitId>) -> Option<Tile> {
        let truth = &self.battle.truth;
        let nearby = 4 * u32::from(truth.rules.step_costs().straight);
        let within = |budget| {
            let reach = truth.field.reach(tile, budget);
            reach.tiles().filter(|(tile, _)| truth.is_free(*tile, mover)).min_by_key(|(_, cost)| *cost)
        };
        if truth.is_free(tile, mover) {
            Some(tile)
        } else if let Some(vehicle) = truth.units_at(tile).find(|unit| unit.is_vehicle() && unit.is_standing()) {
            self.free_round(vehicle.footprint())
        } else {
            [nearby, u32::MAX].into_iter().find_map(within).map(|(tile, _)| tile)
        }
    }

    pub(super) fn standing_tile(&self, unit: UnitId) -> Option<Tile> {
        self.battle.unit(unit).filter(|unit| unit.is_standing()).map(Unit::at)
    }
}
