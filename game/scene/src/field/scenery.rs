//! All that stands on the field, kept in step with what the player knows of it.

use super::{
    batches::{Batches, Fixed},
    buildings::{Buildings, Gaze, Place},
    looks::{self, Wanted},
    pieces::{self, Piece},
    scatter,
    traces::Traces,
};
use crate::{
    assets::Assets,
    region::{MARGIN_TILES, Region},
    space::{self, Rotation, Vec3},
};
use bocage_level::{Level, instantiate, lamps, outfit};
use bocage_rules::{Look, Name, PropId, PropState, Tile, View};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    resource::model::Model,
    scene::{
        Scene,
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::Surface,
        },
        node::Node,
    },
};
use std::collections::{BTreeMap, HashMap};

/// A field with more props and scenery goes unbatched, since a batch holds a copy of every vertex.
const MOST_BATCHED: usize = 6_000;

/// A look's prefab and the bits of its place.
type Key = (String, [[u32; 3]; 2], [u32; 4]);

/// What the added pieces follow from, besides the layout.
#[derive(PartialEq)]
struct Changes {
    props: Vec<(PropId, PropState)>,
    items: Vec<(Name, Vec3, Rotation)>,
    /// It grows as props are placed in play.
    prop_count: usize,
    traces: Traces,
    region: Region,
}

/// A prop that the level's own scene shows.
struct PlacedProp {
    node: Handle<Node>,
    /// The meshes of its model, as apart from what the designer has hung on it.
    model: Vec<Handle<Node>>,
    state: PropState,
}

pub struct Scenery {
    buildings: Buildings,
    /// The buildings that the player looks into, each with the highest floor that it shows.
    opened: BTreeMap<usize, i32>,
    /// The level's own nodes.
    placed: Vec<Piece>,
    placed_props: BTreeMap<PropId, PlacedProp>,
    /// The looks that no node of a level shows, and that never change.
    unplaced: Vec<Look>,
    added: BTreeMap<Key, Piece>,
    batches: Batches,
    is_batched: bool,
    shown: Option<Changes>,
    /// Whether anything that casts a shadow has come or gone.
    pub is_reshaped: bool,
    /// The models with real-time brains that have come, each with whether it must keep to its place.
    pub newborn: Vec<(Handle<Node>, Look, bool)>,
}

impl Scenery {
    /// With no level, every piece is built from the layout.
    pub fn new(assets: &Assets, graph: &mut Graph, view: &View, level: Option<&Level>, scatters: bool) -> Self {
        let layout = view.field().layout();
        let mut scenery = Self {
            buildings: Buildings::of(layout),
            opened: BTreeMap::new(),
            placed: Vec::new(),
            placed_props: BTreeMap::new(),
            unplaced: Vec::new(),
            added: BTreeMap::new(),
            batches: Batches::default(),
            is_batched: layout.props().count() + layout.scenery.len() + layout.upper_floors.len() <= MOST_BATCHED,
            shown: None,
            is_reshaped: true,
            newborn: Vec::new(),
        };
        match level {
            Some(level) => scenery.adopt(graph, level),
            None if layout.scenery.is_empty() => {
                scenery.unplaced = looks::floors_and_ladders(&layout.upper_floors, &layout.stairs)
            }
            None => scenery.unplaced.clone_from(&layout.scenery),
        }
        scenery.unplaced.extend(lamps::stand_ins(layout).filter(|_| level.is_none()).map(|(_, look)| look));
        if scatters {
            scenery.scatter(assets, graph, view);
        }
        scenery
    }

