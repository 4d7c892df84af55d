//! A faulty plugin gets an error that names it, and the battle stays intact.

use crate::made_up::{only, play};
use bocage_kit::{
    prelude::*,
    rules::{Registration, Rulebook},
    serde::Deserialize,
};

#[derive(Deserialize)]
#[serde(crate = "bocage_kit::serde", deny_unknown_fields)]
struct Idle {}

impl Action for Idle {
    fn plan(&self, _: &Context, _: Target) -> Result<Plan, Refusal> {
        Ok(Plan::new())
    }
}

const SOUND: &str = "cost = 1\ntarget = 'none'";

fn load_error<const N: usize>(plugins: [(&'static str, &'static str, &'static str); N]) -> String {
    let plugins = plugins.map(|(id, source, manifest)| Registration::action::<Idle>(id, source, manifest));
    Rulebook::with_plugins(plugins).err().expect("the plugins were accepted").to_string()
}

#[test]
fn a_duplicate_id_names_both_crates_whatever_their_order() {
    let (first, second) = (("idle", "first-mod", SOUND), ("idle", "second-mod", SOUND));
    let error = load_error([first, second]);
    assert!(["`idle`", "first-mod", "second-mod"].iter().all(|part| error.contains(part)), "{error}");
    assert_eq!(load_error([second, first]), error);
}

#[test]
fn a_faulty_manifest_names_the_plugin_and_the_cause() {
    for (id, manifest, cause) in [
        ("idle", "cost = 1\ntarget = 'none'\nclasses = ['medik']", "unknown class `medik`; the nearest is `medic`"),
        ("idle", "cost = 1\ntarget = 'none'\nweapons = ['rifel']", "unknown weapon or tag `rifel`"),
        ("idle", "cost = -1\ntarget = 'none'", "line 1: a cost is"),
        ("idle", "cost = 1\ntraget = 'none'", "line 2: unknown key `traget`"),
        ("idle", "cost = 1\ntarget = 'none'\nnumbers.range = 3", "line 3: [numbers]: unknown key `range`"),
        ("Idle!", SOUND, "lower-case"),
    ] {
        let error = load_error([(id, "my-mod", manifest)]);
        assert!([id, "my-mod", cause].iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn an_impossible_plan_is_refused_by_name_before_any_of_it_happens() {
    /// A valid effect comes first, to show that not even that is applied.
    macro_rules! faulty {
        (|$me:ident| $effect:expr) => {
            made_up_action!(1, "none", |cx, _| {
                let $me = cx.actor().id();
                only(Effect::damage($me, 1)).effect($effect)
            })
        };
    }
    let plugins = [
        (faulty!(|me| Effect::apply_status(me, "dizzy", 1)), "unknown status `dizzy`"),
        (faulty!(|me| Effect::place_zone("fog", Area::square(Tile::new(0, 0), 1), 1)), "unknown zone `fog`"),
        (faulty!(|me| Effect::spawn("tank", Tile::new(0, 0))), "unknown class `tank`"),
        (faulty!(|me| Effect::move_item("sword", Holder::Unit(me), Holder::Unit(me))), "unknown item `sword`"),
        (faulty!(|me| Effect::displace(me, Tile::new(6, 1))), "nobody can stand on the tile 6,1"),
        (faulty!(|me| Effect::walk(me, vec![Tile::new(5, 1)])), "no step leads from 1,1 to 5,1"),
        (faulty!(|me| Effect::damage(Area::square(Tile::new(i32::MAX, 0), 1), 1)), "outside the field"),
        (faulty!(|me| Effect::noise(Tile::new(0, 0).on_floor(1), 1)), "0,0,1 is outside the field"),
        (made_up_action!(1, "none", |_, _| Plan::new().cue(Cue::face(Tile::new(-1, 0)))), "-1,0 is outside the field"),
        (made_up_action!(1, "none", |_, _| Plan::new().branch(f64::NAN, Branch::new())), "odds of NaN"),
    ];
    for (plugin, cause) in plugins {
        let run = play([plugin], "able try", "orders = [{ refusal = 'fault' }]");
        let reason = run.results()[0].to_string();
        assert!(reason.contains("“try”") && reason.contains(cause), "{reason}");
        assert_eq!(run.game().battle(), run.game().start());
    }
}

#[test]
fn an_impossible_reaction_is_dropped_by_name_and_the_command_goes_on() {
    let mark = made_up_action!(1, "none", |cx, _| {
        only(Effect::apply_status(cx.actor().id(), "odd", 2)).effect(Effect::heal(cx.actor().id(), 5))
    });
    let status = made_up_condition!(
        status,
        fn react(&self, cx: &Context, _: &Event) -> Option<Plan> {
            Some(only(Effect::damage(cx.actor().id(), 1)).effect(Effect::displace(cx.actor().id(), Tile::new(6, 1))))
        }
    );
    let run = play([mark, status], "able try", "units.able = { at = [1, 1], health = 55 }");
    let (_, report) = run.game().history().last().unwrap();
    assert!(report.faults()[0].is_fault() && format!("{:?}", report.faults()[0]).contains("odd"));
}
