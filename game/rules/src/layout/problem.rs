use crate::{PropId, UnknownName};

/// One thing that is wrong with a layout. It displays as a sentence for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    subject: Subject,
    kind: ProblemKind,
    cause: String,
}

/// What a problem concerns. An index is into the layout's list of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// The layout as a whole.
    Mission,
    /// A prop.
    Prop(PropId),
    /// One of the spawns.
    Spawn(usize),
    /// One of the objectives.
    Objective(usize),
    /// One of the triggers.
    Trigger(usize),
    /// One of the items.
    Item(usize),
    /// One of the stairs.
    Stairs(usize),
    /// One of the upper floors' tiles.
    Floor(usize),
    /// One of the roofed tiles.
    Roof(usize),
    /// One of the lamps.
    Lamp(usize),
}

/// The sort of thing that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The field is empty, or the layout is past a limit.
    Size,
    /// The player starts with nobody.
    NoSquad,
    /// The player has nothing to do.
    NoObjective,
    /// It lies outside the field.
    Outside,
    /// It is where nobody can stand.
    Blocked,
    /// It stands on another unit.
    Stacked,
    /// No path leads to it.
    Unreachable,
    /// It names a class, kind, group or the like that does not exist.
    Unknown,
    /// It lacks something, or can never come into play.
    Invalid,
}

/// A problem that has yet to be given its subject.
pub(crate) type Fault = (ProblemKind, String);

pub(crate) fn unknown(name: UnknownName) -> Fault {
    (ProblemKind::Unknown, name.to_string())
}

impl Problem {
    pub(crate) fn new(subject: Subject, (kind, cause): Fault) -> Self {
        Self { subject, kind, cause }
    }

    /// What it concerns.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }
}
