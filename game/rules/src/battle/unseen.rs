//! Where a side's knowledge of the terrain is out of date.

use super::{Event, world::World};
use crate::{Holder, PropId, PropState, Spot, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// The props and heaps that have changed since the side last saw them. It follows from the two worlds, and is
/// kept so that looking round costs nothing for all that is known already.
#[derive(Clone, Default)]
pub(super) struct Unseen {
    pub props: BTreeMap<PropId, Spot>,
    pub heaps: BTreeSet<Tile>,
}

impl Unseen {
    pub fn between(truth: &World, known: &World) -> Self {
        let mut unseen = Self::default();
        truth.field.changed_props().for_each(|(prop, _)| unseen.compare_prop(prop, truth, known));
        truth.now.ground.keys().for_each(|tile| unseen.compare_heap(*tile, truth, known));
        unseen
    }

    /// To be called once either world has taken an event in.
    pub fn follow(&mut self, event: &Event, truth: &World, known: &World) {
        match event {
            Event::PropChanged { prop, .. } | Event::PropPlaced { prop, .. } => self.compare_prop(*prop, truth, known),
            Event::ItemsChanged { holder: Holder::Ground(tile), .. } => self.compare_heap(*tile, truth, known),
            _ => {}
        }
    }

    fn compare_prop(&mut self, id: PropId, truth: &World, known: &World) {
        // A placed prop that the side has never seen is, to it, not there.
        let believed = known.field.layout().prop(id).map_or(PropState::Destroyed, |_| known.field.prop_state(id));
        match truth.field.layout().prop(id).filter(|_| truth.field.prop_state(id) != believed) {
            Some(prop) => self.props.insert(id, prop.spot),
            None => self.props.remove(&id),
        };
    }

    fn compare_heap(&mut self, tile: Tile, truth: &World, known: &World) {
        if truth.items(Holder::Ground(tile)) == known.items(Holder::Ground(tile)) {
            self.heaps.remove(&tile);
        } else {
            self.heaps.insert(tile);
        }
    }
}
