//! Moves the field's borders. What is on the field keeps its place on the ground, and so may get other numbers.

use super::{Area, Plan, Stroke};
use bocage_level::{Layer, Level, Thing};
use bocage_rules::{Layout, Spot, Tile};

/// How near to a border, in tiles, a drag must start to take it along with the nearest one.
const GRIP: i32 = 2;

pub fn plan(level: &Level, stroke: Stroke) -> Plan {
    let (old, from, to) = (Area::of_field(&level.layout), stroke.first(), stroke.last());
    let gaps = [from.x(), old.last.x() - from.x(), from.y(), old.last.y() - from.y()];
    let reach = gaps.into_iter().min().unwrap_or_default().max(GRIP - 1);
    let side = |[low, high]: [i32; 2], last: i32, by: i32| {
        let most = Layout::MAX_SIDE as i32 - 1;
        match low.min(high) <= reach {
            true if low < high => (by.clamp(last - most, last), last),
            true => (0, (last + by).clamp(0, most)),
            false => (0, last),
        }
    };
    let (west, east) = side([gaps[0], gaps[1]], old.last.x(), to.x() - from.x());
    let (north, south) = side([gaps[2], gaps[3]], old.last.y(), to.y() - from.y());
    let new = Area::between(Tile::new(west, north), Tile::new(east, south));
    if new == old {
        return Plan::outlining(old.spot());
    }
    let is_inside = |field: Area, thing: &Thing| match thing.spot {
        Spot::Edge(..) => thing.spot.tiles().any(|tile| field.covers(tile)),
        spot => field.covers_all(Area::of(spot)),
    };
    // An objective or a trigger holds too much work to go unasked, so Problems names it instead.
    let is_cut_off =
        |it: &&Thing| ![Layer::Scenery, Layer::Goal].contains(&it.layer) && is_inside(old, it) && !is_inside(new, it);
    let mut plan = Plan::erasing(level, &Vec::from_iter(level.things.iter().filter(is_cut_off)));
    plan.spots.push(new.spot());
    Plan { field: Some(new), ..plan }
}
