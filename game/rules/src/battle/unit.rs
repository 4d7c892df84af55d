use crate::{Direction, Mission, Name, Rulebook, Side, Spawn, Spot, Stat, Tile, format::Since};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

/// Names a unit for the whole of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub(crate) u16);

impl UnitId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Whether a unit is still in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum UnitState {
    /// It holds its tile and can act.
    Standing,
    /// It cannot act, see or be hurt, but can be revived.
    Downed,
    /// It is out for good.
    Dead,
    /// It has surrendered.
    Captured,
    /// It has left the field.
    Withdrawn,
}

/// Something carried, or lying on the ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    kind: Name,
    ammo: Option<u32>,
}

impl Item {
    /// The name of the stock that lives in the weapon in hand.
    pub const AMMO: &str = "ammo";

    pub(crate) fn new(kind: Name, ammo: Option<u32>) -> Self {
        Self { kind, ammo }
    }

    /// The id of its [`ItemKind`](crate::ItemKind).
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The ammunition in it, if it is a weapon.
    pub fn ammo(&self) -> Option<u32> {
        self.ammo
    }
}

/// What a unit was told to do, which the enemy never learns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duty {
    pub group: Option<Name>,
    pub brain: Option<Name>,
    pub veteran: bool,
    /// The next stop comes first.
    pub patrol: Vec<Tile>,
    /// Where a trigger has sent it, until it gets there.
    #[serde(default, with = "Since::<2>")]
    pub sent_to: Option<Spot>,
}

/// A soldier or a vehicle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    id: UnitId,
    name: Arc<str>,
    side: Side,
    class: Name,
    facing: Direction,
    pub(crate) at: Tile,
    pub(crate) state: UnitState,
    pub(crate) health: u32,
    pub(crate) ap: u32,
    pub(crate) calm: bool,
    /// Misses since its last hit, for the streak.
    pub(crate) misses: u32,
    /// Shots that hit it this turn, for the shield.
    pub(crate) hits_taken: u32,
    pub(crate) items: Vec<Item>,
    stock: BTreeMap<Name, u32>,
    /// Each with the turns that it has left.
    pub(crate) statuses: Vec<(Name, u32)>,
    pub(crate) duty: Duty,
    #[serde(default, with = "Since::<2>")]
    pub(crate) perks: Vec<Name>,
    /// By the id of the perk or status that keeps each.
    #[serde(default, with = "Since::<2>")]
    pub(crate) counts: BTreeMap<Name, u32>,
    #[serde(default, with = "Since::<2>")]
    pub(crate) carrier: Option<UnitId>,
    /// The way that it looks, once it has stepped or turned.
    #[serde(default, with = "Since::<2>")]
    pub(super) turned: Option<Direction>,
    /// Whether it has changed tile since its side's turn began.
    #[serde(default, with = "Since::<2>")]
    pub(crate) has_moved: bool,
    /// Whom it has shot at in the present turn.
    #[serde(default, with = "Since::<2>")]
    pub(crate) shot_at: Vec<UnitId>,
    /// That of its footprint, which for a passenger is his vehicle's.
    #[serde(default, with = "Since::<2>")]
    pub(crate) extent: u8,
}

impl Unit {
    pub(crate) fn new(id: UnitId, spawn: &Spawn, rules: &Rulebook, mission: &Mission) -> Self {
        let mut unit = Self {
            id,
            name: spawn.name.as_str().into(),
            side: spawn.side,
            class: spawn.class.clone(),
            facing: spawn.facing,
            at: spawn.at,
            state: UnitState::Standing,
            health: 0,
            ap: 0,
            calm: spawn.calm,
            misses: 0,
            hits_taken: 0,
            items: rules.kit(spawn).iter().map(|kind| rules.issue(kind)).collect(),
            stock: rules.starting_stock(spawn, mission),
            statuses: spawn.statuses.clone(),
            duty: Duty {
                group: spawn.group.clone(),
                brain: spawn.brain.clone(),
                veteran: spawn.veteran,
                patrol: spawn.patrol.clone(),
                sent_to: None,
            },
            perks: rules.perks_of(spawn),
            counts: BTreeMap::new(),
            carrier: None,
            turned: None,
            has_moved: false,
            shot_at: Vec::new(),
            extent: rules.footprint(spawn).extent,
        };
        spawn.stock.iter().for_each(|(name, amount)| unit.set_stock(name, *amount));
        for id in unit.perks.clone().iter().chain(spawn.statuses.iter().map(|(id, _)| id)) {
            unit.start_count(id, rules);
        }
        unit.health = spawn.health.unwrap_or_else(|| rules.own_stat(&unit, Stat::HEALTH));
        unit.ap = spawn.ap.unwrap_or_else(|| rules.own_stat(&unit, Stat::ACTION_POINTS));
        for (id, count) in &spawn.counts {
            unit.counts.insert(id.clone(), rules.own_stat(&unit, id).min(*count));
        }
        unit
    }

