//! The vehicles of a generated map, and the men who come with them.

use crate::{Direction, Field, Ground, Layout, Name, Objective, Rulebook, Side, Spawn, Tile};

/// Each side's start on the road, as near to its own edge as there is room. A soldier who is listed after a
/// vehicle with a free seat rides in it.
pub(super) fn add(layout: &mut Layout, field: &Field, rules: &Rulebook) {
    let (garrison, far_edge) = (rules.garrison(), layout.width() as i32 - 1);
    let is_road = |tile: &Tile| tile.floor() == 0 && layout.ground_at(*tile) == Ground::Road;
    let road: Vec<_> = field.tiles_within(Tile::new(0, 0), u32::MAX).filter(is_road).collect();
    for (side, classes, edge) in
        [(Side::Allies, &garrison.squad_armour, 4), (Side::Axis, &garrison.defending_armour, far_edge - 3)]
    {
        let mut seats = Vec::new();
        for class in classes {
            let spawn = member(side, class);
            let (size, free) = rules.class(class).map_or((1, 0), |class| (class.size(), class.seats()));
            if let Some(at) = seats.pop_if(|_| size == 1) {
                layout.spawns.push(Spawn { at, aboard: true, ..spawn });
                continue;
            }
            let has_room = |at: &&Tile| {
                let hull = rules.footprint(&spawn).moved(**at);
                field.fits(hull) && layout.spawns.iter().all(|it| !rules.footprint(it).spot().overlaps(hull.spot()))
            };
            if let Some(&at) = road.iter().filter(has_room).min_by_key(|tile| tile.x().abs_diff(edge)) {
                seats = vec![at; free];
                layout.spawns.push(Spawn { at, ..spawn });
            }
        }
    }
    layout.objectives.push(Objective::new("clear", Side::Allies));
}

fn member(side: Side, class: &Name) -> Spawn {
    let spawn = Spawn::new(side, class, Tile::new(0, 0));
    match side {
        Side::PLAYER => Spawn { facing: Direction::East, ..spawn },
        _ => Spawn { facing: Direction::West, calm: true, group: Some("second".into()), ..spawn },
    }
}
