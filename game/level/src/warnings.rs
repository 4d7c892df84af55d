//! What a level holds that one of the render tiers cannot show. None of it keeps the level from being played.

use crate::{Assets, Problem, prefabs};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::{
        MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::gltf::material::GLTF_SHADER,
    scene::{
        camera::Camera,
        decal::Decal,
        graph::Graph,
        light::{directional::DirectionalLight, point::PointLight, spot::SpotLight},
        mesh::{Mesh, RenderPath},
        node::Node,
        probe::ReflectionProbe,
        terrain::Terrain,
    },
};
use std::path::Path;

/// The textures of Fyrox's materials that only `lit` reads.
const LIT_TEXTURES: [&str; 7] = [
    "normalTexture",
    "metallicTexture",
    "roughnessTexture",
    "metallicRoughnessTexture",
    "heightTexture",
    "lightmapTexture",
    "aoTexture",
];

/// Whether a shader is one that Fyrox gives to a model, a mesh or a terrain.
pub fn is_stock_shader(shader: &ShaderResource) -> bool {
    let stock = [ShaderResource::standard(), ShaderResource::standard_twosides(), ShaderResource::standard_terrain()];
    *shader == GLTF_SHADER.resource || stock.contains(shader)
}

/// One warning for each kind of loss, at the first node that suffers it.
pub fn warnings(assets: &Assets, graph: &Graph, root: Handle<Node>) -> Vec<Problem> {
    let (mut found, mut suns) = (Vec::<(&str, Handle<Node>, usize)>::new(), 0);
    let is_shipped = |node: &Node| {
        let file = node.resource().and_then(|prefab| assets.file_of(&prefab));
        file.is_some_and(|file| prefabs::comes_with_the_game(Path::new(&file)))
    };
    for (handle, node) in graph.traverse_iter(root) {
        suns += usize::from(node.cast::<DirectionalLight>().is_some());
        let mut losses = material_losses(node);
        losses.extend(match () {
            // The game's own lamps are made to do well enough in either tier.
            _ if node.cast::<PointLight>().is_some() && !is_shipped(node) => {
                Some("`plain` has no point lights, and tints the floor beneath instead")
            }
            _ if node.cast::<SpotLight>().is_some() => {
                Some("`plain` has no spot lights, and tints the floor beneath instead")
            }
            _ if node.cast::<DirectionalLight>().is_some() && suns > 1 => {
                Some("`plain` is lit by one directional light alone")
            }
            _ if node.cast::<Decal>().is_some() => Some("`plain` lays a decal on the floor, and on nothing else"),
            _ if node.cast::<ReflectionProbe>().is_some() => Some("`plain` shows no reflections"),
            _ if node.cast::<Camera>().is_some_and(Camera::color_grading_enabled) => {
                Some("the game uses a camera of its own, so neither tier shows this one's colour grading")
            }
            _ => None,
        });
        for loss in losses {
            match found.iter_mut().find(|(known, ..)| *known == loss) {
                Some((_, first, more)) => *more += usize::from(*first != handle),
                None => found.push((loss, handle, 0)),
            }
        }
    }
    let warning = |(loss, node, more): (&str, Handle<Node>, usize)| {
        let others = if more > 0 { format!(" and {more} more") } else { String::new() };
        Problem::new(node, format!("`{}`{others}: {loss}", graph[node].name()))
    };
    found.into_iter().map(warning).collect()
}

fn material_losses(node: &Node) -> Vec<&'static str> {
    let mesh = node.cast::<Mesh>();
    let solid = mesh.filter(|mesh| mesh.render_path() == RenderPath::Deferred).into_iter().flat_map(Mesh::surfaces);
    let layers = node.cast::<Terrain>().into_iter().flat_map(Terrain::layers).map(|layer| &layer.material);
    let loss = |material: &MaterialResource| match material.state().data_ref()? {
        material if !is_stock_shader(material.shader()) => {
            Some("`plain` draws a custom shader as a standard one, from its `diffuseTexture` and `diffuseColor`")
        }
        material => (LIT_TEXTURES.iter().any(|name| material.texture(*name).is_some()))
            .then_some("`plain` shows a material's colour and emission, and none of its other maps"),
    };
    let shapes = mesh.filter(|mesh| !mesh.blend_shapes().is_empty()).map(|_| "`plain` shows no blend shapes");
    let mut losses: Vec<_> =
        solid.map(|surface| surface.material()).chain(layers).filter_map(loss).chain(shapes).collect();
    losses.dedup();
    losses
}
