//! Hides the two screens of engine fields that would come before a node's scripts, and all the fields of an
//! objective or a trigger, which has a form of its own.

use crate::widgets::{Widget, check_box};
use bocage_level::scripts::{ObjectiveScript, TriggerScript};
use fyrox::{
    core::{TypeUuidProvider, Uuid},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        check_box::CheckBox,
        inspector::{Inspector, InspectorMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin, scene::GameScene};

#[derive(Default)]
pub struct BriefInspector {
    show_all: Widget,
    /// The types of the selected node's scripts.
    scripts: Vec<Uuid>,
    was_empty: bool,
}

impl EditorPlugin for BriefInspector {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        self.show_all = check_box(&mut ui.build_ctx(), "Show the engine's fields", false);
        ui.send(self.show_all, WidgetMessage::link_with(editor.plugins.get::<InspectorPlugin>().head));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let (scripts, inspector) =
            (selected_scripts(editor).unwrap_or_default(), editor.plugins.get::<InspectorPlugin>());
        if std::mem::replace(&mut self.scripts, scripts) != self.scripts {
            // Fyrox would keep the last node's script in the drop-down, unless the inspector is built anew.
            ui.send(inspector.inspector, InspectorMessage::Context(Default::default()));
            editor.message_sender.send(Message::ForceSync);
        }
        let is_scripted = !self.scripts.is_empty();
        let is_empty = ui[inspector.inspector].context().entries.is_empty();
        if !std::mem::replace(&mut self.was_empty, is_empty) && is_empty && is_scripted {
            // When a script's field asks to be built anew, Fyrox empties the inspector and leaves it so.
            editor.message_sender.send(Message::ForceSync);
        }
        let is_brief = is_scripted && *ui[self.show_all.to_variant::<CheckBox>()].checked != Some(true);
        let parts = ui[inspector.inspector].context().entries.iter();
        let bases = parts.filter(|part| part.property_name == "base");
        let fields = bases.filter_map(|base| ui.try_get_of_type::<Inspector>(base.property_editor).ok());
        let fields = fields.flat_map(|base| &base.context().entries);
        let wanted = fields
            .map(|field| (field.property_container, !is_brief || ["name", "scripts"].contains(&&*field.property_name)));
        let goals = [ObjectiveScript::type_uuid(), TriggerScript::type_uuid()];
        let has_form = crate::levels::open_level(editor).is_some() && self.scripts.iter().all(|it| goals.contains(it));
        for (widget, shown) in
            wanted.chain([(self.show_all, is_scripted), (inspector.inspector.to_base(), !(is_brief && has_form))])
        {
            // Any message would keep the editor awake.
            if ui.try_get_node(widget).is_ok_and(|widget| widget.visibility() != shown) {
                ui.send(widget, WidgetMessage::Visibility(shown));
            }
        }
    }
}

fn selected_scripts(editor: &Editor) -> Option<Vec<Uuid>> {
    let entry = editor.scenes.current_scene_entry_ref();
    let graph = &editor.engine.scenes[entry.controller.downcast_ref::<GameScene>()?.scene].graph;
    Some(
        graph
            .try_get_node(*entry.selection.as_graph()?.nodes.first()?)
            .ok()?
            .scripts()
            .map(|script| script.id())
            .collect(),
    )
}
