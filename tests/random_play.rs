//! Battles of random commands, legal and not, on the shipped missions and on generated maps.

use bocage as _;
use bocage_rules::{
    Battle, Command, Difficulty, Direction, FieldSize, Game, Ground, Item, Landscape, Layout, Progress, Prop,
    PropState, Rulebook, Side, Skirmish, Spawn, Spot, Stat, Target, Tile, Unit, UnitState,
};
use bocage_stage::Levels;
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;
use std::{collections::BTreeSet, ops::Range, sync::Arc};

const COMMANDS: usize = 100;
/// The full health of the class that has least.
const WEAKEST: u32 = 70;
const PERKS: [&str; 4] = ["minelayer", "digger", "quick-trigger", "veteran"];

/// Every other battle is a skirmish. Most start with the squad among the enemy, since random walks seldom meet.
fn start(rules: &Arc<Rulebook>, missions: &[Layout], dice: &mut Pcg32) -> Layout {
    let skirmish = Skirmish::new(dice.random()).with_kind(*Landscape::ALL.choose(dice).unwrap());
    let set = rules.under(Rulebook::SETS.choose(dice).unwrap()).unwrap();
    let mut layout = match dice.random() {
        true => skirmish.with_size(*FieldSize::ALL.choose(dice).unwrap()).layout_for(&set),
        false => missions.choose(dice).unwrap().clone(),
    };
    let rules = rules.for_mission(&layout.mission).unwrap();
    let is_on_foot = |spawn: &Spawn| !spawn.aboard && !rules.class(&spawn.class).unwrap().is_vehicle();
    if dice.random_ratio(3, 4) {
        let enemies: Vec<_> = layout.spawns.iter().filter(|it| it.side == Side::Axis && !it.reserve).collect();
        let (field, centre) = (layout.field(rules).unwrap(), enemies.choose(dice).unwrap().at);
        let is_free =
            |tile: &Tile| field.is_open(*tile) && layout.spawns.iter().all(|it| !rules.spot_of(it).contains(*tile));
        let mut free: Vec<_> = field.tiles_within(centre, 6).filter(is_free).collect();
        free.shuffle(dice);
        let squad = layout.spawns.iter_mut().filter(|spawn| spawn.side == Side::Allies && is_on_foot(spawn));
        squad.zip(&free).for_each(|(spawn, tile)| spawn.at = *tile);
        // Few missions have one of their own.
        layout.spawns.iter_mut().filter(|it| it.class == *"rifleman").take(1).for_each(|it| it.class = "flamer".into());
        for spawn in &mut layout.spawns {
            spawn.health = Some(dice.random_range(1..=WEAKEST));
            if rules.set() == "full" && is_on_foot(spawn) {
                spawn.perks.extend(PERKS.choose(dice).map(|perk| (*perk).into()));
                let kit = rules.class(&spawn.class).unwrap().items().iter().cloned();
                spawn.items = Some(kit.chain(dice.random_ratio(1, 6).then(|| "binoculars".into())).collect());
            }
        }
        layout.mission.spare_ammo = dice.random::<bool>().then_some(1);
    }
    layout
}

fn legal(battle: &Battle, dice: &mut Pcg32) -> Command {
    let view = battle.view(battle.turn());
    let ready: Vec<_> = view.standing(view.side()).filter(|unit| unit.ap() > 0).collect();
    let Some(unit) = ready.choose(dice) else { return Command::EndTurn };
    let mut actions: Vec<_> = view.actions(unit).collect();
    actions.shuffle(dice);
    let command = actions
        .iter()
        .find_map(|action| Some(Command::act(unit.id(), action.id(), *view.targets(unit, action).choose(dice)?)));
    command.unwrap_or(Command::EndTurn)
}

