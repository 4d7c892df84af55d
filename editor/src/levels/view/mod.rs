//! What the editor adds to a level's scene to show it. All of it lies outside the level's root,
//! so none of it is saved or [selected](crate::selection).

mod figures;
mod labels;
mod links;
pub mod overlays;
mod particles;
pub mod picture;

pub use particles::fill_empty_systems;

pub use figures::{Figure, Figures};
pub use labels::{Labels, labels};

use super::{edit::Plan, open::OpenLevel};
use bocage_level::{
    Assets, Layer, Problem,
    space::{self, Vec2, Vec3},
    write,
};
use bocage_rules::{Layout, Rulebook, Spot, Tile};
use bocage_scene::{MarkMesh, Marks};
use fyrox::{
    core::{color::Color, math::plane::Plane, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, collider::BitMask, debug::Line, graph::Graph, node::Node},
};
use fyroxed_base::scene::GameScene;
use std::f32::consts::PI;

/// The most pieces of a long drag that are shown as models.
const MOST_GHOSTS: usize = 120;

/// How far outside the field, in metres, a tool reaches.
const MARGIN: f32 = 32.0;

/// One tab's additions.
pub struct View {
    marks: MarkMesh,
    figures: Figures,
    ghosts: Figures,
    /// What Fyrox dropped as it opened the file. Saving makes that final.
    pub losses: Vec<Problem>,
}

impl View {
    pub fn new(scene: &mut Scene, losses: Vec<Problem>) -> Result<Self, String> {
        Ok(Self {
            marks: MarkMesh::for_editor(&mut scene.graph)?,
            figures: Figures::default(),
            ghosts: Figures::default(),
            losses,
        })
    }

    /// Shows a level up to one floor, with that floor's roofs taken off unless asked for.
    pub fn show(
        &mut self,
        open: &OpenLevel,
        (floor, roofs): (i32, bool),
        marks: Marks,
        assets: &Assets,
        rules: &Rulebook,
        scene: &mut Scene,
    ) {
        self.marks.show(marks);
        self.figures.show(Figure::all(open.layout(), rules, floor), assets, rules, scene);
        for thing in &open.level.things {
            let level = thing.spot.tiles().next().unwrap_or_default().floor();
            let hidden = !roofs && (level > floor || level == floor && thing.layer == Layer::Roof);
            for node in scene.graph.traverse_handle_iter(thing.node).collect::<Vec<_>>() {
                // What an instance inherits is not saved, and a silent change leaves it inherited.
                let mask = &mut scene.graph[node].render_mask;
                if !mask.is_modified() {
                    mask.set_value_silent(if hidden { BitMask::none() } else { BitMask::all() });
                }
            }
        }
    }

    pub fn show_ghosts(&mut self, plan: &Plan, assets: &Assets, rules: &Rulebook, scene: &mut Scene) {
        let stamped = plan.stamp.iter().flat_map(|(stamp, motion)| stamp.looks(Some(*motion))).map(Figure::Model);
        let ghosts = plan.add.iter().rev().filter_map(Figure::of).chain(stamped);
        self.ghosts.show(ghosts.take(MOST_GHOSTS).collect(), assets, rules, scene);
    }
}

/// The corners of a spot, going round.
pub fn outline(spot: Spot) -> [Vec3; 4] {
    let half = Vec3::new(1.0, 0.0, 1.0) * Tile::METRES / 2.0;
    let (low, high) = match spot {
        Spot::Tiles(first, last) => (space::centre(first) - half, space::centre(last) + half),
        Spot::Edge(tile, side) => {
            let (middle, half) =
                (space::centre(tile) + space::vector(side) * half.x, half - space::vector(side).abs() * 0.6);
            (middle - half, middle + half)
        }
        _ => Default::default(),
    };
    [low, Vec3::new(high.x, low.y, low.z), high, Vec3::new(low.x, low.y, high.z)]
}

pub fn draw_outlines(plan: &Plan, scene: &mut Scene) {
    let only_removes = !plan.remove.is_empty() && plan.add.is_empty() && plan.stamp.is_none();
    draw_spots(plan.spots.iter().copied(), if only_removes { Color::opaque(255, 90, 60) } else { Color::WHITE }, scene);
}

pub fn draw_selection(open: &OpenLevel, scene: &mut Scene) {
    draw_spots(open.selected().iter().map(|thing| thing.spot), Color::opaque(0, 255, 255), scene);
}

/// Fyrox clears these lines at every update.
fn draw_spots(spots: impl Iterator<Item = Spot>, color: Color, scene: &mut Scene) {
    for corners in spots.map(|spot| outline(spot).map(|corner| corner + space::up(0.15))) {
        (0..4).for_each(|index| {
            scene.drawing_context.add_line(Line { begin: corners[index], end: corners[(index + 1) % 4], color })
        });
    }
}

/// The point of a floor that lies under a pixel of the scene's frame, kept near enough to the field.
pub fn point_under(
    tab: &GameScene,
    scene: &Scene,
    pixel: Vec2,
    frame: Vec2,
    floor: i32,
    layout: &Layout,
) -> Option<Vec3> {
    let plane = Plane::from_normal_and_point(&Vec3::y(), &space::centre(Tile::default().on_floor(floor)))?;
    let point = scene.graph[tab.camera_controller.camera].make_ray(pixel, frame).plane_intersection_point(&plane)?;
    let near = |at: f32, tiles: u32| at.clamp(-MARGIN, tiles.min(Layout::MAX_SIDE) as f32 * Tile::METRES + MARGIN);
    Some(Vec3::new(near(point.x, layout.width()), point.y, near(point.z, layout.depth())))
}

/// Older levels hold a camera that only set the editor's first view. One that a designer has aimed or built on stays.
pub fn remove_overview_camera(graph: &mut Graph, root: Handle<Node>, layout: &Layout) {
    let is_overview = |node: &Node| {
        let is_bare = node.name() == "Camera" && node.children().is_empty() && node.script_count() == 0;
        node.is_camera() && is_bare && node.local_transform().rotation().angle_to(&write::overview(layout).1) < 0.01
    };
    let cameras = Vec::from_iter(graph[root].children().iter().copied().filter(|child| is_overview(&graph[*child])));
    cameras.into_iter().for_each(|camera| graph.remove_node(camera));
}

/// Puts the editor's camera where the designer's own is, or else over the whole field.
pub fn look_over(tab: &mut GameScene, scene: &mut Scene, layout: &Layout) {
    let graph = &mut scene.graph;
    graph.update_hierarchical_data();
    let own = graph.traverse_iter(tab.scene_content_root).find(|(_, node)| node.is_camera());
    let (position, rotation) = write::overview(layout);
    let (position, way) =
        own.map_or((position, rotation * Vec3::z()), |(_, own)| (own.global_position(), own.look_vector().normalize()));
    let (camera, distance) = (&mut tab.camera_controller, (position.y / -way.y.min(-0.1)).max(3.0));
    camera.set_yaw(space::heading(way).rem_euclid(2.0 * PI));
    camera.set_pitch((-way.y).asin());
    camera.z_offset = -distance;
    graph[camera.pivot].local_transform_mut().set_position(position + way * distance);
}

/// Slides the camera over the ground, the way that looks like `way` on the screen.
pub fn pan(tab: &GameScene, scene: &mut Scene, way: Vec2) {
    let camera = &tab.camera_controller;
    let step =
        space::yaw(camera.yaw()) * Vec3::new(-way.x, 0.0, -way.y) * (camera.z_offset.abs() / 10.0).max(Tile::METRES);
    scene.graph[camera.pivot].local_transform_mut().offset(step);
}
