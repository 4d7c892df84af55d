use crate::{Area, Direction, Name, Prop, PropId, Tile, UnitId, UnitState, Zone};
use serde::{Deserialize, Serialize};

/// Whom an effect touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Who {
    /// One unit. A downed one can be moved, and given a status, a stock or a count.
    Unit(UnitId),
    /// Everyone standing in an area, friend or foe, seen or not.
    Area(Area),
}

impl From<UnitId> for Who {
    fn from(unit: UnitId) -> Self {
        Self::Unit(unit)
    }
}

impl From<Area> for Who {
    fn from(area: Area) -> Self {
        Self::Area(area)
    }
}

/// Where an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Holder {
    /// Carried by a unit.
    Unit(UnitId),
    /// Lying on a tile.
    Ground(Tile),
}

/// One change to the battle. Each variant is made, and described, by the function of the same name.
///
/// Durations count the turns of both sides, the present one included: 2 lasts to the end of the
/// other side's next turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the constructors document the variants")]
pub enum Effect {
    #[non_exhaustive]
    Walk { unit: UnitId, path: Vec<Tile>, warily: bool, facings: Vec<Direction> },
    #[non_exhaustive]
    Damage { who: Who, amount: u32 },
    #[non_exhaustive]
    Heal { who: Who, amount: u32 },
    #[non_exhaustive]
    Revive { unit: UnitId, health: u32 },
    #[non_exhaustive]
    ChangeStock { unit: UnitId, stock: Name, change: i32 },
    #[non_exhaustive]
    GiveAp { who: Who, amount: i32 },
    #[non_exhaustive]
    ApplyStatus { who: Who, status: Name, turns: u32 },
    #[non_exhaustive]
    RemoveStatus { who: Who, status: Name },
    #[non_exhaustive]
    Displace { unit: UnitId, to: Tile },
    #[non_exhaustive]
    Spawn { class: Name, at: Tile },
    #[non_exhaustive]
    MoveItem { item: Name, from: Holder, to: Holder },
    #[non_exhaustive]
    PlaceZone { zone: Name, area: Area, turns: u32 },
    #[non_exhaustive]
    DamageTerrain { area: Area },
    #[non_exhaustive]
    UseObject { prop: PropId },
    #[non_exhaustive]
    Noise { at: Tile, radius: u32 },
    #[non_exhaustive]
    RemoveZone { zone: Box<Zone> },
    #[non_exhaustive]
    PlaceProp { prop: Prop },
    #[non_exhaustive]
    RemoveProp { prop: PropId },
    #[non_exhaustive]
    Carry { unit: UnitId, by: Option<UnitId> },
    #[non_exhaustive]
    Count { who: Who, condition: Name, change: i32 },
    #[non_exhaustive]
    TakeOut { unit: UnitId, state: UnitState },
    #[non_exhaustive]
    PutOut { at: Tile },
}

impl Effect {
    /// The turns of a status or a zone that stays until it is removed.
    pub const FOR_GOOD: u32 = u32::MAX;

    /// Walks a unit along legal steps, one at a time. It stops on the last tile that is free, and at a door
    /// that it opens on an enemy.
    pub fn walk(unit: UnitId, path: Vec<Tile>) -> Self {
        Self::Walk { unit, path, warily: false, facings: Vec::new() }
    }

    /// As [`Self::walk`], halting as soon as its side sights an enemy.
    pub fn walk_warily(unit: UnitId, path: Vec<Tile>) -> Self {
        Self::Walk { unit, path, warily: true, facings: Vec::new() }
    }

    /// Drives a vehicle along a route that [`Drives`](crate::Drives) found: each place and facing in turn, its own
    /// first. It crushes what it can, and stops short of any unit.
    pub fn drive(unit: UnitId, route: &[(Tile, Direction)]) -> Self {
        let steps = route.array_windows().filter(|[from, to]| from.0 != to.0).map(|[_, to]| *to);
        let (path, mut facings): (Vec<_>, Vec<_>) = steps.unzip();
        // One for each step, and one for the end.
        facings.extend(route.last().map(|(_, facing)| *facing));
        Self::Walk { unit, path, warily: false, facings }
    }

    /// Takes health away. At 0 a unit is downed or dies.
    pub fn damage(who: impl Into<Who>, amount: u32) -> Self {
        Self::Damage { who: who.into(), amount }
    }

    /// Gives health back, up to the full amount.
    pub fn heal(who: impl Into<Who>, amount: u32) -> Self {
        Self::Heal { who: who.into(), amount }
    }

    /// Stands a downed unit up with no action points, on the nearest free tile if its own is taken.
    pub fn revive(unit: UnitId, health: u32) -> Self {
        Self::Revive { unit, health }
    }

    /// Adds to a named stock, or takes from it down to 0. `ammo` is that of the weapon in hand.
    pub fn change_stock(unit: UnitId, stock: &str, change: i32) -> Self {
        Self::ChangeStock { unit, stock: stock.into(), change }
    }

    /// Gives action points for this turn, or takes them away.
    pub fn give_ap(who: impl Into<Who>, amount: i32) -> Self {
        Self::GiveAp { who: who.into(), amount }
    }

    /// Applies a registered status. One that is already there starts afresh.
    pub fn apply_status(who: impl Into<Who>, status: &str, turns: u32) -> Self {
        Self::ApplyStatus { who: who.into(), status: status.into(), turns }
    }

