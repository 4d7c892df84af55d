//! A patrol keeps walking, whatever stands in its way.

use crate::support::*;
use bocage_rules::{Battle, Game, Tile};

/// The column in which `a` ends each of its first turns.
fn columns(mut field: Battle, brain: &str, turns: usize) -> Vec<i32> {
    let mut column = |_| {
        let round = field.round();
        play_out(&mut field, brain, round + 1);
        unit(&field, "a").at().x()
    };
    (0..turns).map(&mut column).collect()
}

fn patrol(stops: &str) -> String {
    format!("a infantry 0,0 calm = true, patrol = [{stops}]")
}

#[test]
fn it_walks_on_from_a_stop_that_it_stands_on() {
    for brain in ALL {
        for stops in ["[0, 0], [10, 0]", "[0, 0], [0, 0], [10, 0], [10, 0]", "[10, 0], [0, 0]"] {
            let field = battle(&open(11, 1), &[&patrol(stops)], "");
            assert_eq!(columns(field, brain, 6), [7, 10, 3, 0, 7, 10], "{brain}: {stops}");
        }
    }
}

#[test]
fn it_turns_back_at_a_stop_that_friends_stand_on() {
    let units = [&*patrol("[0, 0], [6, 0]"), "b medic 6,0 calm = true", "c medic 5,0 calm = true"];
    for brain in ALL {
        assert_eq!(columns(battle(&open(7, 1), &units[..2], ""), brain, 4), [5, 0, 5, 0], "{brain}");
        assert_eq!(columns(battle(&open(7, 1), &units, ""), brain, 4), [4, 0, 4, 0], "{brain}");
    }
}

#[test]
fn it_leaves_out_a_stop_that_it_cannot_reach() {
    let field = battle(".....#.", &[&patrol("[6, 0], [4, 0], [6, 0], [0, 0]")], "");
    assert_eq!(columns(field, "hard", 4), [4, 0, 4, 0]);
}

#[test]
fn it_opens_a_door_and_turns_back_if_a_friend_stands_before_it() {
    let door = "edge = [{ at = [3, 0], side = 'east', kind = 'door' }]";
    let units = [&*patrol("[0, 0], [6, 0]"), "b medic 3,0 calm = true"];
    assert_eq!(columns(battle(&open(7, 1), &units[..1], door), "hard", 4), [3, 6, 0, 6]);
    assert_eq!(columns(battle(&open(7, 1), &units, door), "hard", 4), [2, 0, 2, 0]);
}

#[test]
fn two_that_each_head_for_the_others_post_both_keep_walking() {
    let units = [&*patrol("[0, 0], [6, 0]"), "b medic 6,0 calm = true, patrol = [[6, 0], [0, 0]]"];
    let mut field = battle(&open(7, 1), &units, "");
    for round in 2..10 {
        let orders = play_out(&mut field, "hard", round);
        assert_eq!(orders.len(), 2, "{orders:?}");
    }
}

#[test]
fn the_stops_passed_are_kept_by_a_save_and_taken_back_by_undo() {
    let mut game = Game::new(battle(&open(11, 1), &[&patrol("[0, 0], [10, 0]")], ""));
    let command = captain("hard").explain(game.battle().view(game.battle().turn())).command().clone();
    game.execute(command).unwrap();
    let mut loaded = Game::from_save(&game.to_save().unwrap(), game.battle().rules()).unwrap();
    assert_eq!((unit(loaded.battle(), "a").patrol_goal(), loaded.verify()), (Some(Tile::new(10, 0)), Ok(())));
    loaded.undo().unwrap();
    assert_eq!(loaded.battle(), game.start());
}
