//! The level tools: the palette, the overlays, the problems, Play and Simulate.

mod details;
mod edit;
mod editing;
mod mouse;
mod offering;
mod open;
mod panels;
mod plugin;
mod requests;
mod saving;
mod simulation;
mod tab;
#[cfg(test)]
mod tests;
mod titles;
mod trying;
mod view;

pub use open::{OpenLevel, under};

use crate::{forms::Sheet, workshop::Workshop};
use bocage_level::{Assets, Problem, Stored, space::Vec3};
use bocage_rules::{Rulebook, Tile};
use details::Draft;
use edit::{Catalogue, Category, Plan, Stamp, Stroke, Tool, ToolOptions};
use fyrox::{
    core::{Uuid, color::Color, pool::Handle},
    gui::widget::WidgetBuilder,
    resource::texture::TextureResource,
    scene::{Scene, node::Node},
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use open::Reading;
use panels::{MissionPanel, NewMission, Palette, ProblemsPanel, Request};
use saving::{SaveBrains, SaveStep};
use simulation::Report;
use std::{
    collections::{HashMap, VecDeque},
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};
use view::{Labels, View, overlays::Overlay};

const NO_LEVEL: &str = "No level is open. Press New Mission.";

/// The level in the current tab, if that is one.
pub fn open_level(editor: &Editor) -> Option<&OpenLevel> {
    editor.plugins.try_get::<LevelTools>()?.reading.open.as_ref()
}

/// The point of the floor that is being edited in the middle of the open level's view.
pub fn middle_of_view(editor: &Editor) -> Option<Vec3> {
    let size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
    let tab = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
    let floor = editor.plugins.try_get::<LevelTools>()?.floor;
    view::point_under(tab, &editor.engine.scenes[tab.scene], size / 2.0, size, floor, open_level(editor)?.layout())
}

/// Tints tiles of the open level, until it is called again.
pub fn show_tiles(editor: &mut Editor, tiles: Vec<(Tile, Color)>) {
    if let Some(tools) = editor.plugins.try_get_mut::<LevelTools>().filter(|tools| tools.tints != tiles) {
        (tools.tints, tools.drawn) = (tiles, None);
    }
}

/// Writes on the Mission panel's last line.
pub fn say(editor: &Editor, text: &str) {
    editor.plugins.get::<LevelTools>().mission.say(editor.engine.user_interfaces.first(), text);
}

/// Opens a copy of a scene as though it were that scene's file, which stays as it is.
pub fn restore(editor: &mut Editor, file: &Path, copy: &Path) -> Result<(), String> {
    let tools = editor.plugins.get_mut::<LevelTools>();
    let load = |file| {
        let mut stored = Stored::open(file)?;
        stored.scene(&tools.assets).map(|scene| (stored.losses(&scene.graph), scene))
    };
    let (mut losses, scene) = load(copy)?;
    // The copy no longer shows what Fyrox dropped from the file, and saving would make that final.
    losses.extend(load(file).map(|(losses, _)| losses).unwrap_or_default());
    tools.restored.insert(file.into(), losses);
    editor.message_sender.send(Message::AddScene { scene, path: file.into() });
    Ok(())
}

pub struct LevelTools {
    assets: Assets,
    rules: Arc<Rulebook>,
    workshop: Workshop,
    save_brains: SaveBrains,
    palette: Palette,
    mission: MissionPanel,
    problems: ProblemsPanel,
    new_mission: NewMission,
    details: Sheet<Draft>,
    /// The node whose form the details are.
    subject: Handle<Node>,
    labels: Labels,

    reading: Reading,
    views: HashMap<Uuid, View>,
    /// The losses of the scene that is about to get a tab.
    losses: Vec<Problem>,
    /// The losses of restored scenes, which do not match their files.
    restored: HashMap<PathBuf, Vec<Problem>>,
    /// The revision of the level that the view shows, unless something else has changed since.
    drawn: Option<u64>,
    overlays: Vec<Overlay>,
    tints: Vec<(Tile, Color)>,
    floor: i32,
    roofs: bool,
    title: String,

    catalogue: Catalogue,
    pictures: HashMap<String, Option<TextureResource>>,
    category: Category,
    search: String,
    /// The rule set whose classes and items the palette offers.
    palette_set: &'static str,
    tool: Tool,
    options: ToolOptions,
    stroke: Option<Stroke>,
    dragging: bool,
    /// Requests wait their turn, so that each sees what the one before it did.
    requests: VecDeque<Request>,
    /// Whether Fyrox has yet to carry out a command.
    is_waiting: bool,
    /// The updates that it takes until the last request's work is on the screen. The editor must not sleep before.
    updates_owed: u8,
    preview: Option<Plan>,
    clipboard: Option<Rc<Stamp>>,
    stamp_name: String,

    report: Option<Report>,
    save_steps: VecDeque<SaveStep>,
}

fn current(editor: &mut Editor) -> Option<(&mut GameScene, &mut Scene)> {
    let tab = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()?;
    let scene = &mut editor.engine.scenes[tab.scene];
    Some((tab, scene))
}

impl LevelTools {
    pub fn new(editor: &mut Editor, rules: Arc<Rulebook>, workshop: Workshop, save_brains: SaveBrains) -> Self {
        let engine = &mut editor.engine;
        let assets = Assets {
            resources: engine.resource_manager.clone(),
            scripts: engine.serialization_context.clone(),
            dyn_types: engine.dyn_type_constructors.clone(),
        };
        let (ctx, overlays) = (
            &mut engine.user_interfaces.first_mut().build_ctx(),
            vec![Overlay::Patrols, Overlay::Links, Overlay::Walks, Overlay::Falls],
        );
        let mission = MissionPanel::new(ctx, &overlays, &workshop.levels);
        Self {
            catalogue: Catalogue::new(assets.clone(), workshop.palette.clone()),
            pictures: HashMap::new(),
            details: Sheet::new(ctx, WidgetBuilder::new()),
            subject: Handle::NONE,
            labels: Labels::new(ctx),
            assets,
            rules,
            workshop,
            save_brains,
            palette: Palette::new(ctx),
            mission,
            problems: ProblemsPanel::new(ctx),
            new_mission: NewMission::new(ctx),
            reading: Reading::default(),
            views: HashMap::new(),
            losses: Vec::new(),
            restored: HashMap::new(),
            drawn: None,
            overlays,
            tints: Vec::new(),
            floor: 0,
            roofs: false,
            title: String::new(),
            category: Category::Edges,
            palette_set: "",
            tool: Tool::Select,
            search: String::new(),
            options: ToolOptions::default(),
            stroke: None,
            dragging: false,
            requests: VecDeque::new(),
            is_waiting: false,
            updates_owed: 0,
            preview: None,
            clipboard: None,
            stamp_name: String::new(),
            report: None,
            save_steps: VecDeque::new(),
        }
    }

    fn complain(&self, result: Result<(), String>, editor: &Editor) {
        result.unwrap_or_else(|complaint| self.mission.say(editor.engine.user_interfaces.first(), complaint));
    }
}
