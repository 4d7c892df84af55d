use serde::{Deserialize, Serialize};
use std::fmt;

/// A square of the field: column and row from the top left, and a floor counted from the ground.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    floor: i16,
    y: i16,
    x: i16,
}

impl Tile {
    /// The length of a tile's side.
    pub const METRES: f32 = 2.0;
    /// The height from one floor to the next.
    pub const FLOOR_METRES: f32 = 3.0;

    /// A tile on the ground. Numbers far outside any field saturate, so no sum of them overflows.
    #[inline]
    pub fn new(x: i32, y: i32) -> Self {
        Self { floor: 0, y: saturate(y), x: saturate(x) }
    }

    /// The same column and row on another floor.
    #[inline]
    pub fn on_floor(self, floor: i32) -> Self {
        Self { floor: saturate(floor), ..self }
    }

    /// The column, growing eastward.
    #[inline]
    pub fn x(self) -> i32 {
        self.x.into()
    }

    /// The row, growing southward.
    #[inline]
    pub fn y(self) -> i32 {
        self.y.into()
    }

    /// The floor; the ground is 0.
    #[inline]
    pub fn floor(self) -> i32 {
        self.floor.into()
    }

    /// The tile so many columns and rows away on the same floor.
    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self { x: saturate(self.x().saturating_add(dx)), y: saturate(self.y().saturating_add(dy)), ..self }
    }

    /// As [`Self::offset`], for a tile of a field, which is far from any overflow.
    #[inline(always)]
    pub(crate) fn step(self, (dx, dy): (i32, i32)) -> Self {
        Self { x: self.x.wrapping_add(dx as i16), y: self.y.wrapping_add(dy as i16), ..self }
    }

    /// The straight neighbour in a direction.
    #[inline]
    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.offset(dx, dy)
    }

    /// The side of this tile that another lies on, if it is a straight neighbour.
    pub fn side_toward(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| self.toward(*side) == other)
    }

    /// The distance that ranges and hit chances use: columns plus rows plus floors.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y()) + self.floor().abs_diff(other.floor())
    }

    /// Whether `other` is this tile or one of its eight neighbours on the same floor.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.floor == other.floor && self.x().abs_diff(other.x()) <= 1 && self.y().abs_diff(other.y()) <= 1
    }
}

#[inline]
fn saturate(value: i32) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floor {
            0 => write!(f, "{},{}", self.x, self.y),
            floor => write!(f, "{},{},{floor}", self.x, self.y),
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({self})")
    }
}

/// One of a tile's four sides. A square has no more, so this enum is exhaustive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Towards column 0.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The columns and rows of one step this way.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// This direction after so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }
}
