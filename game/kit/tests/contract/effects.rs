//! Each effect does what its documentation says.

use crate::made_up::{allied_view, known, only, play};
use bocage_kit::{prelude::*, rules::Asset};

#[test]
fn walk_follows_its_steps() {
    let walk = made_up_action!(1, "none", |cx, _| {
        only(Effect::walk(cx.actor().id(), vec![Tile::new(2, 1), Tile::new(2, 2), Tile::new(3, 2)]))
    });
    play([walk], "able try", "units.able.at = [3, 2]");
}

#[test]
fn damage_over_an_area_reaches_the_unseen_and_spares_the_downed() {
    let shell = made_up_action!(1, "tile", |cx, aim| only(Effect::damage(Area::square(cx.tile(aim)?, 1), 30)));
    let expected = "units = { hans.health = 70, able.health = 20, baker.state = 'downed', fritz.health = 100 }";
    let run = play([shell], "able try 7,1; able try 1,0", expected);
    let hurt = run.game().history().flat_map(|(_, report)| report.told(Side::Allies));
    assert_eq!(hurt.filter(|event| matches!(event, Event::Damaged { .. })).count(), 1, "the Allies learnt of hans");
}

#[test]
fn heal_stops_at_full_health() {
    let heal = made_up_action!(1, "none", |cx, _| only(Effect::heal(cx.actor().id(), 30)));
    play([heal], "able try", "units.able.health = 80");
    play([heal], "able try; able try", "units.able.health = 100");
}

#[test]
fn revive_stands_a_unit_up_without_points() {
    let revive = made_up_action!(1, "downed-ally", |cx, aim| only(Effect::revive(cx.unit(aim)?.id(), 500)));
    play([revive], "able try baker", "units.baker = { state = 'standing', health = 100, ap = 0 }");
}

#[test]
fn a_stock_stays_between_nothing_and_the_weapons_capacity() {
    let trade = made_up_action!(1, "none", |cx, _| {
        let changes = [(Item::AMMO, -9), (Item::AMMO, 1), ("coins", 7)];
        changes
            .map(|(stock, by)| Effect::change_stock(cx.actor().id(), stock, by))
            .into_iter()
            .fold(Plan::new(), Plan::effect)
    });
    play([trade], "able try; able try", "units.able.stock = { ammo = 1, coins = 14 }");
    let overfill = made_up_action!(1, "none", |cx, _| only(Effect::change_stock(cx.actor().id(), Item::AMMO, 9)));
    play([overfill], "able try", "units.able.stock.ammo = 4");
}

#[test]
fn action_points_are_given_and_taken() {
    let steal = made_up_action!(1, "enemy", |cx, aim| {
        only(Effect::give_ap(cx.unit(aim)?.id(), -5)).effect(Effect::give_ap(cx.actor().id(), 3))
    });
    play([steal], "able try fritz", "units = { able.ap = 4, fritz.ap = 0 }");
}

#[test]
fn a_status_lasts_its_turns_starts_afresh_and_can_be_removed() {
    let mark = made_up_action!(1, "tile", |cx, aim| {
        let area = Area::square(cx.tile(aim)?, 0);
        only(if cx.actor().side() == Side::Allies {
            Effect::apply_status(area, "odd", 3)
        } else {
            Effect::remove_status(area, "odd")
        })
    });
    let plugins = [mark, made_up_condition!(status)];
    play(plugins, "able try 4,0; end; end", "units.fritz.statuses = ['odd']");
    play(plugins, "able try 4,0; end; end; end", "units.fritz.statuses = []");
    play(plugins, "able try 4,0; end; end; able try 4,0; end", "units.fritz.statuses = ['odd']");
    play(plugins, "able try 4,0; end; fritz try 4,0", "units.fritz.statuses = []");
}

#[test]
fn displace_takes_the_nearest_free_tile_and_looks_around() {
    let leap = made_up_action!(1, "tile", |cx, aim| only(Effect::displace(cx.actor().id(), cx.tile(aim)?)));
    play([leap], "able try 5,2", "units.able.at = [5, 2]");
    let run = play([leap], "able try 8,1", "units = { able.at = [8, 0], hans = { at = [8, 1], calm = false } }");
    assert!(known(allied_view(&run), "hans").is_some() && known(allied_view(&run), "fritz").is_none());
}

#[test]
fn a_spawned_unit_joins_its_side_and_acts_next_turn() {
    let call = made_up_action!(1, "tile", |cx, aim| only(Effect::spawn("scout", cx.tile(aim)?)));
    let run = play([call], "able try 8,1", "units.unit-4 = { at = [8, 0], ap = 0, items = ['scoped-rifle'] }");
    assert_eq!(allied_view(&run).standing(Side::Allies).count(), 2);
    assert_eq!(run.game().battle().view(Side::Axis).standing(Side::Allies).count(), 2, "hans sees the newcomer");
    play([call], "able try 2,2; end; end; unit-4 try 3,2", "units = { unit-4.ap = 1, unit-5.at = [3, 2] }");
}

