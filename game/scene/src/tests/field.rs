//! The scene keeps in step with the battle.

use super::{Running, level, scenario, view};
use crate::{
    Gaze,
    space::{self, Vec3},
};
use bocage_ai::Captain;
use bocage_rules::{
    Battle, Commander, Cover, Difficulty, Game, Layout, Prop, PropState, Rulebook, Side, Spawn, Spot, Tile, View,
};
use fyrox::graph::SceneGraph;

/// How many vertices are drawn, and the sums of their coordinates and of the squares. The mill's wheel is left out.
fn picture(running: &mut Running, view: &View, gaze: &Gaze) -> (usize, [f64; 6]) {
    running.field.gaze = gaze.clone();
    let graph = &mut running.engine.scenes[running.scene].graph;
    graph
        .find_by_name_from_root("wheel")
        .map(|(wheel, _)| wheel)
        .into_iter()
        .for_each(|it| _ = graph[it].set_enabled(false));
    running.run(view, 5, 0.25);
    let (points, _) = running.drawn();
    let sum = |part: usize| points.iter().map(|point| f64::from(point[part % 3]).powi(1 + part as i32 / 3)).sum();
    (points.len(), std::array::from_fn(sum))
}

#[track_caller]
fn assert_as_if_afresh(running: &mut Running, view: &View, gaze: &Gaze) {
    assert_alike(running, &mut Running::new(view), view, gaze);
}

#[track_caller]
pub fn assert_alike(kept: &mut Running, fresh: &mut Running, view: &View, gaze: &Gaze) {
    let (kept, fresh) = (picture(kept, view, gaze), picture(fresh, view, gaze));
    assert_eq!(kept.0, fresh.0, "vertices in round {}", view.round());
    assert!(kept.1.iter().zip(fresh.1).all(|(a, b)| (a - b).abs() < 1.0 + b.abs() * 1e-7), "{kept:?} and {fresh:?}");
}

#[test]
fn after_any_events_the_scene_is_as_if_built_afresh() {
    for mission in ["village", "bridge", "skirmish:3"] {
        let (mut battle, mut captain) = (level(mission), Captain::new(Some("hard")).unwrap());
        let (mut running, mut gaze) = (Running::new(view(&battle)), Gaze::default());
        while battle.winner().is_none() && battle.round() < 14 {
            let (round, command) = (battle.round(), captain.decide(battle.view(battle.turn())));
            battle.execute(&command).unwrap();
            // The gaze wanders from soldier to soldier, so that buildings open and shut as things change.
            let own = Vec::from_iter(view(&battle).standing(Side::Allies).map(|unit| unit.at()));
            let at = own.get(round as usize % own.len().max(1)).copied().unwrap_or_default();
            gaze = Gaze { tiles: vec![at], floor: round as i32 % 2 };
            running.field.gaze = gaze.clone();
            running.run(view(&battle), 1, 0.1);
            if battle.round() != round && round % 5 == 0 {
                assert_as_if_afresh(&mut running, view(&battle), &gaze);
            }
        }
        assert!(view(&battle).field().changed_props().count() > 0, "nothing happened to {mission}'s props");
        assert_as_if_afresh(&mut running, view(&battle), &gaze);
    }
}

#[test]
fn using_a_prop_leaves_its_storey_standing() {
    let mut game = Game::load(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/manor.sav").as_ref(),
        &Rulebook::standard().unwrap(),
    )
    .unwrap();
    let before = view(game.battle()).clone();
    let boone = before.units().find(|unit| unit.name() == "Boone").unwrap();
    let (mut running, gaze) = (Running::new(&before), Gaze { tiles: vec![boone.at()], floor: boone.at().floor() });
    picture(&mut running, &before, &gaze);
    let storey = |running: &Running| running.drawn_near(space::centre(boone.at()), 6.0);
    let standing = storey(&running);

    let interact = before.actions(boone).find(|action| action.id() == "interact").unwrap();
    let (target, _) = before.plans(boone, interact).into_iter().next().unwrap();
    game.execute(bocage_rules::Command::act(boone.id(), "interact", target)).unwrap();
    assert!(view(game.battle()).field().changed_props().any(|(_, state)| state == PropState::Used));
    assert_as_if_afresh(&mut running, view(game.battle()), &gaze);
    assert!(storey(&running) > standing * 99 / 100, "{} vertices of {standing} are left", storey(&running));
}

#[test]
fn a_floor_is_cut_away_from_over_any_soldier_and_not_only_the_selected_one() {
    let loft = |at: &str| {
        scenario(&format!(
            r#"map = "............"
            floors = ["________..__"]
            unit = [{{ id = "able", side = "allies", class = "scout", at = [{at}] }}]"#
        ))
    };
    let floor_shows = |battle: Battle| {
        let mut running = Running::new(view(&battle));
        running.run(view(&battle), 2, 0.1);
        running.drawn_near(space::centre(Tile::new(8, 0).on_floor(1)), 1.6) > 0
    };
    assert_eq!(["0, 0", "8, 0", "8, 0, 1"].map(loft).map(floor_shows), [true, false, true]);
}

#[test]
fn a_mission_takes_few_draw_calls() {
    let battle = level("village");
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 5, 0.25);
    let (props, (_, calls)) = (view(&battle).field().layout().props().count(), running.drawn());
    assert!(calls < props / 3, "{calls} calls for {props} props");
}

#[test]
fn a_huge_field_is_built_only_near_the_camera() {
    let mut layout = Layout::new(Layout::MAX_SIDE, Layout::MAX_SIDE);
    for (x, y) in (1..128).flat_map(|x| (1..128).map(move |y| (x * 8, y * 8))) {
        layout.add_prop(Prop::new(Spot::tile(Tile::new(x, y)), Cover::Wall));
    }
    layout.spawns.push(Spawn::new(Side::Allies, "infantry", Tile::new(1, 1)));
    let battle = Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Easy, 1).unwrap();
    let (mut running, near, far) =
        (Running::new(view(&battle)), Vec3::new(16.0, 0.0, 16.0), Vec3::new(1600.0, 0.0, 1600.0));
    for (here, there) in [(near, far), (far, near)] {
        running.field.camera.look_at(here);
        running.run(view(&battle), 3, 2.0);
        assert!(running.drawn_near(here, 3.0) > 0 && running.drawn_near(there, 3.0) == 0);
        assert!(running.nodes() < 2_000, "{} nodes", running.nodes());
    }
}
