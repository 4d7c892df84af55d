//! Keeps the current tab's reading, view and title in step with its scene.

use super::{
    LevelTools, current, details,
    edit::Tool,
    mouse::PaletteMode,
    panels::Request,
    view::{
        self, View,
        overlays::{Drawing, Overlay},
    },
};
use bocage_scene::Marks;
use fyrox::{engine::GraphicsContext, graph::SceneGraph};
use fyroxed_base::{Editor, settings::scene::NodeInfo};

impl LevelTools {
    pub(super) fn enter_tab(&mut self, editor: &mut Editor) -> Result<(), String> {
        self.views.retain(|id, _| editor.scenes.entry_by_scene_id(*id).is_some());
        let (id, losses) = (editor.scenes.current_scene_entry_ref().id, std::mem::take(&mut self.losses));
        if let Some((_, scene)) = current(editor).filter(|_| !self.views.contains_key(&id)) {
            self.views.insert(id, View::new(scene, losses)?);
            self.read(editor);
            self.prepare_level(editor);
            editor.scenes.current_scene_entry_mut().interaction_modes.add(PaletteMode);
        }
        self.read(editor);
        self.requests.extend(self.reading.open.as_ref().map(|_| Request::Use(Tool::Select)));
        Ok(())
    }

    /// Frames a level that has just been opened, and folds up its hundreds of nodes in the world viewer.
    fn prepare_level(&self, editor: &mut Editor) {
        let path = editor.scenes.current_scene_entry_ref().path.clone();
        let Some(((tab, scene), open)) = current(editor).zip(self.reading.open.as_ref()) else { return };
        view::remove_overview_camera(&mut scene.graph, tab.scene_content_root, open.layout());
        view::look_over(tab, scene, open.layout());
        let root = tab.scene_content_root;
        let branches =
            scene.graph.traverse_iter(root).filter(|(handle, node)| *handle != root && !node.children().is_empty());
        let folded = branches.map(|(handle, _)| (handle.into(), NodeInfo { is_expanded: false })).collect();
        path.into_iter()
            .zip([folded])
            .for_each(|(path, folded)| editor.settings.scene_settings.entry(path).or_default().node_infos = folded);
    }

    pub(super) fn read(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let mut selected = entry.selection.as_graph().map(|selection| selection.nodes.clone()).unwrap_or_default();
        let is_prefab = entry.path.as_ref().is_some_and(|path| path.iter().any(|folder| folder == "prefabs"));
        match self.views.get(&entry.id).zip(current(editor)) {
            Some((view, (tab, scene))) => {
                selected.retain(|node| scene.graph.is_valid_handle(*node));
                view::fill_empty_systems(&mut scene.graph);
                self.reading.update(
                    &self.assets,
                    &self.rules,
                    (&scene.graph, tab.scene_content_root),
                    &selected,
                    &view.losses,
                );
                if is_prefab && self.reading.open.is_none() {
                    // It is not meant to be a level.
                    self.reading.problems.clone_from(&view.losses);
                }
            }
            None => self.reading.close(),
        }
        self.problems.show(editor.engine.user_interfaces.first_mut(), &self.reading.problems, &self.reading.warnings);
        self.follow_rule_set(editor.engine.user_interfaces.first_mut());
        self.preview = None;
        self.show_details(editor);
    }

    pub(super) fn show_details(&mut self, editor: &mut Editor) {
        let open = current(editor).zip(self.reading.open.as_ref());
        let rows =
            open.map(|((_, scene), open)| details::rows(open, &scene.graph, self.report.as_ref(), &self.stamp_name));
        let (subject, rows) = rows.unwrap_or_default();
        self.subject = subject;
        self.details.show(editor.engine.user_interfaces.first_mut(), rows);
    }

    pub(super) fn shows_roofs(&self) -> bool {
        self.roofs || self.tool.shows_roofs()
    }

    pub(super) fn show_labels(&mut self, editor: &mut Editor) {
        let size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
        let open = self.reading.open.as_ref().filter(|_| self.overlays.contains(&Overlay::Links));
        let labels = current(editor)
            .zip(open)
            .map(|((tab, scene), open)| view::labels(open, &scene.graph[tab.camera_controller.camera], size));
        self.labels.show(editor.engine.user_interfaces.first_mut(), labels.unwrap_or_default());
    }

    pub(super) fn draw(&mut self, editor: &mut Editor) {
        let plan = || self.stroke.zip(self.reading.open.as_ref()).map(|(stroke, open)| self.plan(stroke, open));
        let (fresh, roofs) = (self.preview.is_none().then(|| plan().unwrap_or_default()), self.shows_roofs());
        let view = self.views.get_mut(&editor.scenes.current_scene_entry_ref().id);
        let Some(((view, (_, scene)), open)) = view.zip(current(editor)).zip(self.reading.open.as_ref()) else {
            return;
        };
        if self.drawn.replace(open.revision()) != Some(open.revision()) {
            let marks = open.field.as_ref().map(|field| {
                let mut drawing = Drawing { open, field, floor: self.floor, marks: Marks::up_to(i32::MAX) };
                drawing.all(
                    &self.tints,
                    &self.overlays,
                    open.rules(),
                    self.report.as_ref().map(|report| report.tally()),
                );
                drawing.marks
            });
            view.show(open, (self.floor, roofs), marks.unwrap_or_default(), &self.assets, open.rules(), scene);
        }
        if let Some(plan) = fresh {
            view.show_ghosts(self.preview.insert(plan), &self.assets, open.rules(), scene);
        }
        view::draw_selection(open, scene);
        self.preview.iter().for_each(|plan| view::draw_outlines(plan, scene));
    }

    /// Sums up the level and the tool in the window's title.
    pub(super) fn set_title(&mut self, editor: &Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let state = match &self.reading.open {
            _ if self.new_mission.is_open(editor.engine.user_interfaces.first()) => "New Mission".into(),
            Some(open) => format!(
                "{}{} (props {}, units {}, problems {}): {}{}",
                entry.name(),
                if entry.need_save() { "*" } else { "" },
                open.layout().props().count(),
                open.layout().spawns.len(),
                self.reading.problems.len(),
                self.tool,
                match entry.selection.len() {
                    0 => String::new(),
                    count => format!(", {count} selected"),
                },
            ),
            None => "no level".into(),
        };
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context
            && state != self.title
        {
            graphics.window.set_title(&format!("Bocage editor: {state}"));
            self.title = state;
        }
    }
}
