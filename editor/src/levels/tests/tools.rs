use super::*;
use crate::levels::{edit::Category, view::picture::pixels};
use Direction::{East, North, South, West};
use bocage_rules::{Cover, Ground, Passage};

#[test]
fn a_new_mission_has_a_squad_an_enemy_an_objective_and_no_problem() {
    let tab = TestTab::new();
    let count = |side| tab.layout().spawns.iter().filter(|spawn| spawn.side == side).count();
    assert_eq!((count(Side::Allies), count(Side::Axis), tab.layout().objectives.len()), (6, 1, 1));
    assert_eq!(tab.faults(), [""; 0]);
}

#[test]
fn a_click_places_a_prop_on_its_tile_or_on_the_nearest_edge() {
    let mut tab = TestTab::new();
    tab.click(&prefab("crate"), [3.3, 4.3]);
    tab.click(&prefab("fence"), [6.4, 4.1]);
    tab.click(&prefab("door"), [9.1, 3.6]);
    assert_eq!(tab.spots(), [Spot::tile(tile(3, 4)), Spot::Edge(tile(6, 4), East), Spot::Edge(tile(9, 4), North)]);
    let kinds: Vec<_> = tab.layout().props().map(|(_, prop)| (prop.cover, prop.passage, prop.destructible)).collect();
    let wanted = [
        (Cover::Half, Passage::Blocked, true),
        (Cover::Half, Passage::Vault, true),
        (Cover::Wall, Passage::Door, false),
    ];
    assert_eq!(kinds, wanted);
}

#[test]
fn turning_swings_a_footprint_round_its_first_tile_and_faces_a_unit() {
    let ways = [(North, (8, 8), (10, 8)), (East, (8, 8), (8, 10)), (South, (6, 8), (8, 8)), (West, (8, 6), (8, 8))];
    for (north, first, last) in ways {
        let mut tab = TestTab::new();
        tab.options.north = north;
        tab.click(&prefab("truck"), [8.0, 8.0]);
        tab.click(&enemy(), [1.0, 1.0]);
        assert_eq!(tab.spots(), [Spot::Tiles(tile(first.0, first.1), tile(last.0, last.1))]);
        assert_eq!(tab.layout().spawns.last().unwrap().facing, north.turned(2));
    }
}

#[test]
fn a_wavering_drag_lays_a_straight_run_that_ends_with_the_field() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("hedge"), [16.6, 4.4], [25.0, 5.2]);
    assert_eq!(tab.spots(), [17, 18, 19].map(|x| Spot::Edge(tile(x, 4), South)));
}

#[test]
fn a_piece_replaces_what_it_lands_on_from_either_side_of_an_edge() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("hedge"), [1.6, 4.4], [4.4, 4.4]);
    tab.click(&prefab("gate"), [3.0, 4.6]);
    let edges = [(2, 4, South), (4, 4, South), (3, 5, North)];
    assert_eq!(tab.spots(), edges.map(|(x, y, side)| Spot::Edge(tile(x, y), side)));
}

#[test]
fn erase_takes_the_topmost_thing_or_all_in_an_area() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("crate"), [2.0, 2.0], [6.0, 2.0]);
    tab.click(&Tool::Objective("destroy".into()), [2.0, 2.0]);
    assert_eq!(tab.layout().objectives[1].prop, tab.layout().props().next().map(|(id, _)| id));
    tab.click(&Tool::Erase, [2.0, 2.0]);
    assert_eq!((tab.layout().objectives.len(), tab.spots().len()), (1, 5));
    tab.drag(&Tool::Erase, [3.0, 1.0], [5.0, 3.0]);
    assert_eq!(tab.spots(), [tile(2, 2), tile(6, 2)].map(Spot::tile));
}