    /// Its id.
    #[inline]
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// What the level or scenario calls it; may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whose it is.
    #[inline]
    pub fn side(&self) -> Side {
        self.side
    }

    /// The id of its class.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its tile. For a vehicle and its passengers, this is the north-west one.
    #[inline]
    pub fn at(&self) -> Tile {
        self.at
    }

    /// The way that it looked when the battle began.
    pub fn first_facing(&self) -> Direction {
        self.facing
    }

    /// The way that it looks: that of its last step, or of whatever it last turned to.
    pub fn facing(&self) -> Direction {
        self.turned.unwrap_or(self.facing)
    }

    /// The way that it would look after turning to a tile. On a diagonal, it turns no more than it must.
    pub fn facing_toward(&self, tile: Tile) -> Direction {
        let ahead = |side: &Direction| {
            let (dx, dy) = side.offset();
            ((tile.x() - self.at.x()) * dx + (tile.y() - self.at.y()) * dy, *side == self.facing())
        };
        Direction::ALL.into_iter().max_by_key(ahead).unwrap_or(self.facing)
    }

    /// Whether it has changed tile since its side's turn began.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether it has shot at a unit in the present turn.
    pub fn has_shot_at(&self, unit: UnitId) -> bool {
        self.shot_at.contains(&unit)
    }

    /// Who is carrying it, or the vehicle that it is aboard.
    pub fn carrier(&self) -> Option<UnitId> {
        self.carrier
    }

    /// Whether it is out for good: dead, captured or withdrawn.
    pub fn is_out(&self) -> bool {
        !matches!(self.state, UnitState::Standing | UnitState::Downed)
    }

    /// Whether it is standing, downed or dead.
    pub fn state(&self) -> UnitState {
        self.state
    }

    /// Whether it is in the fight.
    #[inline]
    pub fn is_standing(&self) -> bool {
        self.state == UnitState::Standing
    }

    /// Its health.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The action points that it has left.
    pub fn ap(&self) -> u32 {
        self.ap
    }

    /// Whether it is still unaware of the enemy.
    pub fn is_calm(&self) -> bool {
        self.calm
    }