#[test]
fn an_item_moves_with_its_ammunition() {
    let swap = made_up_action!(1, "none", |cx, _| {
        let (hands, ground) = (Holder::Unit(cx.actor().id()), Holder::Ground(Tile::new(0, 0)));
        only(Effect::change_stock(cx.actor().id(), Item::AMMO, -1))
            .effect(Effect::move_item("rifle", hands, ground))
            .effect(Effect::move_item("launcher", ground, hands))
    });
    let run = play([swap], "able try", "units.able = { items = ['launcher'], stock.ammo = 1 }");
    let dropped: Vec<_> = allied_view(&run).ground_items().map(|(_, item)| (item.kind(), item.ammo())).collect();
    assert_eq!(dropped, [("rifle", Some(3))]);
}

#[test]
fn a_zone_stops_at_walls_and_lasts_its_turns() {
    let lay = made_up_action!(1, "tile", |cx, aim| only(Effect::place_zone("odd", Area::square(cx.tile(aim)?, 2), 2)));
    let covered = |orders| {
        let run = play([lay, made_up_condition!(zone)], orders, "");
        allied_view(&run).zones().iter().flat_map(|zone| zone.tiles()).map(|tile| tile.x()).max()
    };
    assert_eq!(covered("able try 5,1; end"), Some(5));
    assert_eq!(covered("able try 5,1; end; end"), None);
}

#[test]
fn terrain_damage_breaks_only_what_is_destructible() {
    let wreck = made_up_action!(1, "tile", |cx, aim| only(Effect::damage_terrain(Area::square(cx.tile(aim)?, 2))));
    let expected = "orders = [{ cost = 40 }, {}, { cost = 20 }, { cost = 'none' }]";
    play([wreck], "path 2,1 4,1; able try 4,1; path 2,1 4,1; path 5,1 7,1", expected);
}

#[test]
fn using_a_door_opens_and_shuts_it() {
    let knock = made_up_action!(1, "none", |cx, _| only(Effect::use_object(cx.field().doors().next().unwrap().0)));
    let expected = "orders = [{}, { cost = 10 }, {}, { cost = 30 }]";
    play([knock], "able try; path 0,2 1,2; able try; path 0,2 1,2", expected);
}

#[test]
fn noise_alerts_within_its_radius() {
    let bang = made_up_action!(1, "tile", |cx, aim| only(Effect::noise(cx.tile(aim)?, 3)));
    play([bang], "able try 4,1", "units.hans.calm = true");
    play([bang], "able try 5,1", "units.hans.calm = false");
}

#[test]
fn branches_are_picked_by_their_odds() {
    let gamble = made_up_action!(0, "none", |cx, _| {
        let gain = |stock| Branch::new().effect(Effect::change_stock(cx.actor().id(), stock, 1));
        Plan::new().branch(0.0, gain("never")).branch(0.25, gain("seldom")).branch(0.75, gain("often"))
    });
    let run = play([gamble], &"able try;".repeat(1000), "");
    let [never, seldom, often] =
        ["never", "seldom", "often"].map(|stock| known(allied_view(&run), "able").unwrap().stock(stock));
    assert!(never == 0 && (200..300).contains(&seldom) && seldom + often == 1000, "{never}, {seldom}, {often}");
}

#[test]
fn cues_play_in_order_and_an_unseen_actor_shows_only_what_lands_in_sight() {
    let lob = made_up_action!(1, "tile", |cx, aim| {
        Blast::new(1, 0, 0).after(Throw::new("throw", "stone").to(cx, cx.tile(aim)?)?, cx, cx.tile(aim)?)?
    });
    let run = play([lob], "end; hans try 2,1", "");
    let (_, report) = run.game().history().last().unwrap();
    let cues = |side| -> Vec<Cue> {
        report
            .told(side)
            .filter_map(|event| if let Event::Cued { cue, .. } = event { Some(cue.clone()) } else { None })
            .collect()
    };
    let (from, to) = (Tile::new(8, 1), Tile::new(2, 1));
    let throw = [Cue::face(to), Cue::clip("throw"), Cue::sound("throw", from), Cue::arc("stone", from, to)];
    let blast = [Cue::sound("explosion", to), Cue::particles("explosion", to)];
    assert_eq!(cues(Side::Axis), [&throw[..], &blast].concat());
    assert_eq!(cues(Side::Allies), blast);
}

asset!("../../assets/sounds/hiss-1.ogg");

#[test]
fn an_asset_is_found_by_its_file_name() {
    assert!(Asset::find("hiss-1.ogg").is_some_and(|bytes| bytes.starts_with(b"OggS")));
    assert_eq!(Asset::find("hiss-2.ogg"), None);
}