#[test]
fn paint_covers_the_area_of_the_drag() {
    let mut tab = TestTab::new();
    tab.drag(&Tool::Paint(Ground::Cobbles), [4.0, 3.0], [2.0, 2.0]);
    let all = Spot::Tiles(tile(0, 0), tile(19, 15)).tiles();
    let cobbled: Vec<_> = all.filter(|tile| tab.layout().ground_at(*tile) == Ground::Cobbles).collect();
    assert_eq!(cobbled, Vec::from_iter(Spot::Tiles(tile(2, 2), tile(4, 3)).tiles()));
    assert_eq!(tab.layout().ground_at(tile(0, 7)), Ground::Road);
}

#[test]
fn a_patrol_starts_at_the_post_and_a_second_click_removes_a_stop() {
    let mut tab = TestTab::new();
    tab.click(&Tool::Select, [16.0, 2.0]);
    [[10.0, 2.0], [10.0, 5.0], [10.0, 2.0]].into_iter().for_each(|stop| tab.click(&Tool::Patrol, stop));
    assert_eq!(tab.layout().spawns[6].patrol, [tile(16, 2), tile(10, 5)]);
}

#[test]
fn floors_stairs_and_roofs_make_a_storey_that_the_squad_can_reach() {
    let mut tab = TestTab::new();
    tab.floor = 1;
    tab.drag(&prefab("floor"), [4.0, 2.0], [5.0, 4.0]);
    tab.drag(&prefab("roof-tile-3"), [4.0, 2.0], [5.0, 2.0]);
    tab.click(&enemy(), [5.0, 2.0]);
    let storey = Vec::from_iter(Spot::Tiles(tile(4, 2).on_floor(1), tile(5, 4).on_floor(1)).tiles());
    for tiles in [&tab.layout().upper_floors, &tab.layout().roofs] {
        assert!(tiles.len() == 6 && storey.iter().all(|tile| tiles.contains(tile)), "{tiles:?}");
    }
    assert!(tab.faults()[0].ends_with("the squad cannot reach it"));
    tab.floor = 0;
    tab.click(&prefab("stairs"), [4.0, 5.0]);
    tab.click(&prefab("ladder"), [5.0, 5.0]);
    let ways = [[tile(4, 6), tile(4, 4).on_floor(1)], [tile(5, 5), tile(5, 4).on_floor(1)]];
    assert!(ways.iter().all(|way| tab.layout().stairs.contains(way)));
    assert_eq!(tab.faults(), [""; 0]);
}

#[test]
fn every_tool_undoes_and_redoes_to_the_very_same_level() {
    let mut tab = TestTab::new();
    let mut states = vec![tab.layout().clone()];
    let strokes = [
        (prefab("hedge"), [1.6, 4.4], [8.4, 4.4]),
        (prefab("gate"), [3.0, 4.4], [3.0, 4.4]),
        (prefab("bush"), [9.0, 9.0], [12.0, 9.0]),
        (Tool::Paint(Ground::Mud), [0.0, 0.0], [3.0, 3.0]),
        (enemy(), [5.0, 2.0], [5.0, 2.0]),
        (Tool::Patrol, [8.0, 2.0], [8.0, 2.0]),
        (Tool::Item("grenade".into()), [1.0, 1.0], [1.0, 1.0]),
        (Tool::Objective("hold".into()), [1.0, 9.0], [3.0, 10.0]),
        (Tool::Trigger("enter".into()), [5.0, 9.0], [6.0, 10.0]),
        (Tool::Select, [16.0, 2.0], [12.0, 5.0]),
        (Tool::Erase, [4.0, 3.0], [6.0, 14.0]),
    ];
    for (tool, from, to) in &strokes {
        tab.drag(tool, *from, *to);
        assert!(Some(tab.layout()) != states.last(), "{tool} did nothing");
        states.push(tab.layout().clone());
    }
    tab.selected.clear();
    for step in (0..strokes.len()).rev() {
        tab.history[step].undo(&mut tab.scene.graph);
        tab.read();
        assert!(*tab.layout() == states[step], "undoing {}", strokes[step].0);
    }
    for (step, (tool, ..)) in strokes.iter().enumerate() {
        tab.history[step].apply(&mut tab.scene.graph);
        tab.read();
        assert!(*tab.layout() == states[step + 1], "redoing {tool}");
    }
}

