//! What the palette offers, found from the prefabs, the rule tables and the registries.

use super::{Material, Stamp, Stroke, Tool, grid::name_of};
use bocage_level::{
    Assets, Layer, Level,
    scripts::{
        GROUND_LETTERS, ItemScript, ObjectiveScript, Part, PartScript, PropScript, Shape, SpawnScript, TriggerScript,
    },
};
use bocage_rules::{Direction, Objective, Rulebook, Side, Skirmish, Trigger};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    graph::{SceneGraph, SceneGraphNode},
    resource::model::Model,
    scene::{light::BaseLight, node::Node},
};
use std::{cell::OnceCell, path::PathBuf, rc::Rc};

/// The game shows these in place of a prop that something has happened to.
const VARIANTS: [&str; 3] = ["-open", "-broken", "-used"];

pub struct Catalogue {
    assets: Assets,
    /// Where selections are saved.
    pub folder: PathBuf,
    buildings: OnceCell<Vec<Tool>>,
}

/// A prefab, and how it fits the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Prefab {
    pub file: String,
    pub layer: Layer,
    pub shape: Shape,
    pub footprint: Vector2<u32>,
    category: Category,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Category {
    Ground,
    Edges,
    Cover,
    Large,
    Build,
    Houses,
    Floors,
    Scenery,
    Effects,
    Saved,
    Squad,
    Enemy,
    Goals,
    Items,
}

impl Category {
    pub const ALL: [Self; 14] = {
        use Category::*;
        [Ground, Edges, Cover, Large, Build, Houses, Floors, Scenery, Effects, Saved, Squad, Enemy, Goals, Items]
    };
}

impl Catalogue {
    pub fn new(assets: Assets, folder: PathBuf) -> Self {
        Self { assets, folder, buildings: OnceCell::new() }
    }

    pub fn tools(&self, category: Category, rules: &Rulebook) -> Vec<Tool> {
        let units = |side| rules.class_ids().map(|class| Tool::Unit(side, class.into())).collect();
        match category {
            Category::Ground => GROUND_LETTERS.iter().map(|(_, ground)| Tool::Paint(*ground)).collect(),
            Category::Squad => units(Side::Allies),
            Category::Enemy => units(Side::Axis),
            Category::Items => rules.item_ids().map(|kind| Tool::Item(kind.into())).collect(),
            Category::Goals => {
                let objectives = Objective::kinds().into_iter().map(|kind| Tool::Objective(kind.into()));
                let triggers = Trigger::kinds().into_iter().map(|kind| Tool::Trigger(kind.into()));
                objectives.chain(triggers).chain([Tool::Exit]).collect()
            }
            Category::Build => {
                let (rooms, roofs) = (Material::ALL.map(Tool::Room), Material::ALL.map(Tool::Roof));
                [&rooms[..], &[Tool::Storey], &["door", "window", "wall"].map(Tool::Opening), &roofs, &[Tool::FlatRoof]]
                    .concat()
            }
            Category::Houses => {
                let stamps = Skirmish::buildings().filter_map(|layout| Stamp::of_layout(&layout, &self.assets).ok());
                self.buildings.get_or_init(|| stamps.map(Rc::new).map(Tool::Stamp).collect()).clone()
            }
            Category::Saved => {
                let open = |file: &PathBuf| {
                    Stamp::open(file, &self.assets)
                        .inspect_err(|cause| Log::warn(format!("{}: {cause}", file.display())))
                        .ok()
                };
                bocage_content::files_in(&self.folder, "rgs")
                    .iter()
                    .filter_map(open)
                    .map(Rc::new)
                    .map(Tool::Stamp)
                    .collect()
            }
            _ => {
                let paths = self.assets.registered().into_iter().map(|(_, path)| path.with_extension(""));
                let mut names: Vec<String> =
                    paths.filter_map(|path| Some(path.strip_prefix("assets/prefabs").ok()?.to_str()?.into())).collect();
                names.retain(|name| !VARIANTS.iter().any(|variant| name.ends_with(variant)));
                names.retain(|name| !["effects/", "soldiers/"].iter().any(|folder| name.starts_with(folder)));
                names.sort();
                let prefabs = names.iter().filter_map(|name| Prefab::named(&self.assets, name));
                prefabs.filter(|prefab| prefab.category == category).map(Tool::Prefab).collect()
            }
        }
    }

