//! The soldiers and items that stand on their markers, and the ghost under the mouse.

use bocage_level::{Assets, Piece, Pose, instantiate, outfit, space};
use bocage_rules::{Direction, Layout, Look, Name, Rulebook, Side, Spawn, Tile};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        Scene,
        animation::{AnimationPlayer, AnimationPoseExt},
        node::Node,
    },
};

const EXIT_MODEL: &str = "models/props/signpost.glb";

/// A model that is shown in the editor and never saved.
#[derive(Clone, PartialEq)]
pub enum Figure {
    Model(Look),
    Item(Tile, Name),
    Soldier(Side, Name, Tile, Direction),
    /// A passenger, with his vehicle and the number of his seat.
    Rider(Side, Name, Box<Self>, usize),
}

impl Figure {
    fn soldier(spawn: &Spawn) -> Self {
        Self::Soldier(spawn.side, spawn.class.clone(), spawn.at, spawn.facing)
    }

    fn item(tile: Tile, kind: &str) -> Self {
        Self::Item(tile, kind.into())
    }

    /// Those of a level, up to a floor.
    pub fn all(layout: &Layout, rules: &Rulebook, floor: i32) -> Vec<Self> {
        let figure = |(index, spawn): (usize, &Spawn)| {
            let carries = |it: &&Spawn| !it.aboard && rules.spot_of(it).contains(spawn.at);
            let Some(vehicle) = spawn.aboard.then(|| layout.spawns.iter().find(carries)).flatten() else {
                return Self::soldier(spawn);
            };
            let ahead = layout.spawns[..index].iter().filter(|it| it.aboard && rules.spot_of(vehicle).contains(it.at));
            Self::Rider(spawn.side, spawn.class.clone(), Self::soldier(vehicle).into(), ahead.count())
        };
        let soldiers = layout.spawns.iter().enumerate().filter(|(_, spawn)| spawn.at.floor() <= floor).map(figure);
        let items = layout.items.iter().filter(|(tile, _)| tile.floor() <= floor);
        soldiers.chain(items.map(|(tile, kind)| Self::item(*tile, kind))).take(2 * Layout::MAX_UNITS).collect()
    }

    /// How a piece will look.
    pub fn of(piece: &Piece) -> Option<Self> {
        let marker =
            |kind: &str, tile| Pose::on(tile, Direction::North).look(&format!("models/markers/marker-{kind}.glb"));
        Some(match piece {
            Piece::Prefab(look) | Piece::Scenery(look) => Self::Model(look.clone()),
            Piece::Spawn(spawn) => Self::soldier(spawn),
            Piece::Item(tile, kind) => Self::item(*tile, kind),
            Piece::Objective(.., tile) => Self::Model(marker("objective", *tile)),
            Piece::Trigger(_, tile) => Self::Model(marker("trigger", *tile)),
            Piece::Exit(zone) => Self::Model(Pose::on(zone.tiles().next()?, Direction::North).look(EXIT_MODEL)),
            Piece::Prop(_) => return None,
        })
    }

    /// Adds it under the graph's own root, which is above the part that the editor saves.
    pub fn build(&self, assets: &Assets, rules: &Rulebook, scene: &mut Scene) -> Option<Handle<Node>> {
        let (side, class, mut look) = match self {
            Self::Model(look) => return instantiate(assets, scene, look),
            Self::Item(tile, kind) => {
                let look = outfit::lying_item(assets, rules, kind, space::centre(*tile), Default::default());
                return instantiate(assets, scene, &look);
            }
            Self::Soldier(side, class, tile, facing) => {
                let mut look = Pose::on(*tile, facing.turned(2)).look("");
                look.position = space::middle(rules.spot_of(&Spawn::new(*side, class, *tile))).into();
                look.scale = [1.2; 3];
                (side, class, look)
            }
            Self::Rider(side, class, vehicle, seat) => (side, class, vehicle.seat(*seat, assets, rules, scene)?),
        };
        look.prefab = format!("models/soldiers/{side}.glb");
        let kind = rules.class(class).ok();
        let mut items = kind.map(|class| class.items()).unwrap_or_default().iter();
        let weapon = items.find(|item| rules.item(item).is_ok_and(|kind| kind.capacity().is_some()));
        let root = match kind.filter(|class| class.is_vehicle()) {
            Some(kind) => outfit::vehicle(assets, scene, look, (*side, class), kind.size().into())?,
            None => outfit::soldier(assets, scene, look, (*side, class), weapon.map(|weapon| &**weapon))?,
        };
        let clip = if matches!(self, Self::Rider(..)) { "ride" } else { "idle" };
        let graph = &mut scene.graph;
        for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let Ok(node) = graph.try_get_node_mut(handle) else { continue };
            if let Some(player) = node.cast_mut::<AnimationPlayer>() {
                let mut clips = std::mem::take(player.animations_mut().get_value_mut_silent());
                if let Some((_, idle)) = clips.find_by_name_mut(clip) {
                    idle.tick(0.0);
                    idle.pose().apply(graph);
                }
            }
        }
        Some(root)
    }

    /// How a vehicle's passenger sits.
    fn seat(&self, number: usize, assets: &Assets, rules: &Rulebook, scene: &mut Scene) -> Option<Look> {
        let hull = self.build(assets, rules, scene)?;
        let seat = outfit::seats(&mut scene.graph, hull).get(number).copied();
        let place = scene.graph[hull].local_transform();
        let (position, rotation) = (**place.position(), **place.rotation());
        scene.graph.remove_node(hull);
        let (offset, turn) = (seat?.isometry.translation.vector, seat?.isometry.rotation);
        let mut look = space::look("", position + rotation * offset, rotation * turn);
        look.scale = [seat?.scaling(); 3];
        Some(look)
    }
}

/// Keeps a scene's figures in step with a list, making only those that are new.
#[derive(Default)]
pub struct Figures {
    shown: Vec<(Figure, Option<Handle<Node>>)>,
    /// The rule set that armed them.
    set: &'static str,
}

impl Figures {
    pub fn show(&mut self, wanted: Vec<Figure>, assets: &Assets, rules: &Rulebook, scene: &mut Scene) {
        let mut old = std::mem::take(&mut self.shown);
        let is_same_set = std::mem::replace(&mut self.set, rules.set()) == rules.set();
        for figure in wanted {
            let kept = old.iter().position(|(shown, _)| is_same_set && *shown == figure);
            let kept = kept.map(|index| old.swap_remove(index).1);
            let node = kept.unwrap_or_else(|| {
                // The graph has had its update for this frame, so a new model would be drawn at the origin.
                let node = figure.build(assets, rules, scene)?;
                scene.graph.update_hierarchical_data_for_descendants(node);
                Some(node)
            });
            self.shown.push((figure, node));
        }
        old.into_iter().filter_map(|(_, node)| node).for_each(|node| scene.graph.remove_node(node));
    }
}
