//! A whole field of view on one floor, with the very answers that tracing each line would give.
//!
//! Which lines pass through a tile, border or corner depends only on where that lies from the eye. So the
//! shadow of each is worked out once, and a view is whatever no wall's shadow covers.

use super::walls::{RADIUS, Walls, Window, columns, span};
use crate::{Direction, Tile};
use std::sync::LazyLock;

/// The distance that a view covers. The tiles a step further are looked at too, since a unit leans onto them.
pub(super) const REACH: i32 = RADIUS - 1;
pub(super) const SIDE: usize = 2 * RADIUS as usize + 1;

const CENTRE: u32 = 1 << RADIUS;
const WEST: u32 = CENTRE - 1;

/// The rows from the eye's own to the furthest, north or south.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Half([u32; RADIUS as usize + 1]);

/// What may stop a line. All but the first are named by the tile to their west, or nearer the eye's row.
#[derive(Clone, Copy)]
enum Obstacle {
    Tile,
    BetweenColumns,
    BetweenRows,
    Corner,
}

/// The tiles that nobody asks about: further off than both ends' leaning makes up for.
const BEYOND: Half = {
    let (mut rows, mut row) = ([0; RADIUS as usize + 1], 0);
    while row <= RADIUS {
        let spare = if row == 0 { RADIUS } else { REACH + 2 - row };
        rows[row as usize] = !span(spare, spare);
        row += 1;
    }
    Half(rows)
};

/// By row, kind of obstacle and column.
static SHADOWS: LazyLock<Vec<[[Half; 32]; 4]>> = LazyLock::new(|| {
    let mut shadows = vec![[[Half::default(); 32]; 4]; RADIUS as usize + 1];
    for (row, beyond) in BEYOND.0.into_iter().enumerate() {
        for column in columns(!beyond) {
            obstacles_to(column as i32 - RADIUS, row as i32, |kind, x, y| {
                shadows[y as usize][kind as usize][(x + RADIUS) as usize].0[row] |= 1 << column;
            });
        }
    }
    shadows
});

/// Visits all that lies on the line to a tile that is not north of the eye.
fn obstacles_to(dx: i32, dy: i32, mut visit: impl FnMut(Obstacle, i32, i32)) {
    let (mut x, mut y, mut lead) = (0, 0, dy - dx.abs());
    while (x, y) != (dx, dy) {
        let (kind, across, down) = match lead {
            ..0 => (Obstacle::BetweenColumns, dx.signum(), 0),
            0 => (Obstacle::Corner, dx.signum(), 1),
            1.. => (Obstacle::BetweenRows, 0, 1),
        };
        visit(kind, x.min(x + across), y);
        (x, y, lead) = (x + across, y + down, lead + 2 * (across.abs() * dy - down * dx.abs()));
        if (x, y) != (dx, dy) {
            visit(Obstacle::Tile, x, y);
        }
    }
}

impl Walls {
    /// The tiles of its floor that a unit on a tile would see a unit on, by row. Only those within
    /// [`REACH`], and within the field, mean anything.
    pub fn view_from(&self, eye: Tile) -> [u32; SIDE] {
        let window = self.window(eye);
        // With a spare row at each end.
        let mut lit = [0; SIDE + 2];
        let leans =
            Direction::ALL.into_iter().filter(|side| window.bits(0, |row| row.leans[*side as usize]) & CENTRE != 0);
        for (dx, dy) in leans.map(Direction::offset).chain([(0, 0)]) {
            let window = self.window(eye.step((dx, dy)));
            for way in [-1, 1] {
                for (away, hidden) in (0..).zip(hidden_from(window, way).0) {
                    lit[(RADIUS + 1 + dy + way * away) as usize] |= (u64::from(!hidden) << (1 + dx) >> 1) as u32;
                }
            }
        }
        std::array::from_fn(|row| {
            let leans = |side: Direction| window.bits(row as i32 - RADIUS, |row| row.leans[side as usize]);
            let (above, here, below) = (lit[row], lit[row + 1], lit[row + 2]);
            here | leans(Direction::North) & above
                | leans(Direction::South) & below
                | leans(Direction::East) & here >> 1
                | leans(Direction::West) & here << 1
        })
    }
}

/// The tiles to which the line from a window's centre is blocked, to the north (-1) or the south (1).
fn hidden_from(window: Window, way: i32) -> Half {
    let mut hidden = BEYOND.0;
    // The eye's own tile never blocks.
    let (mut before, mut filled) = (0, window.bits(0, |row| row.filled) & !CENTRE);
    let mut east = window.bits(0, |row| row.east);
    for (away, shadows) in (0..).zip(&*SHADOWS) {
        let onward = way * (away + 1);
        let (next, next_east) = (window.bits(onward, |row| row.filled), window.bits(onward, |row| row.east));
        let border = window.bits(onward.min(onward - way), |row| row.south);
        // A line passes a corner if either way round it is clear.
        let eastward = (east | filled >> 1 | border >> 1) & (border | next | next_east) & !filled;
        let westward = (east | filled | border) & (border >> 1 | next >> 1 | next_east) & !(filled >> 1);
        // What lies behind other walls, as seen from the eye, adds nothing to their shadows.
        let buried = before & (filled << 1 & !WEST & !CENTRE | filled >> 1 & WEST);
        let obstacles = [filled & !buried, east, border, eastward & !WEST | westward & WEST];
        for (bits, shadows) in obstacles.into_iter().zip(shadows) {
            for column in columns(bits & !BEYOND.0[away as usize]) {
                hidden.iter_mut().zip(shadows[column as usize].0).for_each(|(row, shadow)| *row |= shadow);
            }
        }
        if hidden[away as usize + 1..].iter().all(|row| *row == u32::MAX) {
            break;
        }
        (before, filled, east) = (filled, next, next_east);
    }
    Half(hidden)
}
