//! All that stands still on the field, kept in step with what the player knows of it.
//!
//! Fyrox spends a draw call on each model, so pieces that are shown and hidden together share a mesh.

mod buildings;
mod pieces;
mod shapes;

pub use buildings::Gaze;

use super::{Workshop, scatter};
use crate::space::{self, Vec3};
use bocage_rules::{Direction, Look, PropId, PropState, Tile, View};
use buildings::{Buildings, Group};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use shapes::Shapes;
use std::collections::BTreeMap;

/// The share of its height that a wall keeps when it is cut away.
const CUT_WALL: f32 = 0.22;

/// What the pieces follow from, besides the layout.
#[derive(PartialEq)]
struct Changes {
    props: Vec<(PropId, PropState)>,
    items: usize,
    scars: usize,
}

pub struct Props {
    shapes: Shapes,
    buildings: Buildings,
    /// The buildings that the player looks into, each with the highest floor that it shows.
    opened: BTreeMap<usize, i32>,
    scatter: Vec<Look>,
    batches: BTreeMap<Group, (Vec<Look>, Handle<Node>)>,
    shown: Option<(Changes, Vec<Look>)>,
    /// Whether to draw shadows and scatter.
    rich: bool,
}

impl Props {
    pub fn new(view: &View, rich: bool) -> Self {
        Self {
            shapes: Shapes::default(),
            buildings: Buildings::of(view.field().layout()),
            opened: BTreeMap::new(),
            scatter: if rich { scatter::looks(view.field()) } else { Vec::new() },
            batches: BTreeMap::new(),
            shown: None,
            rich,
        }
    }

    /// `scars` are the tiles that blasts have scorched. After a change, it gives the looks that live, which it leaves out.
    pub fn follow(&mut self, shop: &mut Workshop, view: &View, scars: &[Tile]) -> Option<Vec<Look>> {
        let items = pieces::items(view);
        let now = Changes { props: view.field().changed_props().collect(), items: items.len(), scars: scars.len() };
        if self.shown.as_ref().is_some_and(|(shown, lying)| *shown == now && *lying == items) {
            return None;
        }
        let mut has = |look: &Look| self.shapes.of(shop.assets, &look.prefab).is_some();
        let mut all = pieces::of_field(view.field(), &mut has);
        all.extend(items.iter().chain(&self.scatter).cloned().chain(pieces::scorches(scars)).map(|look| (look, None)));
        let living = all.extract_if(.., |(look, _)| look.life.is_some()).map(|(look, _)| look).collect();
        self.merge(shop, all);

        // A door is not worth the time that the shadows take.
        let reshaped = |changes: &Changes| {
            changes.props.iter().filter(|(_, state)| matches!(state, PropState::Destroyed | PropState::Used)).count()
        };
        if self.rich && self.shown.as_ref().is_none_or(|(shown, _)| reshaped(shown) != reshaped(&now)) {
            let looks = self.batches.values().flat_map(|(looks, _)| looks);
            shop.materials.cast_shadows(looks.flat_map(|look| self.shapes.triangles(look)));
        }
        self.shown = Some((now, items));
        Some(living)
    }

    /// Takes the roofs, upper floors and near walls off the buildings that the player looks into.
    pub fn cut_away(&mut self, graph: &mut Graph, gaze: &Gaze, forward: Vec3, seconds: f32) {
        self.opened = self.buildings.opened(gaze, forward);
        for (group, (_, node)) in &self.batches {
            let Group::Indoors { building, floor, screens } = *group else { continue };
            let level = self.opened.get(&building).copied();
            let in_front = |side: &Direction| screens[*side as usize] && space::vector(*side).dot(&forward) > 0.2;
            let goal = if level == Some(floor) && Direction::ALL.iter().any(in_front) { CUT_WALL } else { 1.0 };
            let (node, shown) = (&mut graph[*node], level.is_none_or(|level| floor <= level));
            let height = node.local_transform().scale().y;
            if height != goal {
                let height = goal.clamp(height - seconds * 6.0, height + seconds * 6.0);
                node.local_transform_mut().set_scale(Vec3::new(1.0, height, 1.0));
            }
            if node.visibility() != shown {
                node.set_visibility(shown);
            }
        }
    }

    pub fn is_cut_away(&self, tile: Tile) -> bool {
        self.buildings.at(tile).and_then(|building| self.opened.get(&building)).is_some_and(|top| tile.floor() > *top)
    }

    fn merge(&mut self, shop: &mut Workshop, pieces: Vec<pieces::Piece>) {
        let mut groups: BTreeMap<Group, Vec<Look>> = BTreeMap::new();
        for (look, edge) in pieces {
            if let Some(shape) = self.shapes.of(shop.assets, &look.prefab) {
                groups.entry(self.buildings.group(&look, shape.is_overhead(), edge)).or_default().push(look);
            }
        }
        let outdated = |group: &Group, (looks, _): &mut (Vec<Look>, _)| groups.get(group) != Some(looks);
        let removed: BTreeMap<_, _> = self.batches.extract_if(.., outdated).collect();
        for (group, looks) in groups {
            self.batches.entry(group).or_insert_with(|| {
                let floor = if let Group::Indoors { floor, .. } = group { floor } else { 0 };
                let node = self.shapes.merge(shop, &looks, space::up(floor as f32 * space::FLOOR_HEIGHT));
                if let Some((_, old)) = removed.get(&group) {
                    let cut = **shop.scene.graph[*old].local_transform().scale();
                    shop.scene.graph[node].local_transform_mut().set_scale(cut);
                }
                (looks, node)
            });
        }
        removed.into_values().for_each(|(_, node)| shop.scene.graph.remove_node(node));
    }
}
