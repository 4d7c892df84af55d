//! Looks for props that have none, as in a scenario.

use crate::space;
use bocage_rules::{Cover, Direction, Look, Passage, Prop, Spot};

/// The prop's own look, or else a prefab that gives the same cover.
pub fn look_of(prop: &Prop) -> Look {
    prop.look.as_deref().cloned().unwrap_or_else(|| stand_in(prop))
}

/// A prefab that gives the same cover as a prop, placed where the prop stands.
pub fn stand_in(prop: &Prop) -> Look {
    let (tile, side) = match prop.spot {
        Spot::Edge(tile, side) => (tile, Some(side)),
        spot => (spot.tiles().next().unwrap_or_default(), None),
    };
    let names: &[&str] = match (side, prop.cover, prop.passage) {
        (None, Cover::Half, _) if prop.destructible => &["crate"],
        (None, Cover::Half, _) => &["sandbags", "hay-bales", "boulder", "woodpile"],
        (None, Cover::Full, _) if prop.destructible => &["crate-stack"],
        (None, Cover::Full, _) => &["haystack", "tree-apple"],
        (None, ..) => &["wall-block"],
        (_, Cover::Wall, Passage::Door) => &["door"],
        (_, _, Passage::Door) => &["gate"],
        (_, _, Passage::Vault) => &["stone-wall"],
        (_, Cover::Half, _) => &["hedge-low"],
        (_, Cover::Full, _) => &["wall-window"],
        _ => &["hedge", "hedge-b", "hedge-c"],
    };
    let name = names[(space::variety(tile, 1) * names.len() as f32) as usize];
    space::look(&format!("prefabs/{name}.rgs"), space::centre(tile), space::north_to(side.unwrap_or(Direction::North)))
}
