//! Objectives, and the triggers that name them by their order.

use super::Level;
use crate::{
    Pose, Problem,
    scripts::{ObjectiveScript, Parameter, ResponseKind, TriggerScript},
};
use bocage_rules::{Layout, Objective, Prop, PropId, Response, Spot, Trigger};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{graph::Graph, node::Node},
};

/// Each goal comes with the prop that its own node is, if any.
pub fn add(level: &mut Level, graph: &Graph, goals: &[(Handle<Node>, Pose, Option<PropId>)]) {
    let scripts = goals.iter().filter_map(|goal| Some((graph[goal.0].try_get_script::<ObjectiveScript>()?, goal)));
    let mut objectives: Vec<_> = scripts.collect();
    objectives.sort_by_key(|(script, _)| *script.order);
    for (script, (node, pose, prop)) in &objectives {
        level.layout.objectives.push(objective(script, *pose, *prop, &level.layout));
        level.nodes.objectives.push(*node);
    }
    for (node, pose, _) in goals {
        let Some(script) = graph[*node].try_get_script::<TriggerScript>() else { continue };
        let index_of = |order: u32| {
            let found: Vec<_> = (0..).zip(&objectives).filter(|(_, (script, _))| *script.order == order).collect();
            match found[..] {
                [(index, _)] => Ok(index),
                _ => {
                    Err(format!("a trigger names the objective of order {order}, and {} have that order", found.len()))
                }
            }
        };
        match trigger(script, *pose, index_of) {
            Ok(trigger) => {
                level.layout.triggers.push(trigger);
                level.nodes.triggers.push(*node);
            }
            Err(text) => level.faults.push(Problem::new(*node, text)),
        }
    }
}

fn zone(pose: Pose, footprint: Vector2<u32>) -> Option<Spot> {
    (footprint.min() > 0).then(|| pose.footprint(footprint))
}

fn objective(script: &ObjectiveScript, pose: Pose, own_prop: Option<PropId>, layout: &Layout) -> Objective {
    let mut objective = Objective::new(&script.kind, script.side.side());
    (objective.text, objective.rounds, objective.hidden) = (script.text.trim().into(), *script.rounds, *script.hidden);
    objective.parameters = Parameter::read(&script.parameters, &Objective::parameters_of(&objective.kind));
    let zone = zone(pose, *script.footprint);
    let under = |prop: &Prop| matches!(prop.spot, Spot::Tiles(..)) && prop.spot.contains(pose.tile());
    let prop_under = || layout.props().find(|(_, prop)| under(prop)).map(|(id, _)| id);
    objective.prop =
        own_prop.or_else(|| zone.filter(|zone| *zone == Spot::tile(pose.tile())).and_then(|_| prop_under()));
    objective.zone = zone.filter(|_| objective.prop.is_none());
    objective
}

fn trigger(
    script: &TriggerScript,
    pose: Pose,
    index_of: impl Fn(u32) -> Result<u32, String>,
) -> Result<Trigger, String> {
    let mut trigger = Trigger::new(&script.when, script.side.side());
    (trigger.round, trigger.zone) = (*script.round, zone(pose, *script.footprint));
    trigger.parameters = Parameter::read(&script.parameters, &Trigger::parameters_of(&trigger.kind));
    trigger.objective = Some(*script.objective).filter(|order| *order > 0).map(&index_of).transpose()?;
    for response in script.responses.iter() {
        trigger.responses.push(match response {
            ResponseKind::ShowMessage { text } => Response::Message(text.trim().into()),
            ResponseKind::BringReinforcements { group } => Response::Reinforce(group.as_str().into()),
            ResponseKind::AlertGroup { group } => Response::Alert(group.as_str().into()),
            ResponseKind::RevealObjective { order } => Response::Reveal(index_of(*order)?),
        });
    }
    Ok(trigger)
}
