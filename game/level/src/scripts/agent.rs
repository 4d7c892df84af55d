//! The script by which a level gives a node a brain.

use bocage_rules::Life;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::sync::Arc;

/// Has a model act in real time, with no bearing on the rules. On a group, it does so for each model in it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c41")]
#[visit(optional)]
pub struct AgentScript {
    /// A real-time brain, as the brain window lists them; when empty, the model keeps still.
    #[reflect(tag = "life-brain")]
    pub brain: InheritableVariable<String>,
    /// Values that this node starts with, in place of the brain's initial ones.
    pub properties: InheritableVariable<Vec<StartingValue>>,
}

/// The value that one of a brain's stored properties starts with.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c42")]
#[visit(optional)]
pub struct StartingValue {
    /// The property's name.
    pub name: String,
    /// In the property's own units.
    pub value: f64,
}

impl ScriptTrait for AgentScript {}

impl AgentScript {
    /// What the nearest such script on or above a node says.
    pub(crate) fn life_of(graph: &Graph, node: &Node) -> Option<Arc<Life>> {
        let mut line = std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok());
        let script = line.find_map(|node| node.try_get_script::<Self>())?;
        let mut life = Life::new(&script.brain);
        life.properties = script.properties.iter().map(|start| (start.name.clone(), start.value)).collect();
        (!life.brain.is_empty()).then(|| Arc::new(life))
    }
}
