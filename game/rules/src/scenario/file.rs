//! The keys of a scenario file, and the layout that they describe.

use super::{
    map,
    script::{ObjectiveKeys, TriggerKeys},
    values::{At, EdgeKind, Word, rectangle},
};
use crate::{
    Battle, Direction, InputError, Lamp, Layout, Name, Prop, Rulebook, Side, Spawn, Spot, Subject, Tile, TimeOfDay,
    UnknownName, rulebook::Version1,
};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(default, rename = "version")]
    _version: Version1,
    difficulty: Option<Word<crate::Difficulty>>,
    #[serde(default)]
    pub seed: u64,
    map: Option<Spanned<String>>,
    #[serde(default)]
    floors: Vec<Spanned<String>>,
    downed: Option<Vec<Word<Side>>>,
    spare_ammo: Option<u32>,
    rules: Option<Spanned<Name>>,
    light: Option<Word<TimeOfDay>>,
    surrender: Option<Vec<Word<Side>>>,
    exit: Option<RectangleKeys>,
    #[serde(default)]
    pub orders: Vec<Spanned<String>>,
    #[serde(default)]
    unit: Vec<Spanned<UnitKeys>>,
    #[serde(default)]
    edge: Vec<EdgeKeys>,
    #[serde(default)]
    stairs: Vec<StairKeys>,
    #[serde(default)]
    roof: Vec<RectangleKeys>,
    #[serde(default)]
    item: Vec<ItemKeys>,
    #[serde(default)]
    lamp: Vec<Spanned<LampKeys>>,
    #[serde(default)]
    objective: Vec<Spanned<ObjectiveKeys>>,
    #[serde(default)]
    trigger: Vec<Spanned<TriggerKeys>>,
    pub expect: Option<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitKeys {
    id: String,
    side: Word<Side>,
    class: Spanned<Name>,
    /// A passenger needs none.
    at: Option<At>,
    aboard: Option<Name>,
    health: Option<u32>,
    ap: Option<u32>,
    items: Option<Vec<Name>>,
    #[serde(default)]
    stock: BTreeMap<Name, u32>,
    #[serde(default)]
    statuses: BTreeMap<Name, u32>,
    #[serde(default)]
    calm: bool,
    #[serde(default)]
    reserve: bool,
    group: Option<Name>,
    brain: Option<Name>,
    #[serde(default)]
    veteran: bool,
    #[serde(default)]
    patrol: Vec<At>,
    #[serde(default)]
    perks: Vec<Name>,
    #[serde(default)]
    counts: BTreeMap<Name, u32>,
    /// Short for a count.
    nerve: Option<u32>,
    facing: Option<Word<Direction>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EdgeKeys {
    at: Spanned<At>,
    side: Word<Direction>,
    kind: Word<EdgeKind>,
    #[serde(default)]
    destructible: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StairKeys {
    from: Spanned<At>,
    to: Spanned<At>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RectangleKeys {
    at: Spanned<At>,
    to: Option<Spanned<At>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemKeys {
    kind: Spanned<Name>,
    at: Spanned<At>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LampKeys {
    at: At,
    radius: Option<u8>,
    #[serde(default)]
    fire: bool,
}

impl LampKeys {
    const USUAL_RADIUS: u8 = 2;

    fn lamp(&self) -> Lamp {
        Lamp { is_fire: self.fire, ..Lamp::new(self.at.0, self.radius.unwrap_or(Self::USUAL_RADIUS)) }
    }
}

impl File {
    /// The rulebook under the set that the file names, or else as it is given.
    pub fn rules(&self, text: &str, given: Arc<Rulebook>) -> Result<Arc<Rulebook>, InputError> {
        let Some(set) = &self.rules else { return Ok(given) };
        given.under(set.get_ref()).map_err(|error| InputError::at(text, set.span().start, error))
    }

    pub fn layout(&self, text: &str) -> Result<Layout, InputError> {
        let picture = self.map.as_ref().ok_or_else(|| InputError::new("the key `map` is missing"))?;
        let mut layout = map::read(text, picture, &self.floors)?;
        self.check_tiles(text, &layout)?;
        if let Some(sides) = &self.downed {
            layout.mission.downed_sides = sides.iter().map(|side| side.0).collect();
        }
        layout.mission.time = self.light.map(|word| word.0).unwrap_or_default();
        layout.lamps = self.lamp.iter().map(|keys| keys.get_ref().lamp()).collect();
        layout.mission.spare_ammo = self.spare_ammo;
        layout.mission.rules = self.rules.as_ref().map(|set| set.get_ref().clone());
        layout.mission.exit = self.exit.as_ref().map(|exit| rectangle(&exit.at, &exit.to));
        if let Some(sides) = &self.surrender {
            layout.mission.surrendering_sides = sides.iter().map(|side| side.0).collect();
        }
        let most = (layout.width() * layout.depth() * layout.floors()) as usize;
        for roof in &self.roof {
            layout.roofs.extend(rectangle(&roof.at, &roof.to).tiles());
            if layout.roofs.len() > most {
                return Err(InputError::at(
                    text,
                    roof.at.span().start,
                    "the roofs cover more tiles than the field has",
                ));
            }
        }
        for edge in &self.edge {
            let EdgeKind(cover, passage) = edge.kind.0;
            let spot = Spot::Edge(edge.at.get_ref().0, edge.side.0);
            layout.add_prop(Prop { passage, destructible: edge.destructible, ..Prop::new(spot, cover) });
        }
        layout.stairs = self.stairs.iter().map(|stairs| [stairs.from.get_ref().0, stairs.to.get_ref().0]).collect();
        layout.items = self.item.iter().map(|item| (item.at.get_ref().0, item.kind.get_ref().clone())).collect();
        layout.objectives = self.objective.iter().map(|keys| keys.get_ref().objective(&layout)).collect();
        layout.triggers = self.trigger.iter().map(|keys| keys.get_ref().trigger(&layout)).collect();
        for keys in &self.unit {
            let at = self.place_of(keys.get_ref()).map_err(|cause| InputError::at(text, keys.span().start, cause))?;
            layout.spawns.push(keys.get_ref().spawn(at));
        }
        self.check_ids(text)?;
        Ok(layout)
    }

    pub fn battle(&self, text: &str, layout: Layout, rules: Arc<Rulebook>) -> Result<Battle, InputError> {
        self.check_names(text, &rules)?;
        let difficulty = self.difficulty.map(|word| word.0).unwrap_or_default();
        Battle::new(rules, layout, difficulty, self.seed).map_err(|error| match error.subject() {
            Subject::Spawn(index) => InputError::at(text, self.unit[index].span().start, error),
            Subject::Objective(index) => InputError::at(text, self.objective[index].span().start, error),
            Subject::Trigger(index) => InputError::at(text, self.trigger[index].span().start, error),
            Subject::Lamp(index) => InputError::at(text, self.lamp[index].span().start, error),
            _ => InputError::new(error),
        })
    }

    fn place_of(&self, unit: &UnitKeys) -> Result<Tile, String> {
        let units = || self.unit.iter().map(Spanned::get_ref);
        let placed = unit.aboard.as_ref().map_or(Ok(unit), |id| {
            let vehicle = units().find(|it| id.eq(&Name::from(it.id.as_str())));
            vehicle.ok_or_else(|| UnknownName::new("unit", id, units().map(|it| it.id.as_str())).to_string())
        })?;
        placed.at.map(|at| at.0).ok_or_else(|| "missing field `at`".into())
    }

    fn check_tiles(&self, text: &str, layout: &Layout) -> Result<(), InputError> {
        let edges = self.edge.iter().map(|edge| ("edge", &edge.at));
        let items = self.item.iter().map(|item| ("item", &item.at));
        let stairs = self.stairs.iter().flat_map(|stairs| [&stairs.from, &stairs.to]).map(|end| ("stair", end));
        let corners = self.objective.iter().flat_map(|keys| keys.get_ref().at.iter().chain(&keys.get_ref().to));
        let roofs = self.roof.iter().flat_map(|roof| roof.to.iter().chain([&roof.at])).map(|corner| ("roof", corner));
        let inside = layout.bounds_check();
        (edges.chain(items).chain(stairs).chain(roofs).chain(corners.map(|corner| ("objective", corner))))
            .try_for_each(|(what, at)| located(text, at, inside(what, at.get_ref().0)))
    }

    fn check_names(&self, text: &str, rules: &Rulebook) -> Result<(), InputError> {
        let mut classes = self.unit.iter().map(|unit| &unit.get_ref().class);
        classes.try_for_each(|class| located(text, class, rules.class(class.get_ref())))?;
        self.item.iter().try_for_each(|item| located(text, &item.kind, rules.item(item.kind.get_ref())))
    }

    fn check_ids(&self, text: &str) -> Result<(), InputError> {
        let mut taken = std::collections::BTreeSet::new();
        for unit in &self.unit {
            let id = Name::from(unit.get_ref().id.as_str());
            let cause = if id.is_empty() || id.contains(|c: char| c.is_whitespace() || c == ',') {
                format!("the id `{id}` must be one word, so that orders can name it")
            } else if !taken.insert(id.clone()) {
                format!("two units have the id `{id}`")
            } else {
                continue;
            };
            return Err(InputError::at(text, unit.span().start, cause));
        }
        Ok(())
    }
}

/// A failed check, as an error on the line of the value checked.
fn located<V, T>(text: &str, value: &Spanned<V>, check: Result<T, impl ToString>) -> Result<(), InputError> {
    check.map(drop).map_err(|cause| InputError::at(text, value.span().start, cause))
}

impl UnitKeys {
    fn spawn(&self, at: Tile) -> Spawn {
        Spawn {
            aboard: self.aboard.is_some(),
            name: self.id.trim().into(),
            calm: self.calm,
            reserve: self.reserve,
            group: self.group.clone(),
            brain: self.brain.clone(),
            veteran: self.veteran,
            patrol: self.patrol.iter().map(|stop| stop.0).collect(),
            health: self.health,
            ap: self.ap,
            items: self.items.clone(),
            stock: self.stock.clone().into_iter().collect(),
            statuses: self.statuses.clone().into_iter().collect(),
            perks: self.perks.clone(),
            counts: self.counts.clone().into_iter().chain(self.nerve.map(|nerve| ("nerve".into(), nerve))).collect(),
            facing: self
                .facing
                .map_or(if self.side.0 == Side::PLAYER { Direction::East } else { Direction::West }, |it| it.0),
            ..Spawn::new(self.side.0, self.class.get_ref(), at)
        }
    }
}
