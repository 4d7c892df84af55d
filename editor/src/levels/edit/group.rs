//! Things that are selected, moved and erased together.

use super::{
    Area, Plan, Stroke,
    grid::{Grid, Tiles},
    motion::Motion,
    roofs,
};
use crate::levels::open::OpenLevel;
use bocage_level::{Layer, Level, Thing};
use bocage_rules::{Direction, Ground, PropId, Spot, Tile};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::collections::{BTreeMap, HashSet};

pub fn nodes_of(things: &[&Thing]) -> Vec<Handle<Node>> {
    things.iter().map(|thing| thing.node).collect()
}

/// What a click means: one thing, or all the slices of a roof.
pub fn clicked(stroke: Stroke, level: &Level) -> Vec<&Thing> {
    match stroke.pick(level) {
        Some(slice) if slice.layer == Layer::Roof => {
            let roof = Grid::of(level).roof_at(Area::of(slice.spot).first);
            let is_part = |it: &&Thing| it.layer == Layer::Roof && roof.contains(&Area::of(it.spot).first);
            level.things.iter().filter(|it| it.node == slice.node || is_part(it)).collect()
        }
        other => Vec::from_iter(other),
    }
}

/// What a box means: all that it touches on its floor, and the roofs and storeys of the buildings that it holds whole.
pub fn boxed(stroke: Stroke, level: &Level) -> Vec<&Thing> {
    let (grid, area, floor) = (Grid::of(level), stroke.area(), stroke.first().floor());
    let overhead = level.layout.roofs.iter().chain(&level.layout.upper_floors);
    let covered: Tiles = overhead.map(|tile| tile.on_floor(floor)).collect();
    let (mut unseen, mut whole) =
        (Tiles::from_iter(covered.iter().copied().filter(|tile| area.covers(*tile))), Tiles::new());
    while let Some(start) = unseen.pop_first() {
        let building = grid.flood(start, |tile, side| covered.contains(&tile.toward(side)));
        unseen.retain(|tile| !building.contains(tile));
        if building.iter().all(|tile| area.covers(*tile)) {
            whole.extend(building);
        }
    }
    let is_taken = |thing: &&Thing| {
        let own = Area::of(thing.spot).first.floor();
        let is_in_building = || thing.spot.tiles().take(2).any(|tile| whole.contains(&tile.on_floor(floor)));
        own == floor && thing.layer != Layer::Roof && stroke.touches(thing.spot) || own >= floor && is_in_building()
    };
    level.things.iter().filter(is_taken).collect()
}

/// The node of each marker that concerns a prop, with that prop's.
fn markers_on_props(level: &Level) -> Vec<[Handle<Node>; 2]> {
    let (layout, nodes) = (&level.layout, &level.nodes);
    let props: BTreeMap<PropId, _> = layout.props().map(|(id, _)| id).zip(&nodes.props).collect();
    let objectives = layout.objectives.iter().map(|objective| objective.prop).zip(&nodes.objectives);
    let triggers = layout.triggers.iter().map(|trigger| trigger.prop).zip(&nodes.triggers);
    let holding = |tile| layout.props().find(|(_, it)| matches!(it.spot, Spot::Tiles(..)) && it.spot.contains(tile));
    let items = layout.items.iter().map(|(tile, _)| holding(*tile).map(|(id, _)| id)).zip(&nodes.items);
    objectives.chain(triggers).chain(items).filter_map(|(prop, node)| Some([*node, **props.get(&prop?)?])).collect()
}

/// Some things, with their passengers and with the objectives, triggers and items that are on them.
pub fn with_companions<'a>(level: &'a Level, things: &[&Thing]) -> Vec<&'a Thing> {
    let mut nodes: HashSet<_> = things.iter().map(|thing| thing.node).collect();
    let is_vehicle = |thing: &&&Thing| thing.layer == Layer::Unit && thing.spot.tiles().nth(1).is_some();
    let rides = |at: Tile| things.iter().filter(is_vehicle).any(|vehicle| vehicle.spot.contains(at));
    let units = level.layout.spawns.iter().zip(&level.nodes.spawns);
    nodes.extend(units.filter(|(it, _)| it.aboard && rides(it.at)).map(|(_, node)| *node));
    let markers = Vec::from_iter(markers_on_props(level).into_iter().filter(|[_, prop]| nodes.contains(prop)));
    nodes.extend(markers.into_iter().map(|[marker, _]| marker));
    level.things.iter().filter(|thing| nodes.contains(&thing.node)).collect()
}

