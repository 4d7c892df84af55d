//! The palette's pictures. Fyrox's previews take a second each without a graphics card; these are flat triangles.

use super::{figures::Figure, overlays::colour_of};
use crate::levels::edit::{Material, Tool};
use bocage_level::{
    Assets, Piece, Pose,
    space::{self, Rotation, Vec2, Vec3},
};
use bocage_rules::{Direction, Objective, Rulebook, Side, Spawn, Spot, Tile, Trigger};
use fyrox::{
    core::color::Color,
    material::MaterialProperty,
    resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource},
    scene::{
        Scene,
        graph::Graph,
        light::point::PointLight,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
            surface::Surface,
        },
        particle_system::ParticleSystem,
    },
};

/// Twice the size that it is shown at, which smooths its edges.
const SIDE: usize = 112;
const MOST_MODELS: usize = 400;

pub fn picture(tool: &Tool, assets: &Assets, rules: &Rulebook) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width: SIDE as u32, height: SIDE as u32 };
    let bytes = pixels(tool, assets, rules)?.into_iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b, pixel.a]);
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes.collect())?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}

pub fn pixels(tool: &Tool, assets: &Assets, rules: &Rulebook) -> Option<Vec<Color>> {
    let tile = Tile::default();
    let wall = |material: Material, part, side| material.edge(part, tile, side).1;
    let prefab = |name: &str, floor| {
        Piece::Scenery(Pose::on(tile.on_floor(floor), Direction::North).look(&format!("prefabs/{name}.rgs")))
    };
    let pieces = match tool {
        Tool::Paint(ground) => return Some(vec![colour_of(*ground); SIDE * SIDE]),
        Tool::Prefab(prefab) => vec![Piece::Prefab(Pose::on(tile, Direction::North).look(&prefab.file))],
        Tool::Room(material) => ["wall", "window", "door", "wall"]
            .into_iter()
            .zip(Direction::ALL)
            .map(|(part, side)| wall(*material, part, side))
            .collect(),
        Tool::Storey => vec![prefab("stairs", 0), prefab("house-window", 1), prefab("house-wall", 0)],
        Tool::Roof(material) => vec![prefab(&format!("roof-{}-2-end", material.roof()), 0)],
        Tool::FlatRoof => [prefab("floor-stone", 0)]
            .into_iter()
            .chain(Direction::ALL.map(|side| wall(Material::Stone, "parapet", side)))
            .collect(),
        Tool::Opening(part) => vec![wall(Material::Stone, part, Direction::South)],
        Tool::Stamp(stamp) => stamp.looks(None).into_iter().take(MOST_MODELS).map(Piece::Scenery).collect(),
        Tool::Unit(side, class) => vec![Piece::Spawn(Spawn::new(*side, class, tile))],
        Tool::Item(kind) => vec![Piece::Item(tile, kind.clone())],
        Tool::Objective(kind) => vec![Piece::Objective(Objective::new(kind, Side::Allies), 0, tile)],
        Tool::Trigger(kind) => vec![Piece::Trigger(Trigger::new(kind, Side::Allies), tile)],
        Tool::Exit => vec![Piece::Exit(Spot::tile(tile))],
        _ => return None,
    };
    let mut scene = Scene::default();
    scene.graph = Graph::new();
    pieces.iter().filter_map(Figure::of).filter_map(|figure| figure.build(assets, rules, &mut scene)).last()?;
    scene.graph.update_hierarchical_data();
    super::particles::fill_empty_systems(&mut scene.graph);
    let (graph, mut triangles) = (&scene.graph, Vec::new());
    for mesh in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
        mesh.surfaces().iter().for_each(|surface| triangles.extend(triangles_of(graph, mesh, surface)));
    }
    for system in graph.linear_iter().filter_map(|node| node.cast::<ParticleSystem>()) {
        triangles.extend(system.particles().iter().filter(|particle| particle.color.a > 40).flat_map(|particle| {
            let middle = view() * (system.global_position() + particle.position);
            let [across, up] = [Vec3::x(), Vec3::y()].map(|way| way * particle.size);
            [1.0, -1.0]
                .map(|sign| ([middle - across * sign, middle + across * sign, middle + up * sign], particle.color))
        }));
    }
    if let Some(light) = graph.linear_iter().find_map(|node| node.cast::<PointLight>()).filter(|_| triangles.is_empty())
    {
        let rim = |step: u8| {
            Rotation::from_axis_angle(&Vec3::z_axis(), f32::from(step) * std::f32::consts::TAU / 32.0) * Vec3::x()
        };
        triangles.extend(
            (0..16).map(|ray| ([Vec3::zeros(), rim(2 * ray), rim(2 * ray + 1)], light.base_light_ref().color())),
        );
    }
    Some(draw(&triangles))
}

