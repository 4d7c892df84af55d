//! What is worked out about a vehicle for one decision: where it can get to, and how best to face there.

use super::{Board, Route, armour::Menace};
use bocage_rules::{Direction, Role, Target, Tile, Unit};
use std::{cell::RefCell, collections::BTreeMap};

/// What it is worth, in points of health, to face the way that leads on.
const FACING_ON: f64 = 2.0;

pub struct Driver<'a> {
    board: &'a Board<'a>,
    vehicle: &'a Unit,
    menaces: Vec<Menace<'a>>,
    /// The facings in which it can end a drive at each place.
    ends: BTreeMap<Tile, Vec<Direction>>,
    /// For each place, the facing that is chosen there and what each menace could then do.
    chosen: RefCell<BTreeMap<Tile, (Direction, Vec<f64>)>>,
}

impl<'a> Driver<'a> {
    pub fn new(board: &'a Board<'a>, vehicle: &'a Unit) -> Self {
        let (view, mut ends) = (board.view, BTreeMap::<_, Vec<_>>::new());
        for target in view.action_for(vehicle, Role::Walk).map(|walk| view.targets(vehicle, walk)).unwrap_or_default() {
            if let Target::Facing(tile, facing) = target {
                ends.entry(tile).or_default().push(facing);
            }
        }
        let menaces = board.threats.iter().filter_map(|threat| Menace::new(view, threat, vehicle)).collect();
        Self { board, vehicle, menaces, ends, chosen: RefCell::default() }
    }

    /// The way to face at the end of a drive: the safest, and of those the one that leads on.
    pub fn facing_at(&self, tile: Tile, route: Option<&Route>) -> Direction {
        self.choose(tile, route, |(facing, _)| *facing)
    }

    /// What an enemy could do to it at the end of a drive.
    pub fn exposure_at(&self, tile: Tile, route: Option<&Route>, enemy: &Unit) -> f64 {
        let place = self.menaces.iter().position(|it| it.threat().enemy.id() == enemy.id());
        place.map_or(0.0, |place| self.choose(tile, route, |(_, harms)| harms[place]))
    }

    /// What an enemy could do to it as it stands.
    pub fn exposure_now(&self, enemy: &Unit) -> f64 {
        let menace = self.menaces.iter().find(|it| it.threat().enemy.id() == enemy.id());
        menace.map_or(0.0, |it| it.by_facing(self.board.view, self.vehicle)[self.vehicle.facing() as usize])
    }

    fn choose<T>(&self, tile: Tile, route: Option<&Route>, read: impl Fn(&(Direction, Vec<f64>)) -> T) -> T {
        let find = || {
            let there = self.vehicle.supposing(tile, 0);
            let harms: Vec<_> = self.menaces.iter().map(|it| it.by_facing(self.board.view, &there)).collect();
            let cost = |facing: &Direction| {
                let leads_on = route.is_some_and(|route| route.cost(tile.toward(*facing)) < route.cost(tile));
                harms.iter().map(|it| it[*facing as usize]).sum::<f64>() - FACING_ON * f64::from(leads_on)
                    + f64::from(*facing != self.vehicle.facing()) / 2.0
            };
            let facings = self.ends.get(&tile).into_iter().flatten().copied();
            let facing = facings.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(self.vehicle.facing());
            (facing, harms.iter().map(|it| it[facing as usize]).collect())
        };
        read(self.chosen.borrow_mut().entry(tile).or_insert_with(find))
    }
}
