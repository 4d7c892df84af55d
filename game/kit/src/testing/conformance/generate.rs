//! Small, crowded battles with a little of everything that an action may look at.

use bocage_rules::{
    Battle, Class, Cover, Difficulty, Direction, Item, Layout, Objective, Passage, Prop, Rulebook, Side, Spawn, Spot,
    Tile, draw,
};
use rand::RngCore;
use std::sync::Arc;

const WIDTH: i32 = 12;
const DEPTH: i32 = 8;
const MOST_CLASSES: usize = 7;
/// The column of a wall that hides a part of the field from the rest.
const SCREEN: i32 = 8;

pub(super) fn battle(rules: &Arc<Rulebook>, layout: Layout) -> Battle {
    Battle::new(rules.clone(), layout, Difficulty::Normal, 0).expect("a generated layout is sound")
}

pub(super) fn layout(rules: &Arc<Rulebook>, source: Option<&str>, dice: &mut impl RngCore) -> Layout {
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
    let cast = cast(rules, source, dice);
    for side in Side::BOTH {
        let places = free.extract_if(.., |tile| side == Side::Axis || tile.x() < SCREEN);
        let classes = cast.iter().chain(cast.iter().filter(|_| side == Side::Allies));
        layout.spawns.extend(classes.zip(places).map(|(class, at)| soldier(rules, Spawn::new(side, class, at), dice)));
    }
    hand_out_the_rest(rules, &mut layout, dice);
    vary_weapons(rules, &mut layout, &free, dice);
    layout
}

/// As many classes as the field has room for, with those first that have one of a crate's actions.
fn cast<'a>(rules: &'a Arc<Rulebook>, source: Option<&str>, dice: &mut impl RngCore) -> Vec<&'a str> {
    // Vehicles come only from a crate's own scenarios.
    let mut classes: Vec<_> = rules.class_ids().filter(|id| rules.class(id).is_ok_and(|it| !it.is_vehicle())).collect();
    if classes.len() > MOST_CLASSES {
        draw::shuffle(dice, &mut classes);
        classes.sort_by_cached_key(|class| {
            let mut alone = Layout::new(1, 1);
            alone.spawns.push(Spawn::new(Side::Allies, class, Tile::new(0, 0)));
            let battle = battle(rules, alone);
            let mut actions = battle.units().flat_map(|unit| battle.view(Side::Allies).actions(unit));
            !actions.any(|action| Some(action.source()) == source)
        });
        classes.truncate(MOST_CLASSES);
    }
    classes
}

/// Gives out the items and perks that no class has, each to a few soldiers.
fn hand_out_the_rest(rules: &Arc<Rulebook>, layout: &mut Layout, dice: &mut impl RngCore) {
    let classes = || rules.class_ids().filter_map(|id| rules.class(id).ok());
    let is_supply = |id: &str| rules.item(id).is_ok_and(|kind| kind.stock().is_some());
    let items = rules.item_ids().filter(|id| !is_supply(id) && !classes().flat_map(Class::items).any(|own| own == *id));
    let perks = rules
        .perks()
        .filter(|it| !it.is_for_passengers())
        .map(|it| it.id())
        .filter(|id| !classes().flat_map(Class::perks).any(|own| own == *id));
    for (id, is_item) in items.map(|id| (id, true)).chain(perks.map(|id| (id, false))) {
        for spawn in layout.spawns.iter_mut().filter(|_| one_in(dice, 5)) {
            let issued = rules.class(&spawn.class).map(|class| class.items().to_vec()).unwrap_or_default();
            if is_item { spawn.items.get_or_insert(issued).insert(0, id.into()) } else { spawn.perks.push(id.into()) }
        }
    }
    // A class or a perk may allow less health than was drawn.
    let mut unhurt = layout.clone();
    unhurt.spawns.iter_mut().for_each(|spawn| spawn.health = spawn.health.filter(|health| *health == 0));
    for (spawn, unit) in layout.spawns.iter_mut().zip(battle(rules, unhurt).units()) {
        spawn.health = spawn.health.map(|health| health.min(unit.health()));
    }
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
