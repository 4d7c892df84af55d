//! A layout in the making, which knows what is taken and what must stay free.

use super::{catalogue::Prefab, footprint::Footprint};
use crate::{Direction, Ground, Layout, Look, Passage, PropId, Spot, Tile, draw};
use rand_pcg::Pcg32;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Arc,
};

pub(super) struct Site {
    pub layout: Layout,
    dice: Pcg32,
    /// By the tiles on their two sides.
    edges: BTreeMap<(Tile, Tile), Passage>,
    filled: BTreeSet<Tile>,
    floors: BTreeSet<Tile>,
    /// Doorways, paths and the like, where no prop may go.
    pub kept_clear: BTreeSet<Tile>,
    /// The ground that buildings stand on.
    pub built_on: BTreeSet<Tile>,
}

impl Site {
    pub fn new(width: u32, depth: u32, seed: u64) -> Self {
        let mut layout = Layout::new(width, depth);
        layout.ground = vec![Ground::Grass; (width * depth) as usize];
        let (edges, filled, floors, kept_clear, built_on) = Default::default();
        Self { layout, dice: draw::seeded(seed), edges, filled, floors, kept_clear, built_on }
    }

    pub fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        draw::within(&mut self.dice, range)
    }

    pub fn one_in(&mut self, count: i32) -> bool {
        self.number(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.number(1..=choices.len() as i32) as usize - 1]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        draw::shuffle(&mut self.dice, &mut items);
        items
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.layout.width() as i32).contains(&tile.x()) && (0..self.layout.depth() as i32).contains(&tile.y())
    }

    pub fn is_open(&self, tile: Tile) -> bool {
        self.contains(tile) && (tile.floor() == 0 || self.floors.contains(&tile)) && !self.filled.contains(&tile)
    }

    pub fn is_crowded(&self, tile: Tile) -> bool {
        Spot::tile(tile).grown(1).tiles().any(|near| self.filled.contains(&near))
    }

    pub fn has_edge(&self, tile: Tile, side: Direction) -> bool {
        self.edges.contains_key(&Spot::Edge(tile, side).corners())
    }

    pub fn has_cover(&self, tile: Tile, side: Direction) -> bool {
        self.has_edge(tile, side) || self.filled.contains(&tile.toward(side))
    }

    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Tile>, ground: Ground) {
        for tile in tiles {
            if self.contains(tile) {
                let index = tile.y() * self.layout.width() as i32 + tile.x();
                self.layout.ground[index as usize] = ground;
            }
        }
    }

    pub fn add_scenery(&mut self, name: &str, tile: Tile, front: Direction) -> &mut Look {
        self.layout.scenery.push_mut(Look::on_tile(name, tile, front))
    }

    pub fn add_floor(&mut self, name: &str, tile: Tile, front: Direction) {
        self.floors.insert(tile);
        self.layout.upper_floors.push(tile);
        self.add_scenery(name, tile, front);
    }

    pub fn add_stairs(&mut self, ends: [Tile; 2]) {
        self.kept_clear.extend(ends);
        self.layout.stairs.push(ends);
    }

    /// Puts a prefab on one side of a tile, unless that edge is taken.
    pub fn add_edge(&mut self, name: &str, tile: Tile, side: Direction) {
        if !self.has_edge(tile, side) {
            let spot = Spot::Edge(tile, side);
            let mut prop = Prefab::named(name).prop(spot);
            if prop.passage == Passage::Door {
                self.kept_clear.extend(spot.tiles());
            }
            self.edges.insert(spot.corners(), prop.passage);
            prop.look = Some(Arc::new(Look::on_tile(name, tile, side)));
            self.layout.add_prop(prop);
        }
    }

    /// Puts a prefab on tiles, whatever is there.
    pub fn add_prop(&mut self, name: &str, origin: Tile, front: Direction) -> PropId {
        let spot = footprint(name, origin, front);
        self.filled.extend(spot.tiles());
        let mut prop = Prefab::named(name).prop(spot);
        prop.look = Some(Arc::new(Look::on_tile(name, origin, front)));
        self.layout.add_prop(prop)
    }

    /// Puts a prefab on tiles, if they are free and it cuts off no others.
    pub fn try_prop(&mut self, name: &str, origin: Tile, front: Direction) -> Option<PropId> {
        let spot = footprint(name, origin, front);
        let undivided = |tile: Tile| {
            Direction::ALL.into_iter().all(|side| !spot.contains(tile.toward(side)) || !self.has_edge(tile, side))
        };
        let free = spot.tiles().all(|tile| self.is_open(tile) && !self.kept_clear.contains(&tile) && undivided(tile));
        (free && self.can_be_walked_round(spot)).then(|| self.add_prop(name, origin, front))
    }

    /// Puts a prefab, turned any way, on whichever of some tiles takes it.
    pub fn scatter(&mut self, name: &str, tiles: impl IntoIterator<Item = Tile>) -> Option<(PropId, Tile)> {
        self.shuffled(tiles).into_iter().find_map(|tile| {
            let front = self.pick(&Direction::ALL);
            Some((self.try_prop(name, tile, front)?, tile))
        })
    }

    /// The straight neighbours that one can walk to, opening doors but vaulting nothing.
    fn exits(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let passable = move |side: &Direction| {
            self.edges.get(&Spot::Edge(tile, *side).corners()).is_none_or(|passage| *passage == Passage::Door)
        };
        Direction::ALL
            .into_iter()
            .filter(passable)
            .map(move |side| tile.toward(side))
            .filter(|next| self.is_open(*next))
    }

    /// Whether all the ways out of a spot are joined within the ring of tiles round it.
    fn can_be_walked_round(&self, spot: Spot) -> bool {
        let in_ring = |tile: &Tile| spot.grown(1).contains(*tile) && !spot.contains(*tile);
        let mouths: Vec<Tile> = spot.tiles().flat_map(|tile| self.exits(tile)).filter(in_ring).collect();
        let (mut reached, mut pending) = (BTreeSet::new(), Vec::from_iter(mouths.first().copied()));
        while let Some(tile) = pending.pop() {
            if reached.insert(tile) {
                pending.extend(self.exits(tile).filter(in_ring));
            }
        }
        mouths.iter().all(|mouth| reached.contains(mouth))
    }
}

fn footprint(name: &str, origin: Tile, front: Direction) -> Spot {
    let [width, depth] = Prefab::named(name).footprint();
    Footprint { origin, front, width, depth }.spot()
}
