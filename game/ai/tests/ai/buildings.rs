//! Doors, stairs and height.

use crate::support::*;
use bocage_rules::Tile;

/// A house on the two western columns, with a window to the east on each floor and a door below.
const HOUSE: &str = "floors = ['''\n..______\n..______''']
    stairs = [{ from = [0, 1], to = [0, 0, 1] }]
    edge = [
        { at = [1, 0], side = 'east', kind = 'window' }, { at = [1, 1], side = 'east', kind = 'door' },
        { at = [1, 0, 1], side = 'east', kind = 'window' }, { at = [1, 1, 1], side = 'east', kind = 'wall' },
    ]";

#[test]
fn it_climbs_to_the_upstairs_window_to_shoot() {
    let units = ["a medic 0,1 stock.smoke = 0", "X medic 5,0"];
    for brain in ["hard", "expert"] {
        let orders = play_turn(&mut battle(&open(8, 2), &units, HOUSE), &mut captain(brain));
        assert!(orders.len() == 2 && orders[0].ends_with(",0,1") && orders[1] == "a shoot X", "{brain}: {orders:?}");
    }
}

#[test]
fn overlooks_counts_the_enemies_seen_below() {
    let text = "version = 1\ncombine = 'sum'\n[[option]]\nname = 'x'\nscores = 'tile'\n\
        considerations = [{ property = 'overlooks', weight = 2 }]";
    let field = battle(&open(8, 2), &["a medic 1,0", "X medic 5,0"], HOUSE);
    let thoughts = captain_of_text(text).explain(field.view(field.turn()));
    let score = |tile| thoughts.tile_scores().iter().find(|(it, _)| *it == tile).unwrap().1;
    assert_eq!([score(Tile::new(1, 0).on_floor(1)), score(Tile::new(0, 0))], [1.0, 0.0]);
}

#[test]
fn every_brain_storms_a_house_through_its_door_and_up_its_stairs() {
    // Only the door leads in, and nothing outside has the corner upstairs in sight.
    let house = HOUSE.replace("'window'", "'wall'");
    for brain in ALL {
        let mut field = battle(&open(8, 2), &["a medic 7,0", "X rocketeer 1,1,1 health = 40"], &house);
        let orders = play_out(&mut field, brain, 15);
        assert!(field.winner().is_some() && orders.contains(&"a interact 1,1".into()), "{brain}: {orders:?}");
        assert_eq!(unit(&field, "a").at().floor(), 1, "{brain}: {orders:?}");
    }
}

#[test]
fn a_medic_opens_a_door_to_reach_the_hurt() {
    let more = "edge = [{ at = [1, 0], side = 'east', kind = 'door' }]\nobjective = [{ kind = 'reach', at = [59, 0] }]";
    for brain in ["normal", "hard", "expert"] {
        let mut field = battle(&open(60, 1), &["a medic 8,0", "b scout 0,0 health = 0"], more);
        let orders = play_out(&mut field, brain, 4);
        assert!(orders.contains(&"a revive b".into()), "{brain}: {orders:?}");
    }
}
