//! Sheer shapes on the ground: ranges, rings and blasts.

use super::shader;
use crate::space::{self, Vec3};
use bocage_rules::{Direction, Tile};
use fyrox::{
    core::{color::Color, math::TriangleDefinition},
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder, RenderPath,
            buffer::{
                TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage, VertexBuffer,
                VertexTrait,
            },
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};
use std::{collections::BTreeSet, f32::consts::TAU};

const LIFT: f32 = 0.05;
const HALF: f32 = Tile::METRES / 2.0;

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    colour: [u8; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const POSITION: VertexAttributeDescriptor = VertexAttributeDescriptor {
            usage: VertexAttributeUsage::Position,
            data_type: VertexAttributeDataType::F32,
            size: 3,
            divisor: 0,
            shader_location: 0,
            normalized: false,
        };
        const COLOUR: VertexAttributeDescriptor = VertexAttributeDescriptor {
            usage: VertexAttributeUsage::Color,
            data_type: VertexAttributeDataType::U8,
            size: 4,
            shader_location: 1,
            normalized: true,
            ..POSITION
        };
        &[POSITION, COLOUR]
    }
}

/// One frame's shapes, as quads. Later ones lie over earlier ones.
#[derive(Default, PartialEq)]
pub struct Marks {
    vertices: Vec<Vertex>,
    top_floor: i32,
}

impl Marks {
    /// Marks that leave out the tiles above a floor, which may have been cut away.
    pub fn up_to(top_floor: i32) -> Self {
        Self { vertices: Vec::new(), top_floor }
    }

    /// Fills a tile but for a margin in metres.
    pub fn tile(&mut self, tile: Tile, margin: f32, colour: Color) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        self.quad(corners.map(|(x, z)| space::centre(tile) + Vec3::new(x, 0.0, z) * (HALF - margin)), colour);
    }

    /// Draws a line of some width just inside the border of a set of tiles.
    pub fn border(&mut self, tiles: &BTreeSet<Tile>, width: f32, colour: Color) {
        self.border_with(tiles, |_| true, width, colour);
    }

    /// As [`Self::border`], only where the tile beyond is one that counts.
    pub fn border_with(&mut self, tiles: &BTreeSet<Tile>, counts: impl Fn(Tile) -> bool, width: f32, colour: Color) {
        for (tile, side) in tiles.iter().flat_map(|tile| Direction::ALL.map(|side| (*tile, side))) {
            if !tiles.contains(&tile.toward(side)) && counts(tile.toward(side)) {
                let (out, along) = (space::vector(side), space::vector(side.turned(1)) * HALF);
                let (rim, inner) = (space::centre(tile) + out * HALF, space::centre(tile) + out * (HALF - width));
                self.quad([rim - along, rim + along, inner + along, inner - along], colour);
            }
        }
    }

    /// Draws stripes across a tile, which join those of its neighbours.
    pub fn hatch(&mut self, tile: Tile, width: f32, colour: Color) {
        let corner = space::centre(tile) - Vec3::new(HALF, 0.0, HALF);
        let at = |along: f32| {
            let (near, far) = ((along - Tile::METRES).max(0.0), along.min(Tile::METRES));
            [Vec3::new(near, 0.0, far), Vec3::new(far, 0.0, near)].map(|offset| corner + offset)
        };
        for stripe in [0.0, 1.0, 2.0, 3.0].map(|place| (place + 0.5) * HALF) {
            let ([a, b], [d, c]) = (at(stripe - width / 2.0), at(stripe + width / 2.0));
            self.quad([a, b, c, d], colour);
        }
    }

    pub fn recolour(&mut self, change: impl Fn(Color) -> Color) {
        for vertex in &mut self.vertices {
            let [r, g, b, a] = vertex.colour;
            let Color { r, g, b, a } = change(Color::from_rgba(r, g, b, a));
            vertex.colour = [r, g, b, a];
        }
    }

    pub fn ring(&mut self, centre: Vec3, radius: f32, width: f32, colour: Color) {
        const SEGMENTS: u8 = 24;
        let way = |segment: u8| space::yaw(TAU * f32::from(segment) / f32::from(SEGMENTS)) * Vec3::x();
        for (a, b) in (0..SEGMENTS).map(|segment| (way(segment), way(segment + 1))) {
            self.quad([a * radius, b * radius, b * (radius - width), a * (radius - width)].map(|v| centre + v), colour);
        }
    }

    pub fn quad(&mut self, corners: [Vec3; 4], Color { r, g, b, a }: Color) {
        if space::tile_at(corners[0]).floor() <= self.top_floor {
            self.vertices.extend(
                corners.map(|corner| Vertex { position: (corner + space::up(LIFT)).into(), colour: [r, g, b, a] }),
            );
        }
    }
}

/// The triangles of a frame's [`Marks`].
pub struct MarkSurface {
    pub surface: SurfaceResource,
    shown: Marks,
}

impl MarkSurface {
    pub fn new() -> Result<Self, String> {
        let vertices = VertexBuffer::new::<Vertex>(0, Vec::new()).map_err(|error| format!("{error:?}"))?;
        let surface = SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default()));
        Ok(Self { surface, shown: Marks::default() })
    }

    pub fn show(&mut self, marks: Marks) {
        if marks == self.shown {
            return;
        }
        let data = &mut *self.surface.data_ref();
        let mut vertices = data.vertex_buffer.modify();
        vertices.clear();
        let bytes = |vertex: &Vertex| {
            let [x, y, z] = vertex.position.map(f32::to_ne_bytes);
            [x, y, z, vertex.colour]
        };
        if marks.vertices.iter().all(|vertex| vertices.push_vertex_raw(bytes(vertex).as_flattened()).is_ok()) {
            let quads = (0..marks.vertices.len() as u32).step_by(4);
            let triangles = quads.flat_map(|v| [[v, v + 1, v + 2], [v, v + 2, v + 3]]).map(TriangleDefinition);
            data.geometry_buffer.set_triangles(triangles.collect());
        }
        self.shown = marks;
    }
}

/// Marks as a node, which Fyrox's own passes draw.
pub struct MarkMesh(MarkSurface);

impl MarkMesh {
    pub fn for_editor(graph: &mut Graph) -> Result<Self, String> {
        let (marks, material) = (MarkSurface::new()?, Material::from_shader(shader::editor_marks()?));
        let surface =
            SurfaceBuilder::new(marks.surface.clone()).with_material(MaterialResource::new_embedded(material));
        MeshBuilder::new(BaseBuilder::new().with_frustum_culling(false))
            .with_surfaces(vec![surface.build()])
            .with_render_path(RenderPath::Forward)
            .build(graph);
        Ok(Self(marks))
    }

    pub fn show(&mut self, marks: Marks) {
        self.0.show(marks);
    }
}
