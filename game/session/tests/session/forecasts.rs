//! What a preview says of the full rules.

use crate::harness::*;
use bocage_rules::{Role, Target, Tile};
use bocage_session::{Case, Change, Intent, Preview, Source};
use std::collections::BTreeSet;

const INFANTRY: &str = r#"class = "infantry""#;
const FAR_OFF: &str = r#"class = "rifleman", at = [47, 1]"#;

fn cases(preview: &Preview) -> Vec<(Case, Change)> {
    let first = preview.outcomes[0].unit;
    preview.outcomes.iter().filter(|it| it.unit == first).map(|it| (it.case, it.change.clone())).collect()
}

#[test]
fn a_shot_says_what_a_hit_and_a_miss_do_to_health_and_nerve_and_what_follows() {
    let mut session = drill(INFANTRY, r#"class = "rifleman", at = [4, 1], nerve = 70"#, "");
    let nerve = |by| vec![("nerve".into(), by)];
    let hit = Change { damage: 45, counts: nerve(-25), gains: vec!["shaken".into()], ..Default::default() };
    let miss = Change { counts: nerve(-15), ..Default::default() };
    assert_eq!(cases(aim(&mut session, "shoot", 4, 1)), [(Case::Hit, hit), (Case::Miss, miss)]);
}

#[test]
fn a_bursts_rounds_add_up_and_a_man_who_falls_loses_no_nerve() {
    let mut session = drill(
        r#"class = "infantry", perks = ["quick-trigger"]"#,
        r#"class = "rifleman", at = [4, 1], nerve = 40, health = 90"#,
        "",
    );
    let miss = Change { counts: vec![("nerve".into(), -40)], gains: vec!["pinned".into()], ..Default::default() };
    let hit = Change { damage: 90, ..Default::default() };
    assert_eq!(cases(aim(&mut session, "burst", 4, 1)), [(Case::Hit, hit), (Case::Miss, miss)]);
}

#[test]
fn a_shell_is_forecast_for_later_and_a_walk_that_ends_under_it_is_warned() {
    let second = r#"class = "spotter" }, { id = "baker", side = "allies", class = "scout", at = [1, 1]"#;
    let mut session = drill(second, r#"class = "rifleman", at = [6, 1]"#, "");
    let [(case, change)] = &cases(aim(&mut session, "mortar", 6, 1))[..] else { panic!("not one case") };
    assert_eq!((*case, change.damage), (Case::Later, 60));
    intend(&mut session, Intent::Confirm);
    let hazards = &aim(&mut session, "move", 5, 1).hazards;
    assert!(
        matches!(&hazards[..], [only] if only.is_later && only.damage == 42 && only.at == Tile::new(5, 1)),
        "{hazards:?}"
    );
    assert_eq!(aim(&mut session, "move", 8, 1).hazards, [], "passing under it is safe");
}

#[test]
fn a_walk_is_warned_where_it_enters_a_fire_and_not_of_its_own_sides_mine() {
    let second =
        r#"class = "flamer", perks = ["minelayer"] }, { id = "baker", side = "allies", class = "scout", at = [6, 1]"#;
    let mut session = drill(second, FAR_OFF, "");
    act(&mut session, "lay-mine", 0, 0);
    assert_eq!(aim(&mut session, "move", 0, 0).hazards, []);
    assert_eq!(aim(&mut session, "flame", 4, 1).area.first(), Some(&Tile::new(2, 0)), "a cone, not a square");
    intend(&mut session, Intent::Confirm);
    let hazards = &aim(&mut session, "move", 3, 1).hazards;
    let met = Vec::from_iter(hazards.iter().map(|it| (it.at.x(), it.is_later, it.damage)));
    assert_eq!(met, [(4, false, 25), (3, true, 25)]);
}

#[test]
fn a_seen_arc_is_painted_and_a_walk_into_it_is_warned_once_and_one_behind_it_never() {
    for (facing, warnings) in [("west", 1), ("east", 0)] {
        let gunner = format!(r#"class = "gunner", at = [9, 1], facing = "{facing}", statuses = {{ overwatch = 9 }}"#);
        let mut session = drill(INFANTRY, &gunner, "");
        let [arc] = session.patches() else { panic!("not one patch") };
        assert!(matches!(arc.source, Source::Mark { bearer, .. } if bearer == unit(&session, "fritz").id()));
        assert_eq!(arc.tiles.contains(&Tile::new(4, 1)), warnings == 1);
        let hazards = &aim(&mut session, "move", 4, 1).hazards;
        assert_eq!(hazards.len(), warnings);
        assert!(hazards.iter().all(|it| it.zone.is_none() && it.chance.is_some() && it.damage == 40));
    }
}

#[test]
fn the_arc_that_is_previewed_is_the_one_then_painted() {
    let mut session = drill(r#"class = "support""#, FAR_OFF, "");
    let previewed = aim(&mut session, "watch-arc", 5, 1).marks[0].tiles.clone();
    assert!(previewed.contains(&Tile::new(12, 1)) && session.patches().is_empty());
    intend(&mut session, Intent::Confirm);
    assert_eq!(session.patches()[0].tiles, previewed);
}

#[test]
fn an_action_that_costs_less_than_it_says_is_offered_so() {
    for (class, discount) in [("officer", Some(1)), ("infantry", None)] {
        let session = drill(&format!(r#"class = "{class}""#), r#"class = "rifleman", at = [4, 1]"#, "");
        let shoot = session.selection().offers().iter().find(|offer| offer.action == *"shoot");
        assert_eq!(shoot.unwrap().discount, discount);
    }
}

#[test]
fn the_far_range_is_all_that_two_moves_reach() {
    let session = leading(bocage_rules::Side::Allies, include_str!("../../../../tests/fixtures/specialists.toml"));
    let (view, able) = (session.view(), session.soldier().unwrap());
    let walk = view.action_for(able, Role::Walk).unwrap();
    let from = |unit| {
        let tiles = view.targets(&unit, walk).into_iter();
        tiles.filter_map(|target| if let Target::Tile(tile) = target { Some(tile) } else { None })
    };
    let ranges = session.selection().ranges();
    let mut all: BTreeSet<_> = from(able.clone()).flat_map(|stop| from(able.supposing(stop, 1))).collect();
    all.extend(&ranges.near);
    assert!(all.len() > ranges.near.len() && all == ranges.far);
}

#[test]
fn what_a_fire_does_later_is_added_to_what_it_does_at_once() {
    let mut session = drill(r#"class = "flamer""#, r#"class = "rifleman", at = [3, 1]"#, "");
    let told = cases(aim(&mut session, "flame", 3, 1)).into_iter().map(|(case, it)| (case, it.damage, it.gains.len()));
    assert_eq!(told.collect::<Vec<_>>(), [(Case::Certain, 40, 0), (Case::Later, 65, 1)]);
}
