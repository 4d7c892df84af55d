//! The ground: one picture, painted from the layout's surfaces, that runs on past the field's edge.

use super::paint::{self, Rgb};
use crate::{
    region::{MARGIN_TILES, Region},
    render::{Patch, texture},
    space::{self, Vec2, Vec3},
};
use bocage_rules::{Ground, Layout, Tile};
use fyrox::{
    core::{
        algebra::Vector4,
        math::{Rect, TriangleDefinition},
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
        terrain::Terrain,
    },
};

const PIXELS_A_METRE: f32 = 10.0;
/// Along a side: of a whole field, and of a part, which is painted again as the camera travels.
const MOST_PIXELS: [f32; 2] = [2048.0, 1024.0];
/// The metres for which the picture's rim stretches out, to the horizon.
const RIM: f32 = 200.0;
/// Just under a terrain that lies level with it.
const HEIGHT: f32 = -0.01;
/// How steeply the picture's light and dark are taken to rise and fall.
const RELIEF: f32 = 3.2;

/// A rectangle of ground: x and z, in metres.
pub type Area = Rect<f32>;

pub struct GroundMesh {
    pub patch: Patch,
    node: Handle<Mesh>,
    material: MaterialResource,
}

/// Where a level has terrains of its own that are square to the grid. They take the ground's place.
pub fn terrains(graph: &Graph) -> Vec<Area> {
    let is_square = |terrain: &&Terrain| terrain.side_vector().normalize().amax() > 0.9999;
    let shown = graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled());
    let area = |terrain: &Terrain| {
        let (across, along, size) = (terrain.width_chunks(), terrain.length_chunks(), terrain.chunk_size());
        let corner = |x: i32, z: i32| {
            terrain.global_transform().transform_point(&[x as f32 * size.x, 0.0, z as f32 * size.y].into()).coords.xz()
        };
        Area::from_points(corner(across.start, along.start), corner(across.end, along.end))
    };
    shown.filter_map(|node| node.cast::<Terrain>()).filter(is_square).map(area).collect()
}

impl GroundMesh {
    pub fn new(graph: &mut Graph, layout: &Layout, region: Region) -> Result<Self, String> {
        let metres =
            Vec2::new(region.width as f32, region.depth as f32).add_scalar(2.0 * MARGIN_TILES as f32) * Tile::METRES;
        let density = PIXELS_A_METRE.min(MOST_PIXELS[usize::from(!region.is_whole(layout))] / metres.max());
        // Rows of whole words suit every graphics driver.
        let pixels = [metres.x, metres.y].map(|side| ((side * density) as usize).next_multiple_of(4));
        let patch = Patch { origin: region.corner(MARGIN_TILES), metres, pixels };

        let colours = points(patch).flat_map(|at| opaque(paint::colour(layout, at.x, at.y)));
        let mut material = Material::standard();
        material.bind("diffuseTexture", texture(pixels, colours.collect()));
        let material = MaterialResource::new_embedded(material);
        let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(plane(patch, &terrains(graph))?));
        // It must cast shadows, since a lamp lights only what is in its shadow map.
        let node = MeshBuilder::new(BaseBuilder::new().with_name("Ground"))
            .with_surfaces(vec![surface.with_material(material.clone()).build()])
            .build(graph);
        Ok(Self { patch, node, material })
    }

    pub fn remove(&self, graph: &mut Graph) {
        graph.remove_node(self.node);
    }

    /// Gives it what only `lit` shows: relief, and a shine on water.
    pub fn add_relief(&self, layout: &Layout) {
        let mut material = self.material.data_ref();
        let Some(picture) = material.texture("diffuseTexture").filter(|_| material.texture("normalTexture").is_none())
        else {
            return;
        };
        let (picture, [width, _]) = (picture.data_ref(), self.patch.pixels);
        let heights: Vec<_> = picture.data().chunks_exact(4).map(|pixel| f32::from(pixel[1]) / 255.0).collect();
        let normal = |index: usize| -> Rgb {
            let fall = |step: usize| {
                heights[index.saturating_sub(step)] - heights.get(index + step).unwrap_or(&heights[index])
            };
            Vec3::new(fall(1) * RELIEF, fall(width) * RELIEF, 1.0).normalize().into()
        };
        let normals = (0..heights.len()).flat_map(|index| opaque(normal(index).map(|part| part * 127.0 + 128.0)));
        material.bind("normalTexture", texture(self.patch.pixels, normals.collect()));
        let is_water = |at: Vec2| layout.ground_at(space::tile_at(Vec3::new(at.x, 0.0, at.y))) == Ground::Water;
        let roughness = points(self.patch).map(|at| if is_water(at) { 110 } else { 255 });
        material.bind("roughnessTexture", texture(self.patch.pixels, roughness.collect()));
    }
}

fn opaque([r, g, b]: Rgb) -> [u8; 4] {
    [r as u8, g as u8, b as u8, u8::MAX]
}

/// The middle of each pixel, in reading order.
fn points(patch: Patch) -> impl Iterator<Item = Vec2> {
    let [width, depth] = patch.pixels;
    let step = patch.metres.component_div(&Vec2::new(width as f32, depth as f32));
    let middle =
        move |x: usize, y: usize| patch.origin + Vec2::new(x as f32 + 0.5, y as f32 + 0.5).component_mul(&step);
    (0..depth).flat_map(move |y| (0..width).map(move |x| middle(x, y)))
}

/// A plane cut into rectangles along the sides of some holes, which are left out.
fn plane(patch: Patch, holes: &[Area]) -> Result<SurfaceData, String> {
    let [across, along] = [0, 1].map(|axis| {
        let (start, end) = (patch.origin[axis] - RIM, patch.origin[axis] + patch.metres[axis] + RIM);
        let sides = holes.iter().flat_map(|hole| [hole.position[axis], hole.position[axis] + hole.size[axis]]);
        let mut cuts: Vec<_> = sides.map(|cut| cut.clamp(start, end)).chain([start, end]).collect();
        cuts.sort_by(f32::total_cmp);
        cuts
    });
    let cells = across.windows(2).flat_map(|x| along.windows(2).map(move |z| (x, z)));
    let cells =
        cells.filter(|(x, z)| !holes.iter().any(|hole| hole.contains(Vec2::new(x[0] + x[1], z[0] + z[1]) / 2.0)));
    let corners = cells.flat_map(|(x, z)| [(x[0], z[0]), (x[0], z[1]), (x[1], z[1]), (x[1], z[0])]);
    let vertices = Vec::from_iter(corners.map(|(x, z)| StaticVertex {
        position: Vec3::new(x, HEIGHT, z),
        tex_coord: (Vec2::new(x, z) - patch.origin).component_div(&patch.metres),
        normal: Vec3::y(),
        tangent: Vector4::new(1.0, 0.0, 0.0, -1.0),
    }));
    let triangles = (0..vertices.len() as u32).step_by(4).flat_map(|v| [[v, v + 1, v + 2], [v, v + 2, v + 3]]);
    let triangles = TriangleBuffer::new(triangles.map(TriangleDefinition).collect());
    Ok(SurfaceData::new(VertexBuffer::new(vertices.len(), vertices).map_err(|error| format!("{error:?}"))?, triangles))
}
