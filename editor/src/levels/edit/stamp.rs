//! Things that are placed as one: a copy, a building of the game's, or a selection that was saved to the palette.

use super::{Area, Plan, ToolOptions, grid::slots, group, motion::Motion, template::new_file};
use bocage_level::{Assets, Layer, Level, Stored, Thing, write};
use bocage_rules::{Ground, Layout, Look, Spot, Tile};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use std::{
    collections::{BTreeSet, HashSet},
    fmt,
    path::Path,
    rc::Rc,
};

/// It is a small level, so a saved one can be opened and changed.
pub struct Stamp {
    pub name: String,
    scene: Scene,
    level: Level,
}

impl Stamp {
    fn new(name: &str, scene: Scene, assets: &Assets) -> Result<Self, String> {
        let level = Level::read(assets, &scene.graph, scene.graph.get_root())?;
        Ok(Self { name: name.into(), scene, level })
    }

    pub fn of_layout(layout: &Layout, assets: &Assets) -> Result<Self, String> {
        Self::new(&layout.mission.id, write::scene(assets, layout)?, assets)
    }

    /// A copy of some things of a level, and of all that goes with them.
    pub fn of_things(things: &[&Thing], level: &Level, graph: &Graph, assets: &Assets) -> Result<Self, String> {
        let things = group::whole(level, things);
        let area = Area::of_things(things.iter().copied()).ok_or("Select something first.")?;
        if area.width().max(area.depth()) > Layout::MAX_SIDE as i32 {
            return Err(format!("A copy is at most {} tiles a side.", Layout::MAX_SIDE));
        }
        let (mut layout, planks) =
            (Layout::new(area.width() as u32, area.depth() as u32), group::flooring(level, &things));
        layout.ground = area.tiles().map(|tile| planks.get(&tile).copied().unwrap_or(Ground::Grass)).collect();
        layout.mission.rules.clone_from(&level.layout.mission.rules);
        let mut scene = write::scene(assets, &layout)?;
        copy(&things, graph, &mut scene.graph, Motion::between(area.first, Tile::new(0, 0)));
        Self::new("copy", scene, assets)
    }

    pub fn open(file: &Path, assets: &Assets) -> Result<Self, String> {
        Self::new(&file.file_stem().unwrap_or_default().to_string_lossy(), Stored::open(file)?.scene(assets)?, assets)
    }

    /// Its file is named after the name, and replaces none.
    pub fn save(mut self, name: &str, folder: &Path) -> Result<Self, String> {
        let file = new_file(name, folder)?;
        std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write::save(&mut self.scene, &file)?;
        Ok(Self { name: file.file_stem().unwrap_or_default().to_string_lossy().into(), ..self })
    }

    /// The models of its things, as they would stand.
    pub fn looks(&self, motion: Option<Motion>) -> Vec<Look> {
        let pose = |thing: &Thing| motion.map_or(thing.pose, |motion| motion.pose(thing, &self.scene.graph));
        self.level.things.iter().filter(|it| !it.prefab.is_empty()).map(|it| pose(it).look(&it.prefab)).collect()
    }

    /// Adds its nodes to a graph, under the root.
    pub fn copy_to(&self, graph: &mut Graph, motion: Motion) -> Vec<(Handle<Node>, Layer)> {
        copy(&Vec::from_iter(&self.level.things), &self.scene.graph, graph, motion)
    }

    /// With its middle on a tile. It replaces what it lands on, and is refused unless it is all in the field.
    pub fn plan(self: &Rc<Self>, tile: Tile, options: ToolOptions, level: &Level) -> Plan {
        let (own, field) = (Area::of_field(&self.level.layout), Area::of_field(&level.layout));
        let motion = Motion::in_place(own, options.is_mirrored, options.north);
        let motion = motion.and_between(motion.area(own).middle(), tile);
        let solid =
            self.level.things.iter().filter(|it| ![Layer::Scenery, Layer::Goal, Layer::Item].contains(&it.layer));
        let landed = Vec::from_iter(solid.map(|thing| (thing.layer, motion.spot(thing.spot))));
        let fits = |(_, spot): &(Layer, Spot)| {
            field.covers_all(Area::of(*spot)) && Area::of(*spot).first.floor() < Layout::MAX_FLOORS as i32
        };
        if self.level.things.is_empty() || !landed.iter().all(fits) {
            return Plan::outlining(motion.area(own).spot());
        }
        let taken: BTreeSet<_> =
            landed.iter().flat_map(|&(layer, spot)| slots(spot).map(move |slot| (layer, slot))).collect();
        let rivals = level.things.iter().filter(|it| slots(it.spot).any(|slot| taken.contains(&(it.layer, slot))));
        let ground = own.tiles().map(|tile| (motion.tile(tile), self.level.layout.ground_at(tile)));
        Plan {
            spots: vec![motion.area(own).spot()],
            remove: group::nodes_of(&group::with_companions(level, &Vec::from_iter(rivals))),
            paint: ground.filter(|(tile, ground)| tile.floor() == 0 && *ground != Ground::Grass).collect(),
            stamp: Some((self.clone(), motion)),
            selects_added: true,
            ..Plan::default()
        }
    }
}

/// Those of some things that do not hang from another of them.
pub fn topmost<'a>(things: &[&'a Thing], graph: &Graph) -> Vec<&'a Thing> {
    let nodes: HashSet<_> = things.iter().map(|thing| thing.node).collect();
    let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
    let is_top = |thing: &&Thing| !std::iter::successors(parent(&thing.node), parent).any(|it| nodes.contains(&it));
    things.iter().copied().filter(is_top).collect()
}

fn copy(things: &[&Thing], from: &Graph, to: &mut Graph, motion: Motion) -> Vec<(Handle<Node>, Layer)> {
    let copy = |thing: &Thing| {
        let (node, _) = from.copy_node(thing.node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
        motion.pose(thing, from).apply(&mut to[node]);
        for part in Vec::from_iter(to.traverse_handle_iter(node)) {
            let scripts = [motion.patrol(&to[part], |_| true), motion.clauses(&to[part], |_, _| true)];
            scripts.into_iter().flatten().for_each(|mut script| script.swap(&mut to[part]));
        }
        (node, thing.layer)
    };
    topmost(things, from).into_iter().map(copy).collect()
}

impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
