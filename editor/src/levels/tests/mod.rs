//! The level tools, worked without a window.

mod buildings;
mod files;
mod groups;
mod logic;
mod overlays;
mod problems;
mod random_edits;
mod rooms;
mod rule_sets;
mod selection;
mod simulation;
mod spreading;
mod timing;
mod tools;
mod vehicles;

use super::{
    edit::{Catalogue, Change, Material, Plan, Prefab, Spread, Start, Stroke, Tool, ToolOptions},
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

fn catalogue() -> Catalogue {
    Catalogue::new(ASSETS.clone(), Default::default())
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
    selected: Vec<Handle<Node>>,
    options: ToolOptions,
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
        let (reading, history, selected, options) = Default::default();
        let mut tab = Self { scene, reading, losses, history, selected, options, floor: 0 };
        tab.read();
        tab
    }

    fn read(&mut self) {
        let graph = &mut self.scene.graph;
        graph.update_hierarchical_data();
        self.reading.update(&ASSETS, &rules(), (graph, graph.get_root()), &self.selected, &self.losses);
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

    fn stroke(&self, from: [f32; 2], to: [f32; 2]) -> Stroke {
        let height = space::centre(Tile::default().on_floor(self.floor)).y;
        let [from, to] = [from, to].map(|[x, y]| space::Vec3::new(x * Tile::METRES, height, y * Tile::METRES));
        Stroke { to, ..Stroke::click(from) }
    }

    fn drag(&mut self, tool: &Tool, from: [f32; 2], to: [f32; 2]) {
        self.work(tool, self.stroke(from, to));
    }

    fn work(&mut self, tool: &Tool, stroke: Stroke) {
        self.change(Plan::new(tool, self.options, stroke, self.level()));
    }

    fn change(&mut self, plan: Plan) {
        let (open, root) = (self.reading.open.as_ref().unwrap(), self.scene.graph.get_root());
        let mut change = Change::new(String::new(), plan, open, &ASSETS, &mut self.scene, root).unwrap();
        change.selection.take().into_iter().for_each(|nodes| self.selected = nodes);
        change.apply(&mut self.scene.graph);
        self.history.extend(Some(change).filter(|change| !change.is_empty()));
        self.read();
    }

    /// The prefabs of the level's things that have some letters in their names.
    fn count(&self, name: &str) -> usize {
        self.level().level.things.iter().filter(|thing| thing.prefab.contains(name)).count()
    }

    /// The open tiles that the squad cannot walk to.
    fn cut_off(&self) -> Vec<Tile> {
        let field = self.level().field.as_ref().unwrap();
        let reach = field.flood(&[self.layout().spawns[0].at], |_, _| false);
        field.tiles_within(tile(0, 0), u32::MAX).filter(|it| field.is_open(*it) && reach.cost(*it).is_none()).collect()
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
