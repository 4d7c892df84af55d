//! What the top of the inspector shows: the report and the mission's logic, one goal's form, or what a group can do.

mod clause;
mod goal;
mod list;
mod report;

use super::{edit::Plan, open::OpenLevel, panels::Request, simulation::Report};
use crate::forms::{self, Model, Tone, field, line};
use bocage_level::scripts::{ObjectiveScript, TriggerScript};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

pub type Cell = forms::Cell<Draft>;
pub type Row = forms::Row<Draft>;

/// A copy of a node's scripts for a control to change, and what else it asks for.
#[derive(Default)]
pub struct Draft {
    objective: ObjectiveScript,
    trigger: TriggerScript,
    pub request: Option<Request>,
}

impl Model for Draft {
    type Error = String;

    fn refusal(cause: String) -> String {
        cause
    }
}

impl Draft {
    pub fn of(graph: &Graph, node: Handle<Node>) -> Self {
        let node = graph.try_get_node(node).ok();
        let objective = node.and_then(|node| node.try_get_script()).cloned().unwrap_or_default();
        Self {
            objective,
            trigger: node.and_then(|node| node.try_get_script()).cloned().unwrap_or_default(),
            request: None,
        }
    }

    /// The scripts that are no longer as the node has them.
    pub fn plan(self, graph: &Graph, node: Handle<Node>) -> Plan {
        let (old, mut plan) = (Self::of(graph, node), Plan::default());
        if graph.is_valid_handle(node) && self.objective != old.objective {
            plan.scripts.push((node, Box::new(self.objective)));
        }
        if graph.is_valid_handle(node) && self.trigger != old.trigger {
            plan.scripts.push((node, Box::new(self.trigger)));
        }
        plan
    }
}

/// The handler of a control that only asks for something.
fn asking(request: Request) -> impl Fn(&mut Draft) -> Result<(), String> {
    move |draft| {
        draft.request = Some(request.clone());
        Ok(())
    }
}

fn button(text: &str, request: Request) -> Cell {
    Cell::button(text, asking(request))
}

/// The rows for the selection, and the node that they change.
pub fn rows(open: &OpenLevel, graph: &Graph, report: Option<&Report>, stamp_name: &str) -> (Handle<Node>, Vec<Row>) {
    match open.selected()[..] {
        _ if open.has_other_nodes => Default::default(),
        [] => (Handle::NONE, report.map(report::rows).into_iter().flatten().chain(list::rows(open)).collect()),
        [thing] => (thing.node, goal::rows(open, graph, thing)),
        ref things => {
            let name = Cell::text(stamp_name, |draft, name| asking(Request::NameStamp(name.into()))(draft));
            let rows = [
                line(format!("{} things", things.len()), Tone::Heading),
                [
                    ("Turn", Request::TurnSelection),
                    ("Mirror", Request::MirrorSelection),
                    ("Copy", Request::Copy),
                    ("Delete", Request::Delete),
                ]
                .map(|(text, request)| button(text, request))
                .into(),
                field("Name", "What the palette will call them", name),
                vec![button("Save to the palette", Request::SaveStamp)],
            ];
            (Handle::NONE, rows.into())
        }
    }
}
