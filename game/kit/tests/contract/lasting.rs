//! What outlasts a plan, what touches the downed, and what comes to nothing.

use crate::made_up::*;
use bocage_kit::{
    prelude::*,
    rules::{Registration, Rulebook},
};

#[test]
fn a_downed_unit_is_moved_and_marked_but_not_healed() {
    let drag = made_up_action!("1", "downed-ally", |cx, aim| {
        let id = cx.unit(aim)?.id();
        only(Effect::displace(id, Tile::new(2, 2))).effect(Effect::apply_status(id, "odd", 2))
    });
    play([drag, made_up_condition!(status)], "able try baker", "units.baker = { at = [2, 2], statuses = ['odd'] }");
    let heal = made_up_action!("1", "downed-ally", |cx, aim| only(Effect::heal(cx.unit(aim)?.id(), 5)));
    play([heal], "able try baker", "orders = [{ refusal = 'fault' }]\nunits.able.ap = 2");
}

#[test]
fn one_who_falls_during_a_plan_is_spared_the_rest() {
    let fall = made_up_action!("1", "none", |cx, _| {
        only(Effect::damage(cx.actor().id(), 99)).effect(Effect::apply_status(cx.actor().id(), "odd", 2))
    });
    play([fall, made_up_condition!(status)], "able try", "units.able = { state = 'downed', statuses = [] }");
}

#[test]
fn an_effect_that_cannot_be_done_says_so() {
    let take = made_up_action!("1", "none", |cx, _| {
        only(Effect::move_item("rifle", Holder::Ground(Tile::new(2, 2)), Holder::Unit(cx.actor().id())))
    });
    play([take], "able try", "orders = [{ ok = true, no_effect = 'gone' }]");
    let build = made_up_action!("1", "tile", |cx, aim| only(Effect::place_prop(Prop::new(
        Spot::tile(cx.tile(aim)?),
        Cover::Wall
    ))));
    let expected =
        "orders = [{ no_effect = 'no-room' }, { refusal = 'fault' }, { cost = 20 }, { ok = true }, { cost = 40 }]";
    play([build], "able try 8,1; able try 3,1; path 2,0 2,2; able try 2,1; path 2,0 2,2", expected);
    let cheer = made_up_action!("1", "none", |cx, _| only(Effect::give_ap(known(cx.view(), "baker").unwrap().id(), 1)));
    play([cheer], "able try", "orders = [{ no_effect = 'fallen' }]");
}

#[test]
fn a_zone_is_asked_as_each_turn_begins_and_as_it_expires() {
    let lay =
        made_up_action!("1", "tile", |cx, aim| only(Effect::place_zone("odd", Area::square(cx.tile(aim)?, 0), 3)));
    let zone = made_up_condition!(
        zone,
        fn on_zone(&self, _: &View, zone: &Zone, moment: Moment) -> Option<Plan> {
            let amount = if let Moment::TurnBegan(side) = moment { 1 + side as u32 } else { 10 };
            Some(only(Effect::damage(zone.area(), amount)))
        }
    );
    play(
        [lay, zone],
        "able try 8,1; end; end",
        "units.hans.health = 97\nzones = [{ owner = 'allies', known_to = ['allies', 'axis'] }]",
    );
    play([lay, zone], "able try 8,1; end; end; end; end", "units.hans.health = 87\nzones = []");
}

#[test]
fn zones_that_throw_a_unit_to_and_fro_come_to_an_end() {
    let lay = made_up_action!("1", "none", |cx, _| {
        let zone = |x| Effect::place_zone("odd", Area::square(Tile::new(x, 2), 0), 2);
        only(zone(2)).effect(zone(4)).effect(Effect::displace(cx.actor().id(), Tile::new(2, 2)))
    });
    let spring = made_up_condition!(
        zone,
        fn on_zone(&self, _: &View, zone: &Zone, moment: Moment) -> Option<Plan> {
            let Moment::Entered(unit) = moment else { return None };
            Some(only(Effect::displace(unit.id(), Tile::new(6 - zone.centre().x(), 2))))
        }
    );
    let run = play([lay, spring], "able try", "orders = [{ ok = true }]");
    let throws =
        run.game().history().flat_map(|(_, it)| it.events()).filter(|it| matches!(it, Event::Displaced { .. }));
    assert_eq!(throws.count(), 65);
}

#[test]
fn an_effect_may_use_the_room_that_an_earlier_one_makes() {
    let swap = made_up_action!("1", "tile", |cx, aim| {
        let (tile, me) = (cx.tile(aim)?, cx.actor().id());
        only(Effect::remove_prop(cx.field().props_at(tile).next().unwrap().0)).effect(Effect::displace(me, tile))
    });
    play([swap], "able try 3,1", "units.able.at = [3, 1]");
}

#[test]
fn lines_and_cones_point_away_from_their_origin() {
    let run = play([], "", "");
    let field = run.game().battle().field();
    let tiles = |area| field.area_tiles(area).map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ");
    let (from, east) = (Tile::new(1, 1), Tile::new(5, 1));
    assert_eq!(tiles(Area::line(from, east, 9)), "2,1 3,1 4,1 5,1 6,1");
    assert_eq!(tiles(Area::line(Tile::new(1, 0), Tile::new(3, 2), 3)), "2,1 3,2");
    assert_eq!(tiles(Area::cone(from, east, 3)), "3,0 4,0 2,1 3,1 4,1 3,2 4,2");
    assert_eq!(tiles(Area::ring(Tile::new(4, 0), 1).in_cover(false)), "3,0 5,0 3,1 4,1 5,1");
    assert_eq!(tiles(Area::square(Tile::new(4, 1), 2).in_cover(true)), "3,0 6,0 2,1 3,2 6,2");
    assert_eq!(tiles(Area::cone(from, from, 3)), "");
}

#[test]
fn a_status_with_no_manifest_is_a_helper() {
    numbers! { struct Helper {} }
    impl Condition for Helper {}
    let mark = made_up_action!("1", "none", |cx, _| only(Effect::apply_status(cx.actor().id(), "odd", 2)));
    let run =
        play([mark, Registration::status::<Helper>("odd", "made-up", "")], "able try", "units.able.statuses = []");
    assert!(known(allied_view(&run), "able").unwrap().has_status("odd"));
}

#[test]
fn a_crate_that_names_its_sets_gives_way_to_one_that_had_the_id() {
    numbers! { struct Odd {} }
    impl Condition for Odd {}
    let newer = Registration::status::<Odd>("odd", "the-game", "worth = 5").with_tables("sets = ['full']");
    let owner = |rules: &Rulebook| rules.status("odd").ok().map(|status| status.source().to_owned());
    let owners = |plugins: &[Registration]| {
        Rulebook::with_plugins(plugins.to_vec()).unwrap().under_each_set().map(owner).collect::<Vec<_>>()
    };
    assert_eq!(owners(&[newer]), [None, Some("the-game".into())]);
    assert_eq!(owners(&[newer, made_up_condition!(status)]), [Some("made-up".into()), Some("made-up".into())]);
    let misspelt = Rulebook::with_plugins([newer.with_tables("[status.od]\nworth = 1")]).err().unwrap().to_string();
    assert!(misspelt.contains("the-game") && misspelt.contains("the nearest is `status.odd`"), "{misspelt}");
}
