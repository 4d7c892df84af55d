use super::*;
use crate::levels::edit::{Category, Stamp};
use Direction::{East, South, West};
use bocage_level::scripts::{ObjectiveScript, ResponseKind, StoredClause, TriggerScript};
use bocage_rules::{Ground, Passage};
use std::rc::Rc;

impl TestTab {
    /// With a house of two storeys on 3,2 to 7,4 and a truck south of it, all selected.
    fn with_farm() -> Self {
        let mut tab = Self::new();
        tab.drag(&Tool::Room(Material::Stone), [3.0, 2.0], [7.0, 4.0]);
        tab.click(&Tool::Opening("door"), [3.0, 1.6]);
        tab.click(&Tool::Storey, [4.0, 3.0]);
        tab.click(&prefab("truck"), [3.0, 6.0]);
        tab.drag(&Tool::Select, [1.0, 1.0], [9.0, 7.0]);
        tab
    }

    fn add(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.work(&Tool::Select, Stroke { adds: true, ..self.stroke(from, to) });
    }

    pub(super) fn copy(&self) -> Result<Stamp, String> {
        Stamp::of_things(&self.level().selected(), &self.level().level, &self.scene.graph, &ASSETS)
    }

    /// All that the rules see of its buildings.
    fn terrain(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let layout = self.layout().clone();
        (self.spots(), layout.upper_floors, layout.roofs, layout.stairs, layout.ground)
    }
}

#[test]
fn a_box_selects_and_shift_adds_and_takes_away() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("crate"), [2.0, 2.0], [6.0, 2.0]);
    let crates = tab.level().level.nodes.props.clone();
    tab.drag(&Tool::Select, [1.0, 1.0], [3.0, 3.0]);
    tab.add([6.0, 2.0], [6.0, 2.0]);
    tab.add([2.0, 2.0], [2.0, 2.0]);
    assert_eq!(tab.selected, [crates[1], crates[4]]);
    tab.add([3.0, 2.0], [4.0, 2.0]);
    tab.drag(&Tool::Select, [4.0, 2.0], [4.0, 5.0]);
    assert_eq!(tab.spots(), [(2, 2), (3, 5), (4, 5), (5, 2), (6, 5)].map(|(x, y)| Spot::tile(tile(x, y))));
    tab.change(Plan::erasing(&tab.level().level, &tab.level().selected()));
    assert_eq!((tab.spots().len(), tab.selected.len()), (2, 0));
}

#[test]
fn a_box_takes_what_is_overhead_only_with_the_whole_building() {
    let mut tab = TestTab::with_farm();
    assert_eq!(tab.selected.len(), tab.level().level.things.len() - 8, "all but the units and the objective");
    let before = (tab.layout().upper_floors.clone(), tab.layout().roofs.clone());
    tab.drag(&Tool::Erase, [1.0, 1.0], [4.0, 7.0]);
    assert_eq!((tab.layout().upper_floors.clone(), tab.layout().roofs.clone()), before);
}

#[test]
fn a_house_is_moved_turned_and_mirrored_whole() {
    let mut tab = TestTab::with_farm();
    tab.drag(&Tool::Select, [3.0, 6.0], [7.0, 12.0]);
    assert_eq!([tile(3, 2), tile(7, 8)].map(|tile| tab.layout().ground_at(tile)), [Ground::Grass, Ground::Planks]);
    let start = tab.terrain();
    let back_door =
        |tab: &TestTab| tab.layout().props().filter(|(_, it)| it.passage == Passage::Door).last().unwrap().1.spot;
    tab.change(Plan::turning(tab.level()));
    assert_eq!((back_door(&tab), tab.faults(), tab.cut_off()), (Spot::Edge(tile(11, 8), East), vec![], vec![]));
    tab.change(Plan::mirroring(tab.level()));
    assert_eq!((back_door(&tab), tab.faults(), tab.cut_off()), (Spot::Edge(tile(7, 8), West), vec![], vec![]));
    assert_eq!((tab.layout().roofs.len(), tab.spots().last()), (15, Some(&Spot::Tiles(tile(11, 8), tile(11, 10)))));
    tab.change(Plan::mirroring(tab.level()));
    (0..3).for_each(|_| tab.change(Plan::turning(tab.level())));
    assert_eq!(tab.terrain(), start);
}

#[test]
fn a_mirrored_roof_keeps_its_gables_outwards() {
    let mut tab = TestTab::with_farm();
    let ends = |tab: &TestTab| {
        let ends = tab.level().level.things.iter().filter(|thing| thing.prefab.contains("-end"));
        std::collections::BTreeMap::from_iter(ends.map(|end| (end.pose.tile().x(), end.pose.facing())))
    };
    let before = ends(&tab);
    tab.change(Plan::mirroring(tab.level()));
    assert_eq!((before[&7], ends(&tab)), (South, before));
}

