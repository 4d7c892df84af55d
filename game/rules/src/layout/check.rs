use super::{Layout, Objective, Spawn};
use crate::{Field, Rulebook, Spot, Tile, UnknownName, battle::objective_kind};
use std::sync::Arc;

/// Bounds the work of building a field.
const MAX_PROP_LAYERS: usize = 32;

/// Why a layout cannot be played. Units and objectives are counted from 0, in the layout's order.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The field is empty or too large.
    #[error("the field is {0} by {1} tiles; each side must be 1 to {max}", max = Layout::MAX_SIDE)]
    Size(u32, u32),
    /// There are too many floors.
    #[error("the field has {0} floors; the limit is {max}", max = Layout::MAX_FLOORS)]
    Floors(u32),
    /// There are too many units.
    #[error("there are {0} units; the limit is {max}", max = Layout::MAX_UNITS)]
    Units(usize),
    /// Something lies outside the field.
    #[error("the {0} at {1} is outside the field")]
    Outside(&'static str, Tile),
    /// The props lie on top of each other, many deep.
    #[error("the props cover the field more than {MAX_PROP_LAYERS} times over")]
    Heaped,
    /// An item on the ground is of no known kind.
    #[error(transparent)]
    Item(UnknownName),
    /// A unit cannot start as described.
    #[error("{1}")]
    Unit(usize, String),
    /// An objective cannot work as described.
    #[error("{1}")]
    Objective(usize, String),
}

impl Layout {
    /// Whether a battle can start from this layout under a rulebook.
    pub fn check(&self, rules: &Rulebook) -> Result<(), LayoutError> {
        self.check_extent()?;
        let field = Field::new(Arc::new(self.clone()), rules.step_costs());
        for (index, spawn) in self.spawns.iter().enumerate() {
            let who = if spawn.name.is_empty() { &*spawn.class } else { &spawn.name };
            check_spawn(spawn, &self.spawns[..index], &field, rules)
                .map_err(|cause| LayoutError::Unit(index, format!("unit `{who}` at {}: {cause}", spawn.at)))?;
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            self.check_objective(objective).map_err(|cause| LayoutError::Objective(index, cause))?;
        }
        for (_, kind) in &self.items {
            rules.item(kind).map_err(LayoutError::Item)?;
        }
        Ok(())
    }

    /// The checks that keep building the field quick and within bounds.
    pub(crate) fn check_extent(&self) -> Result<(), LayoutError> {
        if ![self.width, self.depth].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(LayoutError::Size(self.width, self.depth));
        }
        let floors = self.floors();
        if floors > Self::MAX_FLOORS {
            return Err(LayoutError::Floors(floors));
        }
        if self.spawns.len() > Self::MAX_UNITS {
            return Err(LayoutError::Units(self.spawns.len()));
        }
        let inside = self.bounds_check();
        let spot_inside = |what, spot| match spot {
            Spot::Tiles(first, last) => inside(what, first).and(inside(what, last)),
            // An edge on the rim may be placed from the tile beyond it.
            Spot::Edge(tile, side) => inside(what, tile.toward(side)).or(inside(what, tile)),
        };
        self.props.iter().try_for_each(|prop| spot_inside("prop", prop.spot))?;
        let most = MAX_PROP_LAYERS * (self.width * self.depth * floors) as usize;
        if self.props.iter().flat_map(|prop| prop.spot.tiles()).nth(most).is_some() {
            return Err(LayoutError::Heaped);
        }
        self.objectives.iter().filter_map(|objective| objective.zone).try_for_each(|zone| spot_inside("zone", zone))?;
        self.upper_floors.iter().try_for_each(|tile| inside("floor", *tile))?;
        self.stairs.iter().flatten().try_for_each(|tile| inside("stair", *tile))?;
        self.items.iter().try_for_each(|(tile, _)| inside("item", *tile))
    }

    /// A check that the tile of something lies within the field.
    pub(crate) fn bounds_check(&self) -> impl Fn(&'static str, Tile) -> Result<(), LayoutError> + use<> {
        let sizes = [self.width, self.depth, self.floors()];
        move |what, tile| {
            let mut limits = [tile.x(), tile.y(), tile.floor()].into_iter().zip(sizes);
            let fits = limits.all(|(value, size)| (0..size as i32).contains(&value));
            if fits { Ok(()) } else { Err(LayoutError::Outside(what, tile)) }
        }
    }

    fn check_objective(&self, objective: &Objective) -> Result<(), String> {
        let kind = objective_kind(&objective.kind).map_err(|unknown| unknown.to_string())?;
        let prop = objective.prop.and_then(|id| self.prop(id));
        kind.check(objective, prop).map_err(|need| format!("a `{}` objective needs {need}", objective.kind))
    }
}

fn check_spawn(spawn: &Spawn, earlier: &[Spawn], field: &Field, rules: &Rulebook) -> Result<(), String> {
    let class = rules.class(&spawn.class).map_err(|unknown| unknown.to_string())?;
    let stands = |spawn: &Spawn| spawn.health != Some(0);
    if !field.contains(spawn.at) {
        return Err("that tile is outside the field".into());
    }
    if !field.is_open(spawn.at) {
        return Err("that tile is blocked, or has no floor".into());
    }
    if stands(spawn) && earlier.iter().any(|other| other.at == spawn.at && stands(other)) {
        return Err("another unit stands on that tile".into());
    }
    if spawn.health > Some(rules.full_health()) {
        return Err(format!("health is at most {}", rules.full_health()));
    }
    if let Some(stop) = spawn.patrol.iter().find(|stop| !field.is_open(**stop)) {
        return Err(format!("its patrol stops at {stop}, where nobody can stand"));
    }
    for (status, _) in &spawn.statuses {
        rules.status(status).map_err(|unknown| unknown.to_string())?;
    }
    let stocks = rules.stock_names(class);
    match spawn.stock.iter().find(|(name, _)| !stocks.contains(name)) {
        Some((name, _)) => Err(UnknownName::new("stock", name, stocks.iter().map(|name| &**name)).to_string()),
        None => Ok(()),
    }
}
