//! What the log, the hints and the debrief tell of the full rules.

use crate::harness::*;
use bocage_rules::{Battle, Difficulty, Game, Rulebook, Scenario, Tile};
use bocage_session::{Figures, Intent, Mode, Session, ending};

const FAR_OFF: &str = r#"class = "rifleman", at = [47, 1]"#;
const WITH_CASUALTY: &str =
    r#"class = "medic" }, { id = "baker", side = "allies", class = "scout", at = [1, 1], health = 0"#;

#[test]
fn nerve_and_what_follows_are_logged_and_their_bookkeeping_is_not() {
    let mut session =
        drill(r#"class = "officer", perks = ["veteran"]"#, r#"class = "rifleman", at = [1, 1], nerve = 70"#, "");
    act(&mut session, "shoot", 1, 1);
    intend(&mut session, Intent::EndTurnAnyway);
    intend(&mut session, Intent::EndTurnAnyway);
    assert!(unit(&session, "fritz").count("nerve") > 45, "he has recovered");
    let lines = log(&session);
    for line in ["fritz · Nerve −25, now 45", "fritz · Shaken", "able · Veteran +1, now 1"] {
        assert!(lines.contains(&line.into()), "{line} is not among {lines:?}");
    }
    assert!(!lines.iter().any(|line| line.contains("reacts") || line.contains("Nerve +")), "{lines:?}");
}

#[test]
fn a_shell_lands_before_the_round_begins_and_counts_for_its_caller() {
    let mut session = drill(r#"class = "spotter""#, r#"class = "rifleman", at = [6, 1]"#, "");
    act(&mut session, "mortar", 6, 1);
    assert_eq!(session.patches()[0].tiles.len(), 9);
    intend(&mut session, Intent::EndTurn);
    let told = [
        "able: Call mortar",
        "Marked on the map: Incoming shell",
        "Incoming shell takes effect",
        "fritz loses 60 health",
        "fritz · Nerve −30, now 70",
        "Round 2",
    ];
    assert_eq!(log(&session), told);
    assert!(session.patches().is_empty());
    assert_eq!(Figures::of(session.game(), unit(&session, "able").id()).damage, 60);
}

#[test]
fn every_round_of_a_burst_counts_for_the_shooter() {
    let mut session = drill(r#"class = "medic", perks = ["quick-trigger"]"#, r#"class = "rifleman", at = [4, 1]"#, "");
    act(&mut session, "burst", 4, 1);
    let did = Figures::of(session.game(), unit(&session, "able").id());
    assert_eq!((did.shots, did.damage), (3, 100 - unit(&session, "fritz").health()));
}

#[test]
fn a_man_who_surrenders_is_not_said_to_be_killed() {
    let mut session = drill(r#"class = "officer""#, r#"class = "rifleman", at = [1, 1], nerve = 10"#, "");
    act(&mut session, "shoot", 1, 1);
    assert!(log(&session).contains(&"fritz surrenders".into()), "{:?}", log(&session));
    assert_eq!(Figures::of(session.game(), unit(&session, "able").id()).felled, 0);
}

#[test]
fn a_carrier_makes_both_moves_of_a_long_walk_and_his_load_can_still_bleed_to_death() {
    let mut session = drill(WITH_CASUALTY, FAR_OFF, "");
    act(&mut session, "carry", 1, 1);
    intend(&mut session, Intent::EndTurnAnyway);
    act(&mut session, "move", 10, 1);
    assert_eq!(unit(&session, "baker").at(), Tile::new(10, 1));
    (0..2).for_each(|_| _ = intend(&mut session, Intent::EndTurnAnyway));
    for line in ["able picks up baker", "baker dies of his wounds"] {
        assert!(log(&session).contains(&line.into()), "{line} is not among {:?}", log(&session));
    }
}

#[test]
fn a_long_walk_goes_on_through_a_door_and_not_after_a_halt() {
    let doors = (0..3).map(|y| format!(r#"{{ at = [2, {y}], side = "east", kind = "door" }}"#));
    let doors = format!("edge = [{}]", doors.collect::<Vec<_>>().join(","));
    let mut session = drill(r#"class = "infantry""#, FAR_OFF, &doors);
    act(&mut session, "move", 12, 1);
    assert_eq!(unit(&session, "able").at(), Tile::new(12, 1));

    let mut session = drill(r#"class = "infantry""#, r#"class = "rifleman", at = [24, 1], calm = true"#, "");
    assert_eq!(aim(&mut session, "move", 22, 1).legs.len(), 2);
    intend(&mut session, Intent::Confirm);
    assert!(unit(&session, "able").at().x() < 14 && unit(&session, "able").ap() == 1);
}

#[test]
fn reserves_are_told_of_with_their_edge_before_they_come_and_as_they_do() {
    let reserve = format!(
        r#"{FAR_OFF} }}, {{ id = "hans", side = "axis", class = "rifleman", at = [30, 2], reserve = true, group = "late""#
    );
    let mut session =
        drill(r#"class = "infantry""#, &reserve, r#"trigger = [{ kind = "enter", at = [1, 1], reinforce = "late" }]"#);
    act(&mut session, "move", 1, 1);
    intend(&mut session, Intent::EndTurnAnyway);
    assert_eq!(
        log(&session),
        ["Enemy reserves: south edge, round\u{a0}2", "Round 2", "Enemy reserves are in: south edge"]
    );
}

fn taught(scenario: &str) -> Session {
    let parsed = Scenario::parse(scenario, Rulebook::standard().unwrap()).unwrap();
    let mut layout = parsed.layout().clone();
    layout.mission.teaches = true;
    let battle = Battle::new(parsed.battle().rules().clone(), layout, Difficulty::Hard, 0).unwrap();
    let mut session = Session::new(Game::new(battle), idle_enemy(), Mode::Play);
    settle(&mut session);
    session
}

/// Plays a turn of single steps, and gives the hints that came.
fn hints_of_a_turn(session: &mut Session) -> Vec<String> {
    let mut hints = Vec::new();
    loop {
        let hint = session.hint().map(|hint| hint.message.clone());
        hints.extend(hint.map(|it| {
            if it.id() == "hint-meter" || it.id().starts_with("hint-con") || it.id() == "hint-countdown" {
                say(&it)
            } else {
                it.id().into()
            }
        }));
        let able = session.soldier().filter(|it| it.ap() > 0).map(|it| it.at());
        let Some(at) = able else { break };
        act_on(session, at.x(), if at.y() == 0 { 1 } else { 0 });
    }
    intend(session, Intent::EndTurn);
    hints
}

#[test]
fn hints_come_at_most_two_a_turn_and_each_once_with_the_urgent_first() {
    let fritz = r#"class = "rifleman", at = [9, 1], nerve = 0, statuses = { pinned = 9 }"#;
    let mut session = taught(&drill_text(WITH_CASUALTY, fritz, ""));
    let turns = Vec::from_iter((0..12).map(|_| hints_of_a_turn(&mut session)));
    assert!(turns.iter().all(|hints| hints.len() <= 2), "{turns:?}");
    assert!(turns[0][0].starts_with("Bleeding out: the number"), "{turns:?}");
    let all = turns.concat();
    assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), all.len(), "{all:?}");
    for words in ["hint-cover", "hint-attack", "Nerve is the thin bar", "hint-danger", "hint-manual"] {
        assert!(all.iter().any(|hint| hint.starts_with(words)), "{words}: {all:?}");
    }
}

#[test]
fn an_ending_says_why_it_came() {
    let why = |session: &Session| say(&ending::reason(session.game()).unwrap().0.words("goal", "G"));
    let mut session = drill(r#"class = "officer""#, r#"class = "rifleman", at = [1, 1], health = 5"#, "");
    act(&mut session, "shoot", 1, 1);
    assert_eq!(
        why(&session),
        "None of the Axis soldiers was left standing, which ends the battle whatever the objectives."
    );

    let mut session = drill(r#"class = "officer""#, FAR_OFF, r#"objective = [{ kind = "reach", at = [2, 1] }]"#);
    assert!(ending::reason(session.game()).is_none());
    act_on(&mut session, 2, 1);
    assert_eq!(why(&session), "The Allies met their objective: G.");

    let reserve = r#"class = "rifleman", at = [1, 1], health = 5 },
        { id = "hans", side = "axis", class = "rifleman", at = [47, 1], group = "help", reserve = true"#;
    let later = r#"objective = [{ kind = "reach", at = [2, 1] }]
        trigger = [{ kind = "round", round = 9, reinforce = "help" }]"#;
    let mut session = drill(r#"class = "officer""#, reserve, later);
    act(&mut session, "shoot", 1, 1);
    intend(&mut session, Intent::EndTurnAnyway);
    act_on(&mut session, 2, 1);
    assert_eq!(why(&session), "The Allies met their objective: G.", "the battle outlasted the last man on the field");
}
