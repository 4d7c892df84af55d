use super::*;
use crate::levels::view::{Figure, Figures, overlays::drive};

fn unit(class: &str) -> Tool {
    Tool::Unit(Side::Axis, class.into())
}

/// The class, tile and `aboard` of each unit that a test has added.
fn added(tab: &TestTab) -> Vec<(&str, Tile, bool)> {
    let own = TestTab::new().layout().spawns.len();
    tab.layout().spawns[own..].iter().map(|spawn| (&*spawn.class, spawn.at, spawn.aboard)).collect()
}

#[test]
fn passengers_are_put_on_a_vehicle_and_move_and_go_with_it() {
    let mut tab = TestTab::new();
    tab.click(&unit("half-track"), [4.0, 4.0]);
    tab.click(&unit("rifleman"), [4.0, 4.0]);
    tab.click(&unit("hunter"), [5.0, 4.0]);
    tab.drag(&Tool::Select, [4.0, 4.0], [8.0, 5.0]);
    let wanted = [("half-track", tile(8, 5), false), ("rifleman", tile(9, 6), true), ("hunter", tile(9, 5), true)];
    assert_eq!((added(&tab), tab.faults()), (wanted.into(), vec![]));
    tab.click(&Tool::Erase, [9.0, 5.0]);
    assert_eq!(added(&tab), wanted[..2]);
    tab.click(&Tool::Erase, [8.0, 6.0]);
    assert_eq!(added(&tab), []);
}

#[test]
fn a_placed_vehicle_turns_on_its_own_tiles_and_that_can_be_undone() {
    let mut tab = TestTab::new();
    tab.click(&unit("tank"), [4.0, 4.0]);
    let pose = |tab: &TestTab| tab.layout().spawns.last().map(|spawn| (spawn.at, spawn.facing)).unwrap();
    tab.change(Plan::turning(tab.level()));
    assert_eq!(pose(&tab), (tile(4, 4), Direction::West));
    tab.history.last_mut().unwrap().undo(&mut tab.scene.graph);
    tab.read();
    assert_eq!(pose(&tab), (tile(4, 4), Direction::South));
}

#[test]
fn a_wall_with_a_gap_of_one_tile_stops_the_overlay_and_a_patrol() {
    let mut tab = TestTab::new();
    tab.click(&unit("jeep"), [4.0, 2.0]);
    tab.click(&Tool::Patrol, [4.0, 10.0]);
    let is_reached =
        |tab: &TestTab| drive(tab.level().field.as_ref().unwrap(), tab.level().rules(), None).contains(&tile(4, 10));
    tab.drag(&prefab("stone-wall-tall"), [-0.4, 6.4], [17.4, 6.4]);
    assert!(is_reached(&tab) && tab.faults().is_empty(), "{:?}", tab.faults());
    tab.click(&prefab("stone-wall-tall"), [18.0, 6.4]);
    assert!(!is_reached(&tab));
    assert_eq!(tab.faults(), ["unit `jeep` at 4,2: it cannot drive to its patrol's stop at 4,10"]);
}

#[test]
fn a_vehicle_that_does_not_fit_or_cannot_get_out_is_a_problem() {
    let mut tab = TestTab::new();
    tab.click(&unit("tank"), [0.0, 0.0]);
    tab.click(&prefab("boulder"), [2.0, 0.0]);
    tab.click(&prefab("boulder"), [0.0, 2.0]);
    assert_eq!(tab.faults(), ["unit `tank` at 0,0: it cannot drive out"]);
    tab.click(&prefab("boulder"), [1.0, 1.0]);
    assert!(tab.faults()[0].contains("it does not fit"), "{:?}", tab.faults());
}

#[test]
fn a_rider_is_shown_in_his_vehicle() {
    let (mut tab, mut scene) = (TestTab::new(), Scene::new());
    tab.click(&unit("jeep"), [4.0, 4.0]);
    tab.click(&unit("rifleman"), [5.0, 5.0]);
    let rider =
        Figure::all(tab.layout(), tab.level().rules(), 0).into_iter().filter(|it| matches!(it, Figure::Rider(..)));
    Figures::default().show(rider.collect(), &ASSETS, tab.level().rules(), &mut scene);
    let [figure] = scene.graph[scene.graph.get_root()].children() else { panic!("only the rider should be there") };
    let off = scene.graph[*figure].global_position() - space::middle(Spot::Tiles(tile(4, 4), tile(5, 5)));
    assert!(off.xz().norm() < Tile::METRES && off.y > 0.2, "{off}");
}
