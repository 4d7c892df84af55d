//! Fyrox spends a draw call on each mesh, so those that keep still are baked together by its static batching.
//!
//! The meshes stay in the scene, undrawn. One that anything moves, hides or removes leaves its batch, and
//! joins again once it has settled. So animations, scripts and the cut-away need not know of batches.

use super::buildings::Group;
use crate::space::{Rotation, Vec3};
use fyrox::{
    core::{ImmutableString, algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    material::{Material, MaterialPropertyGroup, MaterialResource, MaterialResourceBinding as Binding},
    renderer::bundle::{RenderContext, RenderDataBundleStorage},
    resource::gltf::material::GLTF_SHADER,
    scene::{
        base::BaseBuilder,
        collider::BitMask,
        graph::Graph,
        mesh::{
            BatchingMode, Mesh, MeshBuilder, RenderPath,
            surface::{Surface, SurfaceBuilder},
        },
        node::{Node, NodeTrait},
        transform::{Transform, TransformBuilder},
    },
};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The seconds for which a whole group must keep still before its loose meshes are baked in again.
const SETTLING: f32 = 0.6;

/// A mesh that has no node, and never changes.
pub struct Fixed {
    pub surfaces: Vec<Surface>,
    pub placement: Matrix4<f32>,
}

/// All that a batch would show wrongly, were it to change.
#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    placement: Matrix4<f32>,
    material: Option<u64>,
}

struct Member {
    mesh: Handle<Mesh>,
    /// There is none while it is hidden.
    appearance: Option<Appearance>,
    is_baked: bool,
    still_for: f32,
}

#[derive(Default)]
struct Batch {
    members: Vec<Member>,
    fixed: Vec<Fixed>,
    node: Option<Handle<Mesh>>,
    is_stale: bool,
}

#[derive(Default)]
pub struct Batches {
    groups: BTreeMap<Group, Batch>,
    palettes: Palettes,
}

impl Batches {
    /// Takes on some nodes' meshes, as far as they can be baked. Their global transforms must be up to date.
    pub fn add(&mut self, graph: &Graph, nodes: impl IntoIterator<Item = Handle<Node>>, group: Group) {
        let meshes =
            nodes.into_iter().filter_map(|node| graph[node].cast::<Mesh>()).filter(|mesh| can_bake(graph, mesh));
        let batch = self.groups.entry(group).or_default();
        batch.members.extend(meshes.map(|mesh| Member {
            mesh: mesh.handle().to_variant(),
            appearance: appearance(mesh),
            is_baked: false,
            still_for: SETTLING,
        }));
        batch.is_stale = true;
    }

    pub fn add_fixed(&mut self, mesh: Fixed, group: Group) {
        let batch = self.groups.entry(group).or_default();
        batch.fixed.push(mesh);
        batch.is_stale = true;
    }

    pub fn fixed(&self) -> impl Iterator<Item = &Fixed> {
        self.groups.values().flat_map(|batch| &batch.fixed)
    }

    pub fn update(&mut self, graph: &mut Graph, seconds: f32) {
        for batch in self.groups.values_mut() {
            batch.members.retain_mut(|member| {
                let mesh = graph.try_get(member.mesh).ok();
                let now = mesh.and_then(appearance);
                let (has_changed, was_settled) = (now != member.appearance, member.still_for >= SETTLING);
                (member.appearance, member.still_for) =
                    (now, if has_changed { 0.0 } else { member.still_for + seconds });
                let has_settled = now.is_some() && !was_settled && member.still_for >= SETTLING;
                batch.is_stale |= has_settled || has_changed && member.is_baked;
                mesh.is_some()
            });
            if std::mem::take(&mut batch.is_stale) {
                batch.bake(graph, &mut self.palettes);
            }
        }
    }
}

impl Batch {
    fn bake(&mut self, graph: &mut Graph, palettes: &mut Palettes) {
        self.node.take().into_iter().for_each(|old| graph.remove_node(old));
        let mut copies = Vec::new();
        let mut copy = |graph: &mut Graph, surfaces: &[Surface], transform: Transform| {
            let surfaces = surfaces
                .iter()
                .map(|own| SurfaceBuilder::new(own.data()).with_material(palettes.shared(own.material())).build());
            let base = BaseBuilder::new().with_local_transform(transform);
            copies.push(MeshBuilder::new(base).with_surfaces(surfaces.collect()).build(graph));
        };
        for fixed in &self.fixed {
            as_transform(&fixed.placement).into_iter().for_each(|transform| copy(graph, &fixed.surfaces, transform));
        }
        for member in &mut self.members {
            let settled = member.appearance.filter(|_| member.still_for >= SETTLING);
            let transform = settled.and_then(|appearance| as_transform(&appearance.placement));
            member.is_baked = transform.is_some();
            let mesh = &mut graph[member.mesh];
            mesh.render_mask.set_value_silent(if member.is_baked { BitMask::none() } else { BitMask::all() });
            if let Some(transform) = transform {
                let surfaces = mesh.surfaces().to_vec();
                copy(graph, &surfaces, transform);
            }
        }
        self.node = (!copies.is_empty()).then(|| bake(graph, &copies));
    }
}

