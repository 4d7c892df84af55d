//! The form of an objective or a trigger.

use super::{Cell, Draft, Row, button, clause::Clauses};
use crate::{
    forms::{Tone, Width, field, label, line},
    levels::{edit::Slot, open::OpenLevel, panels::Request, titles},
};
use bocage_level::{
    Thing,
    scripts::{StoredClause, set, storable},
};
use fyrox::{
    core::{pool::Handle, variable::InheritableVariable},
    scene::graph::Graph,
};

type Part<T> = fn(&mut Draft) -> &mut InheritableVariable<T>;

fn text(value: &str, part: Part<String>) -> Cell {
    Cell::text(value, move |draft, typed| {
        set(part(draft), storable(typed));
        Ok(())
    })
}

fn check(name: &str, help: &'static str, value: bool, part: Part<bool>) -> Row {
    let tick = move |draft: &mut Draft, ticked| {
        set(part(draft), ticked);
        Ok(())
    };
    vec![Cell::check(name, value, tick).help(help)]
}

fn count(value: u32, words: fn(u32) -> String, part: Part<u32>) -> Cell {
    super::clause::count(value, 0, words, move |draft, count| set(part(draft), count))
}

fn rounds(count: u32) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}

/// There are none for any other thing.
pub fn rows(open: &OpenLevel, graph: &Graph, thing: &Thing) -> Vec<Row> {
    let (nodes, draft) = (&open.level.nodes, Draft::of(graph, thing.node));
    let clauses = Clauses { open, graph, thing, draft: &draft };
    let heading = |title| {
        vec![
            label(title, Tone::Heading),
            button("List", Request::Select(Handle::NONE)).help("All objectives and triggers"),
        ]
    };
    let mut rows = Vec::new();
    if let Some(index) = nodes.objectives.iter().position(|node| *node == thing.node) {
        rows.push(heading(titles::objective(open.layout(), index)));
        rows.extend(objective(&clauses));
    }
    if let Some(index) = nodes.triggers.iter().position(|node| *node == thing.node) {
        rows.push(heading(titles::trigger(open.layout(), index)));
        rows.extend(trigger(&clauses));
        rows.push(vec![button("Play, and fire it at once", Request::Play(vec![format!("--fire={}", index + 1)]))]);
    }
    rows
}

fn objective(clauses: &Clauses) -> Vec<Row> {
    let (script, node) = (&clauses.draft.objective, clauses.thing.node);
    let limit = |round| if round == 0 { "none".into() } else { format!("round {round}") };
    let mut rows = clauses.rows("Kind", Slot::Objective);
    rows.extend([
        field(
            "Text",
            "What the player reads. When empty, its kind's own words.",
            text(&script.text, |it| &mut it.objective.text),
        ),
        field(
            "Time limit",
            "It fails unless it is done by the end of this round",
            count(*script.by_round, limit, |it| &mut it.objective.by_round),
        ),
        check("Optional", "The battle can be won without it", *script.optional, |it| &mut it.objective.optional),
        check("Hidden until a trigger reveals it", "", *script.hidden, |it| &mut it.objective.hidden),
        vec![button("Up the list", Request::Reorder(node, -1)), button("Down the list", Request::Reorder(node, 1))],
    ]);
    rows
}

fn trigger(clauses: &Clauses) -> Vec<Row> {
    let script = &clauses.draft.trigger;
    let mut rows = vec![field(
        "Name",
        "For the list and the map. The player never sees it.",
        text(&script.name, |it| &mut it.trigger.name),
    )];
    rows.extend(clauses.rows("When", Slot::Event));
    for index in 0..script.conditions.len() {
        let remove = move |draft: &mut Draft| remove(&mut draft.trigger.conditions, index);
        rows.extend(removable(clauses.rows("And", Slot::Condition(index)), remove));
    }
    rows.push(clauses.adding("Add a condition", Slot::Condition(0), |draft, clause| {
        draft.trigger.conditions.get_value_mut_and_mark_modified().push(clause);
    }));
    for index in 0..script.responses.len() {
        let remove = move |draft: &mut Draft| remove(&mut draft.trigger.responses, index);
        rows.extend(removable(clauses.rows("Then", Slot::Response(index)), remove));
    }
    rows.push(clauses.adding("Add a response", Slot::Response(0), |draft, clause: StoredClause| {
        draft.trigger.responses.get_value_mut_and_mark_modified().push(clause.into());
    }));
    let delay = |count| if count == 0 { "at once".into() } else { format!("{} later", rounds(count)) };
    let repeat = |count| if count == 0 { "never".into() } else { format!("every {}", rounds(count)) };
    let times = |count: u32| if count == 0 { "no limit".into() } else { count.to_string() };
    rows.extend([
        line("Timing", Tone::Heading),
        field(
            "Fires",
            "Counted from when all its conditions hold",
            count(*script.delay, delay, |it| &mut it.trigger.delay),
        ),
        field(
            "Repeats",
            "For as long as its conditions hold",
            count(*script.repeat, repeat, |it| &mut it.trigger.repeat),
        ),
    ]);
    rows.extend(
        (*script.repeat > 0)
            .then(|| field("Times in all", "", count(*script.times, times, |it| &mut it.trigger.times))),
    );
    rows
}

fn remove<T>(list: &mut InheritableVariable<Vec<T>>, index: usize) -> Result<(), String> {
    if index < list.len() {
        list.get_value_mut_and_mark_modified().remove(index);
    }
    Ok(())
}

fn removable(mut rows: Vec<Row>, remove: impl Fn(&mut Draft) -> Result<(), String> + 'static) -> Vec<Row> {
    if let Some(first) = rows.first_mut() {
        first.push(Cell::button("x", remove).width(Width::Pixels(26.0)).help("Remove it"));
    }
    rows
}
