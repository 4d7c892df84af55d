use super::{Bounds, lamplight::Lamplight, prop_index::PropIndex, sight_cache::SightCache, walls::Walls};
use crate::{Cover, Direction, Ground, Layout, Name, Objective, Passage, Prop, PropId, PropState, Spot, Tile};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

/// What each kind of step adds to a path's cost.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepCosts {
    pub(crate) straight: u16,
    pub(crate) diagonal: u16,
    pub(crate) vault: u16,
    pub(crate) stairs: u16,
    /// At 0, no step opens a door or climbs through a window.
    pub(crate) door: u16,
    pub(crate) window: u16,
}

/// The eight steps: the straight ones in [`Direction`]'s order, then the diagonal clockwise of each.
pub(super) const STEPS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub has_floor: bool,
    /// Whether a floor or a roof lies right above.
    pub has_ceiling: bool,
    pub has_stairs: bool,
    pub prop: Option<Cover>,
    /// How many vehicles stand on it. A side may learn of one that has come before it learns that another has gone.
    pub hulls: u8,
    pub edges: [Option<Cover>; 4],
    /// A bit for each side whose edge can be neither vaulted nor walked through.
    pub barred: u8,
    /// A bit for each side whose edge stops a vehicle, and [`Cell::FILLED`] if its prop does.
    pub solid: u8,
    /// A bit for each side whose edge is a shut door.
    pub doors: u8,
    /// A bit for each side whose edge is a window that can be climbed through.
    pub windows: u8,
    /// A bit for each side that something other than a door or a window bars.
    pub sealed: u8,
    /// A bit for each of [`STEPS`] that can be taken from here.
    pub steps: u8,
    /// A bit for each of those that crosses a low edge.
    pub vaults: u8,
    /// A bit for each side that a unit here leans out to.
    pub leans: u8,
}

impl Cell {
    pub const FILLED: u8 = 1 << Direction::ALL.len();
}

/// The terrain of a battle: a layout's props in their present states, and the vehicles among them, on a grid.
#[derive(Clone, Debug)]
pub struct Field {
    layout: Arc<Layout>,
    doors: Arc<[PropId]>,
    changed: BTreeMap<PropId, PropState>,
    pub(super) width: i32,
    pub(super) depth: i32,
    pub(super) floors: i32,
    pub(super) costs: StepCosts,
    /// The prefabs that vehicles crush, though no blast destroys them.
    pub(super) crushed: Arc<[Name]>,
    pub(super) cells: Vec<Cell>,
    pub(super) props: Arc<PropIndex>,
    pub(super) walls: Walls,
    pub(super) sight: SightCache,
    pub(super) lamplight: Arc<Lamplight>,
}

impl Field {
    /// The layout must have passed `Layout::check_size`.
    pub(crate) fn new(layout: Arc<Layout>, costs: StepCosts, crushed: &[Name]) -> Self {
        let (width, depth) = (layout.width() as i32, layout.depth() as i32);
        let floors = layout.floors() as i32;
        let doors = layout.props().filter(|(_, prop)| prop.passage == Passage::Door).map(|(id, _)| id).collect();
        let cells = vec![Cell::default(); (width * depth * floors) as usize];
        let (changed, props) = (BTreeMap::new(), Arc::new(PropIndex::new(&layout)));
        let (walls, sight) = (Walls::new(width, depth, floors), SightCache::new(width, depth, floors));
        let mut field = Self {
            layout: layout.clone(),
            doors,
            changed,
            width,
            depth,
            floors,
            costs,
            crushed: crushed.into(),
            cells,
            props,
            walls,
            sight,
            lamplight: Arc::default(),
        };
        for (index, cell) in field.cells[..(width * depth) as usize].iter_mut().enumerate() {
            cell.has_floor = layout.ground.get(index) != Some(&Ground::Water);
        }
        for &tile in &layout.upper_floors {
            field.edit(tile, |cell| cell.has_floor = true);
            field.edit(tile.on_floor(tile.floor() - 1), |cell| cell.has_ceiling = true);
        }
        for &tile in &layout.roofs {
            field.edit(tile, |cell| cell.has_ceiling = true);
        }
        for tile in layout.stairs.iter().flatten() {
            field.edit(*tile, |cell| cell.has_stairs = true);
        }
        field.rebuild_all();
        field.lamplight = Arc::new(field.find_lamplight());
        field
    }

