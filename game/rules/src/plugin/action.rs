use super::{Plan, Refusal};
use crate::{ActionInfo, Direction, Field, ItemKind, Tile, Unit, UnitId, View};
use serde::{Deserialize, Serialize};

/// Something that a unit can do: a pure function from what its side knows to a [`Plan`].
///
/// The implementing type holds the numbers of the plugin's `action.toml`, and no state. Before
/// asking, the rules check that the unit has the action and the points, and that the target is of
/// the declared kind, inside the field and, if a unit, in sight.
pub trait Action: Send + Sync {
    /// What would happen, or why it cannot be done to this target.
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal>;

    /// Why it cannot be done at all just now, such as an empty weapon.
    fn ready(&self, _cx: &Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// The greatest distance to a target. The HUD draws it, and the rules refuse anything further.
    fn range(&self, _cx: &Context) -> Option<u32> {
        None
    }

    /// Every target that [`Self::plan`] accepts, if there is a quicker way than trying each in range.
    fn targets(&self, _cx: &Context) -> Option<Vec<Target>> {
        None
    }

    /// For a walk: the greatest path cost that it covers.
    fn stride(&self, _cx: &Context) -> Option<u32> {
        None
    }
}

/// What a plugin is told: the unit concerned, and its side's knowledge.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub(crate) view: &'a View,
    pub(crate) actor: &'a Unit,
    pub(crate) waypoints: &'a [Tile],
    pub(crate) action: Option<&'a ActionInfo>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(view: &'a View, actor: &'a Unit) -> Self {
        Self { view, actor, waypoints: &[], action: None }
    }

    /// All that the side knows.
    pub fn view(&self) -> &'a View {
        self.view
    }

    /// The terrain as the side last saw it.
    pub fn field(&self) -> &'a Field {
        self.view.field()
    }

    /// The unit that acts, or that bears the status. The AI may be imagining it on another tile.
    pub fn actor(&self) -> &'a Unit {
        self.actor
    }

    /// The action being planned; none in a reaction.
    pub fn action(&self) -> Option<&'a ActionInfo> {
        self.action
    }

    /// The kind of the weapon in the actor's hands.
    pub fn weapon(&self) -> Option<&'a ItemKind> {
        self.view.rules().item(self.actor.weapon()?.kind()).ok()
    }

    /// Tiles that the player asked to pass through on the way to the target.
    pub fn waypoints(&self) -> &'a [Tile] {
        self.waypoints
    }

    /// The unit that a target names.
    pub fn unit(&self, target: Target) -> Result<&'a Unit, Refusal> {
        match target {
            Target::Unit(id) if id == self.actor.id() => Ok(self.actor),
            Target::Unit(id) => self.view.unit(id).ok_or_else(|| Refusal::new("refusal-unseen")),
            _ => Err(Refusal::new("refusal-needs-unit")),
        }
    }

    /// The tile that a target names or stands on. Of a vehicle's, it is the nearest to the actor.
    pub fn tile(&self, target: Target) -> Result<Tile, Refusal> {
        match target {
            Target::Tile(tile) | Target::Facing(tile, _) => Ok(tile),
            Target::Unit(_) => Ok(self.unit(target)?.nearest_tile(self.actor.at())),
            Target::None => Ok(self.actor.at()),
        }
    }

    /// The actor's tiles and their neighbours on that floor, walls or no.
    pub fn tiles_beside(&self) -> impl Iterator<Item = Tile> + use<'a> {
        let field = self.field();
        self.actor.spot().grown(1).tiles().filter(move |tile| field.contains(*tile))
    }

    /// Refuses unless the actor itself sees a tile, or a soldier who leans out from it.
    pub fn require_sight(&self, tile: Tile) -> Result<(), Refusal> {
        Refusal::unless(self.view.unit_sees_tile(self.actor, tile), "refusal-no-sight")
    }

    /// Refuses unless a tile is the actor's own or adjacent to it. A tile of a vehicle stands for all of them.
    pub fn require_beside(&self, tile: Tile) -> Result<(), Refusal> {
        let vehicle = self.view.standing_at(tile).filter(|unit| unit.is_vehicle());
        let is_beside = vehicle.is_some_and(|vehicle| self.view.are_beside(self.actor, vehicle));
        Refusal::unless(
            self.actor.covers(tile) || is_beside || self.view.is_beside(self.actor, tile),
            "refusal-not-adjacent",
        )
    }

    /// Refuses unless the actor has one or more of a stock.
    pub fn require_stock(&self, name: &str) -> Result<(), Refusal> {
        match self.actor.stock(name) {
            0 => Err(Refusal::no_stock(name)),
            _ => Ok(()),
        }
    }
}

/// What a command is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// Nothing in particular.
    None,
    /// A unit.
    Unit(UnitId),
    /// A tile.
    Tile(Tile),
    /// A tile, and the way to face there. Only an action tagged `faces` takes it.
    Facing(Tile, Direction),
}

impl Target {
    /// The tile that it names, if any.
    pub fn tile(self) -> Option<Tile> {
        if let Self::Tile(tile) | Self::Facing(tile, _) = self { Some(tile) } else { None }
    }
}

/// What an action is aimed at: `target` in its `action.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TargetKind {
    /// Nothing.
    None,
    /// A standing enemy in sight.
    Enemy,
    /// A standing friend, or the actor.
    Ally,
    /// A downed friend.
    DownedAlly,
    /// A tile.
    Tile,
}

/// The action points that an action takes: `cost` in its `action.toml`, a number or `"all"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "toml::Value")]
#[non_exhaustive]
pub enum Cost {
    /// Exactly so many.
    Points(u32),
    /// At least one, and all that are left.
    All,
}

impl Cost {
    /// What a unit with `ap` points would pay, if it can.
    pub fn paid_from(self, ap: u32) -> Option<u32> {
        match self {
            Self::Points(points) => (points <= ap).then_some(points),
            Self::All => (ap > 0).then_some(ap),
        }
    }

    /// The fewest points with which the action can be taken.
    pub fn least(self) -> u32 {
        match self {
            Self::Points(points) => points,
            Self::All => 1,
        }
    }
}

impl TryFrom<toml::Value> for Cost {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let points = value.as_integer().and_then(|points| points.try_into().ok()).map(Self::Points);
        let all = value.as_str().is_some_and(|word| word.eq_ignore_ascii_case("all")).then_some(Self::All);
        points.or(all).ok_or("a cost is a whole number of action points, or \"all\"")
    }
}

/// The part that an action plays in the default controls: `role` in its `action.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// What a click on the ground does. It takes waypoints, and can be undone.
    Walk,
    /// What a click on an enemy does.
    Attack,
    /// What a click on a door or a mission object does.
    Use,
}
