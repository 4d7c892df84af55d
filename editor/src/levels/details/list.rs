//! The level's objectives and triggers, each a line that selects it.

use super::{Cell, Row, asking};
use crate::{
    forms::{Tone, line},
    levels::{edit::Tool, open::OpenLevel, panels::Request, titles},
};
use bocage_rules::{Objective, Trigger};

pub fn rows(open: &OpenLevel) -> Vec<Row> {
    let (layout, nodes) = (open.layout(), &open.level.nodes);
    let entry = |title, node| vec![Cell::entry(title, Tone::Plain, asking(Request::Select(node)))];
    let adding = |prompt, kinds, tool: fn(&str) -> Tool| {
        vec![Cell::choice(prompt, kinds, move |draft, kind| asking(Request::Use(tool(kind)))(draft))]
    };
    let mut rows = vec![line("Objectives", Tone::Heading)];
    rows.extend(
        nodes.objectives.iter().enumerate().map(|(index, node)| entry(titles::objective(layout, index), *node)),
    );
    rows.push(adding("Add one, then click the map", Objective::kinds(), |kind| Tool::Objective(kind.into())));
    rows.push(line("Triggers", Tone::Heading));
    for (index, (trigger, node)) in layout.triggers.iter().zip(&nodes.triggers).enumerate() {
        let clauses = Vec::from_iter(trigger.clauses().map(|clause| titles::clause(&clause)));
        let (when, then) = clauses.split_at(1 + trigger.conditions.len());
        rows.push(entry(titles::trigger(layout, index), *node));
        rows.push(line(format!("    when {}: {}", when.join(" and "), then.join(", ")), Tone::Faint));
    }
    rows.push(adding("Add one, then click the map", Trigger::kinds(), |kind| Tool::Trigger(kind.into())));
    rows
}
