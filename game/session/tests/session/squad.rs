//! Orders for the whole squad, and what is shown of the enemy's reach.

use crate::harness::*;
use bocage_rules::{Command, Side, Tile};
use bocage_session::{Exposure, Intent, Session, onlookers};

const THREE: &str = r#"class = "infantry" }, { id = "baker", side = "allies", class = "support", at = [0, 0] },
    { id = "charlie", side = "allies", class = "medic", at = [0, 2]"#;

fn columns(session: &Session) -> Vec<i32> {
    session.view().standing(Side::Allies).map(|unit| unit.at().x()).collect()
}

#[test]
fn the_squad_follows_out_of_contact_and_one_undo_takes_all_back() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [47, 1], calm = true"#, "");
    intend(&mut session, Intent::ToggleTogether);
    act_on(&mut session, 10, 1);
    assert!(columns(&session).iter().all(|x| (7..=12).contains(x)), "{:?}", columns(&session));
    intend(&mut session, Intent::Undo);
    assert_eq!((columns(&session), session.game().history().len()), (vec![0; 3], 0));
}

#[test]
fn one_undo_takes_back_one_click_though_it_was_two_moves() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [47, 1]"#, "");
    act_on(&mut session, 12, 1);
    act_on(&mut session, 3, 0);
    assert_eq!(session.game().history().len(), 3);
    intend(&mut session, Intent::Undo);
    assert_eq!(columns(&session), [12, 0, 0]);
    intend(&mut session, Intent::Undo);
    assert_eq!(columns(&session), [0; 3]);
}

#[test]
fn a_sighting_halts_the_leader_and_the_rest_close_up_on_him() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [22, 1], calm = true"#, "");
    intend(&mut session, Intent::ToggleTogether);
    act_on(&mut session, 14, 1);
    assert_eq!(columns(&session), [8, 6, 10]);
    assert!(session.selection().is_together() && unit(&session, "fritz").is_calm());
}

#[test]
fn an_enemy_who_is_where_he_was_last_seen_halts_nobody_again() {
    let mut session = drill(r#"class = "infantry""#, r#"class = "rifleman", at = [22, 1], calm = true"#, "");
    act_on(&mut session, 12, 1);
    act_on(&mut session, 4, 1);
    assert_eq!((columns(&session), session.view().last_seen().count()), (vec![4], 1));
    intend(&mut session, Intent::EndTurn);
    act_on(&mut session, 12, 1);
    assert_eq!(columns(&session), [12]);
}

#[test]
fn being_noticed_halts_the_rest_and_ends_the_following() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [12, 1], calm = true"#, "");
    intend(&mut session, Intent::ToggleTogether);
    act_on(&mut session, 7, 1);
    assert_eq!(columns(&session), [7, 0, 0]);
    assert!(!session.selection().is_together() && session.intend(Intent::ToggleTogether).is_err());
}

#[test]
fn a_man_with_no_safe_way_to_follow_is_named() {
    let sentry = r#"class = "rifleman", at = [12, 1], calm = true"#;
    let text = drill_text(THREE, sentry, "").replace("[0, 1]", "[16, 1]").replace("[0, 0]", "[5, 0]");
    let mut session = seated(&text.replace("[0, 2]", "[17, 2]"), idle_enemy());
    intend(&mut session, Intent::ToggleTogether);
    intend(&mut session, Intent::Point(Some(Tile::new(23, 1))));
    let lead = session.selection().preview().unwrap().as_ref().unwrap();
    assert_eq!(lead.left_behind, [unit(&session, "baker").id()]);
    assert!(lead.followers.iter().any(|walk| walk.unit == unit(&session, "charlie").id() && walk.tile.x() > 19));
}