    pub fn follow(&mut self, assets: &Assets, scene: &mut Scene, view: &View, traces: &Traces, region: Region) {
        let (field, items) = (view.field(), looks::items(view));
        let (props, prop_count) = (field.changed_props().collect(), field.layout().props().count());
        let now = Changes { props, items, prop_count, traces: traces.clone(), region };
        if self.shown.as_ref() == Some(&now) {
            return;
        }
        let mut known = HashMap::new();
        let mut has = |look: &Look| {
            *known.entry(look.prefab.clone()).or_insert_with(|| assets.load::<Model>(&look.prefab).is_some())
        };
        let (near, is_whole) = (region.with_margin(MARGIN_TILES), region.is_whole(field.layout()));
        let is_near = |tile: Tile| is_whole || near.contains(tile.on_floor(0));

        let mut wanted = Vec::new();
        for (id, prop) in field.layout().props().filter(|(_, prop)| prop.spot.tiles().take(1).any(is_near)) {
            let (state, placed) = (field.prop_state(id), self.placed_props.get_mut(&id));
            let is_gone = state == PropState::Destroyed && traces.placed.contains(&id);
            let other = looks::variant(prop, state, &mut has).filter(|_| !is_gone);
            let stays = state == PropState::Intact || state == PropState::Used && other.is_none();
            let own = (stays && placed.is_none()).then(|| looks::intact(prop, &mut has)).flatten();
            wanted.extend(other.or(own).map(|look| Wanted::of(prop, look)));
            placed
                .into_iter()
                .for_each(|placed| placed.show(&mut scene.graph, if stays { PropState::Intact } else { state }));
        }
        let items = now.items.iter().map(|(kind, at, turn)| outfit::lying_item(assets, view.rules(), kind, *at, *turn));
        let loose = self.unplaced.iter().cloned().chain(items).chain(looks::scars(&traces.scars));
        wanted.extend(loose.filter(|look| is_near(space::tile_at(look.position.into()))).map(Wanted::loose));
        self.keep_only(assets, scene, wanted);

        // A door is not worth the time that the shadows take.
        let shape = |changes: &Changes| {
            let gone =
                changes.props.iter().filter(|(_, state)| matches!(state, PropState::Destroyed | PropState::Used));
            (gone.count(), changes.prop_count, changes.region)
        };
        self.is_reshaped |= self.shown.as_ref().is_none_or(|shown| shape(shown) != shape(&now));
        self.shown = Some(now);
    }

    /// Takes the roofs, upper floors and near walls off the buildings that hold or hide the gaze, or a unit.
    pub fn update(&mut self, graph: &mut Graph, gaze: &Gaze, units: &[Tile], forward: Vec3, seconds: f32) {
        self.opened = self.buildings.opened(gaze, units, forward);
        for piece in self.placed.iter_mut().chain(self.added.values_mut()) {
            piece.cut(graph, piece.group.cut(&self.opened, forward), seconds);
        }
        self.batches.update(graph, seconds);
    }

    pub fn is_cut_away(&self, tile: Tile) -> bool {
        self.buildings.at(tile).and_then(|building| self.opened.get(&building)).is_some_and(|top| tile.floor() > *top)
    }

    /// The corners of the triangles that cast a shadow. What is cut away still does.
    pub fn triangles<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = [Vec3; 3]> {
        let pieces = self.placed.iter().chain(self.added.values());
        let meshes = pieces.flat_map(|piece| piece.shadow_casters(graph));
        let meshes = meshes.chain(self.batches.fixed().map(|mesh| (&mesh.surfaces[..], mesh.placement)));
        meshes.flat_map(|(surfaces, placement)| surfaces.iter().flat_map(move |surface| triangles(surface, &placement)))
    }

    fn adopt(&mut self, graph: &mut Graph, level: &Level) {
        level.ready_for_play(graph);
        self.placed = pieces::of_level(graph, level, &self.buildings);
        let mut models = HashMap::new();
        for piece in &self.placed {
            self.batches.add(graph, piece.parts.iter().copied().filter(|_| self.is_batched), piece.group);
            let meshes = piece.parts.iter().copied().filter(|part| graph[*part].cast::<Mesh>().is_some());
            models.insert(piece.node, meshes.collect::<Vec<_>>());
        }
        // A bare node, as a scenario's level has, gets the model that a scenario would.
        let is_bare = |node: &Handle<Node>| graph.traverse_iter(*node).all(|(_, part)| part.cast::<Mesh>().is_none());
        for ((id, _), node) in level.layout.props().zip(&level.nodes.props).filter(|(_, node)| !is_bare(node)) {
            let mut model = models.remove(node).unwrap_or_default();
            let file = graph[*node].resource();
            model.retain(|mesh| file.is_none() || graph[*mesh].resource() == file);
            self.placed_props.insert(id, PlacedProp { node: *node, model, state: PropState::Intact });
        }
        let floors = level.layout.upper_floors.iter().zip(&level.nodes.floors).filter(|(_, node)| is_bare(node));
        let stairs = level.layout.stairs.iter().zip(&level.nodes.stairs).filter(|(_, node)| is_bare(node));
        let (floors, stairs) = (Vec::from_iter(floors.map(|it| *it.0)), Vec::from_iter(stairs.map(|it| *it.0)));
        self.unplaced = looks::floors_and_ladders(&floors, &stairs);
        let lives = level.lives().map(|(node, look)| (node, look.clone(), !level.layout.scenery.contains(look)));
        self.newborn.extend(lives);
    }

