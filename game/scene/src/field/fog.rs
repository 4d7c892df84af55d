//! Which ground is lit because the player's soldiers see it.

use crate::{
    region::Region,
    render::{Maps, Patch},
    space::Vec2,
};
use bocage_rules::{Field, Spot, Stat, Tile, View};

/// How much of the way from dim to lit a tile goes in a second.
const FADE_RATE: f32 = 4.0;

/// How many tiles away from seen ground a roof or a treetop is still lit.
const TALL_REACH: i32 = 2;

/// A pixel's bytes: the ground, what is tall, the first floor, and the floors above that.
const LAYERS: usize = 4;
const TALL: usize = 1;

/// A pixel for each column and row, with a border of pixels that are never seen.
pub struct Fog {
    region: Region,
    columns: usize,
    goal: Vec<u8>,
    now: Vec<u8>,
}

impl Fog {
    pub fn patch(region: Region) -> Patch {
        let pixels = [(region.width as usize + 2).next_multiple_of(4), region.depth as usize + 2];
        let metres = Vec2::new(pixels[0] as f32, pixels[1] as f32) * Tile::METRES;
        Patch { origin: region.corner(1), metres, pixels }
    }

    pub fn new(region: Region) -> Self {
        let [columns, rows] = Self::patch(region).pixels;
        Self { region, columns, goal: vec![0; LAYERS * columns * rows], now: Vec::new() }
    }

    pub fn lift(&mut self) {
        self.goal.fill(u8::MAX);
    }

    pub fn look(&mut self, view: &View) {
        let (field, layout) = (view.field(), view.field().layout());
        if layout.mission.revealed && view.side() == bocage_rules::Side::PLAYER {
            return self.lift();
        }
        self.goal.fill(0);
        for unit in view.standing(view.side()) {
            // The air over a hedge is in sight when the ground behind it is not.
            let firm = |tile: &Tile| tile.floor() == 0 || field.is_surface(*tile);
            field.for_each_seen(unit.at(), view.stat(unit, Stat::SIGHT), |tile| {
                if !self.is_lit(tile) && firm(&tile) && view.unit_sees(unit, tile) {
                    self.light(tile);
                }
            });
        }
        // A house that shows one wall is lit whole.
        for (_, prop) in layout.props() {
            if matches!(prop.spot, Spot::Tiles(..)) && prop.spot.tiles().any(|tile| self.is_lit(tile)) {
                prop.spot.tiles().for_each(|tile| self.light(tile));
            }
        }
        for tile in self.region.with_margin(0).tiles() {
            if (0..=2).any(|floor| self.is_lit(tile.on_floor(floor))) {
                self.light_what_is_tall(field, tile);
            }
            // With no floor there, a level top is a tall prop's, and goes with its ground.
            if self.is_lit(tile) && !field.is_surface(tile.on_floor(1)) {
                (1..=2).for_each(|floor| self.light(tile.on_floor(floor)));
            }
        }
    }

    pub fn fade(&mut self, seconds: f32, maps: &Maps) {
        if self.now != self.goal {
            if self.now.is_empty() {
                self.now.clone_from(&self.goal);
            }
            let most = (seconds * FADE_RATE * 255.0).ceil() as u8;
            for (now, goal) in self.now.iter_mut().zip(&self.goal) {
                *now = (*goal).clamp(now.saturating_sub(most), now.saturating_add(most));
            }
            maps.show_sight(&self.now);
        }
    }

    fn light_what_is_tall(&mut self, field: &Field, seen: Tile) {
        let around = Spot::Tiles(seen.offset(-TALL_REACH, -TALL_REACH), seen.offset(TALL_REACH, TALL_REACH));
        for near in around.tiles().filter(|near| field.contains(*near)) {
            self.index(near).into_iter().for_each(|index| self.goal[index + TALL] = u8::MAX);
        }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let layer = if tile.floor() > 0 { (TALL + tile.floor() as usize).min(LAYERS - 1) } else { 0 };
        let (x, y) = (tile.x() - self.region.first.x(), tile.y() - self.region.first.y());
        let is_within = (0..self.region.width).contains(&x) && (0..self.region.depth).contains(&y);
        is_within.then(|| LAYERS * ((y + 1) as usize * self.columns + (x + 1) as usize) + layer)
    }

    fn is_lit(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.goal[index] > 0)
    }

    fn light(&mut self, tile: Tile) {
        self.index(tile).into_iter().for_each(|index| self.goal[index] = u8::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bocage_rules::{Rulebook, Scenario, Side};

    #[test]
    fn each_floor_is_lit_only_where_it_is_seen() {
        let loft_and_hedge = r#"
            map = "......"
            floors = ["..____"]
            edge = [{ at = [4, 0], side = "east", kind = "wall" }]
            unit = [{ id = "able", side = "allies", class = "scout", at = [1, 0, 1] }]"#;
        let scenario = Scenario::parse(loft_and_hedge, Rulebook::standard().unwrap()).unwrap();
        let mut fog = Fog::new(Region::around(scenario.layout(), Default::default()));
        fog.look(scenario.battle().view(Side::Allies));
        let lit = |x, floor| fog.is_lit(Tile::new(x, 0).on_floor(floor));
        assert_eq!([lit(0, 1), lit(0, 0), lit(4, 0), lit(5, 0)], [true, false, true, false]);
    }
}
