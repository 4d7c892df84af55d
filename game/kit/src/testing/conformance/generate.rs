//! Small, crowded battles with a little of everything that an action may look at.

use bocage_rules::{
    Battle, Cover, Difficulty, Direction, Item, Layout, Objective, Passage, Prop, Rulebook, Side, Spawn, Spot, Tile,
    draw,
};
use rand::RngCore;
use std::sync::Arc;

const WIDTH: i32 = 12;
const DEPTH: i32 = 8;
/// The column of a wall that hides a part of the field from the rest.
const SCREEN: i32 = 8;

pub(super) fn battle(rules: &Arc<Rulebook>, layout: Layout) -> Battle {
    Battle::new(rules.clone(), layout, Difficulty::Normal, 0).expect("a generated layout is sound")
}

pub(super) fn layout(rules: &Arc<Rulebook>, dice: &mut impl RngCore) -> Layout {
    let mut layout = Layout::new(WIDTH as u32, DEPTH as u32);
    let mut free: Vec<Tile> = Spot::Tiles(Tile::new(0, 0), Tile::new(WIDTH - 1, DEPTH - 1)).tiles().collect();
    for tile in free.extract_if(.., |tile| tile.x() == SCREEN && tile.y() > 0) {
        layout.add_prop(Prop::new(Spot::tile(tile), Cover::Wall));
    }
    layout.upper_floors = Spot::Tiles(Tile::new(0, 0).on_floor(1), Tile::new(1, 1).on_floor(1)).tiles().collect();
    layout.stairs = vec![[Tile::new(2, 1), Tile::new(1, 1).on_floor(1)]];
    draw::shuffle(dice, &mut free);

    for (tile, cover) in free.drain(..9).zip([Cover::Half, Cover::Full, Cover::Wall].into_iter().cycle()) {
        let mut prop = Prop::new(Spot::tile(tile), cover);
        prop.destructible = draw::below(dice, 2) == 1;
        layout.add_prop(prop);
    }
    let edges = [(Cover::Wall, Passage::Door), (Cover::Half, Passage::Vault), (Cover::Wall, Passage::Blocked)];
    for (tile, (cover, passage)) in free.iter().rev().take(6).zip(edges.into_iter().cycle()) {
        let mut prop = Prop::new(Spot::Edge(*tile, Direction::East.turned(draw::below(dice, 4) as usize)), cover);
        prop.passage = passage;
        layout.add_prop(prop);
    }
    for (tile, side) in free.drain(..2).zip(Side::BOTH) {
        let mut objective = Objective::new("use", side);
        objective.prop = Some(layout.add_prop(Prop::new(Spot::tile(tile), Cover::Half)));
        // The second objective keeps the first from ending the battle early.
        layout.objectives.extend([objective, Objective::new("clear", side)]);
    }
    free.extend(&layout.upper_floors);
    draw::shuffle(dice, &mut free);

    // The Allies stay in front of the screen, so some of the enemy start unseen. They have two
    // of each class, for actions that could be passed back and forth.
    for side in Side::BOTH {
        let places = free.extract_if(.., |tile| side == Side::Axis || tile.x() < SCREEN);
        let classes = rules.class_ids().chain(rules.class_ids().filter(|_| side == Side::Allies));
        layout.spawns.extend(classes.zip(places).map(|(class, at)| soldier(rules, Spawn::new(side, class, at), dice)));
    }
    vary_weapons(rules, &mut layout, &free, dice);
    layout
}

fn soldier(rules: &Rulebook, mut spawn: Spawn, dice: &mut impl RngCore) -> Spawn {
    spawn.health = match draw::below(dice, 8) {
        0 => Some(0),
        1..4 => Some(draw::below(dice, rules.full_health() + 1)),
        _ => None,
    };
    spawn.calm = spawn.side == Side::Axis && draw::below(dice, 2) == 1;
    let statuses = rules.statuses().count() as u32;
    let place = if statuses > 1 { draw::below(dice, statuses) } else { 0 };
    let status = rules.statuses().nth(place as usize).filter(|_| one_in(dice, 4));
    spawn.statuses.extend(status.map(|status| (status.id().into(), 2)));
    spawn
}

/// Part empties some of the weapons that the classes are issued with, and drops spares on free tiles.
fn vary_weapons(rules: &Arc<Rulebook>, layout: &mut Layout, free: &[Tile], dice: &mut impl RngCore) {
    let issued = battle(rules, layout.clone());
    for (spawn, unit) in layout.spawns.iter_mut().zip(issued.units()) {
        if let Some(weapon) = unit.weapon().filter(|_| one_in(dice, 3)) {
            spawn.stock.push((Item::AMMO.into(), draw::below(dice, unit.stock(Item::AMMO).saturating_add(1))));
            layout.items.extend(draw::choose(dice, free).map(|tile| (*tile, weapon.kind().into())));
        }
    }
}

fn one_in(dice: &mut impl RngCore, count: u64) -> bool {
    dice.next_u64() < u64::MAX / count
}
