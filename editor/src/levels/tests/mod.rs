//! The level tools, worked without a window.

mod files;
mod overlays;
mod problems;
mod rule_sets;
mod selection;
mod timing;
mod tools;
mod vehicles;

use super::{
    edit::{Change, Plan, Prefab, Start, Stroke, Tool},
    open::{OpenLevel, Reading},
};
use bocage_level::{Assets, Problem, Stored, space, write};
use bocage_rules::{Direction, Layout, Rulebook, Side, Spot, Tile};
use fyrox::{
    core::pool::Handle,
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

static ASSETS: LazyLock<Assets> = LazyLock::new(|| bocage_level::start_engine(Default::default()).unwrap().1);

fn rules() -> Arc<Rulebook> {
    Rulebook::standard().unwrap()
}

fn prefab(name: &str) -> Tool {
    Tool::Prefab(Prefab::named(&ASSETS, name).unwrap())
}

fn enemy() -> Tool {
    Tool::Unit(Side::Axis, "medic".into())
}

fn tile(x: i32, y: i32) -> Tile {
    Tile::new(x, y)
}

/// A scene with its history, as a tab of the editor has them. Places are in tiles, and may be fractions.
struct TestTab {
    scene: Scene,
    reading: Reading,
    losses: Vec<Problem>,
    history: Vec<Change>,
    selected: Option<Handle<Node>>,
    north: Direction,
    floor: i32,
}

impl TestTab {
    /// New Mission's pasture: 20 by 16, with the squad in row 14 and a sentry at 16,2.
    fn new() -> Self {
        Self::of(&Start::Pasture.layout(&rules()).unwrap())
    }

    fn of(layout: &Layout) -> Self {
        Self::with(write::scene(&ASSETS, layout).unwrap(), Vec::new())
    }

    fn open(file: &Path) -> Self {
        let mut stored = Stored::open(file).unwrap();
        let scene = stored.scene(&ASSETS).unwrap();
        let losses = stored.losses(&scene.graph);
        Self::with(scene, losses)
    }

    fn with(scene: Scene, losses: Vec<Problem>) -> Self {
        let (reading, history, north) = (Reading::default(), Vec::new(), Direction::North);
        let mut tab = Self { scene, reading, losses, history, selected: None, north, floor: 0 };
        tab.read();
        tab
    }

    fn read(&mut self) {
        let graph = &mut self.scene.graph;
        graph.update_hierarchical_data();
        self.reading.update(&ASSETS, &rules(), (graph, graph.get_root()), self.selected, &self.losses);
    }

    fn level(&self) -> &OpenLevel {
        self.reading.open.as_ref().unwrap()
    }

    fn layout(&self) -> &Layout {
        self.level().layout()
    }

    fn spots(&self) -> Vec<Spot> {
        self.layout().props().map(|(_, prop)| prop.spot).collect()
    }

    fn faults(&self) -> Vec<&str> {
        self.reading.problems.iter().map(|problem| &*problem.text).collect()
    }

    fn click(&mut self, tool: &Tool, place: [f32; 2]) {
        self.drag(tool, place, place);
    }

    fn drag(&mut self, tool: &Tool, from: [f32; 2], to: [f32; 2]) {
        let height = space::centre(Tile::default().on_floor(self.floor)).y;
        let [from, to] = [from, to].map(|[x, y]| space::Vec3::new(x * Tile::METRES, height, y * Tile::METRES));
        self.change(tool, Plan::new(tool, self.north, Stroke { from, to }, self.level()));
    }

    fn change(&mut self, tool: &Tool, plan: Plan) {
        let (open, root) = (self.reading.open.as_ref().unwrap(), self.scene.graph.get_root());
        let select = plan.selection();
        let mut change = Change::new(tool.to_string(), plan, &open.level, &ASSETS, &mut self.scene, root).unwrap();
        self.selected = change.marker.or(select).or(self.selected).filter(|node| node.is_some());
        change.apply(&mut self.scene.graph);
        self.history.extend(Some(change).filter(|change| !change.is_empty()));
        self.read();
    }

    /// Changes a script, as the inspector does.
    fn inspect<S: ScriptTrait>(&mut self, node: Handle<Node>, change: impl FnOnce(&mut S)) {
        change(self.scene.graph[node].try_get_script_mut().unwrap());
        self.read();
    }

    fn save(&mut self, file: &Path) {
        write::save(&mut self.scene, file).unwrap();
    }
}

/// The engine complains of nodes that are still out of a graph when it is dropped.
impl Drop for TestTab {
    fn drop(&mut self) {
        self.history.iter_mut().for_each(|change| change.forget(&mut self.scene.graph));
    }
}
