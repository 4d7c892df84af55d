//! Objectives, and the triggers that name them by their order.

use super::Level;
use crate::{
    Pose, Problem,
    scripts::{ObjectiveScript, Parameter, TriggerScript},
};
use bocage_rules::{Detail, Layout, Name, Objective, Prop, PropId, Response, Spot, Trigger};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use std::collections::BTreeSet;

/// Each goal comes with the prop that its own node is, if any.
pub fn add(level: &mut Level, graph: &Graph, goals: &[(Handle<Node>, Pose, Option<PropId>)]) {
    let scripts = goals.iter().filter_map(|goal| Some((graph[goal.0].try_get_script::<ObjectiveScript>()?, goal)));
    let mut objectives: Vec<_> = scripts.collect();
    objectives.sort_by_key(|(script, _)| *script.order);
    for (script, (node, pose, prop)) in &objectives {
        level.layout.objectives.push(objective(script, *pose, *prop, &level.layout));
        level.nodes.objectives.push(*node);
    }
    let mut ambiguous = BTreeSet::new();
    for (node, pose, prop) in goals {
        let Some(script) = graph[*node].try_get_script::<TriggerScript>() else { continue };
        // One that names no objective is kept, so that what it does is not missed too.
        let mut index_of = |order: u32| {
            let mut found = (0..).zip(&objectives).filter(|(_, (script, _))| *script.order == order);
            let first = found.next().map_or(u32::MAX, |(index, _)| index);
            ambiguous.extend(found.map(|(index, _)| index as usize));
            first
        };
        level.layout.triggers.push(trigger(script, *pose, *prop, &level.layout, &mut index_of));
        level.nodes.triggers.push(*node);
    }
    for (script, (node, pose, _)) in ambiguous.into_iter().map(|index| objectives[index]) {
        let (kind, order, tile) = (&*script.kind, *script.order, pose.tile());
        let cause = format!(
            "the `{kind}` objective at {tile} has the order {order}, as another has, and a trigger names that order"
        );
        level.faults.push(Problem::new(*node, cause));
        level.doubles.push(*node);
    }
}

fn zone(pose: Pose, footprint: Vector2<u32>) -> Option<Spot> {
    (footprint.min() > 0).then(|| pose.footprint(footprint))
}

fn objective(script: &ObjectiveScript, pose: Pose, own_prop: Option<PropId>, layout: &Layout) -> Objective {
    let mut objective = Objective::new(&script.kind, script.side.side());
    (objective.text, objective.rounds, objective.hidden) = (script.text.trim().into(), *script.rounds, *script.hidden);
    objective.parameters = Parameter::read(&script.parameters, &Objective::parameters_of(&objective.kind));
    (objective.optional, objective.by_round) = (*script.optional, *script.by_round);
    let has_group = Objective::details_of(&objective.kind).contains(&Detail::Group);
    objective.group = Some(Name::from(&**script.group)).filter(|name| has_group && !name.is_empty());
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
    own_prop: Option<PropId>,
    layout: &Layout,
    index_of: &mut impl FnMut(u32) -> u32,
) -> Trigger {
    let of_event = |kind: &str| (Trigger::details_of(&Name::from(kind)), Trigger::parameters_of(&Name::from(kind)));
    let of_response =
        |kind: &str| (Response::details_of(&Name::from(kind)), Response::parameters_of(&Name::from(kind)));
    let mut event = script.event();
    event.set_zone(zone(pose, *script.footprint));
    let mut trigger = event.read(of_event(&event.kind), layout, index_of).trigger();
    trigger.prop = own_prop.filter(|_| of_event(&event.kind).0.contains(&Detail::Prop)).or(trigger.prop);
    (trigger.name, trigger.delay) = (script.name.trim().into(), *script.delay);
    (trigger.repeat, trigger.times) = (*script.repeat, *script.times);
    trigger.conditions = script.conditions.iter().map(|it| it.read(of_event(&it.kind), layout, index_of)).collect();
    let responses = script.responses.iter().map(|response| response.clause());
    trigger.responses = responses.map(|it| it.read(of_response(&it.kind), layout, index_of).into()).collect();
    trigger
}
