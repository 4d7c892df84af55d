//! Which ground is lit because the player's soldiers see it.

use crate::{
    render::{Materials, Patch},
    space::Vec2,
};
use bocage_rules::{Layout, Spot, Tile, View};

/// How much of the way from dim to lit a tile goes in a second.
const FADE_RATE: f32 = 4.0;

/// How many tiles away from seen ground a roof or a treetop is still lit.
const TALL_REACH: i32 = 2;

/// A pixel for each tile, with a border of pixels that are never seen. A pixel has a byte for the ground and one for what is tall.
pub struct Fog {
    columns: usize,
    goal: Vec<u8>,
    now: Vec<u8>,
}

impl Fog {
    pub fn patch(layout: &Layout) -> Patch {
        let pixels = [(layout.width() as usize + 2).next_multiple_of(4), layout.depth() as usize + 2];
        let metres = Vec2::new(pixels[0] as f32, pixels[1] as f32) * Tile::METRES;
        Patch { origin: Vec2::repeat(-1.5 * Tile::METRES), metres, pixels }
    }

    pub fn new(layout: &Layout) -> Self {
        let [columns, rows] = Self::patch(layout).pixels;
        Self { columns, goal: vec![0; 2 * columns * rows], now: Vec::new() }
    }

    pub fn lift(&mut self) {
        self.goal.fill(u8::MAX);
    }

    pub fn look(&mut self, view: &View) {
        self.goal.fill(0);
        for unit in view.standing(view.side()) {
            for tile in view.field().tiles_within(unit.at(), view.rules().sight_range()) {
                if !self.is_lit(tile) && view.sees(unit.at(), tile) {
                    self.light(tile);
                }
            }
        }
        // A house that shows one wall is lit whole.
        for (_, prop) in view.field().layout().props() {
            if matches!(prop.spot, Spot::Tiles(..)) && prop.spot.tiles().any(|tile| self.is_lit(tile)) {
                prop.spot.tiles().for_each(|tile| self.light(tile));
            }
        }
        let layout = view.field().layout();
        let ground = (0..layout.depth() as i32).flat_map(|y| (0..layout.width() as i32).map(move |x| Tile::new(x, y)));
        for seen in ground.filter(|tile| self.is_lit(*tile)).collect::<Vec<_>>() {
            for near in
                (-TALL_REACH..=TALL_REACH).flat_map(|dy| (-TALL_REACH..=TALL_REACH).map(move |dx| seen.offset(dx, dy)))
            {
                if view.field().contains(near) {
                    let index = self.index(near);
                    self.goal[index + 1] = u8::MAX;
                }
            }
        }
    }

    pub fn fade(&mut self, seconds: f32, materials: &Materials) {
        if self.now != self.goal {
            if self.now.is_empty() {
                self.now.clone_from(&self.goal);
            }
            let most = (seconds * FADE_RATE * 255.0).ceil() as u8;
            for (now, goal) in self.now.iter_mut().zip(&self.goal) {
                *now = (*goal).clamp(now.saturating_sub(most), now.saturating_add(most));
            }
            materials.show_sight(&self.now);
        }
    }

    fn index(&self, tile: Tile) -> usize {
        2 * ((tile.y() + 1) as usize * self.columns + (tile.x() + 1) as usize)
    }

    fn is_lit(&self, tile: Tile) -> bool {
        self.goal[self.index(tile)] > 0
    }

    fn light(&mut self, tile: Tile) {
        let index = self.index(tile);
        self.goal[index] = u8::MAX;
    }
}
