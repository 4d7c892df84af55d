use crate::{Clause, Name, Parameters, PropId, Side, Spot, format::Since};
use serde::{Deserialize, Serialize};

/// Something that a mission does as soon as an event has come and its conditions hold. Neither side knows of it beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trigger {
    /// The id of a registered [`TriggerKind`](crate::TriggerKind).
    pub kind: Name,
    /// Whose turn, or whose soldiers, it waits for.
    pub side: Side,
    /// The round that it waits for.
    pub round: u32,
    /// The tiles that it watches.
    pub zone: Option<Spot>,
    /// The objective that it waits for, by its place in the layout's list.
    pub objective: Option<u32>,
    /// What happens, in order.
    pub responses: Vec<Response>,
    /// Its values for those that its kind declares.
    #[serde(default, with = "Since::<2>")]
    pub parameters: Parameters,
    /// What the designer calls it; may be empty.
    #[serde(default, with = "Since::<2>")]
    pub name: String,
    /// The group that it watches, or a unit's name.
    #[serde(default, with = "Since::<2>")]
    pub group: Option<Name>,
    /// The prop that it watches.
    #[serde(default, with = "Since::<2>")]
    pub prop: Option<PropId>,
    /// What must also hold. Any kind of trigger can be one.
    #[serde(default, with = "Since::<2>")]
    pub conditions: Vec<Clause>,
    /// The rounds from then until it fires, whatever happens meanwhile.
    #[serde(default, with = "Since::<2>")]
    pub delay: u32,
    /// The rounds after which it can fire again. With 0 it fires once.
    #[serde(default, with = "Since::<2>")]
    pub repeat: u32,
    /// The most times that one which repeats fires. With 0 there is no limit.
    #[serde(default, with = "Since::<2>")]
    pub times: u32,
}

impl Trigger {
    /// A trigger with no round, zone, objective or response yet.
    pub fn new(kind: &str, side: Side) -> Self {
        let (round, zone, objective, responses, parameters, name) = Default::default();
        let (group, prop, conditions, delay, repeat, times) = Default::default();
        let kind = kind.into();
        Self {
            kind,
            side,
            round,
            zone,
            objective,
            responses,
            parameters,
            name,
            group,
            prop,
            conditions,
            delay,
            repeat,
            times,
        }
    }

    /// What it waits for.
    pub fn event(&self) -> Clause {
        let Self { kind, side, round, zone, prop, objective, group, parameters, .. } = self.clone();
        Clause { round, zone, prop, objective, group, parameters, ..Clause::new(&kind, side) }
    }

    /// What it waits for, then its conditions, then its responses.
    pub fn clauses(&self) -> impl Iterator<Item = Clause> {
        [self.event()]
            .into_iter()
            .chain(self.conditions.iter().cloned())
            .chain(self.responses.iter().map(Response::clause))
    }
}

/// What a trigger does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Response {
    /// Tells the player something: a message id or, failing that, the words themselves.
    Message(String),
    /// Brings a group's reserves onto their tiles, or the nearest free ones.
    Reinforce(Name),
    /// Alerts a group.
    Alert(Name),
    /// Reveals the hidden objective at this place in the layout's list.
    Reveal(u32),
    /// One of a registered [`ResponseKind`](crate::ResponseKind).
    Other(Clause),
}

impl Response {
    /// The same as a kind with its details, which converts back.
    pub fn clause(&self) -> Clause {
        let plain = |kind| Clause::new(kind, Side::PLAYER);
        match self {
            Self::Message(text) => Clause { text: text.clone(), ..plain("message") },
            Self::Reinforce(group) => Clause { group: Some(group.clone()), ..plain("reinforce") },
            Self::Alert(group) => Clause { group: Some(group.clone()), ..plain("alert") },
            Self::Reveal(index) => Clause { objective: Some(*index), ..plain("reveal") },
            Self::Other(clause) => clause.clone(),
        }
    }
}

impl From<Clause> for Response {
    fn from(clause: Clause) -> Self {
        match &*clause.kind {
            "message" => Self::Message(clause.text),
            "reinforce" => Self::Reinforce(clause.group.unwrap_or_default()),
            "alert" => Self::Alert(clause.group.unwrap_or_default()),
            "reveal" => Self::Reveal(clause.objective.unwrap_or(u32::MAX)),
            _ => Self::Other(clause),
        }
    }
}
