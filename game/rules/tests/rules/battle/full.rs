//! What must hold whatever is done under the full rules, with every plugin in play.

use crate::support::{
    Skit,
    play::{full_battles, play_on, whims},
    rules, seeded, unit,
};
use bocage_rules::{Battle, Game, PropState, Rulebook, Side, Skirmish, Spot, Tile, Unit, UnitState};
use proptest::prelude::*;

/// Nobody shares a tile with a vehicle, and the field bars just the tiles that vehicles and props take up.
fn assert_room_for_all(battle: &Battle) {
    let on_the_ground = || battle.units().filter(|unit| !unit.is_out() && unit.carrier().is_none());
    let (field, view) = (battle.field(), battle.view(Side::Allies));
    for tile in field.tiles_within(Tile::new(0, 0), u32::MAX).filter(|tile| field.is_surface(*tile)) {
        let here: Vec<_> = on_the_ground().filter(|unit| unit.covers(tile)).collect();
        let has_vehicle = here.iter().any(|unit| unit.is_vehicle());
        let has_prop = field.props_at(tile).any(|(_, prop)| matches!(prop.spot, Spot::Tiles(..)));
        assert!(!has_vehicle || here.len() == 1 && !has_prop, "{here:?}");
        assert_eq!(field.is_open(tile), !has_vehicle && !has_prop, "{tile}");
        assert!(view.standing_at(tile).is_none_or(|unit| unit.is_vehicle() != view.field().is_open(tile)), "{tile}");
    }
    for vehicle in battle.units().filter(|unit| unit.is_vehicle()) {
        let seats = battle.rules().class(vehicle.class()).unwrap().seats();
        assert!(
            battle.view(vehicle.side()).passengers(vehicle).count() <= seats && vehicle.state() != UnitState::Downed
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_view_is_true_and_no_plugin_is_at_fault(mut battle in full_battles(), whims in whims(120)) {
        for whim in whims {
            let Ok(report) = battle.execute(&whim.legal(&battle)) else { break };
            prop_assert_eq!(report.faults(), []);
            let has_smoke = battle.zones().iter().any(|zone| battle.rules().zone(zone.kind()).unwrap().blocks_sight());
            for view in Side::BOTH.map(|side| battle.view(side)) {
                // Sight is asked afresh, so that what was kept up step by step can be held to it.
                let sees_unit = |seen: &Unit| view.standing(view.side()).any(|eye| view.perceives(eye, seen));
                let sees = |tile| battle.units().filter(|it| it.size() == 1 && !it.has_status("shown")).take(1).any(|it| sees_unit(&it.supposing(tile, 0)));
                for real in battle.units() {
                    let known = view.unit(real.id());
                    prop_assert!(known.is_none_or(|known| known == real), "{:?} is {:?}", known, real);
                    prop_assert!(!real.is_standing() || real.side() == view.side() || has_smoke || view.standing(view.side()).all(|eye| !eye.is_calm() || !view.perceives(eye, real)));
                    prop_assert!(has_smoke || known.is_some() == (real.side() == view.side() || sees_unit(real)), "{:?}", real);
                }
                for (id, prop) in battle.field().layout().props().filter(|(_, it)| !has_smoke && it.spot.tiles().any(sees)) {
                    let believed = view.field().layout().prop(id).map_or(PropState::Destroyed, |_| view.field().prop_state(id));
                    prop_assert_eq!(believed, battle.field().prop_state(id), "{:?}", prop);
                }
                prop_assert!(battle.zones().iter().all(|zone| zone.owner() != Some(view.side()) || view.zones().contains(zone)));
            }
            for load in battle.units().filter(|unit| unit.carrier().is_some()) {
                let carrier = battle.unit(load.carrier().unwrap()).unwrap();
                let state = if carrier.is_vehicle() { UnitState::Standing } else { UnitState::Downed };
                prop_assert!(carrier.is_standing() && carrier.spot() == load.spot() && load.state() == state, "{:?}", load);
            }
            assert_room_for_all(&battle);
        }
    }

    #[test]
    fn a_save_verifies_and_plays_on_alike(battle in full_battles(), before in whims(60), after in whims(40)) {
        let game = play_on(Game::new(battle), &before);
        let loaded = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
        prop_assert_eq!((loaded.battle().rules().set(), loaded.verify()), ("full", Ok(())));
        prop_assert!(play_on(loaded, &after) == play_on(game, &after));
    }
}

#[test]
fn basic_keeps_its_seventeen_actions_and_six_classes() {
    let basic = rules();
    assert_eq!(
        (basic.set(), basic.actions().len(), basic.class_ids().count(), basic.perks().count()),
        ("basic", 17, 6, 0)
    );
    assert!(basic.under("ful").err().unwrap().to_string().contains("the nearest is `full`"));
}

#[test]
fn a_prop_placed_out_of_sight_is_unknown_until_it_is_seen() {
    let skit = Skit::on(".... ###. ###. ###. ....").key("rules = 'full'").ally("able", [0, 0], "");
    let skit = skit.enemy("fritz", [0, 4], "perks = ['digger']").enemy("hans", [1, 0], "perks = ['digger']");
    let placed = |orders: &[&str]| {
        let game = Game::from_save(&skit.game(orders).to_save().unwrap(), &rules()).unwrap();
        Side::BOTH.map(|side| game.battle().view(side).field().layout().props().count() - 9)
    };
    let orders = ["end", "fritz sandbags 1,4", "hans sandbags 0,0", "end", "able move 3,2", "able move 3,4"];
    assert_eq!([placed(&orders[..2]), placed(&orders[..4]), placed(&orders)], [[0, 1], [1, 2], [2, 2]]);
}

#[test]
fn a_soldier_faces_the_way_of_his_last_step_or_shot() {
    let skit = Skit::on("... ... ...").ally("able", [1, 1], "facing = 'North'").enemy("fritz", [0, 1], "");
    let facing = |orders: &[&str]| format!("{:?}", unit(&skit.battle(orders), "able").facing());
    assert_eq!([facing(&[]), facing(&["able move 1,2"]), facing(&["able shoot fritz"])], ["North", "South", "West"]);
}

#[test]
fn a_skirmish_has_the_same_terrain_under_every_set() {
    for skirmish in (0..9).map(Skirmish::new) {
        let first = skirmish.layout();
        for set in Rulebook::SETS {
            let rules = rules().under(set).unwrap();
            let layout = skirmish.layout_for(&rules);
            assert!(layout.props().eq(first.props()) && layout.ground == first.ground, "{skirmish}");
            assert_eq!(
                (layout.problems(&rules), layout.spawns == first.spawns),
                (vec![], set == "basic"),
                "{skirmish}"
            );
        }
    }
}

#[test]
fn a_vehicle_that_does_not_fit_is_refused() {
    for (units, cause) in [
        ("{ class = 'tank', at = [4, 0] }", "reaches outside the field"),
        ("{ class = 'tank', at = [1, 1] }", "it does not fit"),
        (
            "{ class = 'tank', at = [0, 0] }, { id = 'b', side = 'allies', class = 'medic', at = [1, 1] }",
            "another unit stands",
        ),
        (
            "{ class = 'medic', at = [1, 1], health = 0 }, { id = 'b', side = 'axis', class = 'jeep', at = [0, 0] }",
            "another unit is on",
        ),
        (
            "{ class = 'tank', at = [0, 0] }, { id = 'b', side = 'allies', class = 'medic', aboard = 'a' }",
            "no seat left",
        ),
        ("{ class = 'jeep', at = [0, 0] }, { id = 'b', side = 'axis', class = 'medic', aboard = 'a' }", "other side's"),
        (
            "{ class = 'medic', at = [0, 0] }, { id = 'b', side = 'allies', class = 'medic', aboard = 'a' }",
            "no vehicle is there",
        ),
        ("{ class = 'medic', aboard = 'jep' }", "unknown unit `jep`"),
        ("{ class = 'medic' }", "missing field `at`"),
    ] {
        let units = units.replacen('{', "{ id = 'a', side = 'allies',", 1);
        let text = format!("rules = 'full'\nmap = \"\"\"\n.....\n.....\n..#..\n\"\"\"\nunit = [{units}]");
        let error = bocage_rules::Scenario::parse(&text, rules()).err().map(|it| it.to_string()).unwrap_or_default();
        assert!(error.contains(cause), "{units}: {error}");
    }
}

#[test]
fn a_skirmish_with_vehicles_is_sound_and_has_them_only_under_full() {
    for skirmish in (0..12).map(|seed| Skirmish::new(seed).with_kind(bocage_rules::Landscape::Armour)) {
        for (set, vehicles) in [("basic", 0), ("full", 3)] {
            let rules = rules().under(set).unwrap();
            let layout = skirmish.layout_for(&rules);
            let found = layout.spawns.iter().filter(|it| rules.class(&it.class).unwrap().is_vehicle()).count();
            assert_eq!((layout.problems(&rules), found), (vec![], vehicles), "{skirmish}");
        }
    }
}

#[test]
fn a_skirmish_by_night_has_the_terrain_of_the_day_and_some_lamps() {
    let rules = rules().under("full").unwrap();
    for day in (0..9).map(Skirmish::new) {
        let name = format!("{day}:night");
        let night = Skirmish::parse(&name).unwrap().unwrap();
        let [by_day, by_night] = [day, night].map(|skirmish| skirmish.layout_for(&rules));
        assert!(by_night.props().eq(by_day.props()) && by_night.spawns == by_day.spawns, "{name}");
        assert_eq!((night.to_string(), by_night.problems(&rules)), (name, vec![]));
        assert!(by_day.lamps.is_empty() && !by_night.lamps.is_empty());
    }
}
