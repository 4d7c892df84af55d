//! A generated map by night. Its terrain is that of the day, and no dice are rolled here.

use crate::{Direction, Lamp, Layout, Look, Side, Tile, TimeOfDay};

/// That of the prefabs' own lights.
const RADIUS: u8 = 3;
/// A lantern is left out if another light is this near.
const APART: u32 = 9;

/// The street lamps burn, and there are lanterns at the objectives and at the defenders' posts.
pub(super) fn fall(layout: &mut Layout, is_fair: bool) {
    layout.mission.time = TimeOfDay::Night;
    let posts = layout.scenery.iter().filter(|look| look.prefab.ends_with("/lamp-post.rgs"));
    layout.lamps = posts.map(|look| Lamp::new(tile_under(look), RADIUS)).collect();

    let props = layout.objectives.iter().filter_map(|objective| layout.prop(objective.prop?));
    let guards = layout.spawns.iter().filter(|spawn| spawn.side != Side::PLAYER && !spawn.reserve && !is_fair);
    let places: Vec<_> = props.map(|prop| prop.spot.corners().0).chain(guards.map(|spawn| spawn.at)).collect();
    for tile in places {
        if layout.lamps.iter().all(|lamp| lamp.at.distance(tile) > APART) {
            let mut lantern = Look::on_tile("lantern", tile, Direction::North);
            // In a corner of the tile, out of a soldier's way.
            [0, 2].into_iter().for_each(|axis| lantern.position[axis] -= 0.7);
            layout.scenery.push(lantern);
            layout.lamps.push(Lamp::new(tile, RADIUS));
        }
    }
}

fn tile_under(look: &Look) -> Tile {
    let [x, _, z] = look.position.map(|metres| (metres / Tile::METRES).round() as i32);
    Tile::new(x, z)
}