/// Any unit, action, target and waypoints.
fn wild(battle: &Battle, dice: &mut Pcg32) -> Command {
    let units: Vec<_> = battle.units().collect();
    let (unit, other) = (units.choose(dice).unwrap(), units.choose(dice).unwrap());
    let reach = *[1, 1, 5, 5, 60, i32::MAX].choose(dice).unwrap();
    let tiles = [(); 3].map(|()| {
        let [x, y] = [(); 2].map(|()| dice.random_range(-reach..=reach));
        unit.at().offset(x, y).on_floor(unit.at().floor() + [0, 0, 0, 1, -1, 9].choose(dice).unwrap())
    });
    let faced = Target::Facing(tiles[2], *Direction::ALL.choose(dice).unwrap());
    let target = *[Target::None, Target::Unit(other.id()), Target::Tile(tiles[2]), faced].choose(dice).unwrap();
    let waypoints = tiles[..*[0, 0, 0, 1, 2].choose(dice).unwrap()].to_vec();
    Command::act_via(unit.id(), battle.rules().actions().choose(dice).unwrap().id(), target, waypoints)
}

fn assert_in_order(battle: &Battle) {
    let (rules, mut taken) = (battle.rules(), BTreeSet::new());
    let leaders = battle.units().filter(|unit| ["officer", "sergeant"].contains(&unit.class())).count() as u32;
    for unit in battle.units() {
        let view = battle.view(unit.side());
        let has_health = !matches!(unit.state(), UnitState::Downed | UnitState::Dead);
        assert_eq!(has_health, (1..=view.full_health(unit)).contains(&unit.health()), "{unit:?}");
        if unit.is_standing() && !unit.is_aboard() {
            assert!(unit.spot().tiles().all(|tile| taken.insert(tile)), "{unit:?}");
            assert!(unit.is_vehicle() || battle.field().is_open(unit.at()), "{unit:?}");
        }
        if unit.is_vehicle() && unit.is_standing() {
            assert_has_room(battle, unit);
        }
        if unit.is_aboard() {
            let vehicle = battle.unit(unit.carrier().unwrap()).unwrap();
            assert!(
                vehicle.is_standing() && (vehicle.side(), vehicle.spot()) == (unit.side(), unit.spot()),
                "{unit:?}"
            );
        }
        assert!(unit.ap() <= view.stat(unit, Stat::ACTION_POINTS) + leaders, "{unit:?}");
        let weapons = unit.items().iter().filter(|item| item.ammo().is_some());
        assert!(weapons.count() <= rules.carried_items(), "{unit:?}");
        let fits = |item: &Item| item.ammo() <= rules.item(item.kind()).unwrap().capacity();
        assert!(unit.items().iter().all(fits), "{unit:?}");
        let can_watch = unit.stock(Item::AMMO) > 0 && view.actions(unit).any(|action| action.id() == "overwatch");
        assert!(can_watch || !unit.has_status("overwatch"), "{unit:?}");
    }
    Side::BOTH.into_iter().for_each(|side| assert_knows_what_it_should(battle, side));
}

/// A vehicle is on the ground, with no prop or downed man under it, and no more passengers than seats.
fn assert_has_room(battle: &Battle, vehicle: &Unit) {
    let (field, seats) = (battle.field(), battle.rules().class(vehicle.class()).unwrap().seats());
    for tile in vehicle.spot().tiles() {
        assert!(
            tile.floor() == 0 && field.contains(tile) && field.layout().ground_at(tile) != Ground::Water,
            "{vehicle:?}"
        );
        let is_under =
            |prop: &Prop| prop.spot.tiles().all(|at| vehicle.covers(at)) || matches!(prop.spot, Spot::Tiles(..));
        let mut props =
            field.props_at(tile).filter(|(id, prop)| field.prop_state(*id) != PropState::Open && is_under(prop));
        assert!(props.next().is_none(), "{vehicle:?}");
    }
    let lies_under = |it: &Unit| it.state() == UnitState::Downed && it.carrier().is_none() && vehicle.covers(it.at());
    assert!(!battle.units().any(lies_under), "{vehicle:?}");
    assert!(battle.view(vehicle.side()).passengers(vehicle).count() <= seats, "{vehicle:?}");
}

