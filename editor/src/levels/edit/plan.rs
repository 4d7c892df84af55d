//! What a tool would do with a stroke. It is shown as the mouse moves, and done when the button is let go.

use super::{Prefab, Stroke, Tool};
use crate::levels::open::OpenLevel;
use bocage_level::{
    Layer, Level, Piece, Pose, Thing,
    scripts::Shape,
    space::{self, Vec3},
};
use bocage_rules::{Direction, Ground, Layout, Objective, Response, Side, Spawn, Spot, Tile, Trigger};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::node::Node,
};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Plan {
    /// The places to outline.
    pub spots: Vec<Spot>,
    pub add: Vec<Piece>,
    pub remove: Vec<Handle<Node>>,
    pub paint: Option<(Spot, Ground)>,
    pub patrol: Option<(Handle<Node>, Vec<Tile>)>,
    pub select: Option<Handle<Node>>,
    /// The nodes to move, and how far.
    pub shift: Option<(Vec<Handle<Node>>, Vec3)>,
    /// The node to give a quarter turn.
    pub turn: Option<Handle<Node>>,
}

impl Plan {
    /// `north` is where the piece's own north side is turned to.
    pub fn new(tool: &Tool, north: Direction, stroke: Stroke, open: &OpenLevel) -> Self {
        let (level, spawn) = (&open.level, open.selected_spawn());
        let (tile, area, layout) = (stroke.first(), stroke.area(), &level.layout);
        let one = |piece, layer| Self::placing(level, layer, vec![(Spot::tile(tile), piece)]);
        match tool {
            Tool::Select => Self::selecting(stroke, level),
            Tool::Erase if stroke.is_click() => {
                let erasing = |thing: &Thing| (vec![thing.spot], with_passengers(level, thing));
                let (spots, remove) = stroke.pick(level).map(erasing).unwrap_or_default();
                Self { spots, remove, ..Self::default() }
            }
            Tool::Erase => {
                let touched = level.things.iter().filter(|thing| stroke.touches(thing.spot));
                let (spots, remove) = touched.map(|thing| (thing.spot, thing.node)).unzip();
                Self { spots: [spots, vec![area]].concat(), remove, ..Self::default() }
            }
            Tool::Patrol => spawn.filter(|_| is_inside(layout, tile)).map_or_else(Self::default, |spawn| {
                let patrol = Some((level.nodes.spawns[spawn], route(&layout.spawns[spawn], tile)));
                Self { spots: vec![Spot::tile(tile)], patrol, ..Self::default() }
            }),
            Tool::Paint(ground) => Self { spots: vec![area], paint: Some((area, *ground)), ..Self::default() },
            Tool::Prefab(prefab) => Self::placing(level, prefab.layer, prefabs(prefab, north, stroke, layout)),
            Tool::Unit(side, class) => {
                let mut spawn = Spawn::new(*side, class, tile);
                (spawn.facing, spawn.calm) = (north.turned(2), *side != Side::Allies);
                Self::posting(spawn, open)
            }
            Tool::Item(kind) => one(Piece::Item(tile, kind.clone()), Layer::Item),
            Tool::Objective(kind) => Self::marking(objective(kind, stroke, layout), area),
            Tool::Trigger(kind) => Self::marking(trigger(kind, stroke), area),
            Tool::Exit if area.tiles().all(|tile| is_inside(layout, tile)) => {
                Self { remove: Vec::from_iter(level.nodes.exit), ..Self::marking(Piece::Exit(area), area) }
            }
            Tool::Exit => Self::default(),
        }
    }

    /// What is selected afterwards, if that changes. What is removed must not stay selected.
    pub fn selection(&self) -> Option<Handle<Node>> {
        self.select.or((!self.remove.is_empty()).then_some(Handle::NONE))
    }