    /// Ends a status early.
    pub fn remove_status(who: impl Into<Who>, status: &str) -> Self {
        Self::RemoveStatus { who: who.into(), status: status.into() }
    }

    /// Puts a unit on an open tile, or the nearest free one, without walking. A passenger gets off.
    pub fn displace(unit: UnitId, to: Tile) -> Self {
        Self::Displace { unit, to }
    }

    /// Brings a new unit to the actor's side, on an open tile or the nearest free one. It acts next turn.
    pub fn spawn(class: &str, at: Tile) -> Self {
        Self::Spawn { class: class.into(), at }
    }

    /// Moves the first item of a kind from one holder to the end of what another holds. For a unit,
    /// a supply is one of its stock.
    pub fn move_item(item: &str, from: Holder, to: Holder) -> Self {
        Self::MoveItem { item: item.into(), from, to }
    }

    /// Lays a registered zone over an area. It belongs to the actor's side, which is always told of it.
    pub fn place_zone(zone: &str, area: Area, turns: u32) -> Self {
        Self::PlaceZone { zone: zone.into(), area, turns }
    }

    /// Destroys the destructible props in an area, and puts out its lamps.
    pub fn damage_terrain(area: Area) -> Self {
        Self::DamageTerrain { area }
    }

    /// Opens or shuts a door, or uses a mission object of the actor's side.
    pub fn use_object(prop: PropId) -> Self {
        Self::UseObject { prop }
    }

    /// Alerts calm units within a distance. Under some rules, the enemy learns [where it was](crate::View::noises).
    pub fn noise(at: Tile, radius: u32) -> Self {
        Self::Noise { at, radius }
    }

    /// Takes away a zone that the side knows of. It does not expire.
    pub fn remove_zone(zone: &Zone) -> Self {
        Self::RemoveZone { zone: Box::new(zone.clone()) }
    }

    /// Adds a prop on free tiles or on a bare edge, with real cover.
    pub fn place_prop(prop: Prop) -> Self {
        Self::PlaceProp { prop }
    }

    /// Takes a prop away, as if it were destroyed.
    pub fn remove_prop(prop: PropId) -> Self {
        Self::RemoveProp { prop }
    }

    /// Has a downed unit go wherever a soldier does, or a soldier wherever a vehicle with a free seat does, until
    /// either falls or gets up. `None` puts it down.
    pub fn carry(unit: UnitId, by: Option<UnitId>) -> Self {
        Self::Carry { unit, by }
    }

    /// Changes the count that a perk or a status keeps on its bearer, between 0 and its most.
    pub fn count(who: impl Into<Who>, condition: &str, change: i32) -> Self {
        Self::Count { who: who.into(), condition: condition.into(), change }
    }

    /// Takes a standing or downed unit out of the battle for good: dead, captured or withdrawn.
    pub fn take_out(unit: UnitId, state: UnitState) -> Self {
        Self::TakeOut { unit, state }
    }

    /// Puts out the lamps on a tile. A fire burns on.
    pub fn put_out(at: Tile) -> Self {
        Self::PutOut { at }
    }

    /// Whom it touches, if it touches units.
    pub fn who(&self) -> Option<Who> {
        match self {
            Self::Damage { who, .. }
            | Self::Heal { who, .. }
            | Self::GiveAp { who, .. }
            | Self::ApplyStatus { who, .. }
            | Self::RemoveStatus { who, .. }
            | Self::Count { who, .. } => Some(*who),
            Self::Walk { unit, .. }
            | Self::Revive { unit, .. }
            | Self::ChangeStock { unit, .. }
            | Self::Carry { unit, .. }
            | Self::TakeOut { unit, .. }
            | Self::Displace { unit, .. } => Some(Who::Unit(*unit)),
            _ => None,
        }
    }

    /// The tile where it happens, or that it spreads from.
    pub(super) fn place_mut(&mut self) -> Option<&mut Tile> {
        match self {
            Self::Damage { who, .. }
            | Self::Heal { who, .. }
            | Self::GiveAp { who, .. }
            | Self::ApplyStatus { who, .. }
            | Self::RemoveStatus { who, .. }
            | Self::Count { who, .. } => match who {
                Who::Area(area) => Some(&mut area.centre),
                Who::Unit(_) => None,
            },
            Self::PlaceZone { area, .. } | Self::DamageTerrain { area } => Some(&mut area.centre),
            Self::Displace { to: at, .. }
            | Self::Spawn { at, .. }
            | Self::Noise { at, .. }
            | Self::PutOut { at }
            | Self::MoveItem { to: Holder::Ground(at), .. } => Some(at),
            Self::Walk { .. }
            | Self::Revive { .. }
            | Self::ChangeStock { .. }
            | Self::MoveItem { .. }
            | Self::UseObject { .. }
            | Self::RemoveZone { .. }
            | Self::PlaceProp { .. }
            | Self::RemoveProp { .. }
            | Self::Carry { .. }
            | Self::TakeOut { .. } => None,
        }
    }

    /// The area that it spreads over, if any.
    pub fn area(&self) -> Option<Area> {
        match (self, self.who()) {
            (Self::PlaceZone { area, .. } | Self::DamageTerrain { area }, _) => Some(*area),
            (_, Some(Who::Area(area))) => Some(area),
            _ => None,
        }
    }
}
