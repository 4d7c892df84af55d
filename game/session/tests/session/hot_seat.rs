//! Two people at one screen.

use crate::harness::*;
use bocage_rules::{Side, Tile};
use bocage_session::{Intent, Mode, Player, Reply, Seats, Session};

/// Fritz is in Able's sight, and Hans is not.
const FIELD: &str = r#"
    map = """
    ..........#.....
    ..........#.....
    ..........#.....
    """
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [0, 1] },
        { id = "fritz", side = "axis", class = "infantry", at = [7, 1] },
        { id = "hans", side = "axis", class = "infantry", at = [13, 1] },
    ]"#;

fn shared(field: &str) -> Session {
    seated(field, Seats::new(Player::Person, Player::Person))
}

/// Each side moves in the other's sight, and then Hans goes to a tile.
fn after_a_round(hans_to: i32) -> Session {
    let mut session = shared(FIELD);
    intend(&mut session, Intent::TakeSeat);
    act_on(&mut session, 1, 1);
    intend(&mut session, Intent::EndTurnAnyway);
    intend(&mut session, Intent::TakeSeat);
    act_on(&mut session, 7, 0);
    let hans = unit(&session, "hans").id();
    intend(&mut session, Intent::Select(hans));
    act_on(&mut session, hans_to, 2);
    intend(&mut session, Intent::EndTurnAnyway);
    session
}

#[test]
fn nothing_is_taken_or_shown_until_the_next_player_sits_down() {
    let mut session = after_a_round(14);
    assert_eq!((session.awaits_player(), session.soldier()), (Some(Side::Allies), None));
    for intent in [Intent::Undo, Intent::ToggleLog, Intent::ActOn(Tile::new(2, 1)), Intent::EndTurnAnyway] {
        assert_eq!(session.intend(intent), Ok(Reply::Ignored));
    }
}

#[test]
fn a_player_is_first_shown_what_his_side_saw_and_cannot_undo_the_others_moves() {
    let mut session = after_a_round(14);
    session.intend(Intent::TakeSeat).unwrap();
    let fritz = unit(&session, "fritz").id();
    let seen_at = |session: &Session| session.view().unit(fritz).unwrap().at();
    assert_eq!(
        (session.view().side(), seen_at(&session), session.awaits_orders()),
        (Side::Allies, Tile::new(7, 1), false)
    );
    settle(&mut session);
    assert_eq!(seen_at(&session), Tile::new(7, 0));
    assert!(!session.can_undo() && session.intend(Intent::Undo).is_err());
}

#[test]
fn what_was_done_out_of_sight_leaves_no_trace() {
    let [one, other] = [12, 15].map(|x| {
        let mut session = after_a_round(x);
        intend(&mut session, Intent::TakeSeat);
        let events = Vec::from_iter(session.past_events().cloned());
        (log(&session), events, session.selection().cursor(), Vec::from_iter(session.view().units().cloned()))
    });
    assert!(one == other && one.3.len() == 2);
}

#[test]
fn a_saved_game_opens_behind_the_hand_over_and_then_shows_the_last_turn() {
    let game = after_a_round(14).game().clone();
    let mut session = Session::new(game.clone(), Seats::of(&game).unwrap(), Mode::Play);
    assert_eq!((session.awaits_player(), session.progress()), (Some(Side::Allies), (2, 5)));
    intend(&mut session, Intent::TakeSeat);
    assert_eq!((session.progress(), session.soldier().unwrap().name()), ((5, 5), "able"));
    assert!(!Session::new(game.clone(), Seats::of(&game).unwrap(), Mode::Replay).can_switch_side());
}

#[test]
fn the_difficulty_helps_the_one_person_and_neither_of_two() {
    let odds = |seats: Seats| {
        let battle = game(&DUEL.replace("hard", "easy")).battle().clone().assisting(seats.assisted());
        let mut session = Session::new(bocage_rules::Game::new(battle), seats, Mode::Play);
        intend(&mut session, Intent::TakeSeat);
        aim(&mut session, "shoot", 7, 1).plans().next().unwrap().chance().unwrap().value()
    };
    assert_eq!(odds(Seats::new(Player::Person, Player::Person)), 0.4308);
    assert!(odds(idle_enemy()) > 0.45);
    assert_eq!(Seats::person_leads(Side::Axis).unwrap().assisted(), Some(Side::Axis));
}
