//! Each part of the conformance check catches a plugin that breaks it, and blames nothing else.

use crate::made_up::{ICON, TEXT, only};
use bocage_kit::{
    prelude::*,
    rules::{Battle, Difficulty, Language, Layout, Registration, Rulebook, Spawn},
    testing::Conformance,
};
use std::cell::Cell;

fn check<const N: usize>(plugins: [Registration; N]) -> Conformance {
    Conformance::new(Rulebook::with_plugins(plugins).unwrap())
}

#[track_caller]
fn assert_finds(check: Conformance, expected: &[&str]) {
    let found = check.violations();
    let alike = found.len() == expected.len() && found.iter().zip(expected).all(|(found, part)| found.contains(part));
    assert!(alike, "expected {expected:#?}, found {found:#?}");
}

fn sound() -> Registration {
    made_up_action!(1, "enemy", |cx, aim| Gunshot::new().at(cx, cx.unit(aim)?)?)
}

#[test]
fn a_sound_plugin_passes() {
    assert_finds(check([sound(), made_up_condition!(status)]), &[]);
}

#[test]
fn a_listed_target_must_be_accepted() {
    let plugin = made_up_action!(
        1,
        "none",
        |_, _| Plan::new(),
        fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
            Some(vec![Target::None, Target::Tile(cx.actor().at())])
        }
    );
    assert_finds(check([plugin]), &["action `try` refuses a target that it lists"]);
}

#[test]
fn an_unlisted_target_must_be_refused() {
    let plugin = made_up_action!(
        1,
        "ally",
        |_, _| Plan::new(),
        fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
            Some(vec![Target::Unit(cx.actor().id())])
        }
    );
    assert_finds(check([plugin]), &["action `try` accepts a target that it does not list"]);
}

#[test]
fn odds_must_sum_to_one() {
    let plugin = made_up_action!(1, "none", |cx, _| {
        Plan::new().branch(0.5, Branch::new()).branch(if cx.actor().ap() == 1 { 0.25 } else { 0.5 }, Branch::new())
    });
    assert_finds(check([plugin]), &["its odds sum to 0.75"]);
}

#[test]
fn planning_must_be_repeatable() {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    let plugin =
        made_up_action!(1, "none", |cx, _| only(Effect::heal(cx.actor().id(), CALLS.replace(CALLS.get() + 1))));
    let found = check([plugin]).violations();
    assert!(
        found.iter().any(|found| found.starts_with("action `try` plans differently when asked again")),
        "{found:#?}"
    );
}

#[test]
fn reactions_must_be_repeatable_and_possible() {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    let fickle = made_up_condition!(
        status,
        fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
            let heal = || only(Effect::heal(cx.actor().id(), CALLS.replace(CALLS.get() + 1) % 7));
            matches!(event, Event::TurnBegan { .. }).then(heal)
        }
    );
    assert_finds(check([fickle]), &["turns out differently when replayed"]);
    let wild = made_up_condition!(
        status,
        fn react(&self, _: &Context, _: &Event) -> Option<Plan> {
            Some(only(Effect::noise(Tile::new(-1, -1), 1)))
        }
    );
    assert_finds(check([wild]), &["The plugin “odd” is faulty"]);
}

#[test]
fn what_one_side_knows_must_not_reach_the_other() {
    thread_local!(static LAST_AXIS: Cell<u32> = const { Cell::new(0) });
    let spy = made_up_action!(1, "none", |cx, _| {
        if cx.view().side() == Side::Axis {
            LAST_AXIS.set(cx.view().standing(Side::Axis).map(|unit| unit.at().distance(Tile::new(0, 0))).sum());
        }
        only(Effect::noise(cx.actor().at(), LAST_AXIS.get()))
    });
    assert_finds(check([spy]), &["action `try` leaks what is unseen"]);
}

#[test]
fn a_plan_must_not_name_an_enemy_who_has_gone_out_of_sight() {
    let stalk = made_up_action!(1, "tile", |cx, aim| {
        let hurt = cx.view().last_seen().map(|(enemy, _)| Effect::damage(enemy.id(), 1));
        Refusal::unless(cx.field().is_open(cx.tile(aim)?), "refusal-no-landing")?;
        hurt.fold(only(Effect::displace(cx.actor().id(), cx.tile(aim)?)), Plan::effect)
    });
    assert_finds(check([stalk]), &["it names a unit that is not in sight"]);
}

