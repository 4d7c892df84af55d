use super::*;
use crate::levels::{details, edit::Category};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::rc::Rc;

/// Every node's place in the tree, its transform and its scripts.
fn state(tab: &TestTab) -> (Layout, String) {
    use fyrox::graph::SceneGraph;
    let describe = |(handle, node): (Handle<Node>, &Node)| {
        let (place, scripts) = (node.local_transform(), Vec::from_iter(node.scripts()));
        format!("{handle} {} {:?} {:?} {scripts:?}\n", node.parent(), place.position(), place.rotation())
    };
    (tab.layout().clone(), tab.scene.graph.traverse_iter(tab.scene.graph.get_root()).map(describe).collect())
}

fn edit_at_random(tab: &mut TestTab, shelves: &[Vec<Tool>], dice: &mut Pcg32) {
    let mut place = || [dice.random_range(-2.0..14.0), dice.random_range(-2.0..12.0)];
    let (from, to) = (place(), place());
    let stroke = Stroke { adds: dice.random_ratio(1, 5), ..tab.stroke(from, if dice.random() { from } else { to }) };
    let spread = *[Spread::Draw, Spread::Draw, Spread::Draw, Spread::Scatter].choose(dice).unwrap();
    tab.options = ToolOptions { north: *Direction::ALL.choose(dice).unwrap(), is_mirrored: dice.random(), spread };
    match dice.random_range(0..16) {
        0 => tab.change(Plan::turning(tab.level())),
        1 => tab.change(Plan::mirroring(tab.level())),
        2 => tab.copy().into_iter().for_each(|stamp| tab.work(&Tool::Stamp(Rc::new(stamp)), stroke)),
        3 => tab.floor = dice.random_range(0..3) / 2,
        4..7 => tab.work(&Tool::Select, stroke),
        7 => tab.work([Tool::Erase, Tool::Patrol, Tool::Resize].choose(dice).unwrap(), stroke),
        8..11 => {
            let (node, rows) = details::rows(tab.level(), &tab.scene.graph, None, "");
            let Some(cell) = rows.concat().choose(dice).cloned() else { return };
            let inputs = [crate::forms::Input::Choice(dice.random_range(0..6)), crate::forms::Input::Text("7".into())];
            tab.use_cell(node, &cell, inputs.choose(dice).unwrap().clone(), stroke).ok();
        }
        _ => tab.work(shelves.choose(dice).unwrap().choose(dice).unwrap(), stroke),
    }
}

#[test]
fn undoing_any_run_of_edits_restores_the_level_and_redoing_repeats_it() {
    let (rules, categories) =
        (TestTab::new().level().rules().clone(), Category::ALL.into_iter().chain([Category::Build, Category::Goals]));
    let shelves = Vec::from_iter(categories.map(|it| catalogue().tools(it, &rules)).filter(|tools| !tools.is_empty()));
    for seed in 0..12 {
        let (mut tab, mut dice) = (TestTab::new(), Pcg32::seed_from_u64(seed));
        let mut states = vec![state(&tab)];
        while states.len() <= 30 {
            edit_at_random(&mut tab, &shelves, &mut dice);
            states.extend((tab.history.len() == states.len()).then(|| state(&tab)));
            assert!(
                !tab.faults().iter().any(|fault| fault.contains("off the grid")),
                "seed {seed}: {:?}",
                tab.faults()
            );
        }
        tab.selected.clear();
        for step in (0..tab.history.len()).rev() {
            tab.history[step].undo(&mut tab.scene.graph);
            tab.read();
            assert!(state(&tab) == states[step], "seed {seed}, undoing step {step}");
        }
        for step in 0..tab.history.len() {
            tab.history[step].apply(&mut tab.scene.graph);
        }
        tab.read();
        assert!(Some(&state(&tab)) == states.last(), "seed {seed}, redoing");
        let file = tempfile::NamedTempFile::new().unwrap();
        tab.save(file.path());
        assert_eq!(files::plain(TestTab::open(file.path()).layout()), files::plain(tab.layout()), "seed {seed}");
    }
}
