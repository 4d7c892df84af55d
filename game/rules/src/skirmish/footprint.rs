use crate::{Direction, Spot, Tile};

/// A rectangle of tiles as a prefab sees it: `u` runs along its x axis from the origin, and `v`
/// along its z axis, away from its front.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub origin: Tile,
    /// The side on which `v` is 0.
    pub front: Direction,
    pub width: i32,
    pub depth: i32,
}

impl Footprint {
    /// The footprint of a rectangle, given the side that is to be its front.
    pub fn facing(spot: Spot, front: Direction) -> Self {
        let (first, last) = spot.corners();
        let (columns, rows) = (last.x() - first.x() + 1, last.y() - first.y() + 1);
        let (origin, width, depth) = match front {
            Direction::North => (first, columns, rows),
            Direction::East => (first.offset(columns - 1, 0), rows, columns),
            Direction::South => (last, columns, rows),
            Direction::West => (first.offset(0, rows - 1), rows, columns),
        };
        Self { origin, front, width, depth }
    }

    /// The way in which `u` grows.
    pub fn along(self) -> Direction {
        self.front.turned(1)
    }

    pub fn tile(self, u: i32, v: i32) -> Tile {
        let ((ux, uy), (fx, fy)) = (self.along().offset(), self.front.offset());
        self.origin.offset(u * ux - v * fx, u * uy - v * fy)
    }

    pub fn centre(self) -> Tile {
        self.tile(self.width / 2, self.depth / 2)
    }

    pub fn part(self, u: i32, v: i32, width: i32, depth: i32) -> Self {
        Self { origin: self.tile(u, v), width, depth, ..self }
    }

    pub fn on_floor(self, floor: i32) -> Self {
        Self { origin: self.origin.on_floor(floor), ..self }
    }

    /// The same tiles, with the front so many quarter turns on.
    pub fn turned(self, quarters: usize) -> Self {
        Self::facing(self.spot(), self.front.turned(quarters))
    }

    pub fn spot(self) -> Spot {
        let (a, b) = (self.origin, self.tile(self.width - 1, self.depth - 1));
        let corner = |pick: fn(i32, i32) -> i32| Tile::new(pick(a.x(), b.x()), pick(a.y(), b.y())).on_floor(a.floor());
        Spot::Tiles(corner(i32::min), corner(i32::max))
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.spot().tiles()
    }

    /// The tiles along its front.
    pub fn frontage(self) -> impl Iterator<Item = Tile> {
        (0..self.width).map(move |u| self.tile(u, 0))
    }

    /// The tiles along each of its four sides.
    pub fn rim(self) -> Vec<Tile> {
        (0..4).flat_map(|quarters| self.turned(quarters).frontage().skip(1)).collect()
    }
}
