use crate::support::{
    Skit,
    play::{battles, whims},
    seeded, unit,
};
use bocage_rules::{Battle, Event, Holder, Side, Tile, Unit, View};
use proptest::prelude::*;

/// All that can be asked of a view.
fn picture(view: &View) -> String {
    let tiles = view.field().tiles_within(Tile::new(0, 0), u32::MAX);
    let scouted: Vec<_> = tiles.map(|tile| view.last_scouted(tile)).collect();
    let units = (view.units().collect::<Vec<_>>(), view.last_seen().collect::<Vec<_>>());
    let ground =
        (view.zones(), view.ground_items().collect::<Vec<_>>(), view.field().changed_props().collect::<Vec<_>>());
    format!("{:?}", (view.turn(), view.round(), view.winner(), view.decision_seed(), units, ground, scouted))
}

/// Sight as the terrain and smoke truly are. With smoke about, only bounds on it are known here.
fn surely_sees(battle: &Battle, side: Side, tile: Tile, smoke: bool) -> Option<bool> {
    let mut watchers = battle.units().filter(|unit| unit.side() == side && unit.is_standing()).map(Unit::at);
    let clear = watchers.any(|at| at.distance(tile) <= battle.rules().sight_range() && battle.field().sees(at, tile));
    (!clear || !smoke).then_some(clear)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_view_holds_the_truth_of_what_it_sees_and_no_more(mut battle in battles(), whims in whims(80)) {
        let mut smoke_until = 0;
        for whim in whims {
            let Ok(report) = battle.execute(&whim.legal(&battle)) else { break };
            for event in report.events() {
                if let Event::ZonePlaced { zone, .. } = event {
                    smoke_until = smoke_until.max(battle.round() + zone.turns());
                }
            }
            for side in Side::BOTH {
                let view = battle.view(side);
                let sees = |tile| surely_sees(&battle, side, tile, battle.round() <= smoke_until);
                for real in battle.units() {
                    let known = view.unit(real.id());
                    prop_assert!(known.is_none_or(|known| known == real), "{:?} is {:?}", known, real);
                    let expected = if real.side() == side { Some(true) } else { sees(real.at()) };
                    prop_assert!(expected.is_none_or(|expected| expected == known.is_some()), "{:?}", real);
                }
                for (id, prop) in battle.field().layout().props() {
                    if prop.spot.tiles().any(|tile| sees(tile) == Some(true)) {
                        prop_assert_eq!(view.field().prop_state(id), battle.field().prop_state(id));
                    }
                }
                let enemys = battle.view(side.opponent());
                for own in view.standing(side) {
                    for enemy in view.standing(side.opponent()) {
                        let (a, b) = (own.at(), enemy.at());
                        let mutual = enemys.unit(own.id()).is_some() && enemys.sees(b, a);
                        prop_assert_eq!(view.sees(a, b), mutual, "from {} to {}", a, b);
                        prop_assert!(!mutual || !own.is_calm() && view.field().protection(b, a) == battle.field().protection(b, a));
                    }
                }
            }
        }
    }

    #[test]
    fn a_view_can_be_rebuilt_from_the_events_told(mut battle in battles(), whims in whims(80)) {
        let mut followers = Side::BOTH.map(|side| battle.view(side).clone());
        for whim in whims {
            let Ok(report) = battle.execute(&whim.legal(&battle)) else { break };
            for follower in &mut followers {
                report.told(follower.side()).for_each(|event| follower.apply(event));
                prop_assert_eq!(picture(follower), picture(battle.view(follower.side())));
            }
        }
    }
}

fn corner() -> Skit {
    Skit::on(".... ###. ###. ###. ###.").ally("able", [0, 0], "")
}

#[test]
fn a_side_is_told_nothing_of_what_happens_out_of_sight() {
    let skit = corner().enemy("fritz", [3, 4], "stock = { ammo = 0 }").with("item", "kind = 'carbine'; at = [3, 3]");
    let game = skit.game(&["end", "fritz interact 3,3", "fritz reload"]);
    assert_eq!(game.history().skip(1).flat_map(|(_, report)| report.told(Side::Allies)).count(), 0);
    assert_eq!(skit.refusal(&["able shoot fritz"]), "refusal-unseen");

    let lying = Holder::Ground(Tile::new(3, 3));
    assert_eq!(Side::BOTH.map(|side| skit.battle(&[]).view(side).items(lying).len()), [0, 1]);
}

#[test]
fn an_enemy_that_leaves_sight_is_marked_where_it_was_last_seen() {
    let battle = corner().enemy("fritz", [2, 0], "").battle(&["end", "fritz move 3,4"]);
    let view = battle.view(Side::Allies);
    assert_eq!(view.unit(unit(&battle, "fritz").id()), None);
    // From 3,1 it still leans round the corner.
    assert_eq!(view.last_seen().map(|(mark, round)| (mark.at(), round)).collect::<Vec<_>>(), [(Tile::new(3, 1), 1)]);
}

#[test]
fn an_enemys_orders_are_not_seen_with_it() {
    let battle = corner().enemy("fritz", [2, 0], "brain = 'careful'; patrol = [[3, 4]]").battle(&[]);
    let orders =
        |side| battle.view(side).unit(unit(&battle, "fritz").id()).map(|unit| (unit.brain(), unit.patrol_goal()));
    assert_eq!(orders(Side::Axis), Some((Some("careful"), Some(Tile::new(3, 4)))));
    assert_eq!(orders(Side::Allies), Some((None, None)));
}