/// As [`with_companions`], and a marker brings its prop.
pub fn whole<'a>(level: &'a Level, things: &[&Thing]) -> Vec<&'a Thing> {
    let mut nodes: HashSet<_> = things.iter().map(|thing| thing.node).collect();
    let props = Vec::from_iter(markers_on_props(level).into_iter().filter(|[marker, _]| nodes.contains(marker)));
    nodes.extend(props.into_iter().map(|[_, prop]| prop));
    with_companions(level, &Vec::from_iter(level.things.iter().filter(|thing| nodes.contains(&thing.node))))
}

/// The ground inside the buildings among some things.
pub fn flooring(level: &Level, things: &[&Thing]) -> BTreeMap<Tile, Ground> {
    let is_on_ground = things.iter().any(|it| it.layer == Layer::Prop && Area::of(it.spot).first.floor() == 0);
    let overhead = things.iter().filter(|it| is_on_ground && [Layer::Roof, Layer::Floor].contains(&it.layer));
    let tiles = overhead.flat_map(|thing| thing.spot.tiles()).map(|tile| tile.on_floor(0));
    tiles.map(|tile| (tile, level.layout.ground_at(tile))).filter(|(_, ground)| *ground == Ground::Planks).collect()
}

impl Plan {
    pub(super) fn selecting(stroke: Stroke, open: &OpenLevel) -> Self {
        let (level, before) = (&open.level, open.selected());
        let picked = clicked(stroke, level);
        let is_selected = |thing: &Thing| before.iter().any(|it| it.node == thing.node);
        let was_selected = picked.first().is_some_and(|thing| is_selected(thing));
        if !stroke.is_click() && !stroke.adds && !picked.is_empty() {
            let things = if was_selected { &before } else { &picked };
            let motion = Motion::between(stroke.first(), stroke.last());
            return Self { select: Some(nodes_of(things)), ..Self::moving(level, things, |_| motion) };
        }
        let new = if stroke.is_click() { picked } else { boxed(stroke, level) };
        let mut spots = Vec::from_iter(new.iter().map(|thing| thing.spot));
        spots.extend((!stroke.is_click()).then(|| stroke.area().spot()));
        let select = match stroke.adds {
            true if stroke.is_click() && was_selected => {
                before.iter().copied().filter(|old| new.iter().all(|it| it.node != old.node)).collect()
            }
            true => before.iter().copied().chain(new.into_iter().filter(|thing| !is_selected(thing))).collect(),
            false => new,
        };
        Self { spots, select: Some(nodes_of(&select)), ..Self::default() }
    }

    fn moving(level: &Level, things: &[&Thing], motion: impl FnOnce(Area) -> Motion) -> Self {
        let things = whole(level, things);
        let Some(motion) = Area::of_things(things.iter().copied()).map(motion) else { return Self::default() };
        let planks = flooring(level, &things);
        let bared = planks.keys().map(|tile| (*tile, Ground::Grass));
        Self {
            spots: things.iter().map(|thing| motion.spot(thing.spot)).collect(),
            paint: bared.chain(planks.iter().map(|(tile, ground)| (motion.tile(*tile), *ground))).collect(),
            moved: Some((things.into_iter().cloned().collect(), motion)),
            ..Self::default()
        }
    }

    /// Gives the selection a quarter turn where it stands.
    pub fn turning(open: &OpenLevel) -> Self {
        let turn = |area| Motion::in_place(area, false, Direction::East);
        roofs::turned(&open.selected()).unwrap_or_else(|| Self::moving(&open.level, &open.selected(), turn))
    }

    pub fn mirroring(open: &OpenLevel) -> Self {
        Self::moving(&open.level, &open.selected(), |area| Motion::in_place(area, true, Direction::North))
    }

    pub fn erasing(level: &Level, things: &[&Thing]) -> Self {
        let things = with_companions(level, things);
        Self {
            spots: things.iter().map(|thing| thing.spot).collect(),
            paint: flooring(level, &things).into_keys().map(|tile| (tile, Ground::Grass)).collect(),
            remove: nodes_of(&things),
            ..Self::default()
        }
    }
}