#[test]
fn everything_in_the_palette_has_a_picture_and_can_be_placed() {
    let rules = TestTab::new().level().rules().clone();
    for category in Category::ALL.into_iter().filter(|category| *category != Category::Saved) {
        let tools = catalogue().tools(category, &rules);
        assert!(!tools.is_empty(), "{category:?}");
        for tool in tools {
            let picture = pixels(&tool, &ASSETS, &rules).unwrap_or_default();
            assert!(picture.iter().filter(|pixel| pixel.a > 0).count() > 100, "{tool} has no picture");
            let mut blank = Layout::new(12, 12);
            blank.ground = vec![if tool == Tool::Paint(Ground::Grass) { Ground::Mud } else { Ground::Grass }; 144];
            let mut tab = TestTab::of(&blank);
            if tool.shows_roofs() {
                tab.click(&Tool::Room(Material::Stone), [3.0, 3.0]);
                tab.history.pop().unwrap().forget(&mut tab.scene.graph);
            }
            tab.floor = i32::from(category == Category::Floors);
            tab.click(&tool, [4.0, 4.0]);
            assert_eq!(tab.history.len(), 1, "{tool}");
            assert!(!tab.faults().iter().any(|fault| fault.contains("grid") || fault.contains("missing")), "{tool}");
        }
    }
}

#[test]
fn a_search_goes_through_every_category_by_words_in_any_case() {
    let found = |words| Vec::from_iter(catalogue().search(words, &rules()).iter().map(Tool::to_string));
    assert_eq!(found("  TALL wall"), ["stone-wall-tall"]);
    assert_eq!(found("effects light"), ["light-cold", "light-warm"]);
    assert_eq!(found("rocket").len(), 3, "a soldier of each side, and his weapon");
}

#[test]
fn the_eyedropper_gives_the_tool_that_placed_a_thing_turned_as_it_is() {
    let mut tab = TestTab::new();
    tab.options.north = East;
    for (tool, at) in [(prefab("truck"), [3.0, 3.0]), (enemy(), [6.0, 3.0])] {
        tab.click(&tool, at);
        assert_eq!(catalogue().tool_under(tab.stroke(at, at), &tab.level().level), (tool, East));
    }
    let road = tab.stroke([1.0, 7.0], [1.0, 7.0]);
    assert_eq!(catalogue().tool_under(road, &tab.level().level).0, Tool::Paint(Ground::Road));
}

#[test]
fn the_field_grows_and_shrinks_on_any_side_and_all_keeps_its_place_on_the_ground() {
    let mut tab = TestTab::new();
    tab.click(&prefab("crate"), [18.0, 9.0]);
    tab.click(&Tool::Select, [16.0, 2.0]);
    tab.click(&Tool::Patrol, [10.0, 2.0]);
    tab.drag(&Tool::Resize, [0.0, 0.0], [-3.0, -2.0]);
    let size = |tab: &TestTab| (tab.layout().width(), tab.layout().depth());
    assert_eq!((size(&tab), tab.spots()), ((23, 18), vec![Spot::tile(tile(21, 11))]));
    assert_eq!(tab.layout().spawns[6].patrol, [tile(19, 4), tile(13, 4)]);
    assert_eq!([0, 22].map(|x| tab.layout().ground_at(tile(x, 9))), [Ground::Road; 2], "the lane runs on");
    tab.drag(&Tool::Resize, [22.0, 8.0], [20.0, 12.0]);
    assert_eq!((size(&tab), tab.spots(), tab.faults()), ((21, 18), vec![], vec![]));
}