    pub(crate) fn with_prop_states(&self, changed: BTreeMap<PropId, PropState>) -> Self {
        let mut field = Self { changed, sight: SightCache::new(self.width, self.depth, self.floors), ..self.clone() };
        field.rebuild_all();
        field
    }

    /// Changes the layout's objectives, which have no bearing on the terrain.
    pub(crate) fn objectives_mut(&mut self) -> &mut Vec<Objective> {
        &mut Arc::make_mut(&mut self.layout).objectives
    }

    /// The level that this field was built from.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// Whether a tile lies within the field's columns, rows and floors.
    pub fn contains(&self, tile: Tile) -> bool {
        self.index(tile).is_some()
    }

    /// Whether a soldier can stand on a tile: it has a floor, and no prop or vehicle.
    #[inline]
    pub fn is_open(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_floor && cell.prop.is_none() && cell.hulls == 0)
    }

    /// As [`Self::is_open`], were there no vehicles.
    pub(super) fn is_bare(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_floor && cell.prop.is_none())
    }

    /// Notes that a vehicle has come onto some tiles, or has left them. It bars the way and gives cover.
    pub(crate) fn set_hull(&mut self, spot: Spot, is_there: bool) {
        let change = if is_there { 1 } else { -1 };
        spot.tiles().for_each(|tile| self.edit(tile, |cell| cell.hulls = cell.hulls.saturating_add_signed(change)));
        self.rebuild(spot);
    }

    /// Whether something can land on a tile: it has a floor and is not filled by a wall.
    pub fn is_surface(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_floor && cell.prop != Some(Cover::Wall))
    }

    /// Whether a tile has no floor or roof anywhere above it.
    pub fn is_under_sky(&self, tile: Tile) -> bool {
        (tile.floor()..self.floors).all(|floor| !self.cell(tile.on_floor(floor)).is_some_and(|cell| cell.has_ceiling))
    }

    pub(crate) fn is_air(&self, tile: Tile) -> bool {
        tile.floor() > 0 && !self.cell(tile).is_some_and(|cell| cell.has_floor)
    }

    /// The field's tiles at most `range` from a tile, in reading order.
    pub fn tiles_within(&self, centre: Tile, range: u32) -> impl Iterator<Item = Tile> + use<> {
        let range = range.min(i16::MAX as u32) as i32;
        let (width, depth) = (self.width, self.depth);
        (0..self.floors).flat_map(move |floor| {
            let rows = range - (floor - centre.floor()).abs();
            ((centre.y() - rows).max(0)..=(centre.y() + rows).min(depth - 1)).flat_map(move |y| {
                let columns = rows - (y - centre.y()).abs();
                ((centre.x() - columns).max(0)..=(centre.x() + columns).min(width - 1))
                    .map(move |x| Tile::new(x, y).on_floor(floor))
            })
        })
    }

    /// What has become of a prop.
    pub fn prop_state(&self, id: PropId) -> PropState {
        self.changed.get(&id).copied().unwrap_or_default()
    }

    /// The doors that have not been destroyed.
    pub fn doors(&self) -> impl Iterator<Item = (PropId, &Prop)> {
        let standing = self.doors.iter().filter(|id| self.prop_state(**id) != PropState::Destroyed);
        standing.filter_map(|id| Some((*id, self.layout.prop(*id)?)))
    }

    /// The shut doors between two neighbours.
    pub fn shut_doors_between(&self, a: Tile, b: Tile) -> Vec<PropId> {
        let near = self.cell(a).filter(|cell| cell.doors != 0).into_iter().flat_map(|_| self.props_at(a));
        let is_between = |prop: &Prop| prop.passage == Passage::Door && a != b && prop.spot.contains(b);
        near.filter(|(id, it)| is_between(it) && self.prop_state(*id) == PropState::Intact).map(|(id, _)| id).collect()
    }

    /// Every prop whose state has ever been set, with its state now.
    pub fn changed_props(&self) -> impl Iterator<Item = (PropId, PropState)> {
        self.changed.iter().map(|(id, state)| (*id, *state))
    }

    /// Adds a prop that was placed in play. Blanks keep the places of earlier ones that this field has not been told of.
    pub(crate) fn place_prop(&mut self, id: PropId, prop: &Prop, state: PropState) {
        Arc::make_mut(&mut self.layout).put_prop(id, prop.clone());
        Arc::make_mut(&mut self.props).add(id, prop.spot);
        if prop.passage == Passage::Door && !self.doors.contains(&id) {
            let mut doors = [&self.doors[..], &[id]].concat();
            doors.sort_unstable();
            self.doors = doors.into();
        }
        self.set_prop_state(id, state);
    }

    /// The props that stand on a tile or along its sides, in order of id.
    pub fn props_at(&self, tile: Tile) -> impl Iterator<Item = (PropId, &Prop)> {
        let near = self.props.near(Spot::tile(tile)).into_iter().filter_map(|id| Some((id, self.layout.prop(id)?)));
        near.filter(move |(id, prop)| prop.spot.contains(tile) && self.prop_state(*id) != PropState::Destroyed)
    }

    /// Whether a prop would fit: on open tiles, or on a bare edge beside one.
    pub fn has_room_for(&self, spot: Spot) -> bool {
        let (first, last) = spot.corners();
        let fits = || match spot {
            Spot::Edge(..) => {
                spot.tiles().any(|tile| self.is_open(tile))
                    && !self.props_at(first).any(|(_, it)| matches!(it.spot, Spot::Edge(..)) && it.spot.contains(last))
            }
            Spot::Tiles(..) => {
                spot.tiles().all(|tile| self.is_open(tile) && !self.cell(tile).is_some_and(|it| it.has_stairs))
            }
        };
        self.contains(first) && self.contains(last) && spot.overlaps(spot) && first.floor() == last.floor() && fits()
    }

    pub(crate) fn set_prop_state(&mut self, id: PropId, state: PropState) {
        if let Some((spot, cover)) = self.layout.prop(id).map(|prop| (prop.spot, prop.cover)) {
            let leans = |field: &Self| -> Vec<_> {
                spot.grown(1).tiles().map(|tile| field.cell(tile).map(|cell| cell.leans)).collect()
            };
            let before = leans(self);
            self.changed.insert(id, state);
            self.rebuild(spot);
            if cover == Cover::Wall || before != leans(self) {
                self.sight.forget(Bounds::of(spot));
            }
        }
    }

    #[inline]
    pub(crate) fn index(&self, tile: Tile) -> Option<usize> {
        let inside = (0..self.width).contains(&tile.x())
            && (0..self.depth).contains(&tile.y())
            && (0..self.floors).contains(&tile.floor());
        inside.then(|| self.index_inside(tile))
    }

    #[inline]
    pub(super) fn index_inside(&self, tile: Tile) -> usize {
        ((tile.floor() * self.depth + tile.y()) * self.width + tile.x()) as usize
    }

    #[inline]
    pub(super) fn cell(&self, tile: Tile) -> Option<&Cell> {
        self.index(tile).map(|index| &self.cells[index])
    }

    #[inline]
    pub(super) fn edge(&self, tile: Tile, side: Direction) -> Option<Cover> {
        self.cell(tile)?.edges[side as usize]
    }

    fn edit(&mut self, tile: Tile, change: impl FnOnce(&mut Cell)) {
        if let Some(index) = self.index(tile) {
            change(&mut self.cells[index]);
        }
    }

    fn rebuild_all(&mut self) {
        let far_corner = Tile::new(self.width - 1, self.depth - 1);
        for floor in 0..self.floors {
            self.rebuild(Spot::Tiles(Tile::new(0, 0).on_floor(floor), far_corner.on_floor(floor)));
        }
    }

    /// Stamps afresh every prop that touches a region, since props may overlap.
    fn rebuild(&mut self, region: Spot) {
        for tile in region.tiles() {
            self.edit(tile, |cell| {
                (cell.prop, cell.edges) = (None, [None; 4]);
                (cell.barred, cell.doors, cell.windows, cell.sealed, cell.solid) = (0, 0, 0, 0, 0);
            });
        }
        let layout = self.layout.clone();
        for id in self.props.near(region) {
            if let Some(prop) = layout.prop(id).filter(|prop| prop.spot.overlaps(region))
                && matches!(self.prop_state(id), PropState::Intact | PropState::Used)
            {
                self.stamp(prop);
            }
        }
        for tile in region.grown(1).tiles() {
            let (steps, leans) = (self.find_steps(tile), self.find_leans(tile));
            let edged = Direction::ALL.into_iter().filter(|side| self.edge(tile, *side).is_some());
            let vaults = steps & edged.fold(0, |bits, side| bits | 1 << side as u8);
            self.edit(tile, |cell| (cell.steps, cell.vaults, cell.leans) = (steps, vaults, leans));
            if let Some(cell) = self.cell(tile).copied() {
                let edges = [Direction::East, Direction::South].map(|side| cell.edges[side as usize]);
                let [filled, east, south] = [cell.prop, edges[0], edges[1]].map(|cover| cover == Some(Cover::Wall));
                self.walls.set(tile, [filled, east, south], leans);
            }
        }
    }

    fn stamp(&mut self, prop: &Prop) {
        let (cover, solid) = (Some(prop.cover), u8::from(!self.is_crushable(prop)));
        let Spot::Edge(tile, side) = prop.spot else {
            let fill =
                |cell: &mut Cell| (cell.prop, cell.solid) = (cell.prop.max(cover), cell.solid | (solid * Cell::FILLED));
            return prop.spot.tiles().for_each(|tile| self.edit(tile, fill));
        };
        let is_solid = prop.passage == Passage::Blocked;
        let is_window = is_solid && prop.cover == Cover::Half && tile.floor() == 0 && self.costs.window > 0;
        for (tile, side) in [(tile, side as usize), (tile.toward(side), side.turned(2) as usize)] {
            self.edit(tile, |cell| {
                cell.edges[side] = cell.edges[side].max(cover);
                cell.barred |= u8::from(prop.passage != Passage::Vault) << side;
                cell.solid |= solid << side;
                cell.doors |= u8::from(prop.passage == Passage::Door) << side;
                cell.windows |= u8::from(is_window) << side;
                cell.sealed |= u8::from(is_solid && !is_window) << side;
            });
        }
    }

    fn find_steps(&self, tile: Tile) -> u8 {
        let Some(cell) = self.cell(tile).filter(|_| self.is_open(tile)) else { return 0 };
        let free = |from: Tile, side| self.edge(from, side).is_none() && self.is_open(from.toward(side));
        Direction::ALL.into_iter().fold(0, |steps, side| {
            let next = side.turned(1);
            let straight = cell.barred >> side as u8 & 1 == 0 && self.is_open(tile.toward(side));
            let diagonal =
                free(tile, side) && free(tile, next) && free(tile.toward(side), next) && free(tile.toward(next), side);
            steps | u8::from(straight) << side as u8 | u8::from(diagonal) << (4 + side as u8)
        })
    }
}