    /// The tools whose name or category has each of some words.
    pub fn search(&self, words: &str, rules: &Rulebook) -> Vec<Tool> {
        let words = words.to_lowercase().replace('-', " ");
        let matching = |category: Category| {
            let mut tools = self.tools(category, rules);
            tools.retain(|tool| {
                words.split_whitespace().all(|word| format!("{tool} {category:?}").to_lowercase().contains(word))
            });
            tools
        };
        Category::ALL.into_iter().flat_map(matching).collect()
    }

    /// The tool that places what a click is on, and how that is turned.
    pub fn tool_under(&self, stroke: Stroke, level: &Level) -> (Tool, Direction) {
        let (layout, nodes) = (&level.layout, &level.nodes);
        let of_thing = stroke.pick(level).and_then(|thing| {
            let among = |list: &[_]| list.iter().position(|node| *node == thing.node);
            let unit =
                among(&nodes.spawns).map(|index| &layout.spawns[index]).map(|it| Tool::Unit(it.side, it.class.clone()));
            let tool = (Prefab::named(&self.assets, name_of(thing)).map(Tool::Prefab).or(unit))
                .or(among(&nodes.objectives).map(|index| Tool::Objective(layout.objectives[index].kind.clone())))
                .or(among(&nodes.triggers).map(|index| Tool::Trigger(layout.triggers[index].kind.clone())))
                .or(among(&nodes.items).map(|index| Tool::Item(layout.items[index].1.clone())))?;
            let is_edge = matches!(&tool, Tool::Prefab(prefab) if prefab.shape != Shape::Tiles);
            Some((tool, if is_edge { Direction::North } else { thing.pose.facing().turned(2) }))
        });
        of_thing.unwrap_or((Tool::Paint(layout.ground_at(stroke.first().on_floor(0))), Direction::North))
    }
}

impl Prefab {
    /// The prefab of this name, unless it is only a marker.
    pub fn named(assets: &Assets, name: &str) -> Option<Self> {
        let file = format!("prefabs/{name}.rgs");
        let model = assets.load::<Model>(&file)?;
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        let root = graph.try_get_node(graph.get_root()).ok()?;
        let prop = root.try_get_script::<PropScript>().filter(|prop| prop.cover.cover().is_some());
        let (part, one) = (root.try_get_script::<PartScript>(), Vector2::repeat(1));
        let (shape, footprint) = prop.map_or((Shape::Tiles, one), |prop| (*prop.shape, *prop.footprint));
        let is_effect = |node: &Node| node.is_particle_system() || node.has_component::<BaseLight>();
        let (category, layer, footprint) = match (part.map(|part| (*part.part, *part.footprint)), prop) {
            (Some((Part::Floor, tiles)), _) => (Category::Floors, Layer::Floor, tiles),
            (Some((Part::Roof, tiles)), _) => (Category::Floors, Layer::Roof, tiles),
            (Some(_), None) => (Category::Floors, Layer::Scenery, one),
            (Some(_), Some(_)) => (Category::Floors, Layer::Prop, footprint),
            (None, None) if graph.linear_iter().any(is_effect) => (Category::Effects, Layer::Scenery, one),
            (None, None) => (Category::Scenery, Layer::Scenery, one),
            _ if shape != Shape::Tiles => (Category::Edges, Layer::Prop, one),
            _ => (if footprint.max() > 1 { Category::Large } else { Category::Cover }, Layer::Prop, footprint),
        };
        let is_marker = root.has_script::<SpawnScript>()
            || root.has_script::<ObjectiveScript>()
            || root.has_script::<TriggerScript>()
            || root.has_script::<ItemScript>();
        (!is_marker).then(|| Self { file, layer, shape, footprint: footprint.sup(&one), category })
    }
}