    fn scatter(&mut self, assets: &Assets, graph: &Graph, view: &View) {
        let mut models = HashMap::new();
        for look in scatter::looks(view.field(), &super::ground::terrains(graph)) {
            let model = models.entry(look.prefab.clone()).or_insert_with(|| assets.load::<Model>(&look.prefab));
            let Some(model) = model.as_ref().map(|model| model.data_ref()) else { continue };
            let turned = space::rotation_of(&look).to_homogeneous();
            let placement =
                turned.prepend_nonuniform_scaling(&look.scale.into()).append_translation(&look.position.into());
            let group = self.buildings.group(Place::Tile(space::tile_at(look.position.into())));
            for mesh in model.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
                let placement = placement * mesh.local_transform().matrix();
                self.batches.add_fixed(Fixed { surfaces: mesh.surfaces().into(), placement }, group);
            }
        }
    }

    fn keep_only(&mut self, assets: &Assets, scene: &mut Scene, wanted: Vec<Wanted>) {
        let key = |look: &Look| {
            let bits = [look.position, look.scale].map(|numbers| numbers.map(f32::to_bits));
            (look.prefab.clone(), bits, look.rotation.map(f32::to_bits))
        };
        let mut wanted: BTreeMap<Key, _> = wanted.into_iter().map(|wanted| (key(&wanted.look), wanted)).collect();
        let gone = self.added.extract_if(.., |key, _| wanted.remove(key).is_none());
        let gone: Vec<_> =
            gone.map(|(_, piece)| piece.node).filter(|node| scene.graph.is_valid_handle(*node)).collect();
        gone.into_iter().for_each(|node| scene.graph.remove_node(node));
        for (key, Wanted { mut look, edge, is_prop }) in wanted {
            // A prop's variant must not take the id of the level's node, which is still there.
            look.id = 0;
            let Some(node) = instantiate(assets, scene, &look) else { continue };
            let graph = &mut scene.graph;
            graph.update_hierarchical_data_for_descendants(node);
            let piece = Piece::new(graph, graph.traverse_handle_iter(node).collect(), edge, false, &self.buildings);
            self.batches.add(graph, piece.parts.iter().copied().filter(|_| self.is_batched), piece.group);
            self.newborn.extend(look.life.is_some().then_some((node, look, is_prop)));
            self.added.insert(key, piece);
        }
    }
}

impl PlacedProp {
    /// A destroyed prop takes with it all that hangs on it. One that is opened or used loses only its model.
    fn show(&mut self, graph: &mut Graph, state: PropState) {
        if std::mem::replace(&mut self.state, state) == state || !graph.is_valid_handle(self.node) {
            return;
        }
        graph[self.node].set_enabled(state != PropState::Destroyed);
        for mesh in &self.model {
            graph.try_get_node_mut(*mesh).into_iter().for_each(|mesh| _ = mesh.set_enabled(state == PropState::Intact));
        }
        graph.update_hierarchical_data_for_descendants(self.node);
    }
}

fn triangles(surface: &Surface, placement: &Matrix4<f32>) -> Vec<[Vec3; 3]> {
    let state = surface.data_ref().state();
    let Some(data) = state.data_ref().filter(|_| surface.bones().is_empty()) else { return Vec::new() };
    let positions = data.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position));
    let points: Vec<_> = positions.map(|at| placement.transform_point(&at.unwrap_or_default().into()).coords).collect();
    let corners =
        |[a, b, c]: [u32; 3]| Some([*points.get(a as usize)?, *points.get(b as usize)?, *points.get(c as usize)?]);
    data.geometry_buffer.iter().filter_map(|triangle| corners(triangle.0)).collect()
}
