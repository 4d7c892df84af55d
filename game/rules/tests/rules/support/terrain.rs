//! Random terrain, described apart from the rules so that tests can reason about it on their own.

use super::rules;
use bocage_rules::{Battle, Cover, Difficulty, Direction, Field, Layout, Passage, Prop, Spot, Tile};
use proptest::{collection::vec, prelude::*, sample::select};

#[derive(Clone, Debug)]
pub struct Terrain {
    pub width: i32,
    pub depth: i32,
    pub upstairs: Vec<Tile>,
    pub roofs: Vec<Tile>,
    pub props: Vec<(Tile, Cover)>,
    pub edges: Vec<(Tile, Direction, Cover, Passage)>,
    pub stairs: Vec<[Tile; 2]>,
}

pub fn terrain(sides: std::ops::Range<i32>) -> impl Strategy<Value = Terrain> {
    (sides.clone(), sides, 1..4i32).prop_flat_map(|(width, depth, floors)| {
        let tile = move || (0..width, 0..depth, 0..floors).prop_map(|(x, y, floor)| Tile::new(x, y).on_floor(floor));
        let cover = || select(&[Cover::Half, Cover::Full, Cover::Wall, Cover::Wall][..]);
        let passage = select(&[Passage::Blocked, Passage::Vault, Passage::Door][..]);
        let tiles = (width * depth * floors) as usize;
        let props = vec((tile(), cover()), 0..=tiles / 4);
        let edges = vec((tile(), select(&Direction::ALL[..]), cover(), passage), 0..=tiles / 3);
        (vec(tile(), 0..=tiles), vec(tile(), 0..=tiles / 4), props, edges, vec(tile(), 0..8)).prop_map(
            move |(mut upstairs, roofs, props, edges, tops)| {
                // The corner keeps the number of floors what it was drawn to be.
                upstairs.extend(tops.iter().copied().chain([Tile::new(0, 0).on_floor(floors - 1)]));
                upstairs.retain(|tile| tile.floor() > 0);
                let foot = |top: Tile| Tile::new((top.x() + top.y() % 2) % width, top.y()).on_floor(top.floor() - 1);
                let stairs = tops.into_iter().filter(|top| top.floor() > 0).map(|top| [foot(top), top]).collect();
                Terrain { width, depth, upstairs, roofs, props, edges, stairs }
            },
        )
    })
}

impl Terrain {
    pub fn is_open(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x())
            && (0..self.depth).contains(&tile.y())
            && (tile.floor() == 0 || self.upstairs.contains(&tile))
            && self.props.iter().all(|(at, _)| *at != tile)
    }

    pub fn open_tiles(&self) -> Vec<Tile> {
        let floor = |floor| Spot::Tiles(Tile::new(0, 0).on_floor(floor), Tile::new(self.width, self.depth)).tiles();
        (0..Layout::MAX_FLOORS as i32).flat_map(floor).filter(|tile| self.is_open(*tile)).collect()
    }

    pub fn layout(&self) -> Layout {
        let mut layout = Layout::new(self.width as u32, self.depth as u32);
        (layout.upper_floors, layout.stairs) = (self.upstairs.clone(), self.stairs.clone());
        layout.roofs = self.roofs.clone();
        let props = self.props.iter().map(|(tile, cover)| (Spot::tile(*tile), *cover, Passage::Blocked));
        let edges = self.edges.iter().map(|(tile, side, cover, passage)| (Spot::Edge(*tile, *side), *cover, *passage));
        for (index, (spot, cover, passage)) in props.chain(edges).enumerate() {
            let mut prop = Prop::new(spot, cover);
            (prop.passage, prop.destructible) = (passage, index % 2 == 0);
            layout.add_prop(prop);
        }
        layout
    }

    pub fn field(&self) -> Field {
        Battle::new(rules(), self.layout(), Difficulty::Hard, 0).unwrap().field().clone()
    }
}