    /// Turns the selected unit where it stands.
    pub fn turning(open: &OpenLevel) -> Self {
        Self { turn: open.selected_spawn().map(|spawn| open.level.nodes.spawns[spawn]), ..Self::default() }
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

    fn marking(piece: Piece, area: Spot) -> Self {
        Self { spots: vec![area], add: vec![piece], ..Self::default() }
    }

    fn selecting(stroke: Stroke, level: &Level) -> Self {
        let Some(thing) = stroke.pick(level) else { return Self { select: Some(Handle::NONE), ..Self::default() } };
        let (first, last) = (stroke.first(), stroke.last());
        let moved = |tile: Tile| tile.offset(last.x() - first.x(), last.y() - first.y());
        let spot = match thing.spot {
            Spot::Edge(tile, side) => Spot::Edge(moved(tile), side),
            Spot::Tiles(a, b) => Spot::Tiles(moved(a), moved(b)),
            other => other,
        };
        let shift =
            (first != last).then(|| (with_passengers(level, thing), space::centre(last) - space::centre(first)));
        Self { spots: vec![spot], select: Some(thing.node), shift, ..Self::default() }
    }

    /// Pieces replace the things of their layer that they land on. Only scenery may stand outside the field.
    fn placing(level: &Level, layer: Layer, mut pieces: Vec<(Spot, Piece)>) -> Self {
        let inside = |tile| is_inside(&level.layout, tile);
        pieces.retain(|(spot, _)| match spot {
            Spot::Edge(..) => spot.tiles().any(inside),
            _ => layer == Layer::Scenery || spot.tiles().all(inside),
        });
        let (spots, add): (Vec<_>, _) = pieces.into_iter().unzip();
        let taken: BTreeSet<_> = spots.iter().copied().flat_map(slots).collect();
        let rivals =
            level.things.iter().filter(|thing| thing.layer == layer && ![Layer::Scenery, Layer::Item].contains(&layer));
        let remove = rivals.filter(|thing| slots(thing.spot).any(|slot| taken.contains(&slot))).map(|thing| thing.node);
        Self { spots, add, remove: remove.collect(), ..Self::default() }
    }
}

fn with_passengers(level: &Level, thing: &Thing) -> Vec<Handle<Node>> {
    let is_vehicle = thing.layer == Layer::Unit && thing.spot.tiles().nth(1).is_some();
    let units = level.layout.spawns.iter().zip(&level.nodes.spawns);
    let riders =
        units.filter(|(it, node)| is_vehicle && it.aboard && thing.spot.contains(it.at) && **node != thing.node);
    [thing.node].into_iter().chain(riders.map(|(_, node)| *node)).collect()
}

fn is_inside(layout: &Layout, tile: Tile) -> bool {
    (0..layout.width() as i32).contains(&tile.x()) && (0..layout.depth() as i32).contains(&tile.y())
}

/// Each tile of a spot twice over, or an edge's two tiles, whichever of them it was placed from.
fn slots(spot: Spot) -> impl Iterator<Item = [Tile; 2]> {
    let mut tiles = spot.tiles();
    let near = matches!(spot, Spot::Edge(..)).then(|| tiles.next()).flatten();
    // A footprint can be typed far larger than any field.
    tiles.take(1 << 14).map(move |tile| [near.unwrap_or(tile), tile])
}

fn prefabs(prefab: &Prefab, north: Direction, stroke: Stroke, layout: &Layout) -> Vec<(Spot, Piece)> {
    let poses: Vec<_> = if prefab.shape == Shape::Tiles {
        let size = prefab.footprint.map(|side| side.min(Layout::MAX_SIDE) as i32);
        let apart = if (north as usize).is_multiple_of(2) { size } else { Vector2::new(size.y, size.x) };
        let tiles = stroke.tiles(apart, [Layer::Floor, Layer::Roof].contains(&prefab.layer));
        tiles.into_iter().map(|tile| Pose::on(tile, north)).collect()
    } else {
        let turned = |(tile, side): (Tile, Direction)| match north as usize % 2 {
            0 => Pose::on(tile, side),
            _ => Pose::on(tile.toward(side), side.turned(2)),
        };
        stroke.edges().into_iter().map(turned).collect()
    };
    let looks = poses.into_iter().map(|pose| (pose.spot(prefab.shape, prefab.footprint), pose.look(&prefab.file)));
    let piece = |look| if prefab.layer == Layer::Prop { Piece::Prefab(look) } else { Piece::Scenery(look) };
    let is_there = |look: &bocage_rules::Look| {
        let same = |old: &bocage_rules::Look| {
            (&old.prefab, old.position, old.rotation) == (&look.prefab, look.position, look.rotation)
        };
        prefab.layer == Layer::Scenery && layout.scenery.iter().any(same)
    };
    looks.filter(|(_, look)| !is_there(look)).map(|(spot, look)| (spot, piece(look))).collect()
}

/// A new route starts at the unit's post, so that one click already makes a beat.
fn route(spawn: &Spawn, stop: Tile) -> Vec<Tile> {
    match &spawn.patrol[..] {
        [] => vec![spawn.at, stop],
        stops if stops.contains(&stop) => stops.iter().copied().filter(|other| *other != stop).collect(),
        stops => [stops, &[stop]].concat(),
    }
}

fn objective(kind: &str, stroke: Stroke, layout: &Layout) -> Piece {
    let mut objective = Objective::new(kind, Side::Allies);
    objective.zone = (kind != "clear").then(|| stroke.area());
    objective.rounds = if kind == "hold" { 3 } else { 0 };
    objective.parameters = Objective::parameters_of(kind);
    Piece::Objective(objective, layout.objectives.len() as u32 + 1, stroke.first())
}

fn trigger(kind: &str, stroke: Stroke) -> Piece {
    let mut trigger = Trigger::new(kind, Side::Allies);
    trigger.parameters = Trigger::parameters_of(kind);
    match kind {
        "round" => trigger.round = 2,
        "objective" => trigger.objective = Some(0),
        // A kind that has parameters seldom watches tiles too, so it takes a drag to give it some.
        _ if stroke.is_click() && trigger.parameters.iter().next().is_some() => {}
        _ => trigger.zone = Some(stroke.area()),
    }
    trigger.responses.push(Response::Message("Stay sharp.".into()));
    Piece::Trigger(trigger, stroke.first())
}
