//! What is worked out about one unit for one decision, whatever its brain.

use super::{Board, Threat, driver::Driver, hazards::Hazards, route::Routes, stealth::Stealth};
use bocage_rules::{ActionInfo, Role, Target, Tile, Unit};
use std::cell::OnceCell;

pub struct Soldier<'a> {
    pub board: &'a Board<'a>,
    pub unit: &'a Unit,
    pub routes: Routes<'a>,
    pub actions: Vec<&'a ActionInfo>,
    weapon_range: OnceCell<u32>,
    stream: OnceCell<u64>,
    near: OnceCell<Near<'a>>,
    stride: u32,
    /// How many of the nearest enemies it thinks of, if not all.
    attention: Option<usize>,
    hazards: OnceCell<Hazards<'a>>,
    gauntlet: OnceCell<Hazards<'a>>,
    stealth: OnceCell<Stealth<'a>>,
    driver: OnceCell<Driver<'a>>,
    is_ride_over: OnceCell<bool>,
    worst_hurt_friend: OnceCell<Option<&'a Unit>>,
}

/// Who can bear on the tiles that a unit may walk to. Leaving out the rest keeps a large battle quick.
pub struct Near<'a> {
    pub friends: Vec<&'a Unit>,
    pub threats: Vec<&'a Threat<'a>>,
}

impl<'a> Soldier<'a> {
    pub fn new(board: &'a Board<'a>, unit: &'a Unit) -> Self {
        let actions: Vec<_> = board.view.actions(unit).collect();
        let walks = actions.iter().filter(|action| action.role() == Some(Role::Walk));
        let stride = walks.map(|walk| board.view.stride(unit, walk)).max().unwrap_or(0);
        let (routes, (weapon_range, stream, near, hazards, gauntlet, stealth, driver, is_ride_over)) =
            (Routes::new(board, unit, stride), Default::default());
        Self {
            board,
            unit,
            routes,
            actions,
            weapon_range,
            stream,
            near,
            stride,
            attention: None,
            hazards,
            gauntlet,
            stealth,
            driver,
            is_ride_over,
            worst_hurt_friend: OnceCell::new(),
        }
    }

    pub fn with_attention(self, attention: Option<usize>) -> Self {
        Self { attention, ..self }
    }

    /// Whether an enemy is among those that the unit thinks of.
    pub fn heeds(&self, target: Target) -> bool {
        let Some((Target::Unit(id), _)) = Some(target).zip(self.attention) else { return true };
        let is_friend = self.board.view.unit(id).is_some_and(|it| it.side() == self.unit.side());
        is_friend || self.near().threats.iter().any(|threat| threat.enemy.id() == id)
    }

    pub fn gauntlet(&self) -> &Hazards<'a> {
        self.gauntlet.get_or_init(|| Hazards::gauntlet(self.board, self.unit, self.stride))
    }

    pub fn hazards(&self) -> &Hazards<'a> {
        self.hazards.get_or_init(|| Hazards::new(self.board, self.unit, self.stride))
    }

    pub fn stealth(&self) -> &Stealth<'a> {
        self.stealth.get_or_init(|| Stealth::new(self.board, self.unit, self.stride))
    }

    fn driver(&self) -> Option<&Driver<'a>> {
        self.unit.is_vehicle().then(|| self.driver.get_or_init(|| Driver::new(self.board, self.unit)))
    }

    /// What a walk to a tile is aimed at. A vehicle says how to face there.
    pub fn destination(&self, tile: Tile) -> Target {
        self.driver().map_or(Target::Tile(tile), |it| Target::Facing(tile, it.facing_at(tile, self.routes.heading())))
    }

    /// What an enemy's best attack would do to the unit after a walk to a tile, or as it `stays`. The dark is
    /// no help to one who `is_shown`.
    pub fn exposure(&self, threat: &Threat, tile: Tile, stays: bool, is_shown: bool) -> f64 {
        match self.driver() {
            None => threat.shot_at(tile, is_shown),
            Some(driver) if stays => driver.exposure_now(threat.enemy),
            Some(driver) => driver.exposure_at(tile, self.routes.heading(), threat.enemy),
        }
    }

    pub fn is_ride_over(&self, find: impl FnOnce() -> bool) -> bool {
        *self.is_ride_over.get_or_init(find)
    }

    pub fn worst_hurt_friend(&self) -> Option<&'a Unit> {
        *self.worst_hurt_friend.get_or_init(|| self.board.worst_hurt_friend(self.unit))
    }

    pub fn near(&self) -> &Near<'a> {
        self.near.get_or_init(|| {
            let (board, sight) = (self.board, self.board.view.rules().sight_range());
            let is_within =
                |other: &Unit, range| other.id() != self.unit.id() && other.at().distance(self.unit.at()) <= range;
            let mut threats: Vec<_> =
                board.threats.iter().filter(|threat| is_within(threat.enemy, sight.saturating_mul(2))).collect();
            if let Some(attention) = self.attention {
                threats.sort_by_key(|threat| (threat.age.is_some(), threat.enemy.distance(self.unit)));
                threats.truncate(attention);
            }
            Near { friends: board.friends.iter().copied().filter(|friend| is_within(friend, sight)).collect(), threats }
        })
    }

    /// The range of the unit's plain attack or, lacking one, its longest.
    pub fn weapon_range(&self) -> u32 {
        *self.weapon_range.get_or_init(|| {
            let ranges = self.actions.iter().filter_map(|action| {
                Some((action.role() == Some(Role::Attack), self.board.view.range(self.unit, action)?))
            });
            ranges.max().map_or(0, |(_, range)| range)
        })
    }

    /// Sets this unit's dice apart from its friends'. It is never 0, which is the squad's.
    pub fn stream(&self) -> u64 {
        let is_earlier = |other: &&Unit| other.side() == self.unit.side() && other.id() <= self.unit.id();
        *self.stream.get_or_init(|| self.board.view.units().filter(is_earlier).count() as u64)
    }
}
