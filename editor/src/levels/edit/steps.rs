//! Turns a plan into the steps of a [`Change`].

use super::{Area, Change, Plan, Slot, Stamp, change::Step, goals, motion::Motion, stamp::topmost};
use crate::levels::open::OpenLevel;
use bocage_level::{
    Assets, Layer, Level, Piece, Pose, Thing,
    scripts::{MissionScript, ObjectiveScript, SpawnScript, Stop, StoredClause, TriggerScript, ground_text, set},
    size_of, space,
};
use bocage_rules::{Detail, Direction, Ground, Spot, Tile};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use std::collections::{BTreeMap, HashSet};

/// Collects a plan's steps, and leaves the scene as it found it.
struct Steps<'a> {
    level: &'a Level,
    scene: &'a mut Scene,
    root: Handle<Node>,
    steps: Vec<(Handle<Node>, Step)>,
    added: Vec<Handle<Node>>,
    next_order: u32,
}

impl Change {
    /// Leaves the scene as it was, until the change is applied.
    pub fn new(
        name: String,
        plan: Plan,
        open: &OpenLevel,
        assets: &Assets,
        scene: &mut Scene,
        root: Handle<Node>,
    ) -> Result<Self, String> {
        let (level, next_order) = (&open.level, open.orders.last().map_or(1, |last| last.saturating_add(1)));
        let mut steps = Steps { level, scene, root, steps: Vec::new(), added: Vec::new(), next_order };
        // First, so that one that fails leaves nothing half done but nodes to free.
        if let Err(cause) = plan.add.into_iter().try_for_each(|piece| steps.add(piece, assets)) {
            Self { name, steps: steps.steps, selection: None }.forget(&mut scene.graph);
            return Err(cause);
        }
        plan.stamp.into_iter().for_each(|(stamp, motion)| steps.paste(&stamp, motion));
        plan.patrol.into_iter().for_each(|(node, stops)| steps.patrol(node, &stops));
        plan.moved.into_iter().for_each(|(things, motion)| steps.carry(&Vec::from_iter(&things), motion));
        plan.place.into_iter().for_each(|(node, slot, area)| steps.give_place(node, slot, area));
        steps.lay_ground(plan.field.unwrap_or(Area::of_field(&level.layout)), &plan.paint);
        plan.field.into_iter().for_each(|field| steps.shift_all(Motion::between(field.first, Tile::new(0, 0))));
        steps.steps.extend(plan.scripts.into_iter().map(|(node, script)| (node, Step::Script(script))));
        steps.remove(&plan.remove);
        let added = Some(steps.added).filter(|added| plan.selects_added && !added.is_empty());
        // What is removed must not stay selected.
        let selection = added.or(plan.select).or((!plan.remove.is_empty()).then(Vec::new));
        Ok(Self { name, steps: steps.steps, selection })
    }
}