fn assert_knows_what_it_should(battle: &Battle, side: Side) {
    let (view, enemys) = (battle.view(side), battle.view(side.opponent()));
    for own in view.standing(side) {
        for enemy in view.standing(side.opponent()) {
            // The calm see less, and so does whoever looks into the dark.
            let is_plain = !view.is_night() && !enemy.is_calm();
            let is_even = is_plain && view.stat(own, Stat::SIGHT) == view.stat(enemy, Stat::SIGHT);
            let mutual = enemys.unit(own.id()).is_some() && enemys.sight_line(enemy, own).is_some();
            assert!(!is_even || view.sight_line(own, enemy).is_some() == mutual, "{own:?} and {enemy:?}");
        }
    }
    let listed = view.field().layout().objectives.iter().filter(|objective| !objective.kind.is_empty());
    assert!(listed.eq(view.objectives().map(|(objective, _)| objective)), "a hidden objective shows");
    let is_cleared = enemys.standing(side.opponent()).next().is_none();
    for (objective, progress) in view.objectives().filter(|(it, _)| it.side == side && it.kind == *"clear") {
        assert_eq!(progress == Progress::DONE, is_cleared, "{objective:?}");
    }
}

/// No action makes grenades, so the units that were there before never hold more than there were.
fn grenades(battle: &Battle, units: usize) -> u32 {
    battle.units().take(units).map(|unit| unit.stock("grenades")).sum()
}

fn fight(rules: &Arc<Rulebook>, layout: Layout, dice: &mut Pcg32) -> Game {
    let lying = layout.items.iter().filter(|(_, kind)| kind == "grenade").count() as u32;
    let difficulty = *Difficulty::ALL.choose(dice).unwrap();
    let mut game = Game::new(Battle::new(rules.clone(), layout, difficulty, dice.random()).unwrap());
    let units = game.battle().units().count();
    let most_grenades = grenades(game.battle(), units) + lying;
    for _ in 0..COMMANDS {
        let before = game.battle().clone();
        match game.execute(wild(&before, dice)) {
            Ok(report) => assert_eq!(report.faults(), []),
            Err(refusal) => assert!(!refusal.is_fault() && *game.battle() == before, "{refusal:?}"),
        }
        assert_in_order(game.battle());
        if game.battle().winner().is_some() {
            break;
        }
        let (side, command) = (game.battle().turn(), legal(game.battle(), dice));
        assert_eq!(game.execute(command.clone()).unwrap().faults(), []);
        if game.can_undo() && dice.random_ratio(1, 5) {
            game.undo().unwrap();
        }
        let battle = game.battle();
        assert_in_order(battle);
        assert!(command != Command::EndTurn || battle.turn() != side || battle.winner().is_some());
        let most_ap = (battle.rules().action_points() + 1) as usize * battle.units().count();
        assert!(battle.view(battle.turn()).actors().len() <= most_ap, "the turn goes on for ever");
        assert!(battle.units().count() > units || grenades(battle, units) <= most_grenades);
    }
    assert_eq!(game.verify(), Ok(()));
    assert!(Game::from_save(&game.to_save().unwrap(), game.battle().rules()).unwrap() == game);
    game
}

fn fight_all(seeds: Range<u64>) {
    let (rules, levels) = (Rulebook::standard().unwrap(), Levels::open().unwrap());
    let missions: Vec<_> = Levels::mission_ids().iter().map(|id| levels.load(id.as_ref()).unwrap()).collect();
    let (mut used, mut upstairs) = (BTreeSet::new(), false);
    for seed in seeds {
        println!("seed {seed}");
        let dice = &mut Pcg32::seed_from_u64(seed);
        let game = fight(&rules, start(&rules, &missions, dice), dice);
        for (command, _) in game.history() {
            if let Command::Act { action, .. } = command {
                used.insert(action.clone());
            }
        }
        upstairs |= game.battle().units().map(Unit::at).any(|tile| tile.floor() > 0);
    }
    let full = rules.under("full").unwrap();
    let unused: Vec<_> = full.actions().iter().map(|action| action.id()).filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty() && upstairs, "these battles prove nothing of {unused:?}");
}

#[test]
fn random_commands_keep_a_battle_in_order() {
    fight_all(0..80);
}

#[test]
#[ignore = "it takes minutes"]
fn ten_thousand_battles() {
    fight_all(0..10_000);
}
