use super::*;
use crate::levels::view::{
    Figure, Figures,
    overlays::{blocked, cover, notice, reach, sight},
};
use bocage_rules::{Cover, Field, Ground};

impl TestTab {
    fn field(&self) -> &Field {
        self.level().field.as_ref().unwrap()
    }
}

#[test]
fn blocked_tiles_are_those_under_props_and_water() {
    let mut tab = TestTab::new();
    tab.click(&prefab("cart"), [3.0, 4.0]);
    tab.click(&prefab("bush"), [8.0, 4.0]);
    tab.click(&prefab("wall-block"), [1.0, 1.0]);
    tab.click(&Tool::Paint(Ground::Water), [9.0, 9.0]);
    assert_eq!(Vec::from_iter(blocked(tab.field(), 0)), [tile(1, 1), tile(3, 4), tile(4, 4), tile(9, 9)]);
}

#[test]
fn cover_is_shown_on_the_side_that_it_guards() {
    let mut tab = TestTab::new();
    tab.click(&prefab("fence"), [3.4, 4.0]);
    let wanted = [(tile(3, 4), Direction::East, Cover::Half), (tile(4, 4), Direction::West, Cover::Half)];
    assert_eq!(Vec::from_iter(cover(tab.field(), 0)), wanted);
}

#[test]
fn a_hedge_across_the_field_stops_reach_and_sight_and_a_door_only_sight() {
    let (mut tab, beyond) = (TestTab::new(), tile(16, 8));
    let reaches_and_sees = |tab: &TestTab| {
        let reached = reach(tab.field()).iter().any(|(reached, _)| *reached == tile(16, 1));
        (reached, sight(tab.field(), &rules(), tile(16, 2)).contains(&beyond))
    };
    assert_eq!(reaches_and_sees(&tab), (true, true));
    tab.drag(&prefab("hedge"), [-0.4, 5.4], [19.4, 5.4]);
    assert_eq!(reaches_and_sees(&tab), (false, false));
    tab.click(&prefab("door"), [16.0, 5.4]);
    assert_eq!(reaches_and_sees(&tab), (true, false));
}

#[test]
fn a_figure_stands_on_its_tile_from_its_first_frame() {
    let (mut scene, at) = (Scene::new(), tile(3, 4));
    let medic = Figure::Soldier(Side::Axis, "medic".into(), at, Direction::North);
    Figures::default().show(vec![medic], &ASSETS, &rules(), &mut scene);
    let root = &scene.graph[scene.graph.get_root()];
    assert_eq!(scene.graph[root.children()[0]].global_position(), space::centre(at));
}

#[test]
fn a_lantern_lights_tiles_at_night_and_a_sentry_notices_further_there() {
    let mut tab = TestTab::new();
    let noticed = |tab: &TestTab, y| notice(tab.layout(), &rules(), None).contains(&tile(16, y));
    tab.click(&prefab("lantern"), [16.0, 9.0]);
    assert_eq!((tab.field().lamplit_tiles().count(), noticed(&tab, 8), noticed(&tab, 9)), (0, true, false));

    let mission = tab.level().level.nodes.mission;
    tab.inspect(mission, |it: &mut bocage_level::scripts::MissionScript| {
        it.time_of_day = bocage_level::scripts::Time::Night
    });
    assert_eq!(tab.layout().lamps, [bocage_rules::Lamp::new(tile(16, 9), 3)]);
    assert_eq!([1, 5, 6, 8].map(|y| noticed(&tab, y)), [false, true, true, true]);
    tab.click(&Tool::Erase, [16.0, 9.0]);
    assert_eq!([5, 6].map(|y| noticed(&tab, y)), [true, false]);

    tab.click(&prefab("campfire"), [3.0, 3.0]);
    assert!(tab.layout().lamps[0].is_fire && tab.field().lamplit_tiles().any(|it| it == tile(6, 3)));
}