#[test]
fn a_knife_names_just_those_who_would_see_the_man_fall() {
    for (facing, is_seen) in [("north", true), ("south", false)] {
        let pair = format!(
            r#"class = "rifleman", at = [1, 1], calm = true, facing = "east" }},
            {{ id = "hans", side = "axis", class = "rifleman", at = [4, 2], calm = true, facing = "{facing}""#
        );
        let text = drill_text(r#"class = "infantry""#, &pair, "").replace("[0, 1]", "[1, 2]");
        let mut session = seated(&text, idle_enemy());
        let named = aim(&mut session, "melee", 1, 1).witnesses.clone();
        assert_eq!(named, Vec::from_iter(is_seen.then(|| unit(&session, "hans").id())));
        act_on(&mut session, 1, 1);
        assert!(!unit(&session, "fritz").is_standing());
        assert_eq!(unit(&session, "hans").is_calm(), !is_seen);
    }
}

#[test]
fn a_walk_says_where_and_by_whom_it_would_be_noticed() {
    let mut session = drill(r#"class = "infantry""#, r#"class = "rifleman", at = [12, 1], calm = true"#, "");
    let (fritz, row) = (unit(&session, "fritz").id(), |tiles: &std::collections::BTreeSet<Tile>| {
        Vec::from_iter((0..48).filter(|x| tiles.contains(&Tile::new(*x, 1))))
    });
    assert_eq!(row(&session.notice_ground().watched), Vec::from_iter(6..=11));
    assert_eq!(row(&session.notice_ground().too_near), [12, 13, 14]);
    let mut noticed = |x| {
        intend(&mut session, Intent::Point(Some(Tile::new(x, 1))));
        let walk = session.selection().preview().unwrap().as_ref().unwrap();
        Vec::from_iter(walk.hazards.iter().map(|hazard| (hazard.at.x(), hazard.noticed_by)))
    };
    assert_eq!([noticed(5), noticed(9)], [vec![], vec![(6, Some(fritz))]]);
}

#[test]
fn a_walk_goes_round_a_sentrys_gaze_when_that_costs_no_more() {
    let sentry = r#"class = "rifleman", at = [12, 1], calm = true"#;
    let field = drill_text(r#"class = "infantry""#, sentry, "").replace("[0, 1]", "[4, 2]");
    let row = format!("{}\\n", ".".repeat(48));
    let mut session = seated(&field.replacen(&row, &row.repeat(10), 1), idle_enemy());
    let watched = session.notice_ground().watched.clone();
    let goals = session.selection().ranges().near.difference(&watched).copied().collect::<Vec<_>>();
    let mut detours = 0;
    for goal in goals {
        intend(&mut session, Intent::Point(Some(goal)));
        let Some(Ok(walk)) = session.selection().preview() else { continue };
        if matches!(&walk.legs[..], [(Command::Act { waypoints, .. }, _)] if !waypoints.is_empty()) {
            assert!(walk.ap() == 1 && walk.steps().iter().all(|step| !watched.contains(step)), "{goal:?}");
            detours += 1;
        }
    }
    assert!(detours > 0);
}

#[test]
fn everyone_who_can_goes_on_overwatch_and_a_gunner_watches_the_enemys_side() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [13, 1]"#, "");
    intend(&mut session, Intent::WatchAll);
    assert!(session.view().standing(Side::Allies).all(|unit| unit.has_status("overwatch") && unit.ap() == 0));
    assert!(session.patches().iter().any(|patch| patch.tiles.contains(&Tile::new(8, 1))));
    assert!(session.intend(Intent::WatchAll).is_err());
}

#[test]
fn overwatch_for_all_leaves_the_selected_man_free_to_open_an_ambush() {
    let mut session = drill(THREE, r#"class = "rifleman", at = [11, 1], calm = true"#, "");
    intend(&mut session, Intent::WatchAll);
    let watching = session.view().standing(Side::Allies).map(|unit| unit.has_status("overwatch"));
    assert_eq!(Vec::from_iter(watching), [false, true, true]);
}

#[test]
fn an_arc_is_still_shown_and_warned_of_when_its_gunner_has_just_gone_out_of_sight() {
    let gunner = r#"class = "gunner", at = [15, 1], facing = "west", statuses = { overwatch = 9 }"#;
    let text = drill_text(r#"class = "infantry""#, gunner, "").replace("[0, 1]", "[1, 1]");
    let mut session = seated(&text, idle_enemy());
    act_on(&mut session, 0, 1);
    assert_eq!(session.view().last_seen().count(), 1);
    assert!(session.patches().iter().any(|patch| patch.tiles.contains(&Tile::new(6, 1))));
    assert!(aim(&mut session, "move", 6, 1).hazards.iter().any(|hazard| hazard.chance.is_some()));
    intend(&mut session, Intent::EndTurnAnyway);
    assert!(session.patches().is_empty(), "he has had a turn since");
}

#[test]
fn a_gunner_turns_his_arc_on_the_larger_threat_and_not_on_the_nearest_man() {
    let three = r#"class = "rifleman", at = [13, 1] }, { id = "hans", side = "axis", class = "rifleman", at = [27, 0] },
        { id = "karl", side = "axis", class = "rifleman", at = [27, 2]"#;
    let mut session = seated(&drill_text(r#"class = "support""#, three, "").replace("[0, 1]", "[19, 1]"), idle_enemy());
    intend(&mut session, Intent::WatchAll);
    assert_eq!(unit(&session, "able").facing(), bocage_rules::Direction::East);
}

#[test]
fn danger_is_the_range_of_known_enemies_and_one_move_more() {
    let unseen =
        r#"class = "rifleman", at = [14, 1] }, { id = "hans", side = "axis", class = "rifleman", at = [47, 1]"#;
    let mut session = drill(r#"class = "infantry""#, unseen, "");
    assert!(session.danger().is_none());
    intend(&mut session, Intent::ToggleDanger);
    let danger = session.danger().unwrap();
    let row = |tiles: &std::collections::BTreeSet<Tile>| {
        Vec::from_iter((0..48).filter(|x| tiles.contains(&Tile::new(*x, 1))))
    };
    assert_eq!(row(&danger.direct), Vec::from_iter(2..=26));
    assert_eq!(row(&danger.after_a_move), Vec::from_iter((0..2).chain(27..=33)));
}

#[test]
fn a_tile_says_who_would_see_it_and_past_what_cover() {
    let session = leading(Side::Allies, DUEL);
    let from = |x, y| {
        let there = unit(&session, "able").supposing(Tile::new(x, y), 0);
        Vec::from_iter(onlookers(session.view(), &there).into_iter().map(|it| it.exposure))
    };
    assert_eq!([from(5, 1), from(2, 1), from(6, 0)], [[Exposure::Covered], [Exposure::Open], [Exposure::Covered]]);
    let session = leading(Side::Allies, &DUEL.replace("......h", ".h....h"));
    let there = unit(&session, "able").supposing(Tile::new(2, 1), 0);
    assert_eq!(onlookers(session.view(), &there)[0].exposure, Exposure::Flanked);
}
