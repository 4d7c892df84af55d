//! What must hold whatever is done under the full rules, with every plugin in play.

use crate::support::{
    Skit,
    play::{full_battles, play_on, whims},
    rules, seeded, unit,
};
use bocage_rules::{Game, PropState, Rulebook, Side, Skirmish, Stat, UnitState};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_view_is_true_and_no_plugin_is_at_fault(mut battle in full_battles(), whims in whims(120)) {
        for whim in whims {
            let Ok(report) = battle.execute(&whim.legal(&battle)) else { break };
            prop_assert_eq!(report.faults(), []);
            let has_smoke = battle.zones().iter().any(|zone| battle.rules().zone(zone.kind()).unwrap().blocks_sight());
            for view in Side::BOTH.map(|side| battle.view(side)) {
                let sees = |tile| {
                    let is_near = |eye: &&_| view.stat(eye, Stat::SIGHT) >= eye.at().distance(tile);
                    view.standing(view.side()).filter(is_near).any(|eye| battle.field().sees(eye.at(), tile))
                };
                for real in battle.units() {
                    let known = view.unit(real.id());
                    prop_assert!(known.is_none_or(|known| known == real), "{:?} is {:?}", known, real);
                    prop_assert!(has_smoke || known.is_some() == (real.side() == view.side() || sees(real.at())), "{:?}", real);
                }
                for (id, prop) in battle.field().layout().props().filter(|(_, it)| !has_smoke && it.spot.tiles().any(sees)) {
                    let believed = view.field().layout().prop(id).map_or(PropState::Destroyed, |_| view.field().prop_state(id));
                    prop_assert_eq!(believed, battle.field().prop_state(id), "{:?}", prop);
                }
                prop_assert!(battle.zones().iter().all(|zone| zone.owner() != Some(view.side()) || view.zones().contains(zone)));
            }
            for load in battle.units().filter(|unit| unit.carrier().is_some()) {
                let carrier = battle.unit(load.carrier().unwrap()).unwrap();
                prop_assert!(carrier.is_standing() && carrier.at() == load.at() && load.state() == UnitState::Downed);
            }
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
