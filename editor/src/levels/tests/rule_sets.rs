use super::*;
use crate::{inspector::fill_parameters, levels::edit::Category};
use bocage_level::scripts::{MissionScript, ObjectiveScript};

#[test]
fn the_palette_and_the_problems_follow_the_levels_rule_set() {
    let (mut tab, gunner) = (TestTab::new(), Tool::Unit(Side::Axis, "gunner".into()));
    let is_offered = |tab: &TestTab| catalogue().tools(Category::Enemy, tab.level().rules()).contains(&gunner);
    tab.click(&gunner, [5.0, 5.0]);
    assert!(is_offered(&tab) && tab.faults().is_empty());
    tab.inspect(tab.level().level.nodes.mission, |mission: &mut MissionScript| mission.rules = "basic".into());
    assert!(!is_offered(&tab));
    assert!(matches!(tab.faults()[..], [fault] if fault.contains("unknown class `gunner`")), "{:?}", tab.faults());
}

#[test]
fn the_exit_is_dragged_out_replaced_moved_and_erased() {
    let mut tab = TestTab::new();
    let exit = |tab: &TestTab| tab.layout().mission.exit;
    tab.drag(&Tool::Exit, [1.0, 1.0], [3.0, 2.0]);
    assert_eq!(exit(&tab), Some(Spot::Tiles(tile(1, 1), tile(3, 2))));
    tab.drag(&Tool::Exit, [19.0, 5.0], [22.0, 5.0]);
    assert_eq!(tab.history.len(), 1, "it must lie in the field");
    tab.drag(&Tool::Exit, [6.0, 9.0], [5.0, 8.0]);
    tab.drag(&Tool::Select, [6.0, 9.0], [8.0, 9.0]);
    assert_eq!((exit(&tab), tab.faults()), (Some(Spot::Tiles(tile(7, 8), tile(8, 9))), vec![]));
    tab.click(&Tool::Erase, [8.0, 8.0]);
    assert_eq!(exit(&tab), None);
}

#[test]
fn a_second_exit_is_a_problem() {
    let mut tab = TestTab::new();
    tab.click(&Tool::Exit, [1.0, 1.0]);
    bocage_level::Piece::Exit(Spot::tile(tile(4, 4))).build(&ASSETS, &mut tab.scene).unwrap();
    tab.read();
    assert_eq!(tab.faults(), ["there is a second exit at 4,4, and a level has at most one"]);
}

#[test]
fn choosing_a_kind_gives_its_parameters_and_they_outlast_another_choice() {
    let mut tab = TestTab::new();
    tab.click(&prefab("crate"), [3.0, 3.0]);
    tab.click(&Tool::Objective("destroy".into()), [3.0, 3.0]);
    let node = tab.selected[0];
    let choose = |tab: &mut TestTab, kind: &str| {
        tab.inspect(node, |script: &mut ObjectiveScript| *script.kind = kind.into());
        fill_parameters(&mut tab.scene.graph[node]);
        tab.read();
        assert_eq!(tab.faults(), [""; 0]);
        Vec::from_iter(tab.layout().objectives[1].parameters.iter().map(|(name, value)| format!("{name} {value}")))
    };
    assert_eq!(choose(&mut tab, "protect"), ["through_round 0"]);
    tab.inspect(node, |script: &mut ObjectiveScript| script.parameters[0].value = "6".into());
    assert_eq!(choose(&mut tab, "destroy"), [""; 0]);
    assert_eq!(choose(&mut tab, "protect"), ["through_round 6"]);
}
