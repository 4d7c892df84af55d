use crate::{Name, Parameters, Side, Spot, format::Since};
use serde::{Deserialize, Serialize};

/// Something that a mission does once, as soon as a condition holds. Neither side knows of it beforehand.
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
}

impl Trigger {
    /// A trigger with no round, zone, objective or response yet.
    pub fn new(kind: &str, side: Side) -> Self {
        Self {
            kind: kind.into(),
            side,
            round: 0,
            zone: None,
            objective: None,
            responses: Vec::new(),
            parameters: Parameters::default(),
        }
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
}
