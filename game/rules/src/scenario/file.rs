//! The keys of a scenario file, and the layout that they describe.

use super::map;
use crate::{
    Battle, Cover, Direction, InputError, Layout, LayoutError, Name, Objective, Passage, Prop, Rulebook, Side, Spawn,
    Spot, Tile, UnknownName, rulebook::Version1,
};
use serde::{Deserialize, Deserializer, de::Error};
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
    #[serde(default)]
    pub orders: Vec<Spanned<String>>,
    #[serde(default)]
    unit: Vec<Spanned<UnitKeys>>,
    #[serde(default)]
    edge: Vec<EdgeKeys>,
    #[serde(default)]
    stairs: Vec<StairKeys>,
    #[serde(default)]
    item: Vec<ItemKeys>,
    #[serde(default)]
    objective: Vec<Spanned<ObjectiveKeys>>,
    pub expect: Option<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitKeys {
    id: String,
    side: Word<Side>,
    class: Spanned<Name>,
    at: At,
    health: Option<u32>,
    ap: Option<u32>,
    #[serde(default)]
    stock: BTreeMap<Name, u32>,
    #[serde(default)]
    statuses: BTreeMap<Name, u32>,
    #[serde(default)]
    calm: bool,
    group: Option<Name>,
    brain: Option<Name>,
    #[serde(default)]
    patrol: Vec<At>,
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

#[derive(Clone, Copy)]
struct EdgeKind(Cover, Passage);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StairKeys {
    from: Spanned<At>,
    to: Spanned<At>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemKeys {
    kind: Spanned<Name>,
    at: Spanned<At>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ObjectiveKeys {
    kind: Name,
    side: Option<Word<Side>>,
    at: Option<Spanned<At>>,
    to: Option<Spanned<At>>,
    #[serde(default)]
    rounds: u32,
}

/// A tile written as `[column, row]` or `[column, row, floor]`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<i32>")]
struct At(Tile);

impl TryFrom<Vec<i32>> for At {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        tile_of(&numbers).map(Self).ok_or("a tile is [column, row] or [column, row, floor]")
    }
}

pub(super) fn tile_of(numbers: &[i32]) -> Option<Tile> {
    match *numbers {
        [x, y] => Some(Tile::new(x, y)),
        [x, y, floor] => Some(Tile::new(x, y).on_floor(floor)),
        _ => None,
    }
}

/// One of a few names, in any letter case.
#[derive(Clone, Copy)]
struct Word<T>(T);

impl<'de, T: std::str::FromStr<Err = UnknownName>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

impl std::str::FromStr for Direction {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let sides = [("north", Self::North), ("east", Self::East), ("south", Self::South), ("west", Self::West)];
        UnknownName::choose("side of a tile", name, &sides)
    }
}

impl std::str::FromStr for EdgeKind {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let kinds = [
            ("half", Self(Cover::Half, Passage::Blocked)),
            ("full", Self(Cover::Full, Passage::Blocked)),
            ("wall", Self(Cover::Wall, Passage::Blocked)),
            ("vault", Self(Cover::Half, Passage::Vault)),
            ("door", Self(Cover::Wall, Passage::Door)),
        ];
        UnknownName::choose("kind of edge", name, &kinds)
    }
}

impl File {
    pub fn layout(&self, text: &str) -> Result<Layout, InputError> {
        let picture = self.map.as_ref().ok_or_else(|| InputError::new("the key `map` is missing"))?;
        let mut layout = map::read(text, picture, &self.floors)?;
        self.check_tiles(text, &layout)?;
        if let Some(sides) = &self.downed {
            layout.mission.downed_sides = sides.iter().map(|side| side.0).collect();
        }
        for edge in &self.edge {
            let EdgeKind(cover, passage) = edge.kind.0;
            let spot = Spot::Edge(edge.at.get_ref().0, edge.side.0);
            layout.add_prop(Prop { passage, destructible: edge.destructible, ..Prop::new(spot, cover) });
        }
        layout.stairs = self.stairs.iter().map(|stairs| [stairs.from.get_ref().0, stairs.to.get_ref().0]).collect();
        layout.items = self.item.iter().map(|item| (item.at.get_ref().0, item.kind.get_ref().clone())).collect();
        layout.objectives = self.objective.iter().map(|keys| keys.get_ref().objective(&layout)).collect();
        layout.spawns = self.unit.iter().map(|keys| keys.get_ref().spawn()).collect();
        self.check_ids(text)?;
        Ok(layout)
    }

    pub fn battle(&self, text: &str, layout: Layout, rules: Arc<Rulebook>) -> Result<Battle, InputError> {
        self.check_names(text, &rules)?;
        let difficulty = self.difficulty.map(|word| word.0).unwrap_or_default();
        Battle::new(rules, layout, difficulty, self.seed).map_err(|error| match error {
            LayoutError::Unit(index, _) => InputError::at(text, self.unit[index].span().start, error),
            LayoutError::Objective(index, _) => InputError::at(text, self.objective[index].span().start, error),
            LayoutError::Units(_) => InputError::at(text, self.unit[Layout::MAX_UNITS].span().start, error),
            _ => InputError::new(error),
        })
    }

    fn check_tiles(&self, text: &str, layout: &Layout) -> Result<(), InputError> {
        let edges = self.edge.iter().map(|edge| ("edge", &edge.at));
        let items = self.item.iter().map(|item| ("item", &item.at));
        let stairs = self.stairs.iter().flat_map(|stairs| [&stairs.from, &stairs.to]).map(|end| ("stair", end));
        let corners = self.objective.iter().flat_map(|keys| keys.get_ref().at.iter().chain(&keys.get_ref().to));
        let inside = layout.bounds_check();
        (edges.chain(items).chain(stairs).chain(corners.map(|corner| ("objective", corner))))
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
    fn spawn(&self) -> Spawn {
        Spawn {
            name: self.id.trim().into(),
            calm: self.calm,
            group: self.group.clone(),
            brain: self.brain.clone(),
            patrol: self.patrol.iter().map(|stop| stop.0).collect(),
            health: self.health,
            ap: self.ap,
            stock: self.stock.clone().into_iter().collect(),
            statuses: self.statuses.clone().into_iter().collect(),
            facing: if self.side.0 == Side::PLAYER { Direction::East } else { Direction::West },
            ..Spawn::new(self.side.0, self.class.get_ref(), self.at.0)
        }
    }
}

impl ObjectiveKeys {
    /// `at` names the prop on that tile, if there is one, and otherwise a corner of the zone.
    fn objective(&self, layout: &Layout) -> Objective {
        let at = self.at.as_ref().map(|at| at.get_ref().0);
        let stands_there = |prop: &Prop| at.is_some_and(|tile| prop.spot == Spot::tile(tile));
        let prop = layout.props().find(|(_, prop)| self.to.is_none() && stands_there(prop)).map(|(id, _)| id);
        let zone = at.filter(|_| prop.is_none()).map(|a| {
            let b = self.to.as_ref().map_or(a, |to| to.get_ref().0);
            let corner =
                |pick: fn(i32, i32) -> i32| Tile::new(pick(a.x(), b.x()), pick(a.y(), b.y())).on_floor(a.floor());
            Spot::Tiles(corner(i32::min), corner(i32::max))
        });
        let side = self.side.map_or(Side::PLAYER, |side| side.0);
        Objective { prop, zone, rounds: self.rounds, ..Objective::new(&self.kind, side) }
    }
}
