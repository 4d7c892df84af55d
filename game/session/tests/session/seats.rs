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
    let seats = Seats::new(Player::named("Easy").unwrap(), Player::computer().unwrap()).unwrap();
    let mut session = seated(DUEL, seats);
    assert!(session.game().battle().winner().is_some() && !session.is_unsaved());
    assert_eq!((session.view().side(), session.seats().ranked()), (Side::Allies, None));
    let played = session.game().history().len();
    intend(&mut session, Intent::ActOn(Tile::new(0, 0)));
    assert_eq!(session.game().history().len(), played);
}

#[test]
fn two_people_are_refused_and_a_chosen_enemy_makes_no_record() {
    let named = |name| Player::named(name).unwrap();
    assert!(Seats::new(named("human"), named(" Human ")).is_err());
    assert_eq!(Seats::new(named("human"), named("easy")).unwrap().ranked(), None);
    assert!(Player::named("humane").is_err());
}