#[test]
fn an_objective_and_the_triggers_that_name_a_prop_stay_with_it() {
    let mut tab = TestTab::new();
    tab.click(&prefab("cart"), [3.0, 3.0]);
    tab.click(&Tool::Objective("destroy".into()), [4.0, 3.0]);
    tab.click(&Tool::Trigger("round".into()), [1.0, 1.0]);
    let mut destroyed = StoredClause { kind: "destroyed".into(), ..Default::default() };
    destroyed.set_zone(Some(Spot::tile(tile(3, 3))));
    tab.inspect(tab.selected[0], |script: &mut TriggerScript| script.conditions.push(destroyed));
    let is_named = |tab: &TestTab| {
        let (layout, cart) = (tab.layout(), tab.layout().props().next().map(|(id, _)| id));
        layout.objectives[1].prop == cart && layout.triggers[0].conditions[0].prop == cart && cart.is_some()
    };
    tab.drag(&Tool::Select, [4.0, 3.0], [9.0, 5.0]);
    assert!(is_named(&tab) && tab.spots() == [Spot::Tiles(tile(8, 5), tile(9, 5))], "by its marker");
    tab.change(Plan::turning(tab.level()));
    tab.change(Plan::mirroring(tab.level()));
    assert!(is_named(&tab));
    let cart = tab.level().level.nodes.props[0];
    tab.scene.graph[cart].local_transform_mut().offset(space::centre(tile(2, 0)));
    tab.read();
    assert!(tab.layout().objectives[1].prop.is_some(), "by Fyrox's own tool");
}

#[test]
fn a_copy_lands_under_the_mouse_with_objectives_and_a_patrol_of_its_own() {
    let mut tab = TestTab::new();
    tab.click(&Tool::Objective("reach".into()), [2.0, 2.0]);
    tab.inspect(tab.selected[0], |script: &mut ObjectiveScript| *script.hidden = true);
    tab.click(&Tool::Trigger("round".into()), [4.0, 2.0]);
    let reveal = ResponseKind::RevealObjective { order: 2 };
    tab.inspect(tab.selected[0], |script: &mut TriggerScript| *script.responses = vec![reveal]);
    tab.click(&enemy(), [3.0, 2.0]);
    tab.click(&Tool::Patrol, [3.0, 4.0]);
    tab.drag(&Tool::Select, [1.0, 1.0], [5.0, 3.0]);
    tab.click(&Tool::Stamp(Rc::new(tab.copy().unwrap())), [10.0, 9.0]);
    let layout = tab.layout();
    assert_eq!(
        (&layout.spawns[8].patrol[..], layout.objectives[2].zone),
        (&[tile(10, 9), tile(10, 11)][..], Some(Spot::tile(tile(9, 9))))
    );
    let named = Vec::from_iter(layout.triggers.iter().map(|trigger| trigger.responses[0].clause().objective));
    assert_eq!((named, tab.selected.len(), tab.faults()), (vec![Some(1), Some(2)], 3, vec![]));
}

#[test]
fn a_copy_replaces_what_it_lands_on_and_is_refused_over_the_border() {
    let mut tab = TestTab::with_farm();
    let (stamp, count, steps) =
        (Tool::Stamp(Rc::new(tab.copy().unwrap())), tab.level().level.things.len(), tab.history.len());
    tab.click(&stamp, [0.0, 4.0]);
    assert_eq!(tab.history.len(), steps);
    tab.click(&stamp, [5.0, 4.0]);
    assert_eq!((tab.history.len(), tab.level().level.things.len(), tab.reading.warnings.len()), (steps + 1, count, 0));
}

#[test]
fn a_selection_is_saved_to_the_palette_and_placed_in_another_level() {
    let (tab, folder) = (TestTab::with_farm(), tempfile::tempdir().unwrap());
    let catalogue = Catalogue::new(ASSETS.clone(), folder.path().join("palette"));
    tab.copy().unwrap().save("../My Farm", &catalogue.folder).unwrap();
    assert!(tab.copy().unwrap().save("my farm", &catalogue.folder).unwrap_err().contains("already"));
    std::fs::write(catalogue.folder.join("damaged.rgs"), "no scene").unwrap();
    let (saved, mut other) = (catalogue.tools(Category::Saved, &rules()), TestTab::new());
    assert_eq!(Vec::from_iter(saved.iter().map(Tool::to_string)), ["my-farm"]);
    other.click(&saved[0], [5.0, 4.0]);
    assert_eq!(other.terrain(), tab.terrain());
}