    /// What it carries.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The weapon in its hands: the first that it carries.
    pub fn weapon(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.ammo.is_some())
    }

    /// How much it has of a stock.
    pub fn stock(&self, name: &str) -> u32 {
        self.stocks().find(|(own, _)| *own == name).map_or(0, |(_, amount)| amount)
    }

    /// Each stock that it has or had, `ammo` first.
    pub fn stocks(&self) -> impl Iterator<Item = (&str, u32)> {
        let ammo = self.weapon().and_then(Item::ammo).map(|ammo| (Item::AMMO, ammo));
        ammo.into_iter().chain(self.stock.iter().map(|(name, amount)| (&**name, *amount)))
    }

    /// The id of each status that it bears, with the turns left.
    pub fn statuses(&self) -> impl Iterator<Item = (&str, u32)> {
        self.statuses.iter().map(|(id, turns)| (&**id, *turns))
    }

    /// The turns that a status has left on it.
    pub fn turns_of(&self, status: &str) -> Option<u32> {
        self.statuses().find(|(own, _)| *own == status).map(|(_, turns)| turns)
    }

    /// Whether it bears a status.
    pub fn has_status(&self, id: &str) -> bool {
        self.statuses().any(|(own, _)| own == id)
    }

    /// The ids of its perks, but for those that its items bring.
    pub fn perks(&self) -> impl Iterator<Item = &str> {
        self.perks.iter().map(|id| &**id)
    }

    /// The count that one of its perks or statuses keeps; 0 if there is none.
    pub fn count(&self, condition: &str) -> u32 {
        self.counts.get(condition).copied().unwrap_or(0)
    }

    /// Each count that is kept on it, by the id of the perk or status.
    pub fn counts(&self) -> impl Iterator<Item = (&str, u32)> {
        self.counts.iter().map(|(id, count)| (&**id, *count))
    }

    /// Whether the level made it a [veteran](crate::Spawn::veteran). Known only to its own side.
    pub fn is_veteran(&self) -> bool {
        self.duty.veteran
    }

    /// The brain that the level gave it. Known only to its own side.
    pub fn brain(&self) -> Option<&str> {
        self.duty.brain.as_deref()
    }

    /// The next stop on its patrol. Known only to its own side.
    pub fn patrol_goal(&self) -> Option<Tile> {
        self.duty.patrol.first().copied()
    }

    /// Where a trigger has sent it, until it gets there. Known only to its own side.
    pub fn sent_to(&self) -> Option<Spot> {
        self.duty.sent_to
    }

    /// Whether a name, as a trigger or an objective gives one, is its own or its group's. Only its side knows its group.
    pub fn is_called(&self, name: &Name) -> bool {
        self.duty.group.as_ref() == Some(name) || !self.name.is_empty() && *Name::from(&*self.name) == **name
    }

    /// Whether it is on some tiles, if only by a corner.
    pub fn is_in(&self, zone: Spot) -> bool {
        zone.overlaps(self.spot())
    }

    /// A copy on another tile with other action points, for asking what it could do from there.
    pub fn supposing(&self, at: Tile, ap: u32) -> Self {
        Self { at, ap, has_moved: self.has_moved || at != self.at, ..self.clone() }
    }

    /// A copy that has turned to a tile. A vehicle turns only its gun.
    pub fn turned_to(&self, tile: Tile) -> Self {
        let mut unit = self.clone();
        unit.turn_to(tile);
        unit
    }

    /// A copy that faces another way.
    pub fn with_facing(&self, facing: Direction) -> Self {
        Self { turned: Some(facing), ..self.clone() }
    }

    /// A copy that bears a status.
    pub fn with_status(&self, status: &str, turns: u32) -> Self {
        let mut unit = self.clone();
        unit.statuses.retain(|(id, _)| id != status);
        unit.statuses.push((status.into(), turns));
        unit
    }

    /// What orders, results and logs call it: its name as one word or, failing that, its number.
    pub fn key(&self) -> Cow<'_, str> {
        match self.name() {
            "" => format!("unit-{}", self.id.index()).into(),
            name if name.contains([' ', ',']) => name.replace([' ', ','], "-").into(),
            name => name.into(),
        }
    }

    pub(crate) fn as_the_enemy_sees_it(&self) -> Self {
        Self { duty: Duty::default(), ..self.clone() }
    }

    pub(crate) fn set_stock(&mut self, name: &Name, amount: u32) {
        if name != Item::AMMO {
            self.stock.insert(name.clone(), amount);
        } else if let Some(ammo) = self.items.iter_mut().find_map(|item| item.ammo.as_mut()) {
            *ammo = amount;
        }
    }

    pub(crate) fn fall(&mut self, state: UnitState, rules: &Rulebook) {
        (self.state, self.ap) = (state, 0);
        if matches!(state, UnitState::Downed | UnitState::Dead) {
            self.health = 0;
        }
        let outlasts = |id: &str| rules.status(id).is_ok_and(|status| status.outlasts_falling());
        self.keep_statuses(|id, _| state == UnitState::Downed && outlasts(id));
    }

    pub(crate) fn turn_to(&mut self, tile: Tile) {
        if !self.is_vehicle() {
            self.turned = Some(self.facing_toward(tile));
        }
    }

    /// A status's count ends with it.
    pub(crate) fn keep_statuses(&mut self, mut keeps: impl FnMut(&str, &mut u32) -> bool) {
        for (id, _) in self.statuses.extract_if(.., |(id, turns)| !keeps(id, turns)) {
            if !self.perks.contains(&id) {
                self.counts.remove(&id);
            }
        }
    }

    /// A count that is being kept already goes on.
    pub(crate) fn start_count(&mut self, id: &Name, rules: &Rulebook) {
        if let Some(counter) = rules.find_counter(id).filter(|_| !self.counts.contains_key(id)) {
            self.counts.insert(id.clone(), if counter.is_meter() { rules.own_stat(self, id) } else { 0 });
        }
    }

    /// The weapon in hand, and whatever it carries that is no weapon.
    pub(crate) fn items_in_use(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.ammo.is_none()).chain(self.weapon())
    }
}
