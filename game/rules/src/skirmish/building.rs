//! A building of the modular kit: walls on the edges, floors, stairs and a roof.

use super::{footprint::Footprint, site::Site};
use crate::{Ground, Tile};

/// What a building is for, which sets its looks and its furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Stone, under slates.
    StoneHouse,
    /// Half-timbered, under tiles.
    TimberHouse,
    /// Half-timbered, with a ladder to a loft over its far end.
    Barn,
    /// Stone, with stairs to a flat roof.
    Tower,
    /// Stone, with a ladder outside to a flat roof.
    Outhouse,
}

/// Its door is on the front of its footprint. Under a pitched roof it is 3 or 4 tiles deep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Building {
    pub footprint: Footprint,
    pub storeys: i32,
    pub purpose: Purpose,
}

impl Building {
    /// The tile outside its front door.
    pub fn doorstep(self) -> Tile {
        self.footprint.tile(self.footprint.width / 2, -1)
    }

    /// The highest of its floors that can be stood on.
    pub fn top(self) -> Footprint {
        self.footprint.on_floor(self.storeys - i32::from(!self.has_flat_roof()))
    }

    pub fn raise(self, site: &mut Site) {
        site.built_on.extend(self.footprint.tiles());
        site.paint(self.footprint.tiles(), if self.purpose == Purpose::Barn { Ground::Mud } else { Ground::Planks });
        (0..self.storeys).for_each(|floor| self.walls(site, floor));
        for floor in 1..=self.top().origin.floor() {
            let name = if floor == self.storeys { "floor-stone" } else { "floor" };
            for tile in self.climb_to(site, floor) {
                site.add_floor(name, tile, self.footprint.front);
            }
        }
        if self.has_flat_roof() { self.parapet(site) } else { self.roof(site) }
    }

    fn has_flat_roof(self) -> bool {
        matches!(self.purpose, Purpose::Tower | Purpose::Outhouse)
    }

    fn is_timbered(self) -> bool {
        matches!(self.purpose, Purpose::TimberHouse | Purpose::Barn)
    }

    fn walls(self, site: &mut Site, floor: i32) {
        let style = if self.is_timbered() { "timber" } else { "house" };
        for quarters in 0..4 {
            let side = self.footprint.on_floor(floor).turned(quarters);
            let middle = side.width / 2;
            let back_door = side.width > 3 && quarters == 2;
            for (u, tile) in (0..).zip(side.frontage()) {
                let is_door = floor == 0 && (quarters == 0 && u == middle || back_door && u == 0);
                let lit = match self.purpose {
                    Purpose::Tower => u == middle,
                    Purpose::Outhouse => quarters == 1 && u == 0,
                    Purpose::Barn => u == middle && (floor > 0 || quarters > 0),
                    _ if quarters == 0 => side.width < 5 || (u - middle) % 2 == 0 || floor == 0 && u == 0,
                    _ => u % 2 == 1,
                };
                let piece = if is_door {
                    "door"
                } else if lit {
                    "window"
                } else {
                    "wall"
                };
                site.add_edge(&format!("{style}-{piece}"), tile, side.front);
            }
        }
    }

    /// Builds the way up to a floor, and gives the tiles of that floor.
    fn climb_to(self, site: &mut Site, floor: i32) -> Vec<Tile> {
        let (below, above) = (self.footprint.on_floor(floor - 1), self.footprint.on_floor(floor));
        let mut ladder = |foot: Tile, top: Tile| {
            site.add_scenery("ladder", foot, below.along().turned(2));
            site.add_stairs([foot, top]);
        };
        match self.purpose {
            Purpose::Barn => {
                ladder(below.tile(2, 1), above.tile(1, 1));
                above.part(0, 0, 2, above.depth).tiles().collect()
            }
            Purpose::Outhouse => {
                ladder(below.tile(below.width, 1), above.tile(above.width - 1, 1));
                above.tiles().collect()
            }
            _ => {
                // Flights run along the back wall and the front wall in turn.
                let v = if floor % 2 == 1 { below.depth - 1 } else { 0 };
                site.add_prop("stairs", below.tile(1, v), below.along().turned(2));
                site.add_stairs([below.tile(2, v), above.tile(0, v)]);
                above.tiles().filter(|tile| *tile != above.tile(1, v)).collect()
            }
        }
    }

    fn parapet(self, site: &mut Site) {
        let top = self.top();
        let ladder = (self.purpose == Purpose::Outhouse).then(|| (top.tile(top.width - 1, 1), top.along()));
        for side in (0..4).map(|quarters| top.turned(quarters)) {
            for tile in side.frontage().filter(|tile| ladder != Some((*tile, side.front))) {
                site.add_edge("house-parapet", tile, side.front);
            }
        }
    }

    fn roof(self, site: &mut Site) {
        let top = self.top();
        let name = format!("roof-{}-{}", if self.is_timbered() { "tile" } else { "slate" }, top.depth);
        for u in 0..top.width {
            // An end's gable is on its +x side, so the first slice is turned about.
            let slice = top.part(u, 0, 1, top.depth).turned(if u == 0 { 2 } else { 0 });
            let end = if u == 0 || u == top.width - 1 { "-end" } else { "" };
            site.add_scenery(&format!("{name}{end}"), slice.origin, slice.front);
            site.layout.roofs.extend(slice.tiles());
        }
    }
}
