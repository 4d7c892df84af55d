//! The tiles and edges that a click or a drag means.

use super::Area;
use bocage_level::{
    Layer, Level, Thing,
    space::{self, Vec3},
};
use bocage_rules::{Direction, Spot, Tile};
use fyrox::core::algebra::Vector2;

/// How near to an edge's line, or past its middle, in metres, the mouse must come to touch it.
const REACH: f32 = 0.5;
/// The height of the middle of a roof over the floor that it covers.
const ROOF_HEIGHT: f32 = space::FLOOR_HEIGHT + 0.8;

/// Where the button went down and where the mouse is now, both on the floor that is being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Vec3,
    pub to: Vec3,
    /// Where the camera is, if there is one.
    pub eye: Option<Vec3>,
    pub sees_roofs: bool,
    /// Whether Shift or Ctrl is held.
    pub adds: bool,
}

impl Stroke {
    pub fn click(point: Vec3) -> Self {
        Self { from: point, to: point, eye: None, sees_roofs: false, adds: false }
    }

    pub fn is_click(self) -> bool {
        (self.to - self.from).norm() < Tile::METRES / 2.0
    }

    pub fn first(self) -> Tile {
        space::tile_at(self.from)
    }

    pub fn last(self) -> Tile {
        if self.is_click() { self.first() } else { space::tile_at(self.to) }
    }

    pub fn area(self) -> Area {
        Area::between(self.first(), self.last())
    }

    /// Tiles from the first towards the last, so many columns and rows apart: over the area, or along its longer side.
    pub fn tiles(self, apart: Vector2<i32>, whole_area: bool) -> Vec<Tile> {
        let (first, last) = (self.first(), self.last());
        let (dx, dy) = match (last.x() - first.x(), last.y() - first.y()) {
            both if whole_area => both,
            (dx, dy) if dx.abs() >= dy.abs() => (dx, 0),
            (_, dy) => (0, dy),
        };
        let steps = |length: i32, step: i32| (0..=length.abs() / step).map(move |index| index * step * length.signum());
        steps(dy, apart.y).flat_map(|y| steps(dx, apart.x).map(move |x| first.offset(x, y))).collect()
    }

    /// The edge nearest to a click, or the straight run along a drag. Each is a side of the tile nearer the mouse.
    pub fn edges(self) -> Vec<(Tile, Direction)> {
        let (first, way) = (self.first(), space::nearest_direction(self.to - self.from));
        let off_centre = self.from - space::centre(first);
        if self.is_click() {
            return vec![(first, space::nearest_direction(off_centre))];
        }
        let side = way.turned(if off_centre.dot(&space::vector(way.turned(1))) >= 0.0 { 1 } else { 3 });
        let along = |point: Vec3| point.dot(&space::vector(way));
        let tiles = std::iter::successors(Some(first), |tile| Some(tile.toward(way)));
        let passed = tiles.take_while(|tile| along(space::centre(*tile)) <= along(self.to) + REACH);
        passed.filter(|tile| along(space::centre(*tile)) >= along(self.from) - REACH).map(|tile| (tile, side)).collect()
    }

    /// Where the line of sight to the stroke's start is at a height.
    fn at_height(self, height: f32) -> Option<Vec3> {
        let eye = self.eye.filter(|eye| eye.y > height && eye.y > self.from.y)?;
        Some(self.from.lerp(&eye, (height - self.from.y) / (eye.y - self.from.y)))
    }

    /// The highest roof that is seen under the stroke's start, and the tile of it.
    pub fn roof(self, level: &Level) -> Option<(Tile, &Thing)> {
        let roofs = level.things.iter().filter(|thing| self.sees_roofs && thing.layer == Layer::Roof);
        let hit = roofs.filter_map(|roof| {
            let floor = Area::of(roof.spot).first.floor();
            let tile =
                space::tile_at(self.at_height(floor as f32 * space::FLOOR_HEIGHT + ROOF_HEIGHT)?).on_floor(floor);
            roof.spot.contains(tile).then_some((tile, roof))
        });
        hit.max_by_key(|(tile, _)| tile.floor())
    }

    /// The edge of the nearest tall wall on this floor whose face a click is on.
    pub fn wall(self, level: &Level) -> Option<(Tile, Direction)> {
        let top = self.at_height(self.from.y + space::FLOOR_HEIGHT).filter(|_| self.is_click())?;
        let walls = level.things.iter().filter(|thing| super::rooms::is_of_building(thing));
        let hit = walls.filter_map(|wall| {
            let Spot::Edge(tile, side) = wall.spot else { return None };
            let (middle, across) = (space::middle(wall.spot), space::vector(side));
            let share = (middle - self.from).dot(&across) / (top - self.from).dot(&across);
            let is_on = (self.from.lerp(&top, share) - middle).xz().norm() <= Tile::METRES / 2.0;
            (is_on && (0.0..=1.0).contains(&share) && tile.floor() == self.first().floor())
                .then_some((share, (tile, side)))
        });
        hit.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, edge)| edge)
    }

    /// The topmost thing that is seen under the stroke's start. An edge comes before what fills the tile,
    /// and a passenger before his vehicle.
    pub fn pick(self, level: &Level) -> Option<&Thing> {
        let is_under = |thing: &&Thing| thing.layer != Layer::Roof && Self::click(self.from).touches(thing.spot);
        let is_vehicle = |thing: &Thing| thing.layer == Layer::Unit && thing.spot.tiles().nth(1).is_some();
        let under = level.things.iter().filter(is_under);
        let under = under.min_by_key(|thing| (thing.layer, !matches!(thing.spot, Spot::Edge(..)), is_vehicle(thing)));
        let wall = || {
            self.wall(level).and_then(|(tile, side)| level.things.iter().find(|it| it.spot == Spot::Edge(tile, side)))
        };
        self.roof(level).map(|(_, roof)| roof).or(under).or_else(wall)
    }

    pub fn touches(self, spot: Spot) -> bool {
        let (middle, half) = match spot {
            Spot::Edge(tile, side) => {
                let across = space::vector(side);
                let half = across.abs() * REACH + space::vector(side.turned(1)).abs() * (Tile::METRES / 2.0 - 0.1);
                (space::centre(tile) + across * Tile::METRES / 2.0, half)
            }
            Spot::Tiles(first, last) => {
                let [first, last] = [first, last].map(space::centre);
                ((first + last) / 2.0, (last - first).add_scalar(Tile::METRES) / 2.0)
            }
            _ => return false,
        };
        let gap = (middle - (self.from + self.to) / 2.0).abs() - (self.to - self.from).abs() / 2.0 - half;
        gap.x <= 0.0 && gap.z <= 0.0 && space::tile_at(middle).floor() == self.first().floor()
    }
}
