//! Small, crowded battles with a little of everything that an action may look at.

use bocage_rules::{
    Battle, Cover, Difficulty, Direction, Item, Layout, Objective, Passage, Prop, Rulebook, Side, Spawn, Spot, Tile,
};
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use std::sync::Arc;

const WIDTH: i32 = 12;
const DEPTH: i32 = 8;
/// The column of a wall that hides a part of the field from the rest.
const SCREEN: i32 = 8;

pub(super) fn battle(rules: &Arc<Rulebook>, layout: Layout) -> Battle {
    Battle::new(rules.clone(), layout, Difficulty::Normal, 0).expect("a generated layout is sound")
}

pub(super) fn layout(rules: &Arc<Rulebook>, dice: &mut impl Rng) -> Layout {
    let mut layout = Layout::new(WIDTH as u32, DEPTH as u32);
    let mut free: Vec<Tile> = Spot::Tiles(Tile::new(0, 0), Tile::new(WIDTH - 1, DEPTH - 1)).tiles().collect();
    for tile in free.extract_if(.., |tile| tile.x() == SCREEN && tile.y() > 0) {
        layout.add_prop(Prop::new(Spot::tile(tile), Cover::Wall));
    }
    layout.upper_floors = Spot::Tiles(Tile::new(0, 0).on_floor(1), Tile::new(1, 1).on_floor(1)).tiles().collect();
    layout.stairs = vec![[Tile::new(2, 1), Tile::new(1, 1).on_floor(1)]];
    free.shuffle(dice);

    for (tile, cover) in free.drain(..9).zip([Cover::Half, Cover::Full, Cover::Wall].into_iter().cycle()) {
        let mut prop = Prop::new(Spot::tile(tile), cover);
        prop.destructible = dice.random();
        layout.add_prop(prop);
    }
    let edges = [(Cover::Wall, Passage::Door), (Cover::Half, Passage::Vault), (Cover::Wall, Passage::Blocked)];
    for (tile, (cover, passage)) in free.iter().rev().take(6).zip(edges.into_iter().cycle()) {
        let mut prop = Prop::new(Spot::Edge(*tile, Direction::East.turned(dice.random_range(0..4))), cover);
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
    free.shuffle(dice);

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

fn soldier(rules: &Rulebook, mut spawn: Spawn, dice: &mut impl Rng) -> Spawn {
    spawn.health = match dice.random_range(0..8) {
        0 => Some(0),
        1..4 => Some(dice.random_range(0..=rules.full_health())),
        _ => None,
    };
    spawn.calm = spawn.side == Side::Axis && dice.random();
    let status = rules.statuses().choose(dice).filter(|_| dice.random_ratio(1, 4));
    spawn.statuses.extend(status.map(|status| (status.id().into(), 2)));
    spawn
}

/// Part empties some of the weapons that the classes are issued with, and drops spares on free tiles.
fn vary_weapons(rules: &Arc<Rulebook>, layout: &mut Layout, free: &[Tile], dice: &mut impl Rng) {
    let issued = battle(rules, layout.clone());
    for (spawn, unit) in layout.spawns.iter_mut().zip(issued.units()) {
        if let Some(weapon) = unit.weapon().filter(|_| dice.random_ratio(1, 3)) {
            spawn.stock.push((Item::AMMO.into(), dice.random_range(0..=unit.stock(Item::AMMO))));
            layout.items.extend(free.choose(dice).map(|tile| (*tile, weapon.kind().into())));
        }
    }
}