/// Fyrox bakes a static mesh's children as it first draws it, and measures it only as it moves. Both are brought about here.
fn bake(graph: &mut Graph, parts: &[Handle<Mesh>]) -> Handle<Mesh> {
    let batch =
        MeshBuilder::new(BaseBuilder::new().with_name("Batch")).with_batching_mode(BatchingMode::Static).build(graph);
    parts.iter().for_each(|part| graph.link_nodes(*part, batch));
    graph.update_hierarchical_data_for_descendants(batch);
    let _ = graph[batch].collect_render_data(&mut RenderContext {
        render_mask: BitMask::all(),
        elapsed_time: 0.0,
        observer_position: &Default::default(),
        frustum: None,
        storage: &mut RenderDataBundleStorage::new_empty(Default::default()),
        graph,
        render_pass_name: &ImmutableString::default(),
        dynamic_surface_cache: &mut Default::default(),
    });
    parts.iter().for_each(|part| graph.remove_node(*part));
    graph[batch].clear_surfaces();
    graph.update_hierarchical_data_for_descendants(batch);
    batch
}

fn appearance(mesh: &Mesh) -> Option<Appearance> {
    let material = mesh.surfaces().first().map(|surface| surface.material().key());
    (mesh.global_visibility() && mesh.is_globally_enabled())
        .then(|| Appearance { placement: mesh.global_transform(), material })
}

/// Whether a batch draws a mesh just as it would draw itself. A shader of the designer's may need the model's own space.
fn can_bake(graph: &Graph, mesh: &Mesh) -> bool {
    let is_simple = |surface: &Surface| {
        let material = surface.material().state();
        let is_stock = material.data_ref().is_some_and(|material| bocage_level::is_stock_shader(material.shader()));
        is_stock && surface.bones().is_empty() && surface.data_ref().is_ok()
    };
    let mut line = std::iter::successors(Some(&graph[mesh.handle()]), |node| graph.try_get_node(node.parent()).ok());
    mesh.surfaces().iter().all(is_simple)
        && (mesh.render_path(), mesh.batching_mode(), *mesh.render_mask)
            == (RenderPath::Deferred, BatchingMode::None, BitMask::all())
        && mesh.cast_shadows()
        && mesh.blend_shapes().is_empty()
        && line.all(|node| node.lod_group().is_none())
}

/// A matrix as a node's transform, unless it shears or mirrors.
fn as_transform(matrix: &Matrix4<f32>) -> Option<Transform> {
    let axes = matrix.fixed_view::<3, 3>(0, 0);
    let scale = Vec3::from_fn(|axis, _| axes.column(axis).norm());
    let turn = Rotation::from_basis_unchecked(&[0, 1, 2].map(|axis| axes.column(axis) / scale[axis]));
    let transform = TransformBuilder::new().with_local_position(matrix.column(3).xyz());
    let transform = transform.with_local_rotation(turn).with_local_scale(scale).build();
    (axes.determinant() > 0.0 && (transform.matrix() - matrix).norm() < 1e-3).then_some(transform)
}

/// Every model file has its own copy of the palette, and only meshes of one material are drawn together.
#[derive(Default)]
struct Palettes {
    distinct: Vec<MaterialResource>,
    /// A key is an address, so its material is kept beside the one that stands for it.
    known: HashMap<u64, [MaterialResource; 2]>,
}

impl Palettes {
    fn shared(&mut self, own: &MaterialResource) -> MaterialResource {
        let find = || {
            let material = own.data_ref().clone();
            let is_imported = *material.shader() == GLTF_SHADER.resource;
            let same =
                self.distinct.iter().find(|other| is_imported && are_alike(&other.data_ref(), &material)).cloned();
            self.distinct.extend((is_imported && same.is_none()).then(|| own.clone()));
            [own.clone(), same.unwrap_or_else(|| own.clone())]
        };
        self.known.entry(own.key()).or_insert_with(find)[1].clone()
    }
}

fn are_alike(a: &Material, b: &Material) -> bool {
    // Fyrox cannot compare two properties, but it can print them.
    let values =
        |group: &MaterialPropertyGroup| BTreeSet::from_iter(group.properties().iter().map(|it| format!("{it:?}")));
    let is_same = |(name, own): (&ImmutableString, &Binding)| match (own, b.binding_ref(name.clone())) {
        (Binding::PropertyGroup(own), Some(Binding::PropertyGroup(other))) => values(own) == values(other),
        (Binding::Texture(own), Some(Binding::Texture(other))) => match (&own.value, &other.value) {
            (Some(a), Some(b)) if a != b => a.is_ok() && b.is_ok() && a.data_ref().data() == b.data_ref().data(),
            (a, b) => a == b,
        },
        _ => false,
    };
    a.bindings().len() == b.bindings().len() && a.bindings().iter().all(is_same)
}
