use crate::harness::*;
use bocage_rules::{Direction, Side, Tile};
use bocage_session::{Figures, Intent, Reply};

#[test]
fn pointing_previews_the_shot_that_confirming_fires_logs_and_counts() {
    let mut session = leading(Side::Allies, DUEL);
    intend(&mut session, Intent::Point(Some(Tile::new(7, 1))));
    let preview = session.selection().preview().unwrap().as_ref().unwrap();
    assert_eq!(preview.plans().next().unwrap().chance().unwrap().value(), 0.4308);
    assert!(!session.is_unsaved() && session.game().history().len() == 0);

    intend(&mut session, Intent::Confirm);
    assert!(session.is_unsaved() && log(&session)[0].ends_with("fritz (43%)"));
    let damage = 100 - unit(&session, "fritz").health();
    let expected = Figures { shots: 1, hits: u32::from(damage > 0), damage, ..Default::default() };
    assert_eq!(Figures::of(session.game(), unit(&session, "able").id()), expected);
}

#[test]
fn stepping_the_cursor_gives_the_command_that_pointing_does_and_stops_at_the_edge() {
    let [mut stepped, mut pointed] = [(); 2].map(|()| leading(Side::Allies, DUEL));
    let replies =
        [Direction::North, Direction::North, Direction::West].map(|way| intend(&mut stepped, Intent::Step(way)));
    assert_eq!(replies, [(3, 0), (3, 0), (2, 0)].map(|(x, y)| Reply::KeepInView(Tile::new(x, y))));
    intend(&mut stepped, Intent::Confirm);
    act_on(&mut pointed, 2, 0);
    assert!(stepped.game() == pointed.game() && stepped.game().history().len() == 1);
}

#[test]
fn undo_takes_back_a_move_and_not_a_shot() {
    let mut session = leading(Side::Allies, DUEL);
    act_on(&mut session, 2, 2);
    assert_eq!(intend(&mut session, Intent::Undo), Reply::Jumped);
    assert_eq!(session.soldier().map(|able| (able.at(), able.ap())), Some((Tile::new(3, 1), 2)));
    act_on(&mut session, 7, 1);
    assert!(session.intend(Intent::Undo).is_err());
}

#[test]
fn ending_the_turn_early_asks_first_and_no_order_is_taken_until_it_comes_round() {
    let mut session = leading(Side::Allies, DUEL);
    let Reply::Ask { question, about, answers, .. } = intend(&mut session, Intent::EndTurn) else {
        panic!("nothing was asked")
    };
    assert_eq!(say(&question.words("names", "able")), "This soldier still has action points: able.");
    assert_eq!((about, session.game().history().len()), (vec![unit(&session, "able").id()], 0));
    session.intend(answers[0].1.clone()).unwrap();
    for intent in [Intent::EndTurnAnyway, Intent::ActOn(Tile::new(2, 2)), Intent::Undo] {
        assert_eq!(session.intend(intent), Ok(Reply::Ignored));
    }
    settle(&mut session);
    assert_eq!(session.view().round(), 2);
}

#[test]
fn cancel_says_whether_there_was_anything_to_put_down_and_no_enemy_can_be_selected() {
    let mut session = leading(Side::Allies, DUEL);
    intend(&mut session, Intent::Choose("shoot".into()));
    assert_eq!(session.selection().cursor(), Some(Tile::new(7, 1)));
    assert_eq!([(); 2].map(|()| intend(&mut session, Intent::Cancel)), [Reply::Done, Reply::Ignored]);
    let fritz = unit(&session, "fritz").id();
    intend(&mut session, Intent::Select(fritz));
    assert_eq!(session.soldier().unwrap().name(), "able");
}

#[test]
fn an_enemy_out_of_range_is_walked_up_to_and_shot_at_the_odds_shown() {
    let mut session = drill(r#"class = "officer""#, r#"class = "rifleman", at = [12, 1]"#, "");
    let shot = aim(&mut session, "shoot", 12, 1);
    let (from, odds) = (shot.approach.as_ref().unwrap().tile, shot.plans().next().unwrap().chance().unwrap().value());
    intend(&mut session, Intent::Confirm);
    assert_eq!((unit(&session, "able").at(), session.game().history().len()), (from, 2));
    let logged = format!("fritz ({:.0}%)", odds * 100.0);
    assert!(log(&session).iter().any(|line| line.ends_with(&logged)), "{logged} is not in {:?}", log(&session));
}

#[test]
fn an_action_is_taken_from_the_waypoint() {
    let mut session = drill(r#"class = "infantry""#, r#"class = "rifleman", at = [10, 1]"#, "");
    intend(&mut session, Intent::Point(Some(Tile::new(3, 0))));
    intend(&mut session, Intent::Waypoint);
    act(&mut session, "grenade", 8, 0);
    assert_eq!((unit(&session, "able").at(), unit(&session, "able").stock("grenades")), (Tile::new(3, 0), 1));
}

#[test]
fn the_shot_after_a_walk_is_held_if_the_walk_turns_up_another_enemy() {
    let hidden =
        r#"class = "rifleman", at = [12, 1] }, { id = "hans", side = "axis", class = "rifleman", at = [18, 1]"#;
    let mut session = drill(r#"class = "officer""#, hidden, "");
    act(&mut session, "shoot", 12, 1);
    assert_eq!((unit(&session, "able").ap(), session.game().history().len()), (1, 1));
    assert!(say(&session.take_news().unwrap()).starts_with("Halted"));
}

#[test]
fn hurting_a_friend_asks_first_and_names_him() {
    let squad = r#"class = "infantry" }, { id = "baker", side = "allies", class = "scout", at = [4, 1]"#;
    let mut session = drill(squad, r#"class = "rifleman", at = [5, 1]"#, "");
    aim(&mut session, "grenade", 5, 1);
    let Reply::Ask { about, answers, .. } = intend(&mut session, Intent::Confirm) else { panic!("nothing was asked") };
    assert_eq!((about, session.game().history().len()), (vec![unit(&session, "baker").id()], 0));
    intend(&mut session, answers[0].1.clone());
    assert!(unit(&session, "baker").health() < 100);
}

#[test]
fn a_throw_is_aimed_where_the_player_points_and_not_at_an_enemy() {
    let mut session = drill(r#"class = "infantry""#, r#"class = "rifleman", at = [5, 1]"#, "");
    intend(&mut session, Intent::Point(Some(Tile::new(3, 0))));
    intend(&mut session, Intent::Choose("grenade".into()));
    assert_eq!(session.selection().cursor(), Some(Tile::new(3, 0)));
}
