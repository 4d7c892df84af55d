//! What the palette offers, found from the prefabs, the rule tables and the registries.

use bocage_level::{
    Assets, Layer,
    scripts::{
        GROUND_LETTERS, ItemScript, ObjectiveScript, Part, PartScript, PropScript, Shape, SpawnScript, TriggerScript,
    },
};
use bocage_rules::{Ground, Name, Objective, Rulebook, Side, Trigger};
use fyrox::{core::algebra::Vector2, graph::SceneGraph, resource::model::Model};
use std::fmt;

/// The game shows these in place of a prop that something has happened to.
const VARIANTS: [&str; 3] = ["-open", "-broken", "-used"];

/// What a click or a drag in the scene does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Erase,
    Patrol,
    Paint(Ground),
    Prefab(Prefab),
    Unit(Side, Name),
    Objective(Name),
    Trigger(Name),
    Exit,
    Item(Name),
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
    Floors,
    Scenery,
    Squad,
    Enemy,
    Goals,
    Items,
}

impl Category {
    pub const ALL: [Self; 10] = {
        use Category::*;
        [Ground, Edges, Cover, Large, Floors, Scenery, Squad, Enemy, Goals, Items]
    };

    pub fn tools(self, assets: &Assets, rules: &Rulebook) -> Vec<Tool> {
        let units = |side| rules.class_ids().map(|class| Tool::Unit(side, class.into())).collect();
        match self {
            Self::Ground => GROUND_LETTERS.iter().map(|(_, ground)| Tool::Paint(*ground)).collect(),
            Self::Squad => units(Side::Allies),
            Self::Enemy => units(Side::Axis),
            Self::Items => rules.item_ids().map(|kind| Tool::Item(kind.into())).collect(),
            Self::Goals => {
                let objectives = Objective::kinds().into_iter().map(|kind| Tool::Objective(kind.into()));
                let triggers = Trigger::kinds().into_iter().map(|kind| Tool::Trigger(kind.into()));
                objectives.chain(triggers).chain([Tool::Exit]).collect()
            }
            _ => {
                let paths = assets.registered().into_iter().map(|(_, path)| path.with_extension(""));
                let mut names: Vec<String> =
                    paths.filter_map(|path| Some(path.strip_prefix("assets/prefabs").ok()?.to_str()?.into())).collect();
                names.retain(|name| !VARIANTS.iter().any(|variant| name.ends_with(variant)));
                names.retain(|name| !["effects/", "soldiers/"].iter().any(|folder| name.starts_with(folder)));
                names.sort();
                let prefabs = names.iter().filter_map(|name| Prefab::named(assets, name));
                prefabs.filter(|prefab| prefab.category == self).map(Tool::Prefab).collect()
            }
        }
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
        let (category, layer, footprint) = match (part.map(|part| (*part.part, *part.footprint)), prop) {
            (Some((Part::Floor, tiles)), _) => (Category::Floors, Layer::Floor, tiles),
            (Some((Part::Roof, tiles)), _) => (Category::Floors, Layer::Roof, tiles),
            (Some(_), None) => (Category::Floors, Layer::Scenery, one),
            (Some(_), Some(_)) => (Category::Floors, Layer::Prop, footprint),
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

impl Tool {
    /// One line on how to use it.
    pub fn hint(&self) -> &'static str {
        match self {
            Self::Select => "Click a thing to edit it in the inspector, or drag it to move it. R turns a unit.",
            Self::Erase => "Click a thing to erase it, or drag over an area.",
            Self::Patrol => "Click tiles for the selected unit to walk between. Click a stop to remove it.",
            Self::Paint(_) => "Click a tile, or drag over an area.",
            Self::Prefab(prefab) if prefab.shape != Shape::Tiles => {
                "Click an edge, or drag for a run. R turns it round."
            }
            Self::Prefab(_) => "Click a tile, or drag for several. R turns it.",
            Self::Unit(..) => "Click a tile. R turns it. A soldier put on his side's vehicle rides in it.",
            Self::Item(_) => "Click a tile.",
            Self::Objective(_) | Self::Trigger(_) => "Click a prop or a tile, or drag over a zone.",
            Self::Exit => "Drag over the tiles that the squad can withdraw from. It replaces the old exit.",
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Select | Self::Erase | Self::Patrol => write!(f, "{self:?}"),
            Self::Paint(ground) => f.write_str(&format!("{ground:?}").to_lowercase()),
            Self::Prefab(prefab) => f.write_str(prefab.file.trim_start_matches("prefabs/").trim_end_matches(".rgs")),
            Self::Unit(_, name) | Self::Objective(name) | Self::Item(name) => f.write_str(name),
            Self::Exit => f.write_str("exit"),
            Self::Trigger(kind) => write!(f, "on {kind}"),
        }
    }
}
