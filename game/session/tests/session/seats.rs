use crate::harness::*;
use bocage_rules::{Command, Side, Tile};
use bocage_session::{Intent, Player, Seats};

#[test]
fn a_person_leads_the_axis_to_a_win_against_a_brain() {
    let scenario = r#"
        difficulty = "hard"
        map = """
        ..........#....
        ..........#....
        ..........#....
        """
        unit = [
            { id = "able", side = "allies", class = "medic", at = [0, 1], health = 10 },
            { id = "fritz", side = "axis", class = "infantry", at = [4, 0] },
            { id = "hans", side = "axis", class = "infantry", at = [4, 2] },
            { id = "otto", side = "axis", class = "infantry", at = [13, 1] },
        ]"#;
    let mut session = leading(Side::Axis, scenario);
    assert!(session.game().history().any(|(command, _)| *command == Command::EndTurn), "the brain went first");
    assert_eq!((session.view().side(), session.view().turn()), (Side::Axis, Side::Axis));
    assert!(session.view().unit(unit(&session, "otto").id()).is_some(), "only the Axis knows of Otto");
    assert!(log(&session).contains(&"Round 1".into()));

    for _ in 0..30 {
        let Some(soldier) = session.soldier() else { break };
        assert_eq!(soldier.side(), Side::Axis);
        let target = session.view().standing(Side::Allies).next().map(|able| able.at());
        if target.is_none_or(|tile| session.intend(Intent::ActOn(tile)).is_err()) {
            session.intend(Intent::EndTurnAnyway).unwrap();
        }
        settle(&mut session);
    }
    assert!(session.is_over());
    assert_eq!((session.view().winner(), session.seats().ranked()), (Some(Side::Axis), Some(Side::Axis)));
}

#[test]
fn each_side_is_shown_only_what_it_knows() {
    let apart = DUEL.replace("......h.........", "....#...........").replace("................", "....#...........");
    for side in Side::BOTH {
        let mut session = leading(side, &apart);
        intend(&mut session, Intent::EndTurnAnyway);
        assert!(session.view().units().map(|unit| unit.side()).eq([side]));
        assert!(session.log().iter().all(|entry| entry.side != Some(side.opponent())));
    }
}

#[test]
fn two_brains_play_to_the_end_and_take_no_orders() {
    let seats = Seats::new(Player::named("Easy").unwrap(), Player::computer().unwrap());
    let mut session = seated(DUEL, seats);
    assert!(session.game().battle().winner().is_some() && !session.is_unsaved());
    assert_eq!((session.view().side(), session.seats().ranked()), (Side::Allies, None));
    let played = session.game().history().len();
    intend(&mut session, Intent::ActOn(Tile::new(0, 0)));
    assert_eq!(session.game().history().len(), played);
}

#[test]
fn only_a_battle_against_the_missions_own_enemy_makes_a_record() {
    let named = |name| Player::named(name).unwrap();
    assert_eq!(Seats::new(named("human"), named(" Human ")).ranked(), None);
    assert_eq!(Seats::new(named("human"), named("easy")).ranked(), None);
    assert!(Player::named("humane").is_err());
}

#[test]
fn a_game_keeps_its_seats_and_never_takes_one_for_a_path() {
    let session = seated(DUEL, Seats::new(Player::named("easy").unwrap(), Player::Person));
    let mut game = session.game().clone();
    let seats = Seats::of(&game).unwrap();
    assert!(matches!(seats.player(Side::Allies), Player::Named(name, _) if *name == *"easy"));
    assert_eq!(seats.person(), Some(Side::Axis));

    game.set_seat(Side::Allies, Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/brains/easy.toml")));
    assert!(matches!(Seats::of(&game).unwrap().player(Side::Allies), Player::Computer(_)));
}