impl Steps<'_> {
    fn folder(&self, name: &str) -> Handle<Node> {
        let graph = &self.scene.graph;
        let is_folder = |child: &Node| child.name() == name && child.global_transform().is_identity(0.0);
        graph[self.root].children().iter().copied().find(|child| is_folder(&graph[*child])).unwrap_or(self.root)
    }

    /// A marker that concerns a prop hangs from it, so that every tool moves the two together.
    fn holder(&self, zone: Option<Spot>, details: &[Detail]) -> Handle<Node> {
        let tile = zone.map(Area::of).filter(|area| area.first == area.last && details.contains(&Detail::Prop));
        let is_under = |it: &&Thing| {
            it.layer == Layer::Prop
                && matches!(it.spot, Spot::Tiles(..))
                && tile.is_some_and(|area| it.spot.contains(area.first))
        };
        self.level.things.iter().find(is_under).map_or(self.folder(Piece::FOLDERS[0]), |prop| prop.node)
    }

    /// Takes a new node, which stands as it should, out of the scene until the change is applied.
    fn adopt(&mut self, node: Handle<Node>, parent: Handle<Node>) {
        let graph = &mut self.scene.graph;
        if graph[parent].script_count() > 0 {
            Pose::of_node(graph, node).within(Pose::of_node(graph, parent)).apply(&mut graph[node]);
        }
        graph.link_nodes(node, parent);
        self.steps.push((node, Step::Presence(Some(graph.take_reserve_sub_graph(node).into()), None)));
        self.added.push(node);
    }

    fn add(&mut self, mut piece: Piece, assets: &Assets) -> Result<(), String> {
        let parent = match &mut piece {
            Piece::Objective(objective, order, _) => {
                *order = self.next_order;
                self.holder(objective.zone, Slot::Objective.asks(&objective.kind).0)
            }
            Piece::Trigger(trigger, _) => self.holder(trigger.zone, Slot::Event.asks(&trigger.kind).0),
            piece => self.folder(piece.folder()),
        };
        let node = piece.build(assets, self.scene)?;
        self.adopt(node, parent);
        Ok(())
    }

    fn paste(&mut self, stamp: &Stamp, motion: Motion) {
        let graph = &mut self.scene.graph;
        let copies = stamp.copy_to(graph, motion);
        let mut nodes = Vec::from_iter(copies.iter().flat_map(|(node, _)| graph.traverse_handle_iter(*node)));
        nodes.sort_by_key(|node| graph[*node].try_get_script::<ObjectiveScript>().map(|script| *script.order));
        let scripts = goals::renumbered(graph, &nodes, &nodes, self.next_order);
        scripts.into_iter().for_each(|(node, mut script)| script.swap(&mut graph[node]));
        for (node, layer) in copies {
            let folder = match layer {
                Layer::Goal => 0,
                Layer::Unit => 1,
                Layer::Prop | Layer::Item => 2,
                _ => 3,
            };
            self.adopt(node, self.folder(Piece::FOLDERS[folder]));
        }
    }

    fn script<S: ScriptTrait + Clone>(&mut self, node: Handle<Node>, change: impl FnOnce(&mut S)) {
        if let Some(mut script) = self.scene.graph[node].try_get_script::<S>().cloned() {
            change(&mut script);
            self.steps.push((node, Step::Script(Box::new(script))));
        }
    }

    fn patrol(&mut self, node: Handle<Node>, stops: &[Tile]) {
        self.script(node, |script: &mut SpawnScript| set(&mut script.patrol, stops.iter().map(Stop::from).collect()));
    }

    fn put(&mut self, node: Handle<Node>, pose: Pose, parent: Handle<Node>) {
        let graph = &self.scene.graph;
        let (local, mut transform) = (pose.within(Pose::of_node(graph, parent)), graph[node].local_transform().clone());
        transform.set_position(local.position()).set_rotation(local.rotation());
        self.steps.push((node, Step::Transform(transform.into())));
    }

    /// Moves some things. Stops and zones among them go along, and so does any clause that names a prop of theirs.
    fn carry(&mut self, things: &[&Thing], motion: Motion) {
        let Some(among) = Area::of_things(things.iter().copied()) else { return };
        for thing in topmost(things, &self.scene.graph) {
            self.put(thing.node, motion.pose(thing, &self.scene.graph), self.scene.graph[thing.node].parent());
        }
        let graph = &self.scene.graph;
        let patrols =
            things.iter().filter_map(|it| Some((it.node, motion.patrol(&graph[it.node], |stop| among.covers(stop))?)));
        let names_prop = |clause: &StoredClause, area: Area| {
            let asks =
                [Slot::Event, Slot::Response(0)].iter().any(|slot| slot.asks(&clause.kind).0.contains(&Detail::Prop));
            asks && things.iter().any(|thing| thing.layer == Layer::Prop && thing.spot.contains(area.first))
        };
        let triggers = self.level.nodes.triggers.iter().filter_map(|node| {
            let is_moved = things.iter().any(|thing| thing.node == *node);
            Some((
                *node,
                motion.clauses(&graph[*node], |clause, area| {
                    is_moved && among.covers_all(area) || names_prop(clause, area)
                })?,
            ))
        });
        self.steps.extend(patrols.chain(triggers).map(|(node, script)| (node, Step::Script(script))));
    }

    /// Moves every node of the level, whether or not the rules see it.
    fn shift_all(&mut self, motion: Motion) {
        let shift = space::centre(motion.tile(Tile::new(0, 0)));
        let mut waiting =
            Vec::from(if shift == space::Vec3::zeros() { &[] } else { self.scene.graph[self.root].children() });
        while let Some(handle) = waiting.pop() {
            let (graph, node) = (&self.scene.graph, &self.scene.graph[handle]);
            if node.is_pivot()
                && node.resource().is_none()
                && (node.script_count() == 0 || handle == self.level.nodes.mission)
            {
                waiting.extend(node.children());
                continue;
            }
            for part in graph.traverse_handle_iter(handle) {
                let scripts = [motion.patrol(&graph[part], |_| true), motion.clauses(&graph[part], |_, _| true)];
                self.steps.extend(scripts.into_iter().flatten().map(|script| (part, Step::Script(script))));
            }
            let pose = Pose::of_node(graph, handle);
            self.put(handle, pose.placed(pose.position() + shift, pose.rotation()), node.parent());
        }
    }

    /// New ground is like the nearest of the old, so that roads and rivers run on.
    fn lay_ground(&mut self, field: Area, paint: &BTreeMap<Tile, Ground>) {
        let (layout, old) = (&self.level.layout, Area::of_field(&self.level.layout));
        if field == old && paint.iter().all(|(tile, ground)| !old.covers(*tile) || layout.ground_at(*tile) == *ground) {
            return;
        }
        let ground = |tile: Tile| {
            let tile = field.first.offset(tile.x(), tile.y());
            let nearest = Tile::new(tile.x().clamp(0, old.last.x()), tile.y().clamp(0, old.last.y()));
            paint.get(&tile).copied().unwrap_or(layout.ground_at(nearest))
        };
        let size = Vector2::new(field.width() as u32, field.depth() as u32);
        self.script(self.level.nodes.mission, |script: &mut MissionScript| {
            script.ground = ground_text(size, ground);
            script.size = if field == old { script.size } else { size };
        });
    }

    fn give_place(&mut self, node: Handle<Node>, slot: Slot, area: Area) {
        let Some(thing) = self.level.things.iter().find(|thing| thing.node == node) else { return };
        let own = &self.scene.graph[node];
        let (mut objective, mut trigger) = (
            own.try_get_script::<ObjectiveScript>().cloned().unwrap_or_default(),
            own.try_get_script::<TriggerScript>().cloned().unwrap_or_default(),
        );
        let Some((details, _)) = slot.read(&objective, &trigger).map(|clause| slot.asks(&clause.kind)) else { return };
        let zone = if details.contains(&Detail::Zone) { area.spot() } else { Spot::tile(area.first) };
        match slot {
            // A script that is on the prop itself has no other place.
            Slot::Objective | Slot::Event if thing.layer != Layer::Goal => return,
            Slot::Objective => {
                self.script(node, |script: &mut ObjectiveScript| set(&mut script.footprint, size_of(Some(zone))))
            }
            Slot::Event => {
                self.script(node, |script: &mut TriggerScript| set(&mut script.footprint, size_of(Some(zone))))
            }
            _ => {
                slot.change(&mut objective, &mut trigger, |clause| clause.set_zone(Some(zone)));
                return self.steps.push((node, Step::Script(Box::new(trigger))));
            }
        }
        let parent = Some(self.holder(Some(zone), details))
            .filter(|it| !self.scene.graph.traverse_handle_iter(node).any(|own| own == *it));
        let parent = parent.unwrap_or(self.root);
        if parent != self.scene.graph[node].parent() {
            self.steps.push((node, Step::Parent(parent, None)));
        }
        self.put(node, Pose::on(area.first, Direction::North), parent);
    }

    /// A node goes with its ancestor, and one that is part of a prefab would come back on the next load.
    fn remove(&mut self, nodes: &[Handle<Node>]) {
        let (graph, mut doomed) = (&self.scene.graph, HashSet::new());
        let nodes = Vec::from_iter(nodes.iter().copied().filter(|node| doomed.insert(*node)));
        let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
        let can_go = |node: &Handle<Node>| {
            let is_own = graph[*node].resource().is_none() || graph[*node].is_resource_instance_root();
            is_own && *node != self.root && !std::iter::successors(parent(node), parent).any(|it| doomed.contains(&it))
        };
        self.steps.extend(nodes.into_iter().filter(can_go).map(|node| (node, Step::Presence(None, None))));
    }
}
