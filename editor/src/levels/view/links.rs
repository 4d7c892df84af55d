//! The lines from each trigger and objective to what it names.

use crate::levels::open::OpenLevel;
use bocage_level::space::{self, Vec3};
use bocage_rules::{Clause, Name, Spot};
use fyrox::{core::pool::Handle, scene::node::Node};

pub struct Link {
    pub from: Vec3,
    pub to: Spot,
    /// Whether it is to what a trigger acts on, and not to what it watches.
    pub is_response: bool,
}

pub fn marker(open: &OpenLevel, node: Handle<Node>) -> Option<Spot> {
    open.level.things.iter().find(|thing| thing.node == node).map(|thing| thing.spot)
}

pub fn links(open: &OpenLevel) -> Vec<Link> {
    let (layout, nodes) = (open.layout(), &open.level.nodes);
    let members = |group: &Option<Name>| {
        let named = layout.spawns.iter().filter(|spawn| group.as_ref().is_some_and(|group| spawn.is_called(group)));
        Vec::from_iter(named.map(|spawn| Spot::tile(spawn.at)))
    };
    let targets = |clause: Clause| {
        let objective = clause.objective.and_then(|index| marker(open, *nodes.objectives.get(index as usize)?));
        let prop = clause.prop.and_then(|id| layout.prop(id)).map(|prop| prop.spot);
        members(&clause.group).into_iter().chain(objective).chain(prop).chain(clause.zone)
    };
    let mut links = Vec::new();
    let mut link = |node, to: Spot, is_response| {
        links.extend(marker(open, node).map(|from| Link { from: space::middle(from), to, is_response }));
    };
    for (trigger, node) in layout.triggers.iter().zip(&nodes.triggers) {
        for (index, clause) in trigger.clauses().enumerate() {
            targets(clause)
                .filter(|to| Some(*to) != trigger.zone)
                .for_each(|to| link(*node, to, index > trigger.conditions.len()));
        }
    }
    for (objective, node) in layout.objectives.iter().zip(&nodes.objectives) {
        members(&objective.group).into_iter().for_each(|to| link(*node, to, false));
    }
    links
}
