//! What the events so far have left on the field, and a view does not hold.

use crate::assets::Assets;
use bocage_rules::{Cue, Event, PropId, Tile};
use fyrox::resource::model::Model;

#[derive(Clone, Default, PartialEq)]
pub struct Traces {
    /// Where bursts have marked the ground, and with which prefab.
    pub scars: Vec<(Tile, String)>,
    /// The props that were placed in play. They leave no wreck.
    pub placed: Vec<PropId>,
}

impl Traces {
    pub fn note(&mut self, assets: &Assets, event: &Event) {
        match event {
            Event::Cued { cue: Cue::Particles { name, at, .. }, .. } => {
                let scar = Self::scar_of(assets, name).map(|prefab| (*at, prefab));
                self.scars.extend(scar.filter(|scar| !self.scars.contains(scar)));
            }
            Event::PropPlaced { prop, .. } => self.placed.push(*prop),
            _ => {}
        }
    }

    /// The prefab that a burst leaves where it was, if it has one.
    pub fn scar_of(assets: &Assets, burst: &str) -> Option<String> {
        Some(format!("prefabs/effects/{burst}-scar.rgs")).filter(|file| assets.load::<Model>(file).is_some())
    }
}
