//! What the field manual has pages on.

use bocage_rules::{ActionInfo, ConditionInfo, Message, Name};

/// The pages on how to play. Each has the messages `guide-ID` and `guide-ID-help`.
pub(super) const GUIDES: [&str; 10] =
    ["turns", "moving", "cover", "shooting", "sight", "ambush", "night", "orders", "camera", "winning"];

/// What is drawn on the field. Each has the messages `mark-ID` and `mark-ID-help`.
pub const MARKS: [&str; 25] = [
    "ap",
    "health",
    "range",
    "reach",
    "cover-half",
    "cover-full",
    "flanked",
    "odds",
    "alert",
    "calm",
    "noticed",
    "lit",
    "dark",
    "heard",
    "last-seen",
    "seen",
    "warning",
    "danger",
    "objective",
    "exit",
    "waypoint",
    "item",
    "downed",
    "captured",
    "fog",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chapter {
    Guides,
    Marks,
    Actions,
    Conditions,
    Classes,
    Items,
}

impl Chapter {
    pub const ALL: [Self; 6] = [Self::Guides, Self::Marks, Self::Actions, Self::Conditions, Self::Classes, Self::Items];

    pub fn title(self) -> Message {
        let id = ["guides", "marks", "actions", "conditions", "classes", "items"][self as usize];
        Message::new(&format!("manual-{id}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Guide(&'static str),
    Mark(&'static str),
    Action(Name),
    /// A status, a perk or a zone, by its kind and id.
    Condition(&'static str, Name),
    Class(Name),
    Item(Name),
}

impl Topic {
    pub fn title(&self) -> Message {
        Message::new(&self.message_id())
    }

    pub(super) fn message_id(&self) -> String {
        match self {
            Self::Guide(id) => format!("guide-{id}"),
            Self::Mark(id) => format!("mark-{id}"),
            Self::Action(id) => format!("action-{id}"),
            Self::Condition(kind, id) => format!("{kind}-{id}"),
            Self::Class(id) => format!("class-{id}"),
            Self::Item(id) => format!("item-{id}"),
        }
    }
}

impl From<&ActionInfo> for Topic {
    fn from(action: &ActionInfo) -> Self {
        Self::Action(action.id().into())
    }
}

impl From<&ConditionInfo> for Topic {
    fn from(condition: &ConditionInfo) -> Self {
        Self::Condition(condition.kind(), condition.id().into())
    }
}
