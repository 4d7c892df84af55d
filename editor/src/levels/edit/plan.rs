//! What a tool would do with a stroke. It is shown as the mouse moves, and done when the button is let go.

use super::{
    Area, Prefab, Slot, Spread, Stamp, Stroke, Tool, ToolOptions,
    change::Swap,
    goals,
    grid::{Grid, slots},
    group,
    motion::Motion,
    resize, roofs, rooms, spread,
};
use crate::levels::open::OpenLevel;
use bocage_level::{Layer, Level, Piece, Pose, Thing, scripts::Shape};
use bocage_rules::{Direction, Ground, Layout, Look, Side, Spawn, Spot, Tile};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::node::Node,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

#[derive(Default)]
pub struct Plan {
    /// The places to outline.
    pub spots: Vec<Spot>,
    pub add: Vec<Piece>,
    pub stamp: Option<(Rc<Stamp>, Motion)>,
    pub remove: Vec<Handle<Node>>,
    pub paint: BTreeMap<Tile, Ground>,
    pub patrol: Option<(Handle<Node>, Vec<Tile>)>,
    pub moved: Option<(Vec<Thing>, Motion)>,
    /// The new field, in the old one's numbers.
    pub field: Option<Area>,
    /// A place for an objective, or for a part of a trigger.
    pub place: Option<(Handle<Node>, Slot, Area)>,
    /// Scripts that replace those of their type.
    pub scripts: Vec<(Handle<Node>, Box<dyn Swap>)>,
    pub select: Option<Vec<Handle<Node>>>,
    pub selects_added: bool,
}

impl Plan {
    pub fn new(tool: &Tool, options: ToolOptions, stroke: Stroke, open: &OpenLevel) -> Self {
        let (level, north) = (&open.level, options.north);
        let (tile, area, layout) = (stroke.first(), stroke.area(), &level.layout);
        let (field, nothing) = (Area::of_field(layout), Self::outlining(area.spot()));
        match tool {
            Tool::Select => Self::selecting(stroke, open),
            Tool::Erase if stroke.is_click() => Self::erasing(level, &group::clicked(stroke, level)),
            Tool::Erase => Self::erasing(level, &group::boxed(stroke, level)).and(nothing),
            Tool::Patrol => open.selected_spawn().filter(|_| field.covers(tile)).map_or_else(Self::default, |spawn| {
                let patrol = Some((level.nodes.spawns[spawn], route(&layout.spawns[spawn], tile)));
                Self { patrol, ..Self::outlining(Spot::tile(tile)) }
            }),
            Tool::Pick => Self::outlining(stroke.pick(level).map_or(Spot::tile(tile), |thing| thing.spot)),
            Tool::PlayFrom => Self::outlining(Spot::tile(tile)),
            Tool::Resize => resize::plan(level, stroke),
            Tool::Paint(ground) => spread::paint(level, stroke, *ground, options.spread),
            Tool::Prefab(prefab) => match options.spread {
                Spread::Draw => Self::posing(level, prefab, poses(prefab, north, stroke)),
                Spread::Fill => spread::fill(level, stroke, prefab, north),
                Spread::Scatter => spread::scatter(level, stroke, prefab),
            },
            Tool::Room(material) => {
                let area = if stroke.is_click() { Area::between(tile, tile.offset(3, 2)) } else { area };
                rooms::room(level, area, *material, north.turned(2))
            }
            Tool::Storey | Tool::FlatRoof => rooms::storey(level, stroke, *tool == Tool::FlatRoof).unwrap_or(nothing),
            Tool::Roof(material) => rooms::top_of(&Grid::of(level), stroke)
                .map_or(nothing, |tiles| roofs::replaced(level, &tiles, *material, north as usize % 2 == 1)),
            Tool::Opening(part) => rooms::opening(level, stroke, part),
            Tool::Stamp(stamp) => stamp.plan(stroke.last(), options, level),
            Tool::Unit(side, class) => {
                let mut spawn = Spawn::new(*side, class, tile);
                (spawn.facing, spawn.calm) = (north.turned(2), *side != Side::Allies);
                Self { selects_added: true, ..Self::posting(spawn, open) }
            }
            Tool::Item(kind) if field.covers(tile) => Self::marking(Piece::Item(tile, kind.clone()), Spot::tile(tile)),
            Tool::Objective(kind) => Self::marking(goals::objective(kind, stroke, layout), area.spot()),
            Tool::Trigger(kind) => {
                Self::marking(goals::trigger(kind, stroke, open.orders.first().copied().unwrap_or(0)), area.spot())
            }
            Tool::Place(node, slot) if field.covers_all(area) => Self { place: Some((*node, *slot, area)), ..nothing },
            Tool::Exit if field.covers_all(area) => Self {
                remove: Vec::from_iter(level.nodes.exit),
                ..Self::marking(Piece::Exit(area.spot()), area.spot())
            },
            Tool::Exit | Tool::Place(..) | Tool::Item(_) => Self::default(),
        }
    }

