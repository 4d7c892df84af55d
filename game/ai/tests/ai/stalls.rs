//! What changes nothing is not repeated for ever.

use crate::{small_battles::small_battle, support::*};
use bocage_ai::Captains;
use bocage_rules::{Commander, Game, Rulebook, Scenario, Side};

#[test]
fn a_walk_that_ends_on_an_unseen_enemy_is_not_made_again() {
    let upstairs = "floors = ['..']\nstairs = [{ from = [0, 0], to = [1, 0, 1] }]";
    for (brain, seed) in ALL.into_iter().flat_map(|brain| seeds(brain, 20).map(move |seed| (brain, seed))) {
        let mut field = reseeded(&battle("..", &["a infantry 0,0", "X infantry 1,0,1"], upstairs), seed);
        // One that picks by chance may walk off again.
        let orders = play_out(&mut field, brain, if brain == "easy" { 30 } else { 6 });
        assert_eq!(field.winner(), Some(Side::Allies), "{brain}, {seed}: {orders:?}");
        // The first such walk may take some steps before it is stopped.
        assert!(orders.windows(3).all(|run| run != ["a move 1,0,1"; 3]), "{brain}, {seed}: {orders:?}");
    }
}

/// It would rather keep watch than walk, and only the second would close with the enemy.
fn watcher(property: &str) -> String {
    format!(
        "version = 1\ncombine = 'sum'\n[[option]]\nname = 'watch'\nactions = ['overwatch']\nbase = 50\n\
         [[option]]\nname = 'stab'\nactions = ['melee']\nbase = 60\n\
         [[option]]\nname = 'walk'\nscores = 'tile'\ngain = true\nconsiderations = [{{ property = '{property}' }}]"
    )
}

#[test]
fn after_four_idle_rounds_a_brain_that_seeks_anything_presses_on() {
    let orders = |property, more| {
        let (file, mut field) =
            (brain_file(&watcher(property)), battle(&open(9, 1), &["a medic 0,0", "X medic 8,0"], more));
        play_out(&mut field, file.path().to_str().unwrap(), 9)
    };
    let (watch, hold) = ("a overwatch", "objective = [{ kind = 'hold', at = [0, 0], rounds = 20 }]");
    assert_eq!(orders("progress", ""), [watch, watch, watch, watch, "a move 7,0", watch, "a melee X"]);
    assert_eq!(orders("cover", ""), [watch; 8]);
    assert_eq!(orders("progress", hold), [watch; 8]);
}

#[test]
fn a_stall_is_recalled_through_a_save() {
    let mut game = Game::new(battle(&open(9, 1), &["a medic 0,0", "X medic 8,0"], ""));
    let mut captains = [captain_of_text(&watcher("progress")), captain_of_text("version = 1")];
    while game.battle().winner().is_none() {
        let side = game.battle().turn();
        let command = captains[side as usize].decide(game.battle().view(side));
        game.execute(command).unwrap();
        game = Game::from_save(&game.to_save().unwrap(), game.battle().rules()).unwrap();
        assert!(game.battle().round() <= 6);
    }
}

#[test]
fn small_random_battles_are_decided() {
    // These once stalled: at a stair's head, over a friend revived and felled in turn, and with both sides on watch.
    let hard_cases = [457, 954, 1091, 1235, 1564, 1802, 2142, 2796, 2956, 3215, 3241];
    let orders = format!("orders = {:?}\n", ["auto"; 80]);
    for text in hard_cases.into_iter().chain(0..60).filter_map(small_battle) {
        let scenario = Scenario::parse(&format!("{orders}{text}"), Rulebook::standard().unwrap()).unwrap();
        let run = scenario.run(&Captains).unwrap();
        assert!(run.game().battle().winner().is_some() && run.notices().is_empty(), "{text}");
    }
}
