//! What each effect does to the true battle.

use super::{Event, Item, Unit, UnitId, UnitState, Zone, resolver::Resolver};
use crate::{Effect, Layout, Passage, PropId, PropState, Spawn, Tile, Who};
use std::sync::Arc;

impl Resolver<'_> {
    pub(super) fn resolve(&mut self, actor: UnitId, effect: &Effect) {
        let truth = &self.battle.truth;
        match effect {
            Effect::Walk { unit, path } => self.walk(*unit, path),
            Effect::Revive { unit, health } => self.revive(*unit, *health),
            Effect::Spawn { class, at } => self.spawn(actor, class, *at),
            Effect::MoveItem { item, from, to } => self.move_item(item, *from, *to),
            Effect::UseObject { prop } => self.use_object(actor, *prop),
            Effect::Noise { at, radius } => self.make_noise(*at, *radius),
            Effect::PlaceZone { zone, area, turns } => {
                let tiles = truth.field.area_tiles(*area).filter(|tile| truth.field.is_surface(*tile)).collect();
                self.emit(Event::ZonePlaced { zone: Zone { kind: zone.clone(), area: *area, tiles, turns: *turns } });
            }
            Effect::DamageTerrain { area } => {
                for prop in truth.field.props_destroyed_by(*area).collect::<Vec<_>>() {
                    self.change_prop(actor, prop, PropState::Destroyed);
                }
            }
            _ => {
                for unit in effect.who().map(|who| self.touched(who)).unwrap_or_default() {
                    self.touch(actor, &unit, effect);
                }
            }
        }
    }

    fn touched(&self, who: Who) -> Vec<Arc<Unit>> {
        let truth = &self.battle.truth;
        truth.touched_by(who).filter_map(|unit| truth.now.units[unit.id().index()].clone()).collect()
    }

    /// Applies an effect to one standing unit.
    fn touch(&mut self, actor: UnitId, target: &Unit, effect: &Effect) {
        let (unit, rules) = (target.id(), &self.battle.truth.rules);
        match effect {
            Effect::Damage { amount, .. } => self.hurt(actor, target, *amount),
            Effect::Heal { amount, .. } => {
                let amount = rules.full_health().saturating_sub(target.health).min(*amount);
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
            Effect::Displace { to, .. } => self.put_near(unit, *to),
            _ => {}
        }
        if self.battle.unit(actor).is_some_and(|actor| actor.side() != target.side()) {
            self.alert(unit);
        }
    }

    fn hurt(&mut self, actor: UnitId, victim: &Unit, amount: u32) {
        let battle = &self.battle;
        let dealt = battle.unit(actor).map_or(amount, |actor| battle.view(actor.side()).damage_dealt(actor, amount));
        let amount = battle.view(victim.side()).damage_taken(victim, dealt).min(victim.health);
        self.emit(Event::Damaged { unit: victim.id(), amount });
        if amount == victim.health {
            let state = self.battle.truth.fallen_state(victim.side());
            self.emit(Event::Fell { unit: victim.id(), state });
            if state == UnitState::Dead {
                self.drop_kit(victim);
            }
        }
    }

    fn walk(&mut self, unit: UnitId, path: &[Tile]) {
        let Some(mut here) = self.standing_tile(unit) else { return };
        for taken in 0..path.len() {
            // The side planned on what it knew; an unseen unit or a door shut unseen cuts the walk short.
            let truth = &self.battle.truth;
            let steps = std::iter::once(&here).chain(&path[taken..]).zip(&path[taken..]);
            let mut passable = steps.take_while(|(from, to)| truth.field.step_cost(**from, **to).is_some());
            if !passable.any(|(_, to)| truth.is_free(*to, Some(unit))) {
                break;
            }
            here = path[taken];
            self.emit_move(Event::Stepped { unit, to: here });
            self.after_step();
            if self.standing_tile(unit) != Some(here) {
                return;
            }
        }
        // Only a reaction can leave a walker stopped on a tile that it meant to pass through.
        self.put_near(unit, here);
    }

    fn revive(&mut self, unit: UnitId, health: u32) {
        let Some(downed) = self.battle.unit(unit).filter(|unit| unit.state() == UnitState::Downed) else { return };
        if let Some(tile) = self.nearest_free(downed.at(), None) {
            self.put_near(unit, tile);
            self.emit(Event::Revived { unit, health: health.min(self.battle.rules().full_health()).max(1) });
        }
    }

    fn spawn(&mut self, actor: UnitId, class: &str, at: Tile) {
        let truth = &self.battle.truth;
        // The last places in the battle are kept for the reserves.
        let has_place = truth.now.units.len() + truth.reserves_to_come(|_| true).count() < Layout::MAX_UNITS;
        if let Some(side) = self.battle.unit(actor).map(Unit::side).filter(|_| has_place) {
            self.bring(&Spawn { ap: Some(0), ..Spawn::new(side, class, at) });
        }
    }

    fn use_object(&mut self, actor: UnitId, prop: PropId) {
        let field = self.battle.field();
        let door = field.layout().prop(prop).is_some_and(|prop| prop.passage == Passage::Door);
        let state = match field.prop_state(prop) {
            PropState::Intact if door => PropState::Open,
            PropState::Intact => PropState::Used,
            PropState::Open => PropState::Intact,
            // Each side uses an object for itself.
            PropState::Used => return self.credit(actor, prop, PropState::Used),
            PropState::Destroyed => return,
        };
        self.change_prop(actor, prop, state);
    }

    fn change_prop(&mut self, actor: UnitId, prop: PropId, state: PropState) {
        self.emit(Event::PropChanged { prop, state });
        self.credit(actor, prop, state);
    }

    fn credit(&mut self, actor: UnitId, prop: PropId, state: PropState) {
        let truth = &self.battle.truth;
        if let Some(side) = truth.unit(actor).map(Unit::side)
            && truth.field.layout().objectives.iter().any(|objective| objective.prop == Some(prop))
            && !truth.now.credits.contains(&(prop, state, side))
        {
            self.emit(Event::Credited { prop, state, side });
        }
    }

    fn put_near(&mut self, unit: UnitId, tile: Tile) {
        let here = self.battle.unit(unit).map(Unit::at);
        if let Some(to) = self.nearest_free(tile, Some(unit)).filter(|to| Some(*to) != here) {
            self.emit_move(Event::Displaced { unit, to });
        }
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
        } else {
            [nearby, u32::MAX].into_iter().find_map(within).map(|(tile, _)| tile)
        }
    }

    fn standing_tile(&self, unit: UnitId) -> Option<Tile> {
        self.battle.unit(unit).filter(|unit| unit.is_standing()).map(Unit::at)
    }
}
