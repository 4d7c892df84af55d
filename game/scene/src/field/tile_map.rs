//! A mark on each tile of each floor, as the pixels of a map that fades from one state to the next.

use crate::{region::Region, render::Patch, space::Vec2};
use bocage_rules::{Field, Spot, Tile};

/// How much of the way from unmarked to marked a tile goes in a second.
const FADE_RATE: f32 = 4.0;

/// A pixel's bytes: the ground, what is tall, the first floor, and the floors above that.
const LAYERS: usize = 4;
const TALL: usize = 1;

/// A pixel for each column and row, with a border of pixels that are never marked.
pub struct TileMap {
    region: Region,
    columns: usize,
    goal: Vec<u8>,
    now: Vec<u8>,
}

impl TileMap {
    pub fn patch(region: Region) -> Patch {
        let pixels = [(region.width as usize + 2).next_multiple_of(4), region.depth as usize + 2];
        let metres = Vec2::new(pixels[0] as f32, pixels[1] as f32) * Tile::METRES;
        Patch { origin: region.corner(1), metres, pixels }
    }

    pub fn new(region: Region) -> Self {
        let [columns, rows] = Self::patch(region).pixels;
        Self { region, columns, goal: vec![0; LAYERS * columns * rows], now: Vec::new() }
    }

    pub fn fill(&mut self, is_marked: bool) {
        self.goal.fill(if is_marked { u8::MAX } else { 0 });
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.goal[index] > 0)
    }

    pub fn mark(&mut self, tile: Tile) {
        self.index(tile).into_iter().for_each(|index| self.goal[index] = u8::MAX);
    }

    /// Marks the roofs and treetops within so many tiles of what is marked.
    pub fn mark_what_is_tall(&mut self, field: &Field, reach: i32) {
        for tile in self.region.with_margin(0).tiles() {
            if (0..=2).any(|floor| self.has(tile.on_floor(floor))) {
                let around = Spot::Tiles(tile.offset(-reach, -reach), tile.offset(reach, reach));
                for near in around.tiles().filter(|near| field.contains(*near)) {
                    self.index(near).into_iter().for_each(|index| self.goal[index + TALL] = u8::MAX);
                }
            }
            // With no floor there, a level top is a tall prop's, and goes with its ground.
            if self.has(tile) && !field.is_surface(tile.on_floor(1)) {
                (1..=2).for_each(|floor| self.mark(tile.on_floor(floor)));
            }
        }
    }

    /// Gives the pixels, if they have changed.
    pub fn fade(&mut self, seconds: f32) -> Option<&[u8]> {
        (self.now != self.goal).then_some(())?;
        if self.now.is_empty() {
            self.now.clone_from(&self.goal);
        }
        let most = (seconds * FADE_RATE * 255.0).ceil() as u8;
        for (now, goal) in self.now.iter_mut().zip(&self.goal) {
            *now = (*goal).clamp(now.saturating_sub(most), now.saturating_add(most));
        }
        Some(&self.now)
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let layer = if tile.floor() > 0 { (TALL + tile.floor() as usize).min(LAYERS - 1) } else { 0 };
        let (x, y) = (tile.x() - self.region.first.x(), tile.y() - self.region.first.y());
        let is_within = (0..self.region.width).contains(&x) && (0..self.region.depth).contains(&y);
        is_within.then(|| LAYERS * ((y + 1) as usize * self.columns + (x + 1) as usize) + layer)
    }
}
