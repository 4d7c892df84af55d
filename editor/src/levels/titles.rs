//! What objectives and triggers are called in lists, in reports and on the map.

use bocage_rules::{Clause, Layout};

const LONGEST: usize = 44;

fn cut(text: String) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > LONGEST { format!("{line:.*}…", LONGEST - 1) } else { line }
}

pub fn objective(layout: &Layout, index: usize) -> String {
    let Some(objective) = layout.objectives.get(index) else { return "(gone)".into() };
    let prop =
        objective.prop.and_then(|id| layout.prop(id)?.look.as_ref()?.prefab.rsplit('/').next()?.split('.').next());
    let subject = prop.or(objective.group.as_deref()).unwrap_or_default();
    let words =
        if objective.text.is_empty() { format!("{} {subject}", objective.kind) } else { objective.text.clone() };
    cut(format!("{}. {words}", index + 1))
}

pub fn trigger(layout: &Layout, index: usize) -> String {
    let trigger = &layout.triggers[index];
    cut(format!(
        "T{}. {}",
        index + 1,
        if trigger.name.is_empty() { format!("on {}", clause(&trigger.event())) } else { trigger.name.clone() }
    ))
}

/// Its kind, and the detail that tells it from others of that kind.
pub fn clause(clause: &Clause) -> String {
    let number =
        clause.objective.map(|index| index.saturating_add(1)).or(Some(clause.round).filter(|round| *round > 0));
    let detail = clause.group.as_deref().map(String::from).or(number.map(|number| number.to_string()));
    cut(format!("{}{} {}", if clause.negated { "not " } else { "" }, clause.kind, detail.unwrap_or_default()))
}
