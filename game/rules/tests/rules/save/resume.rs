use super::{edited, resealed};
use crate::support::{
    Skit,
    play::{battles, play_on, whims},
    rules, seeded,
};
use bocage_ai::{Captain, earlier_views};
use bocage_rules::{Battle, Commander, Divergence, Game, Tile};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_game_saved_and_loaded_at_every_command_ends_as_the_uninterrupted_one(battle in battles(), whims in whims(80)) {
        let mut interrupted = Game::new(battle.clone());
        for whim in &whims {
            let loaded = Game::from_save(&interrupted.to_save().unwrap(), &rules()).unwrap();
            prop_assert_eq!(&loaded, &interrupted);
            interrupted = loaded;
            whim.play(&mut interrupted);
        }
        let uninterrupted = play_on(Game::new(battle), &whims);
        prop_assert_eq!(&interrupted, &uninterrupted);
        prop_assert_eq!(interrupted.to_save().unwrap(), uninterrupted.to_save().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_computer_goes_on_from_a_save_in_mid_turn_as_it_would_have(battle in battles()) {
        let (mut game, mut captain) = (Game::new(battle), Captain::new(None).unwrap());
        while game.battle().winner().is_none() && game.history().len() < 20 {
            let (loaded, side) = (Game::from_save(&game.to_save().unwrap(), &rules()).unwrap(), game.battle().turn());
            let command = captain.decide(game.battle().view(side));
            let mut fresh = Captain::new(None).unwrap();
            earlier_views(&loaded).iter().for_each(|view| drop(fresh.decide(view)));
            prop_assert_eq!(&fresh.decide(loaded.battle().view(side)), &command);
            game.execute(command).unwrap();
        }
    }
}

fn duel() -> Skit {
    Skit::on("......").key("difficulty = 'hard'").ally("able", [0, 0], "").enemy("fritz", [5, 0], "health = 1")
}

#[test]
fn moves_can_still_be_undone_after_loading() {
    let save = duel().game(&["able move 1,0", "able move 2,0"]).to_save().unwrap();
    let mut game = Game::from_save(&save, &rules()).unwrap();
    assert_eq!((game.undo(), game.undo()), (Ok(()), Ok(())));
    assert_eq!(game, duel().game(&[]));
}

#[test]
fn an_opened_door_is_open_after_loading_and_shut_at_the_start() {
    let game = duel().with("edge", "at = [0, 0]; side = 'east'; kind = 'door'").game(&["able interact"]);
    let game = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
    let sees_through = |battle: &Battle| battle.field().sees(Tile::new(0, 0), Tile::new(5, 0));
    assert_eq!((sees_through(game.start()), sees_through(game.battle())), (false, true));
}

#[test]
fn verification_names_the_first_command_that_goes_otherwise() {
    let save = duel().game(&["able move 3,0", "able shoot fritz"]).to_save().unwrap();
    let verdict = |old, new| Game::from_save(&edited(&save, old, new), &rules()).unwrap().verify();
    assert_eq!(verdict("base = 0.92", "base = 0.92"), Ok(()));
    assert_eq!(verdict("base = 0.92", "base = 0.91"), Err(Divergence::Events(2)));
    assert!(matches!(verdict("budget = 70", "budget = 20"), Err(Divergence::Refused(1, _))));

    // A save of a game with no commands ends with the dice, and then two counts and a format.
    let mut other_dice = duel().game(&[]).to_save().unwrap();
    *other_dice.iter_mut().nth_back(5).unwrap() ^= 1;
    assert_eq!(Game::from_save(&resealed(other_dice), &rules()).unwrap().verify(), Err(Divergence::Battle));
}

#[test]
fn the_log_tells_each_order_and_what_came_of_it() {
    let game = duel().game(&["able move 4,0 via 2,0", "end", "end", "able melee fritz"]);
    let expected = "\
scenario, hard
able: allies infantry at 0,0, health 100
fritz: axis infantry at 5,0, health 1
1. able move 4,0 via 2,0
    able reaches 4,0
2. end
    round 1, axis to play
3. end
    round 2, allies to play
4. able melee fritz
    fritz loses 1 health
    fritz is dead
    fritz has grenades: 0
    fritz carries nothing
    the tile 5,0 holds rifle, grenade, grenade
    the battle goes to the allies
outcome: allies";
    assert_eq!(game.log().collect::<Vec<_>>().join("\n"), expected);
}
