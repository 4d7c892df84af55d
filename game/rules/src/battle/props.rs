//! What effects do to props, and what a side is told of one.

use super::{Event, Unit, UnitId, resolver::Resolver};
use crate::{Layout, Passage, Prop, PropId, PropState, Side, Spot};
use std::sync::Arc;

impl Resolver<'_> {
    /// Whether there was room for it.
    pub(super) fn place_prop(&mut self, prop: &Prop) -> bool {
        let truth = &self.battle.truth;
        let is_vacant = |tile| truth.units_at(tile).all(Unit::is_out);
        let fits = truth.now.placed.len() < Layout::MAX_PLACED_PROPS
            && truth.field.has_room_for(prop.spot)
            && (matches!(prop.spot, Spot::Edge(..)) || prop.spot.tiles().all(is_vacant));
        if fits {
            let (id, placed) = (truth.field.layout().next_prop(), Arc::new(prop.clone()));
            self.emit(Event::PropPlaced { prop: id, placed, state: PropState::Intact });
        }
        fits
    }

    /// Whether it was still there.
    pub(super) fn remove_prop(&mut self, actor: UnitId, prop: PropId) -> bool {
        let stands = self.battle.field().prop_state(prop) != PropState::Destroyed;
        stands.then(|| self.change_prop(actor, prop, PropState::Destroyed)).is_some()
    }

    /// Whether it was still there.
    pub(super) fn use_object(&mut self, actor: UnitId, prop: PropId) -> bool {
        let field = self.battle.field();
        let door = field.layout().prop(prop).is_some_and(|prop| prop.passage == Passage::Door);
        match field.prop_state(prop) {
            PropState::Intact => self.change_prop(actor, prop, if door { PropState::Open } else { PropState::Used }),
            PropState::Open => self.change_prop(actor, prop, PropState::Intact),
            // Each side uses an object for itself.
            PropState::Used => self.credit(actor, prop, PropState::Used),
            PropState::Destroyed => return false,
        }
        true
    }

    pub(super) fn change_prop(&mut self, actor: UnitId, prop: PropId, state: PropState) {
        self.emit(Event::PropChanged { prop, state });
        self.credit(actor, prop, state);
    }

    /// What would set a side right about a prop.
    pub(super) fn news_of_prop(&self, side: Side, prop: PropId) -> Event {
        let state = self.battle.field().prop_state(prop);
        match self.battle.truth.now.placed.get(&prop) {
            Some(placed) if !self.battle.view(side).world.now.placed.contains_key(&prop) => {
                Event::PropPlaced { prop, placed: placed.clone(), state }
            }
            _ => Event::PropChanged { prop, state },
        }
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
}
