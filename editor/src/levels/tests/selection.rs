use super::*;
use crate::{
    levels::view::{self, View},
    selection::{boxed, own},
};
use bocage_scene::Marks;
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, camera::CameraBuilder, pivot::PivotBuilder},
};

/// Shows a level's ground floor as the editor does, with a ghost. Gives the level's root, and every node there is.
fn show(tab: &mut TestTab) -> (Handle<Node>, Vec<Handle<Node>>) {
    let (scene, open) = (&mut tab.scene, tab.reading.open.as_ref().unwrap());
    let root = scene.graph.get_root();
    scene.graph.change_root_node(PivotBuilder::new(BaseBuilder::new()).build_node());
    let (mut view, stroke) = (View::new(scene, Vec::new()).unwrap(), Stroke::click(space::centre(tile(1, 1))));
    view.show(open, (0, false), Marks::default(), &ASSETS, &rules(), scene);
    view.show_ghosts(&Plan::new(&enemy(), ToolOptions::default(), stroke, open), &ASSETS, &rules(), scene);
    scene.graph.update_hierarchical_data();
    (root, scene.graph.pair_iter().map(|(node, _)| node).collect())
}

fn sorted(mut nodes: Vec<Handle<Node>>) -> Vec<Handle<Node>> {
    nodes.sort_by_key(|node| node.index());
    nodes
}

#[test]
fn only_the_levels_own_nodes_stay_selected() {
    let mut tab = TestTab::new();
    let level = Vec::from_iter(tab.scene.graph.pair_iter().map(|(node, _)| node));
    let (root, mut all) = show(&mut tab);
    assert!(all.len() > level.len() + 8, "there are stand-ins, a ghost and marks");
    all.extend([Handle::NONE, Handle::new(1 << 20, 1)]);
    assert_eq!(own(&tab.scene.graph, root, &all), level);
}

#[test]
fn a_box_over_everything_takes_each_thing_that_is_seen_once() {
    let mut tab = TestTab::new();
    tab.click(&prefab("crate"), [3.0, 3.0]);
    let nodes = &tab.level().level.nodes;
    let sun = tab.scene.graph.find_by_name_from_root("Sun").unwrap().0;
    let seen = sorted([&nodes.spawns[..], &nodes.props, &nodes.objectives, &[sun]].concat());
    tab.floor = 1;
    tab.click(&prefab("floor"), [5.0, 5.0]);
    assert_eq!(tab.layout().upper_floors.len(), 1);
    CameraBuilder::new(BaseBuilder::new()).build(&mut tab.scene.graph);
    let (root, all) = show(&mut tab);
    let (graph, prop) = (&tab.scene.graph, tab.level().level.nodes.props[0]);
    assert_eq!(sorted(boxed(graph, root, &all)), seen);
    assert_eq!(boxed(graph, root, graph[prop].children()), [prop], "a part stands for the whole");
}

#[test]
fn the_camera_that_older_levels_hold_is_dropped_but_a_designers_stays() {
    let cameras = |tab: &TestTab| tab.scene.graph.linear_iter().filter(|node| node.is_camera()).count();
    assert_eq!(cameras(&TestTab::new()), 0);
    let mut tab = TestTab::open(&bocage_content::root().join("tests/fixtures/level-1.rgs"));
    let (graph, before) = (&mut tab.scene.graph, tab.reading.open.as_ref().unwrap().layout().clone());
    let designers = CameraBuilder::new(BaseBuilder::new().with_name("Camera")).build(graph);
    assert_eq!(cameras(&tab), 2);
    let root = tab.scene.graph.get_root();
    view::remove_overview_camera(&mut tab.scene.graph, root, &before);
    tab.read();
    assert!(cameras(&tab) == 1 && tab.scene.graph.is_valid_handle(designers) && *tab.layout() == before);
}
