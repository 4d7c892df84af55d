//! A battlefield in a running engine with no window.

mod art;
mod field;
mod level;
mod mods;
mod motion;
mod specialists;

use crate::{
    Battlefield, Frame,
    assets::{self, Assets},
    render::masks,
    space::{Vec2, Vec3},
};
use bocage_level::Levels;
use bocage_rules::{Battle, Difficulty, Rulebook, Scenario, Side, View};
use fyrox::{
    core::{ImmutableString, algebra::Matrix4, pool::Handle},
    engine::{ApplicationLoopController, Engine},
    graph::SceneGraph,
    renderer::{bundle::RenderDataBundleStorage, observer::ObserverPosition},
    scene::{
        Scene,
        graph::Graph,
        mesh::{
            RenderPath,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
        sound::Sound,
    },
};
use std::{cell::Cell, path::Path};

struct Running {
    engine: Engine,
    assets: Assets,
    field: Battlefield,
    scene: Handle<Scene>,
}

fn level(path: impl AsRef<Path>) -> Battle {
    let layout = Levels::open().unwrap().load(path.as_ref()).unwrap();
    Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Easy, 1).unwrap()
}

fn scenario(text: &str) -> Battle {
    Scenario::parse(text, Rulebook::standard().unwrap()).unwrap().battle().clone()
}

fn view(battle: &Battle) -> &View {
    battle.view(Side::Allies)
}

impl Running {
    fn new(view: &View) -> Self {
        let (mut engine, assets) = assets::start_engine(Default::default()).unwrap();
        let field = Battlefield::new(&assets, &mut engine.scenes, view, true).unwrap();
        let scene = engine.scenes.pair_iter().next().unwrap().0;
        engine.register_scripted_scene(scene);
        Self { engine, assets, field, scene }
    }

    /// Runs so many frames, each of so many seconds.
    fn run(&mut self, view: &View, frames: u32, seconds: f32) {
        let size = Vec2::new(1280.0, 720.0);
        for _ in 0..frames {
            self.field.act(&mut self.engine.scenes, view, None, seconds);
            self.field.live(&mut self.engine.scenes, view, seconds);
            let frame = Frame {
                seconds,
                screen: size,
                target_size: size,
                tier: Default::default(),
                volumes: Default::default(),
                still: false,
            };
            self.field.update(&mut self.engine.scenes, &frame);
            let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
            self.engine.update(seconds, controller, &mut 0.0, self.field.switches());
        }
    }

    fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }

    /// How many nodes there are, but for looping sounds: the ambience is added whenever its file has been decoded.
    fn nodes(&self) -> usize {
        self.graph().linear_iter().filter(|node| !node.cast::<Sound>().is_some_and(Sound::is_looping)).count()
    }

    fn node(&self, name: &str) -> &Node {
        self.graph().find_by_name_from_root(name).unwrap_or_else(|| panic!("there is no `{name}`")).1
    }

    /// The vertices of scenery that the renderer would be given, batches and all, and how many draw calls they take.
    fn drawn(&self) -> (Vec<Vec3>, usize) {
        let projection_matrix = Matrix4::new_orthographic(-1e4, 1e4, -1e4, 1e4, -1e4, 1e4);
        let eye = ObserverPosition { projection_matrix, view_matrix: Matrix4::identity(), ..Default::default() };
        let (pass, cache) = (ImmutableString::default(), &mut Default::default());
        let all = RenderDataBundleStorage::from_graph(
            self.graph(),
            masks::SCENERY,
            0.0,
            &eye,
            pass,
            Default::default(),
            cache,
        );
        let (mut points, mut calls) = (Vec::new(), 0);
        for bundle in all.bundles.iter().filter(|bundle| bundle.render_path == RenderPath::Deferred) {
            let data = bundle.data.data_ref();
            for instance in &bundle.instances {
                let own =
                    data.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).unwrap());
                points.extend(own.map(|point| instance.world_transform.transform_point(&point.into()).coords));
                calls += 1;
            }
        }
        (points, calls)
    }

    /// How many vertices of scenery are drawn within some metres of a point.
    fn drawn_near(&self, point: Vec3, metres: f32) -> usize {
        self.drawn().0.iter().filter(|vertex| (*vertex - point).norm() < metres).count()
    }
}
