//! Random battles, and random commands to play them with.

use super::{rules, terrain::terrain};
use bocage_rules::{
    Battle, Command, Difficulty, Game, Lamp, Layout, Role, Rulebook, Side, Spawn, Spot, Target, TargetKind, Tile,
    TimeOfDay, Unit,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

/// The choices behind one command, which mean something only in a given battle.
#[derive(Clone, Copy, Debug)]
pub struct Whim {
    kind: u8,
    unit: Index,
    action: Index,
    target: Index,
}

pub fn whims(count: usize) -> impl Strategy<Value = Vec<Whim>> {
    let whim = any::<(u8, Index, Index, Index)>();
    vec(whim.prop_map(|(kind, unit, action, target)| Whim { kind, unit, action, target }), count)
}

/// One soldier of each class on each side, anywhere, some of them hurt and some of the enemy calm.
pub fn battles() -> impl Strategy<Value = Battle> {
    let soldiers = vec((any::<Index>(), 1..=100u32, any::<bool>()), 12);
    (terrain(5..16), soldiers, select(Difficulty::ALL), any::<u64>()).prop_map(
        |(terrain, soldiers, difficulty, seed)| {
            let (rules, mut layout, mut free) = (rules(), terrain.layout(), terrain.open_tiles());
            let roster = rules.class_ids().flat_map(|class| Side::BOTH.map(|side| (side, class)));
            for ((side, class), (place, health, calm)) in roster.zip(soldiers) {
                let mut spawn = Spawn::new(side, class, free.swap_remove(place.index(free.len())));
                (spawn.health, spawn.calm) = (Some(health), calm && side == Side::Axis);
                layout.spawns.push(spawn);
            }
            layout.items = free.iter().step_by(9).map(|tile| (*tile, "carbine".into())).collect();
            Battle::new(rules.clone(), layout, difficulty, seed).unwrap()
        },
    )
}

/// As [`battles`], under the full rules, with every class, perk and item on the field, and vehicles where they fit.
/// A third are by night.
pub fn full_battles() -> impl Strategy<Value = Battle> {
    let soldiers = vec((any::<Index>(), any::<Index>(), 0..=70u32, any::<bool>()), 14);
    (terrain(7..20), soldiers, any::<u64>()).prop_map(|(terrain, soldiers, seed)| {
        let (rules, mut layout, mut free) = (rules().under("full").unwrap(), terrain.layout(), terrain.open_tiles());
        let classes: Vec<_> = rules.class_ids().filter(|id| !rules.class(id).unwrap().is_vehicle()).collect();
        for (side, (place, class, health, calm)) in Side::BOTH.into_iter().cycle().zip(soldiers) {
            let mut spawn =
                Spawn::new(side, classes[class.index(classes.len())], free.swap_remove(place.index(free.len())));
            (spawn.health, spawn.calm) = (Some(health - health % 10), calm && side == Side::Axis);
            spawn.perks = ["minelayer", "digger", "quick-trigger", "veteran"].map(Into::into).into();
            spawn.items = Some([rules.class(&spawn.class).unwrap().items(), &["binoculars".into()]].concat());
            layout.spawns.push(spawn);
        }
        add_vehicles(&rules, &mut layout, &free, seed as usize);
        layout.mission.exit = free.first().map(|tile| Spot::tile(*tile));
        layout.mission.surrendering_sides = Side::BOTH.into();
        if seed % 3 == 0 {
            layout.mission.time = TimeOfDay::Night;
            layout.lamps = free.iter().step_by(31).map(|tile| Lamp::new(*tile, 2)).collect();
        }
        Battle::new(rules, layout, Difficulty::Normal, seed).unwrap()
    })
}

/// Up to two for each side, with a passenger in each that has a seat.
fn add_vehicles(rules: &Rulebook, layout: &mut Layout, free: &[Tile], draw: usize) {
    let mut places = free.iter().cycle().skip(draw % free.len()).take(free.len()).step_by(3);
    for (turn, side) in Side::BOTH.into_iter().cycle().take(4).enumerate() {
        let class = ["jeep", "half-track", "tank"][(draw % 3 + turn) % 3];
        let fits = places.any(|at| {
            layout.spawns.push(Spawn::new(side, class, *at));
            layout.check(rules).is_ok() || layout.spawns.pop().is_none()
        });
        if let Some(at) = layout.spawns.last().map(|vehicle| vehicle.at).filter(|_| fits && class != "tank") {
            let mut rider = Spawn::new(side, "infantry", at);
            (rider.aboard, rider.health) = (true, Some(40));
            layout.spawns.push(rider);
        }
    }
}

impl Whim {
    /// A command that the side's view allows.
    pub fn legal(self, battle: &Battle) -> Command {
        let view = battle.view(battle.turn());
        let ready: Vec<&Unit> = view.standing(view.side()).filter(|unit| unit.ap() > 0).collect();
        if ready.is_empty() || self.kind.is_multiple_of(16) {
            return Command::EndTurn;
        }
        let unit = *self.unit.get(&ready);
        let walks_only = self.kind.is_multiple_of(3);
        let actions = view.actions(unit).filter(|action| !walks_only || action.role() == Some(Role::Walk));
        let options = actions.map(|action| (action, view.targets(unit, action)));
        let options: Vec<_> = options.filter(|(_, targets)| !targets.is_empty()).collect();
        if options.is_empty() {
            return Command::EndTurn;
        }
        let (action, targets) = self.action.get(&options);
        Command::act(unit.id(), action.id(), *self.target.get(targets))
    }

    /// Any unit, any action and any target, which the rules mostly refuse.
    pub fn wild(self, battle: &Battle) -> Command {
        let units: Vec<_> = battle.units().map(Unit::id).collect();
        let (action, place) = (self.action.get(battle.rules().actions()), self.target.index(400) as i32);
        let tile = Tile::new(place % 20 - 2, place / 20 - 2);
        let target = match (self.kind % 8, action.target_kind()) {
            (0, _) => Target::None,
            (1, _) | (3.., TargetKind::Tile) => Target::Tile(tile),
            _ => Target::Unit(*self.target.get(&units)),
        };
        let waypoints = if self.kind > 230 { vec![tile.offset(1, -1)] } else { Vec::new() };
        Command::act_via(*self.unit.get(&units), action.id(), target, waypoints)
    }

    /// Plays a legal command or, now and then, takes one back. Nothing follows the end of the battle.
    pub fn play(self, game: &mut Game) {
        if self.kind % 4 == 1 && game.can_undo() {
            game.undo().unwrap();
        } else if game.battle().winner().is_none() {
            game.execute(self.legal(game.battle())).unwrap();
        }
    }
}

pub fn play_on(mut game: Game, whims: &[Whim]) -> Game {
    whims.iter().for_each(|whim| whim.play(&mut game));
    game
}
