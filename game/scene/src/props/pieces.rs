//! Which model stands where.

use crate::space::{self, Vec3, variety};
use bocage_level::dress;
use bocage_rules::{Direction, Field, Layout, Look, Prop, PropState, Spot, Tile, View};
use std::f32::consts::TAU;

/// A look, and the edge that it stands on if it stands on one.
pub type Piece = (Look, Option<(Tile, Direction)>);

/// The props and scenery. `has` says whether the game has a look's model.
pub fn of_field(field: &Field, has: &mut impl FnMut(&Look) -> bool) -> Vec<Piece> {
    let layout = field.layout();
    let props = layout.props().filter_map(|(id, prop)| {
        let edge = if let Spot::Edge(tile, side) = prop.spot { Some((tile, side)) } else { None };
        Some((candidates(prop, field.prop_state(id)).into_iter().find(|look| has(look))?, edge))
    });
    props.chain(layout.scenery.iter().cloned().chain(bare_floors(layout)).map(|look| (look, None))).collect()
}

pub fn items(view: &View) -> Vec<Look> {
    let mut last = (None, 0);
    let place = |(tile, item): (Tile, &bocage_rules::Item)| {
        last = (Some(tile), if last.0 == Some(tile) { last.1 + 1 } else { 0 });
        let turn = space::yaw(variety(tile, 30) * TAU + last.1 as f32 * 2.1);
        // What lies on a prop's tile is in a box, and shown on its lid.
        let offset = if view.field().is_open(tile) { turn * Vec3::x() * 0.6 } else { space::up(0.95) };
        space::look(&format!("models/props/item-{}.glb", item.kind()), space::centre(tile) + offset, turn)
    };
    view.ground_items().map(place).collect()
}

pub fn scorches(scars: &[Tile]) -> impl Iterator<Item = Look> {
    scars.iter().map(|tile| {
        let mut look = space::look("prefabs/scorch.rgs", space::centre(*tile), space::yaw(variety(*tile, 31) * TAU));
        look.scale = [1.6, 1.0, 1.6];
        look
    })
}

/// The looks that could show a prop in some state, the best first. A save may outlive its level's models.
fn candidates(prop: &Prop, state: PropState) -> Vec<Look> {
    let look = dress::look_of(prop);
    let named = |prefab: String| {
        let mut other = look.clone();
        (other.prefab, other.life) = (prefab, None);
        other
    };
    let variant = |suffix: &str| named(look.prefab.replace(".rgs", "") + "-" + suffix + ".rgs");
    match state {
        PropState::Open => vec![variant("open")],
        PropState::Destroyed => vec![variant("broken"), named("prefabs/crate-broken.rgs".into())],
        PropState::Used => vec![variant("used"), look.clone(), dress::stand_in(prop)],
        _ => vec![look.clone(), dress::stand_in(prop)],
    }
}

/// Floors and ladders for a layout that brings no scenery, as a scenario's does not.
fn bare_floors(layout: &Layout) -> Vec<Look> {
    let floors = layout.upper_floors.iter().map(|tile| Look::new("prefabs/floor.rgs", space::centre(*tile).into()));
    let ladders = layout.stairs.iter().map(|[a, b]| {
        let [foot, head] = if a.floor() < b.floor() { [a, b] } else { [b, a] }.map(|tile| space::centre(*tile));
        space::look("prefabs/ladder.rgs", foot, space::north_to(space::nearest_direction(head - foot)))
    });
    floors.chain(ladders).filter(|_| layout.scenery.is_empty()).collect()
}
