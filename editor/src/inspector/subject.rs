//! What the editor of one field must know of the others, since Fyrox shows it only its own.

use crate::levels::under;
use bocage_level::scripts::{MissionScript, ObjectiveScript, Parameter, TriggerScript};
use bocage_rules::{Objective, Parameters, Rulebook, Trigger};
use fyrox::{
    core::{parking_lot::Mutex, variable::InheritableVariable},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use std::sync::Arc;

pub struct Subject {
    /// Those of the open level's rule set.
    pub rules: Arc<Rulebook>,
    /// The parameters of the selected objective's or trigger's kind.
    pub declared: Parameters,
}

pub struct SubjectWatcher {
    rules: Arc<Rulebook>,
    pub(super) subject: Arc<Mutex<Subject>>,
}

impl SubjectWatcher {
    pub(super) fn new(rules: Arc<Rulebook>) -> Self {
        let subject = Subject { rules: rules.clone(), declared: Parameters::default() };
        Self { rules, subject: Arc::new(Mutex::new(subject)) }
    }
}

impl EditorPlugin for SubjectWatcher {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if matches!(message, Message::SelectionChanged { .. }) {
            self.on_sync_to_model(editor);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(tab) = entry.controller.downcast_ref::<GameScene>() else { return };
        let graph = &mut editor.engine.scenes[tab.scene].graph;
        // A prefab has no mission, and may go into a level of any set.
        let mission = graph.linear_iter().find_map(|node| node.try_get_script::<MissionScript>());
        let rules = under(&self.rules, mission.map_or(bocage_content::NEWEST_RULES, |mission| mission.rules.trim()));
        let selected = entry.selection.as_graph().and_then(|selection| selection.nodes.first());
        let declared = selected.and_then(|node| graph.try_get_node_mut(*node).ok()).map(fill_parameters);
        *self.subject.lock() = Subject { rules, declared: declared.unwrap_or_default() };
    }
}

/// Gives a node's scripts the parameters of their kinds that they lack, and tells which those kinds have. It needs
/// no step of history, since a default that is written down means what it meant before.
pub fn fill_parameters(node: &mut Node) -> Parameters {
    let mut all = Parameters::default();
    let mut fill = |stored: &mut InheritableVariable<Vec<Parameter>>, declared: Parameters| {
        for default in Parameter::all(&declared) {
            all.set(&default.name, &default.value);
            if stored.iter().all(|own| own.name != default.name) {
                stored.get_value_mut_and_mark_modified().push(default);
            }
        }
    };
    if let Some(script) = node.try_get_script_mut::<ObjectiveScript>() {
        fill(&mut script.parameters, Objective::parameters_of(&script.kind));
    }
    if let Some(script) = node.try_get_script_mut::<TriggerScript>() {
        fill(&mut script.parameters, Trigger::parameters_of(&script.when));
    }
    all
}
