//! The triangles of models, and meshes made of many.

use crate::{
    Workshop,
    assets::Assets,
    render::Finish,
    space::{self, Vec3},
};
use bocage_rules::Look;
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition, pool::Handle},
    resource::{model::Model, texture::TextureResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder,
            buffer::{TriangleBuffer, VertexAttributeUsage as Usage, VertexBuffer, VertexReadTrait},
            surface::{Surface, SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
        node::Node,
        transform::TransformBuilder,
    },
};
use std::collections::{BTreeMap, HashMap};

/// A texture and a colour.
type Paint = (Option<TextureResource>, [u8; 3]);

#[derive(Default)]
struct Part {
    vertices: Vec<StaticVertex>,
    triangles: Vec<TriangleDefinition>,
}

/// A model's parts, each with the index of its paint.
#[derive(Default)]
pub struct Shape(Vec<(usize, Part)>);

#[derive(Default)]
pub struct Shapes {
    by_file: HashMap<String, Option<Shape>>,
    paints: Vec<Paint>,
}

impl Shape {
    /// Whether all of it is above a soldier's head.
    pub fn is_overhead(&self) -> bool {
        self.0.iter().flat_map(|(_, part)| &part.vertices).all(|vertex| vertex.position.y > 2.0)
    }
}

impl Shapes {
    /// A model's shape, if the game has the model.
    pub fn of(&mut self, assets: &Assets, file: &str) -> Option<&Shape> {
        if !self.by_file.contains_key(file) {
            let shape = assets.load::<Model>(file).map(|model| {
                let (model, mut shape) = (model.data_ref(), Shape::default());
                let graph = &model.get_scene().graph;
                self.gather(graph, graph.get_root(), Matrix4::identity(), &mut shape);
                shape
            });
            self.by_file.insert(file.into(), shape);
        }
        self.by_file.get(file)?.as_ref()
    }

    /// One mesh, standing at `origin`, of looks whose shapes have been asked for.
    pub fn merge(&self, shop: &mut Workshop, looks: &[Look], origin: Vec3) -> Handle<Node> {
        let mut merged: BTreeMap<usize, Part> = BTreeMap::new();
        for look in looks {
            let placement = placement(look).append_translation(&-origin);
            self.parts(look).iter().for_each(|(paint, part)| merged.entry(*paint).or_default().add(part, &placement));
        }
        let surfaces = merged.into_iter().filter_map(|(paint, Part { vertices, triangles })| {
            let data =
                SurfaceData::new(VertexBuffer::new(vertices.len(), vertices).ok()?, TriangleBuffer::new(triangles));
            let (texture, colour) = self.paints[paint].clone();
            let material = shop.materials.of(texture, Finish::Tinted(colour));
            Some(SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_material(material).build())
        });
        let base = BaseBuilder::new().with_local_transform(TransformBuilder::new().with_local_position(origin).build());
        MeshBuilder::new(base).with_surfaces(surfaces.collect()).build(&mut shop.scene.graph).to_base()
    }

    /// The corners of a look's triangles, in the scene.
    pub fn triangles(&self, look: &Look) -> impl Iterator<Item = [Vec3; 3]> {
        let placement = placement(look);
        self.parts(look).iter().flat_map(move |(_, part)| {
            let placed = |vertex: &StaticVertex| placement.transform_point(&vertex.position.into()).coords;
            let points: Vec<_> = part.vertices.iter().map(placed).collect();
            part.triangles.iter().map(move |triangle| triangle.0.map(|index| points[index as usize]))
        })
    }

    fn parts(&self, look: &Look) -> &[(usize, Part)] {
        self.by_file.get(&look.prefab).and_then(Option::as_ref).map_or(&[], |shape| &shape.0)
    }

    fn gather(&mut self, graph: &Graph, node: Handle<Node>, placement: Matrix4<f32>, shape: &mut Shape) {
        for surface in graph[node].cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
            let mut part = Part::default();
            part.add(&Part::of(surface), &placement);
            shape.0.push((self.paint_of(surface), part));
        }
        for child in graph[node].children().iter().filter(|child| graph[**child].visibility()) {
            self.gather(graph, *child, placement * graph[*child].local_transform().matrix(), shape);
        }
    }

    /// Every model has its own copy of the palette, so textures are told apart by their pixels.
    fn paint_of(&mut self, surface: &Surface) -> usize {
        let material = surface.material().data_ref();
        let texture = material.texture("diffuseTexture").filter(|texture| texture.is_ok());
        let colour =
            material.property_group_ref("properties").and_then(|group| group.property_ref("diffuseColor")?.as_color());
        let colour = colour.map_or([u8::MAX; 3], |colour| [colour.r, colour.g, colour.b]);
        let alike = |other: &Option<TextureResource>| match (other, &texture) {
            (Some(a), Some(b)) => a == b || a.data_ref().data() == b.data_ref().data(),
            (a, b) => a.is_none() && b.is_none(),
        };
        self.paints.iter().position(|paint| paint.1 == colour && alike(&paint.0)).unwrap_or_else(|| {
            self.paints.push((texture.clone(), colour));
            self.paints.len() - 1
        })
    }
}

impl Part {
    fn of(surface: &Surface) -> Self {
        let data = surface.data_ref().data_ref();
        let vertices = data.vertex_buffer.iter().map(|vertex| {
            let [position, normal] =
                [Usage::Position, Usage::Normal].map(|usage| vertex.read_3_f32(usage).unwrap_or_default());
            StaticVertex::from_pos_uv_normal(position, vertex.read_2_f32(Usage::TexCoord0).unwrap_or_default(), normal)
        });
        let whole =
            |triangle: &&TriangleDefinition| triangle.0.iter().all(|index| *index < data.vertex_buffer.vertex_count());
        Self { vertices: vertices.collect(), triangles: data.geometry_buffer.iter().filter(whole).copied().collect() }
    }

    fn add(&mut self, other: &Self, placement: &Matrix4<f32>) {
        let first = self.vertices.len() as u32;
        self.triangles
            .extend(other.triangles.iter().map(|triangle| TriangleDefinition(triangle.0.map(|index| index + first))));
        self.vertices.extend(other.vertices.iter().map(|vertex| StaticVertex {
            position: placement.transform_point(&vertex.position.into()).coords,
            normal: placement.transform_vector(&vertex.normal),
            ..*vertex
        }));
    }
}

fn placement(look: &Look) -> Matrix4<f32> {
    let turned = space::rotation_of(look).to_homogeneous();
    turned.prepend_nonuniform_scaling(&look.scale.into()).append_translation(&look.position.into())
}
