//! New objectives and triggers, their places, and the order by which triggers name objectives.

use super::{Area, Plan, Stroke, change::Swap};
use bocage_level::{
    Level, Piece,
    scripts::{ObjectiveScript, StoredClause, TriggerScript, set},
};
use bocage_rules::{Detail, Layout, Objective, Parameters, Response, Side, Trigger};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use std::collections::BTreeMap;

/// A part of a node's scripts that has a kind, and the details of that kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Objective,
    Event,
    Condition(usize),
    Response(usize),
}

impl Slot {
    pub fn kinds(self) -> Vec<&'static str> {
        match self {
            Self::Objective => Objective::kinds(),
            Self::Response(_) => Response::kinds(),
            _ => Trigger::kinds(),
        }
    }

    pub fn asks(self, kind: &str) -> (&'static [Detail], Parameters) {
        let kind = bocage_rules::Name::from(kind);
        match self {
            Self::Objective => (Objective::details_of(&kind), Objective::parameters_of(&kind)),
            Self::Response(_) => (Response::details_of(&kind), Response::parameters_of(&kind)),
            _ => (Trigger::details_of(&kind), Trigger::parameters_of(&kind)),
        }
    }

    /// The place of an objective or an event is its node's, and is left out.
    pub fn read(self, objective: &ObjectiveScript, trigger: &TriggerScript) -> Option<StoredClause> {
        match self {
            Self::Objective => {
                let (kind, group, parameters) =
                    ((*objective.kind).clone(), (*objective.group).clone(), (*objective.parameters).clone());
                Some(StoredClause {
                    kind,
                    group,
                    parameters,
                    side: *objective.side,
                    round: *objective.rounds,
                    ..Default::default()
                })
            }
            Self::Event => Some(trigger.event()),
            Self::Condition(index) => trigger.conditions.get(index).cloned(),
            Self::Response(index) => trigger.responses.get(index).map(|response| response.clause()),
        }
    }

    pub fn change(
        self,
        objective: &mut ObjectiveScript,
        trigger: &mut TriggerScript,
        change: impl FnOnce(&mut StoredClause),
    ) {
        let Some(mut clause) = self.read(objective, trigger) else { return };
        change(&mut clause);
        match self {
            Self::Objective => {
                set(&mut objective.kind, clause.kind);
                set(&mut objective.group, clause.group);
                set(&mut objective.parameters, clause.parameters);
                set(&mut objective.side, clause.side);
                set(&mut objective.rounds, clause.round);
            }
            Self::Event => trigger.set_event(clause),
            Self::Condition(index) => trigger.conditions.get_value_mut_and_mark_modified()[index] = clause,
            Self::Response(index) => trigger.responses.get_value_mut_and_mark_modified()[index] = clause.into(),
        }
    }
}

fn place(details: &[Detail], stroke: Stroke) -> Option<Area> {
    let of_prop = details.contains(&Detail::Prop).then(|| Stroke::click(stroke.from).area());
    details.contains(&Detail::Zone).then(|| stroke.area()).or(of_prop)
}

pub fn objective(kind: &str, stroke: Stroke, layout: &Layout) -> Piece {
    let (mut objective, (details, parameters)) = (Objective::new(kind, Side::Allies), Slot::Objective.asks(kind));
    objective.zone = place(details, stroke).map(Area::spot);
    objective.rounds = if details.contains(&Detail::Round) && !details.contains(&Detail::Prop) { 3 } else { 0 };
    objective.parameters = parameters;
    Piece::Objective(objective, layout.objectives.len() as u32 + 1, stroke.first())
}

pub fn trigger(kind: &str, stroke: Stroke, first_order: u32) -> Piece {
    let (details, parameters) = Slot::Event.asks(kind);
    let mut trigger = Trigger::new(kind, if details.contains(&Detail::Group) { Side::Axis } else { Side::Allies });
    // A kind that has parameters seldom watches tiles too, so it takes a drag to give it some.
    let is_placed = !stroke.is_click() || parameters.iter().next().is_none();
    trigger.zone = place(details, stroke).filter(|_| is_placed).map(Area::spot);
    trigger.round = if details.contains(&Detail::Round) { 2 } else { 0 };
    trigger.objective = first_order.checked_sub(1).filter(|_| details.contains(&Detail::Objective));
    (trigger.parameters, trigger.responses) = (parameters, vec![Response::Message("Stay sharp.".into())]);
    Piece::Trigger(trigger, stroke.first())
}

/// Numbers some objectives from `first` on, and has some triggers name them by their new numbers.
pub fn renumbered(
    graph: &Graph,
    objectives: &[Handle<Node>],
    triggers: &[Handle<Node>],
    first: u32,
) -> Vec<(Handle<Node>, Box<dyn Swap>)> {
    let (mut scripts, mut orders) = (Vec::<(_, Box<dyn Swap>)>::new(), BTreeMap::new());
    let objectives =
        objectives.iter().filter_map(|node| Some((*node, graph[*node].try_get_script::<ObjectiveScript>()?.clone())));
    for (index, (node, mut script)) in (0..).zip(objectives) {
        let order = first.saturating_add(index);
        orders.entry(*script.order).or_insert(order);
        set(&mut script.order, order);
        scripts.push((node, Box::new(script)));
    }
    for node in triggers {
        let Some(mut script) = graph[*node].try_get_script::<TriggerScript>().cloned() else { continue };
        script.change_clauses(|it| {
            it.objective = orders.get(&it.objective).copied().filter(|_| it.objective > 0).unwrap_or(it.objective)
        });
        scripts.push((*node, Box::new(script)));
    }
    scripts
}

impl Plan {
    /// Moves an objective up or down the list by one.
    pub fn reordering(level: &Level, graph: &Graph, node: Handle<Node>, by: isize) -> Self {
        let mut objectives = level.nodes.objectives.clone();
        let Some(index) = objectives.iter().position(|own| *own == node) else { return Self::default() };
        objectives.swap(index, index.saturating_add_signed(by).min(level.nodes.objectives.len() - 1));
        Self { scripts: renumbered(graph, &objectives, &level.nodes.triggers, 1), ..Self::default() }
    }
}
