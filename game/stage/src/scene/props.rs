//! The models of a layout's props and scenery, kept in step with what the player knows of them.

use super::{Workshop, scatter};
use crate::{
    level::{dress, instantiate},
    render::Finish,
};
use bocage_rules::{Field, Look, Prop, PropId, PropState};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use std::collections::BTreeMap;

pub struct Props {
    shown: BTreeMap<PropId, (PropState, Option<Handle<Node>>)>,
    scenery: Vec<Handle<Node>>,
    /// Whether to draw shadows and scatter.
    rich: bool,
}

impl Props {
    pub fn new(shop: &mut Workshop, field: &Field, rich: bool) -> Self {
        let scatter = if rich { scatter::looks(field) } else { Vec::new() };
        let scenery = field.layout().scenery.iter().chain(&scatter).filter_map(|look| place(shop, look)).collect();
        let states = field.layout().props().map(|(id, prop)| (id, prop, field.prop_state(id)));
        let shown = states.map(|(id, prop, state)| (id, (state, model(shop, prop, state)))).collect();
        let props = Self { shown, scenery, rich };
        props.cast_shadows(shop);
        props
    }

    pub fn follow(&mut self, shop: &mut Workshop, field: &Field) {
        let mut changed = false;
        for (id, state) in field.changed_props() {
            if let (Some(prop), Some((shown, node))) = (field.layout().prop(id), self.shown.get_mut(&id))
                && *shown != state
            {
                node.iter().for_each(|old| shop.scene.graph.remove_node(*old));
                (*shown, *node, changed) = (state, model(shop, prop, state), true);
            }
        }
        if changed {
            self.cast_shadows(shop);
        }
    }

    fn cast_shadows(&self, shop: &mut Workshop) {
        if self.rich {
            shop.scene.graph.update_hierarchical_data();
            let props = self.shown.values().filter_map(|(_, node)| *node);
            shop.materials.cast_shadows(&shop.scene.graph, props.chain(self.scenery.iter().copied()));
        }
    }
}

fn model(shop: &mut Workshop, prop: &Prop, state: PropState) -> Option<Handle<Node>> {
    let mut look = dress::look_of(prop);
    let variant = |look: &Look, suffix| look.prefab.replace(".rgs", &format!("-{suffix}.rgs"));
    match state {
        PropState::Open => look.prefab = variant(&look, "open"),
        PropState::Destroyed => look.prefab = variant(&look, "broken"),
        _ => {}
    }
    place(shop, &look).or_else(|| match state {
        PropState::Open => None,
        PropState::Destroyed => {
            look.prefab = "prefabs/crate-broken.rgs".into();
            place(shop, &look)
        }
        // A save may outlive its level's models.
        _ => place(shop, &dress::stand_in(prop)),
    })
}

fn place(shop: &mut Workshop, look: &Look) -> Option<Handle<Node>> {
    let node = instantiate(shop.assets, shop.scene, look)?;
    shop.materials.apply(&mut shop.scene.graph, node, Finish::Plain);
    Some(node)
}
