//! Where the enemy is likely to walk.

use super::Board;
use bocage_rules::{Direction, Spot, Tile, Unit, Want};
use std::collections::BTreeMap;

/// The chance that an enemy steps on a tile of his shortest way: in the open, and where it has no way round.
const IN_THE_OPEN: f64 = 0.2;
const IN_A_GAP: f64 = 0.7;
/// The most enemies whose ways are found.
const WALKERS: usize = 6;

impl Board<'_> {
    /// For each tile that the enemy may come by, the chance that one of them does. He makes for what his
    /// objectives want, or else for the nearest of the side.
    pub fn traffic(&self) -> &BTreeMap<Tile, f64> {
        self.traffic.get_or_init(|| {
            let (view, field, mut traffic) = (self.view, self.view.field(), BTreeMap::new());
            let around = |id| {
                field
                    .layout()
                    .prop(id)
                    .into_iter()
                    .flat_map(|prop| prop.spot.tiles())
                    .flat_map(|part| field.tiles_within(part, 1))
            };
            let wanted = view.wants(view.side().opponent()).flat_map(|(_, want)| match want {
                Want::Reach(zone) | Want::Hold(zone) => zone.tiles().collect(),
                Want::Use(prop) | Want::Destroy(prop) => around(prop).collect(),
                _ => Vec::new(),
            });
            let wanted: Vec<_> = wanted.filter(|tile| field.is_open(*tile)).collect();
            let goals = if wanted.is_empty() {
                self.friends.iter().map(|friend| friend.at()).collect()
            } else {
                wanted.clone()
            };
            for enemy in self.known_enemies().take(WALKERS).map(Unit::at) {
                let way = field.flood_around(&goals, enemy, 0).path(enemy);
                for tile in way.iter().flat_map(|way| way.steps()).filter(|tile| **tile != enemy) {
                    let odds = if self.is_gap(*tile) { IN_A_GAP } else { IN_THE_OPEN };
                    let so_far = traffic.entry(*tile).or_insert(0.0);
                    *so_far += (1.0 - *so_far) * odds;
                }
            }
            for tile in &wanted {
                traffic.entry(*tile).or_insert(IN_A_GAP / wanted.len() as f64);
            }
            traffic
        })
    }

    fn is_gap(&self, tile: Tile) -> bool {
        let field = self.view.field();
        let is_shut = |side: Direction| field.step_cost(tile, tile.toward(side)).is_none();
        let has_door = field.doors().any(|(_, door)| matches!(door.spot, Spot::Edge(..)) && door.spot.contains(tile));
        has_door || [Direction::North, Direction::East].into_iter().any(|side| is_shut(side) && is_shut(side.turned(2)))
    }
}