/// From the scene to the picture's camera.
fn view() -> Rotation {
    Rotation::from_axis_angle(&Vec3::x_axis(), 0.5) * space::yaw(-0.5)
}

/// A surface's triangles as the picture's camera sees them, each in its texture's colour at its first corner.
fn triangles_of(graph: &Graph, mesh: &Mesh, surface: &Surface) -> Vec<([Vec3; 3], Color)> {
    let view = view();
    let texture = surface.material().state().data().and_then(|material| material.texture("diffuseTexture"));
    let tint = surface.material().state().data().and_then(|material| {
        match material.property_group_ref("properties")?.property_ref("diffuseColor")? {
            MaterialProperty::Color(tint) => Some(tint.as_frgba()),
            _ => None,
        }
    });
    let (data, mut texture) = (surface.data_ref().data_ref(), texture.as_ref().map(|texture| texture.state()));
    let texture = texture.as_mut().and_then(|texture| texture.data()).map(|texture| &*texture);
    let corner = |index: u32| {
        let vertex = data.vertex_buffer.get(index as usize)?;
        let bone =
            vertex.read_4_u8(Usage::BoneIndices).ok().and_then(|bones| surface.bones().get(usize::from(bones.x)));
        let place = bone.map_or(mesh.global_transform(), |bone| {
            graph[*bone].global_transform() * graph[*bone].inv_bind_pose_transform()
        });
        let point = place.transform_point(&vertex.read_3_f32(Usage::Position).ok()?.into());
        Some((view * point.coords, vertex.read_2_f32(Usage::TexCoord0).unwrap_or_default()))
    };
    let triangles = data.geometry_buffer.iter().filter_map(|triangle| {
        let [a, b, c] = triangle.0.map(corner);
        let colour = texture.and_then(|texture| sample(texture, a?.1)).unwrap_or(Color::opaque(190, 190, 190));
        Some(([a?.0, b?.0, c?.0], tint.map_or(colour, |tint| colour.as_frgba().component_mul(&tint).into())))
    });
    triangles.collect()
}

fn sample(texture: &Texture, at: Vec2) -> Option<Color> {
    let size = texture.kind().rectangle_size()?;
    let bytes = texture.pixel_kind().size_in_bytes().filter(|bytes| [3, 4].contains(bytes))?;
    let [x, y] = [(at.x, size.x), (at.y, size.y)].map(|(at, side)| (at.rem_euclid(1.0) * side as f32) as usize);
    let pixel = texture.data().get((y * size.x as usize + x) * bytes..)?.get(..3)?;
    Some(Color::opaque(pixel[0], pixel[1], pixel[2]))
}

fn draw(triangles: &[([Vec3; 3], Color)]) -> Vec<Color> {
    let corners = || triangles.iter().flat_map(|(corners, _)| *corners);
    let [low, high] =
        [corners().reduce(|a, b| a.inf(&b)), corners().reduce(|a, b| a.sup(&b))].map(Option::unwrap_or_default);
    let (scale, sun) = ((SIDE - 4) as f32 / (high - low).xy().max(), Vec3::new(-0.4, 0.7, 0.6));
    let (mut pixels, mut depths) = (vec![Color::TRANSPARENT; SIDE * SIDE], vec![f32::MIN; SIDE * SIDE]);
    for (corners, colour) in triangles {
        let light =
            0.7 + 0.55 * (corners[1] - corners[0]).cross(&(corners[2] - corners[0])).normalize().dot(&sun).max(0.0);
        let [r, g, b] = [colour.r, colour.g, colour.b].map(|channel| (f32::from(channel) * light) as u8);
        let lit = Color::opaque(r, g, b);
        let [a, b, c] = corners.map(|corner| ((corner - (low + high) / 2.0) * scale).add_scalar(SIDE as f32 / 2.0));
        let (first, last, area) = (a.inf(&b).inf(&c), a.sup(&b).sup(&c), (b - a).xy().perp(&(c - a).xy()));
        let span = |from: f32, to: f32| from as usize..(to as usize).saturating_add(1).min(SIDE);
        for (x, y) in span(first.y, last.y).flat_map(|y| span(first.x, last.x).map(move |x| (x, y))) {
            let point = Vec2::new(x as f32, y as f32).add_scalar(0.5);
            let weights =
                Vec3::from([(b, c), (c, a), (a, b)].map(|(p, q)| (p.xy() - point).perp(&(q.xy() - point)) / area));
            let (index, depth) = ((SIDE - 1 - y) * SIDE + x, weights.dot(&Vec3::new(a.z, b.z, c.z)));
            if weights.iter().all(|weight| *weight >= 0.0) && depth > depths[index] {
                (pixels[index], depths[index]) = (lit, depth);
            }
        }
    }
    pixels
}
