//! A walk of two moves.

use crate::harness::*;
use bocage_rules::{Condition, Context, Effect, Event, Language, Plan, Registration, Side, Tile};

#[derive(serde::Deserialize)]
struct Crouching {}

impl Condition for Crouching {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let rises = matches!(event, Event::Stepped { unit, .. } if *unit == cx.actor().id());
        rises.then(|| Plan::new().effect(Effect::remove_status(cx.actor().id(), "crouching")))
    }
}

const TEXTS: &str = "status-crouching = Crouching\nstatus-crouching-help = Until it moves.";

inventory::submit! {
    Registration::status::<Crouching>("crouching", "tests", "worth = 0\n[numbers]")
        .with_texts(&[(Language::English, TEXTS), (Language::Spanish, TEXTS)])
}

/// Where Able ends up when sent 12 tiles down a lane, and whether that can be undone.
fn walk(able: &str, fritz: &str, more: &str) -> (i32, bool) {
    let scenario = format!(
        r#"map = "{}"
        unit = [
            {{ id = "able", side = "allies", class = "infantry", at = [0, 0] {able} }},
            {{ id = "fritz", side = "axis", class = "infantry", {fritz} }},
        ]
        {more}"#,
        ".".repeat(40)
    );
    let mut session = leading(Side::Allies, &scenario);
    act_on(&mut session, 12, 0);
    let able = unit(&session, "able");
    assert_eq!(able.ap() == 0, able.at() == Tile::new(12, 0));
    (able.at().x(), session.game().can_undo())
}

#[test]
fn the_second_move_is_made_when_the_first_turns_up_nothing_even_if_it_cannot_be_undone() {
    assert_eq!(walk("", "at = [39, 0]", ""), (12, true));
    assert_eq!(walk("", "at = [14, 0]", "").0, 12, "an enemy who was in sight already");

    let mut session = leading(Side::Allies, &DUEL.replace("[3, 1]", "[3, 1], statuses = { crouching = 9 }"));
    act_on(&mut session, 2, 2);
    assert!(!session.game().can_undo());
    assert_eq!(walk(", statuses = { crouching = 9 }", "at = [39, 0]", "").0, 12);
}

#[test]
fn the_second_move_waits_when_the_first_turns_up_anything_new() {
    let message = r#"trigger = [{ kind = "enter", at = [1, 0], to = [7, 0], message = "Mines!" }]"#;
    let cases = [
        ("an enemy", "at = [17, 0]", ""),
        ("a shot", "at = [13, 0], statuses = { overwatch = 9 }", ""),
        ("a message", "at = [39, 0]", message),
        ("an item", "at = [39, 0]", r#"item = [{ kind = "grenade", at = [16, 0] }]"#),
    ];
    for (news, fritz, more) in cases {
        assert!((5..=7).contains(&walk("", fritz, more).0), "{news}");
    }
}

#[test]
fn an_item_that_comes_into_sight_holds_no_attack_back() {
    let scenario = format!(
        r#"map = "{}"
        unit = [
            {{ id = "able", side = "allies", class = "infantry", at = [0, 0] }},
            {{ id = "fritz", side = "axis", class = "infantry", at = [12, 0] }},
        ]
        item = [{{ kind = "grenade", at = [16, 0] }}]"#,
        ".".repeat(20)
    );
    let mut session = leading(Side::Allies, &scenario);
    assert_eq!(session.view().ground_items().count(), 0);
    act_on(&mut session, 12, 0);
    assert_eq!((session.view().ground_items().count(), session.game().rolls().len()), (1, 1));
}
