//! Which model stands where, for all that a level does not show itself.

use super::pieces::Edge;
use crate::space::{self, Rotation, Vec3, variety};
use bocage_level::{dress, outfit};
use bocage_rules::{Look, Name, Prop, PropState, Tile, View};
use std::f32::consts::TAU;

/// A model to add to the scene.
pub struct Wanted {
    pub look: Look,
    pub edge: Option<Edge>,
    pub is_prop: bool,
}

impl Wanted {
    pub fn of(prop: &Prop, look: Look) -> Self {
        Self { look, edge: Edge::of(prop), is_prop: true }
    }

    pub fn loose(look: Look) -> Self {
        Self { look, edge: None, is_prop: false }
    }
}

/// The kind of each item on the ground, and how it lies.
pub fn items(view: &View) -> Vec<(Name, Vec3, Rotation)> {
    let mut last = (None, 0);
    let place = |(tile, item): (Tile, &bocage_rules::Item)| {
        last = (Some(tile), if last.0 == Some(tile) { last.1 + 1 } else { 0 });
        let turn = space::yaw(variety(tile, 30) * TAU + last.1 as f32 * 2.1);
        // What lies on a prop's tile is in a box, and shown on its lid.
        let offset = if view.field().is_open(tile) { turn * Vec3::x() * 0.6 } else { space::up(0.95) };
        (item.kind().into(), space::centre(tile) + offset, turn)
    };
    view.ground_items().map(place).collect()
}

pub fn scars(scars: &[(Tile, String)]) -> impl Iterator<Item = Look> {
    scars.iter().map(|(tile, prefab)| {
        let mut look = space::look(prefab, space::centre(*tile), space::yaw(variety(*tile, 31) * TAU));
        look.scale = [1.6, 1.0, 1.6];
        look
    })
}

/// A prop's own look, or a stand-in, since a save may outlive its level's models. `has` says whether the game has one.
pub fn intact(prop: &Prop, has: &mut impl FnMut(&Look) -> bool) -> Option<Look> {
    let own = dress::look_of(prop);
    let wreck = outfit::stand_in_wreck(&own);
    [own].into_iter().chain(wreck).chain([dress::stand_in(prop)]).find(|look| has(look))
}

/// The look of a prop that has been opened, used or destroyed, if there is one for that.
pub fn variant(prop: &Prop, state: PropState, has: &mut impl FnMut(&Look) -> bool) -> Option<Look> {
    let suffix = match state {
        PropState::Open => "open",
        PropState::Destroyed => "broken",
        PropState::Used => "used",
        _ => return None,
    };
    let look = dress::look_of(prop);
    let named = |prefab: String| {
        let mut other = look.clone();
        (other.prefab, other.life) = (prefab, None);
        other
    };
    let wreck = (state == PropState::Destroyed).then(|| "prefabs/crate-broken.rgs".into());
    let own = format!("{}-{suffix}.rgs", look.prefab.trim_end_matches(".rgs"));
    [own].into_iter().chain(wreck).map(named).find(|look| has(look))
}

/// For floors and stairs that have no model, as a scenario's have not.
pub fn floors_and_ladders(floors: &[Tile], stairs: &[[Tile; 2]]) -> Vec<Look> {
    let floors = floors.iter().map(|tile| Look::new("prefabs/floor.rgs", space::centre(*tile).into()));
    let ladders = stairs.iter().map(|[a, b]| {
        let [foot, head] = if a.floor() < b.floor() { [a, b] } else { [b, a] }.map(|tile| space::centre(*tile));
        space::look("prefabs/ladder.rgs", foot, space::north_to(space::nearest_direction(head - foot)))
    });
    floors.chain(ladders).collect()
}