#[test]
fn a_turn_must_come_to_an_end() {
    let free = made_up_action!(0, "none", |_, _| Plan::new());
    let refunded = made_up_action!(1, "none", |cx, _| only(Effect::give_ap(cx.actor().id(), 1)));
    let passed_between_officers = made_up_action!("'all'", "ally", |cx, aim| {
        let ally = cx.unit(aim)?;
        Refusal::unless(ally.id() != cx.actor().id() && ally.class() == cx.actor().class(), "refusal-needs-ally")?;
        only(Effect::give_ap(ally.id(), 1))
    });
    for plugin in [free, refunded, passed_between_officers] {
        assert_finds(check([plugin]), &["action `try` can be repeated for ever"]);
    }
}

#[test]
fn a_free_action_that_runs_out_passes() {
    let plugin = made_up_action!(0, "none", |cx, _| {
        cx.require_stock(Item::AMMO)?;
        only(Effect::change_stock(cx.actor().id(), Item::AMMO, -1))
    });
    assert_finds(check([plugin]), &[]);
}

#[test]
fn texts_must_exist_in_english_and_in_each_language_that_has_a_file() {
    let english_only = sound().with_texts(&[(Language::English, TEXT)]);
    assert_finds(check([english_only]), &[]);
    let halting = sound().with_texts(&[(Language::English, TEXT), (Language::Spanish, "action-try = Probar")]);
    assert_finds(
        check([halting]),
        &["`action-try-help`: it is missing, or quotes an unknown argument, in texts/es.ftl"],
    );
    const MISQUOTED: &str = "status-odd = Odd\nstatus-odd-help = Reaches { $range }.";
    let misquoted = made_up_condition!(status).with_texts(&[(Language::English, MISQUOTED), (Language::Spanish, TEXT)]);
    assert_finds(check([misquoted]), &["status `odd` lacks the text `status-odd-help`"]);
    let tongue_tied = made_up_action!(1, "enemy", |cx, aim| {
        Refusal::unless(cx.actor().ap() > 1, "refusal-tired")?;
        let shot = Gunshot::new().aim(Aim::default().term("term-luck", 0.1)).at(cx, cx.unit(aim)?)?;
        shot.effect(Effect::change_stock(cx.actor().id(), "coins", 1))
    });
    assert_finds(check([tongue_tied]), &["`refusal-tired`", "`stock-coins`", "`term-luck`"]);
}

#[test]
fn an_icon_must_be_a_png() {
    for icon in [&[], &ICON[1..]] {
        assert_finds(check([sound().with_icon(icon)]), &["action `try` lacks an icon"]);
    }
}

#[test]
fn an_action_that_is_never_possible_needs_a_battle_of_its_own() {
    let rules = Rulebook::with_plugins([made_up_action!(1, "none", |cx, _| {
        Refusal::unless(cx.actor().at().x() == 40, "refusal-outside").map(|()| Plan::new())?
    })]);
    let check = Conformance::new(rules.clone().unwrap());
    assert_finds(check.clone(), &["action `try` could never be taken"]);
    let mut layout = Layout::new(41, 1);
    layout.spawns.push(Spawn::new(Side::Allies, "scout", Tile::new(40, 0)));
    assert_finds(check.also_on(Battle::new(rules.unwrap(), layout, Difficulty::Hard, 0).unwrap()), &[]);
}

#[test]
fn a_check_of_one_crate_ignores_the_rest_but_must_find_that_crate() {
    assert_finds(check([sound().with_icon(&[])]).only_crate("made-up"), &["lacks an icon"]);
    assert_finds(check([sound().with_icon(&[])]).only_crate("other"), &["the crate other registers nothing"]);
}

#[test]
fn a_promise_to_break_no_terrain_must_be_kept() {
    let plugin = made_up_action!("1\nbreaks_terrain = false", "none", |cx, _| {
        only(Effect::damage_terrain(Area::square(cx.actor().at(), 1)))
    });
    assert_finds(check([plugin]), &["action `try` breaks terrain, though its manifest says that it does not"]);
}
