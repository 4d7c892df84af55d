//! The level in the editor's current tab, as the rules see it.

use bocage_level::{Assets, Level, Problem, Thing, scripts::ObjectiveScript};
use bocage_rules::{Field, Layout, Rulebook};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use std::{collections::HashMap, sync::Arc};

pub struct OpenLevel {
    pub(super) level: Level,
    /// There is none while the field's size is impossible.
    pub(super) field: Option<Field>,
    rules: Arc<Rulebook>,
    /// The order of each of the layout's objectives.
    pub(super) orders: Vec<u32>,
    /// The selected things, by their places among the level's.
    selected: Vec<usize>,
    /// Whether other nodes are selected too, such as a light.
    pub(super) has_other_nodes: bool,
    spawn: Option<usize>,
    revision: u64,
}

/// What there is to say of a scene, whether or not it is a level.
#[derive(Default)]
pub(super) struct Reading {
    pub open: Option<OpenLevel>,
    pub problems: Vec<Problem>,
    /// What looks like a slip, and what a render tier cannot show.
    pub warnings: Vec<Problem>,
    revisions: u64,
}

impl OpenLevel {
    pub fn layout(&self) -> &Layout {
        &self.level.layout
    }

    /// Those of its rule set.
    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn selected(&self) -> Vec<&Thing> {
        self.selected.iter().map(|index| &self.level.things[*index]).collect()
    }

    /// The selected unit's index among the layout's.
    pub fn selected_spawn(&self) -> Option<usize> {
        self.spawn
    }

    /// A number that grows whenever the layout, a marker's place or the selected unit changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

/// The rulebook for a level that names a set. One that names none, or an unknown one, gets the first set's.
pub fn under(rules: &Arc<Rulebook>, set: &str) -> Arc<Rulebook> {
    rules.under(set).unwrap_or_else(|_| rules.clone())
}

impl Reading {
    pub fn update(
        &mut self,
        assets: &Assets,
        rules: &Arc<Rulebook>,
        (graph, root): (&Graph, Handle<Node>),
        selection: &[Handle<Node>],
        losses: &[Problem],
    ) {
        let before = self.open.take();
        self.warnings = bocage_level::warnings(assets, graph, root);
        let mut level = match Level::read(assets, graph, root) {
            Ok(level) => level,
            Err(cause) => return self.problems = [losses, &[Problem::new(Handle::NONE, cause)]].concat(),
        };
        self.problems = level.problems(rules, losses);
        self.warnings.splice(..0, level.slips());
        // A click in the scene may land on a thing's mesh.
        let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
        let places: HashMap<_, _> = level.things.iter().enumerate().map(|(index, thing)| (thing.node, index)).collect();
        let is_whole =
            |node: &Handle<Node>| graph[*node].resource().is_none() || graph[*node].is_resource_instance_root();
        let thing_of =
            |node: &Handle<Node>| places.get(&std::iter::successors(Some(*node), parent).find(is_whole)?).copied();
        let selected: Vec<_> = selection.iter().filter_map(thing_of).collect();
        let has_other_nodes = selected.len() < selection.len();
        let spawn = selected
            .first()
            .and_then(|index| level.nodes.spawns.iter().position(|it| *it == level.things[*index].node));
        let orders = level.nodes.objectives.iter().filter_map(|node| graph[*node].try_get_script::<ObjectiveScript>());
        let orders = orders.map(|script| *script.order).collect();
        let before = before.filter(|before| before.level.layout == level.layout);
        let is_as_it_was = |before: &OpenLevel| {
            before.spawn == spawn
                && before.level.things.iter().map(|it| it.pose).eq(level.things.iter().map(|it| it.pose))
        };
        self.revisions += u64::from(!before.as_ref().is_some_and(is_as_it_was));
        let field = before.map_or_else(|| level.layout.field(rules).ok(), |before| before.field);
        let rules = under(rules, level.layout.mission.rules.as_deref().unwrap_or_default());
        // Only the rules know how large a unit is.
        for (spawn, node) in level.layout.spawns.iter().zip(&level.nodes.spawns) {
            if rules.class(&spawn.class).is_ok_and(|class| class.is_vehicle()) {
                level.things.iter_mut().filter(|it| it.node == *node).for_each(|it| it.spot = rules.spot_of(spawn));
            }
        }
        self.open =
            Some(OpenLevel { level, field, rules, orders, selected, has_other_nodes, spawn, revision: self.revisions });
    }

    pub fn close(&mut self) {
        (self.open, self.problems, self.warnings) = (None, Vec::new(), Vec::new());
    }
}
