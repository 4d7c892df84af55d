//! The registry of kinds of objective, and how far one has come.

use super::{
    Facts, Want,
    kinds::{Code, Kind, Kinds, shared},
};
use crate::{
    Detail, Field, Layout, Message, Objective, Parameters, Prop, Side, UnknownName,
    layout::{Fault, unknown},
    plugin::Behaviour,
};
use serde::{Deserialize, Serialize};

/// Whether an objective is still to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ObjectiveState {
    /// Not yet done.
    Open,
    /// Done: for good, unless its kind [can be undone](ObjectiveKind::can_be_undone).
    Done,
    /// It can no longer be done.
    Impossible,
    /// Neither shown nor counted, until a trigger reveals it.
    Hidden,
}

/// How far an objective has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    standing: ObjectiveState,
    count: u32,
}

impl Progress {
    /// Not begun.
    pub const OPEN: Self = Self::counting(0);
    /// Done.
    pub const DONE: Self = Self { standing: ObjectiveState::Done, count: 0 };
    /// No longer possible.
    pub const IMPOSSIBLE: Self = Self { standing: ObjectiveState::Impossible, count: 0 };

    /// Open, with so many rounds behind it or, if it takes no rounds, so many things left to do.
    pub const fn counting(count: u32) -> Self {
        Self { standing: ObjectiveState::Open, count }
    }

    pub(super) fn at_first(objective: &Objective) -> Self {
        Self { standing: if objective.hidden { ObjectiveState::Hidden } else { ObjectiveState::Open }, count: 0 }
    }

    /// Done or open.
    pub fn done_if(done: bool) -> Self {
        if done { Self::DONE } else { Self::OPEN }
    }

    /// Whether it is open, done or impossible.
    pub fn standing(self) -> ObjectiveState {
        self.standing
    }

    /// The rounds behind it or, if it takes no rounds, how many things are left to do.
    pub fn count(self) -> u32 {
        self.count
    }
}

/// A kind of objective. The kit's `objective!` registers one, and the implementing type holds its parameters.
pub trait ObjectiveKind: Sync {
    /// How an open objective stands after a command.
    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress;

    /// What a level must still give the objective, as words that follow "needs".
    fn check(&self, _objective: &Objective, _prop: Option<&Prop>) -> Result<(), &'static str> {
        Ok(())
    }

    /// As [`Self::check`], for what it needs of the rest of the level.
    fn check_in(&self, _objective: &Objective, _layout: &Layout) -> Result<(), &'static str> {
        Ok(())
    }

    /// What it asks a level for. [`Detail::Round`] is its `rounds`.
    fn details(&self) -> &'static [Detail] {
        &[Detail::Zone, Detail::Prop, Detail::Round]
    }

    /// Whether a done objective is judged again, as an open one is, and so may open again.
    fn can_be_undone(&self) -> bool {
        false
    }

    /// Whether it goes by how the side's other objectives stand, and so is judged after them.
    fn is_judged_last(&self) -> bool {
        false
    }

    /// Whether the objective's side can use its prop.
    fn uses_prop(&self) -> bool {
        false
    }

    /// What an open objective wants of a side: its own, or the other. Brains read it by [`View::wants`].
    ///
    /// With `None` it is guessed: from the zone, from [`Self::uses_prop`], and from what [`Self::judge`]
    /// would say if the prop were destroyed.
    ///
    /// [`View::wants`]: crate::View::wants
    fn wants(&self, _objective: &Objective, _side: Side, _field: &Field) -> Option<Vec<Want>> {
        None
    }
}

/// A kind of objective under its stable id.
pub struct ObjectiveEntry {
    id: &'static str,
    kind: &'static dyn ObjectiveKind,
}

inventory::collect!(ObjectiveEntry);

impl ObjectiveEntry {
    /// An entry for `inventory::submit!`. The message `objective-ID` is the kind's default text.
    pub const fn new(id: &'static str, kind: &'static dyn ObjectiveKind) -> Self {
        Self { id, kind }
    }
}

impl Objective {
    /// The ids of the registered kinds, sorted.
    pub fn kinds() -> Vec<&'static str> {
        let mut ids: Vec<_> = inventory::iter::<ObjectiveEntry>().map(|entry| entry.id).collect();
        ids.extend(KINDS.iter().map(|kind| kind.id));
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// What a kind asks a level for.
    pub fn details_of(kind: &str) -> &'static [Detail] {
        objective_kind(&Self::new(kind, Side::PLAYER)).map_or(&[], |kind| kind.details())
    }

    /// The parameters that a kind declares, each with its default.
    pub fn parameters_of(kind: &str) -> Parameters {
        let own = KINDS.iter().find(|own| own.id == kind && entry(kind).is_none());
        own.map(|kind| Parameters::of(&kind.defaults)).unwrap_or_default()
    }

    /// What to show when the level gives no text. The message can quote any of its parameters.
    pub fn default_text(&self) -> Message {
        let (message, defaults) = (Message::new(&format!("objective-{}", self.kind)), Self::parameters_of(&self.kind));
        let own = |name| self.parameters.iter().find(|(own, _)| *own == name).map(|(_, value)| value);
        let values = defaults.iter().map(|(name, default)| (name, own(name).unwrap_or(default)));
        // A name is kept in lower case.
        let capital =
            |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
        let who: Vec<String> = self.group.iter().flat_map(|name| name.split(' ')).map(capital).collect();
        let message = message.words("who", if who.is_empty() { "none".into() } else { who.join(" ") });
        values.fold(message.number("rounds", self.rounds), |message, (name, value)| match value.parse::<f64>() {
            Ok(number) => message.number(name, number),
            Err(_) => message.words(name, value),
        })
    }
}

static KINDS: Kinds<dyn ObjectiveKind> =
    Kinds::new(|| Kind::all(|it| if let Behaviour::Objective(build) = it { Some(build) } else { None }));

fn entry(id: &str) -> Option<&'static ObjectiveEntry> {
    inventory::iter::<ObjectiveEntry>().find(|entry| entry.id == id)
}

pub(crate) fn objective_kind(objective: &Objective) -> Result<Code<dyn ObjectiveKind>, Fault> {
    let Objective { kind: id, parameters, .. } = objective;
    let registered = || KINDS.iter().find(|kind| id == kind.id).map(|kind| kind.code(parameters));
    let found = entry(id).map(|entry| shared(id, entry.kind, parameters)).or_else(registered);
    found.unwrap_or_else(|| Err(unknown(UnknownName::new("kind of objective", id, Objective::kinds()))))
}