    /// One that does nothing.
    pub(super) fn outlining(spot: Spot) -> Self {
        Self { spots: vec![spot], ..Self::default() }
    }

    /// With what another outlines, adds and removes.
    pub(super) fn and(mut self, other: Self) -> Self {
        self.spots.extend(other.spots);
        self.add.extend(other.add);
        self.remove.extend(other.remove);
        self
    }

    /// A soldier who is put on one of his side's vehicles rides in it, and goes where it goes.
    fn posting(spawn: Spawn, open: &OpenLevel) -> Self {
        let (rules, spot) = (open.rules(), open.rules().spot_of(&spawn));
        let has_seats = |it: &&Spawn| it.side == spawn.side && rules.class(&it.class).is_ok_and(|it| it.seats() > 0);
        let vehicle = open.layout().spawns.iter().filter(has_seats).find(|it| rules.spot_of(it).contains(spawn.at));
        let Some(vehicle) = vehicle.filter(|_| spot == Spot::tile(spawn.at)) else {
            return Self::placing(&open.level, Layer::Unit, vec![(spot, Piece::Spawn(spawn))]);
        };
        // Its first tile is left bare, so that it can still be picked.
        let (hull, mut rider) = (rules.spot_of(vehicle), spawn);
        rider.at = if rider.at == vehicle.at { hull.tiles().last().unwrap_or(rider.at) } else { rider.at };
        (rider.aboard, rider.reserve, rider.group) = (true, vehicle.reserve, vehicle.group.clone());
        Self::marking(Piece::Spawn(rider), hull)
    }

    /// It is selected, since the designer will want its fields next.
    fn marking(piece: Piece, area: Spot) -> Self {
        Self { add: vec![piece], selects_added: true, ..Self::outlining(area) }
    }

    /// A prefab at each of some poses, but for scenery that is there already.
    pub(super) fn posing(level: &Level, prefab: &Prefab, poses: Vec<Pose>) -> Self {
        let looks = poses.into_iter().map(|pose| (pose.spot(prefab.shape, prefab.footprint), pose.look(&prefab.file)));
        let piece = |look| if prefab.layer == Layer::Prop { Piece::Prefab(look) } else { Piece::Scenery(look) };
        let is_there = |look: &Look| {
            let same =
                |old: &Look| (old.position, old.rotation, &old.prefab) == (look.position, look.rotation, &look.prefab);
            prefab.layer == Layer::Scenery && level.layout.scenery.iter().any(same)
        };
        let pieces = looks.filter(|(_, look)| !is_there(look)).map(|(spot, look)| (spot, piece(look)));
        Self::placing(level, prefab.layer, pieces.collect())
    }

    /// Pieces replace the things of their layer that they land on. Only scenery may stand outside the field.
    pub(super) fn placing(level: &Level, layer: Layer, mut pieces: Vec<(Spot, Piece)>) -> Self {
        let field = Area::of_field(&level.layout);
        pieces.retain(|(spot, _)| match spot {
            Spot::Edge(..) => spot.tiles().any(|tile| field.covers(tile)),
            _ => layer == Layer::Scenery || field.covers_all(Area::of(*spot)),
        });
        let (spots, add): (Vec<_>, _) = pieces.into_iter().unzip();
        let taken: BTreeSet<_> = spots.iter().copied().flat_map(slots).collect();
        let rivals = level.things.iter().filter(|thing| thing.layer == layer && layer != Layer::Scenery);
        let remove = rivals.filter(|thing| slots(thing.spot).any(|slot| taken.contains(&slot))).map(|thing| thing.node);
        Self { spots, add, remove: remove.collect(), ..Self::default() }
    }
}

fn poses(prefab: &Prefab, north: Direction, stroke: Stroke) -> Vec<Pose> {
    if prefab.shape != Shape::Tiles {
        let turned = |(tile, side): (Tile, Direction)| match north as usize % 2 {
            0 => Pose::on(tile, side),
            _ => Pose::on(tile.toward(side), side.turned(2)),
        };
        return stroke.edges().into_iter().map(turned).collect();
    }
    let size = prefab.footprint.map(|side| side.min(Layout::MAX_SIDE) as i32);
    let apart = if (north as usize).is_multiple_of(2) { size } else { Vector2::new(size.y, size.x) };
    // A roof is turned to put its gable at the other end, so it must keep its tiles.
    let pose = |tile: Tile| match prefab.layer {
        Layer::Roof => Pose::covering(Spot::Tiles(tile, tile.offset(apart.x - 1, apart.y - 1)), north.turned(2)),
        _ => Pose::on(tile, north),
    };
    stroke.tiles(apart, [Layer::Floor, Layer::Roof].contains(&prefab.layer)).into_iter().map(pose).collect()
}

/// A new route starts at the unit's post, so that one click already makes a beat.
fn route(spawn: &Spawn, stop: Tile) -> Vec<Tile> {
    match &spawn.patrol[..] {
        [] => vec![spawn.at, stop],
        stops if stops.contains(&stop) => stops.iter().copied().filter(|other| *other != stop).collect(),
        stops => [stops, &[stop]].concat(),
    }
}
