//! The level tools' windows. Each turns its widgets' messages into a [`Request`].

mod mission;
mod new_mission;
mod palette;
mod problems;

pub use mission::MissionPanel;
pub use new_mission::NewMission;
pub use palette::Palette;
pub use problems::ProblemsPanel;

use super::{
    details::Draft,
    edit::{Category, Spread, Start, Stroke, Tool},
    view::overlays::Overlay,
};
use crate::forms::{Handler, Input};
use fyrox::{core::pool::Handle, scene::node::Node};

#[derive(Clone)]
pub enum Request {
    Browse(Category),
    Search(String),
    Use(Tool),
    Spread(Spread),
    /// What is in hand, or else the selection.
    Turn,
    Mirror,
    ChangeFloor(i32),
    ShowRoofs(bool),
    Show(Overlay, bool),

    /// One that is finished, for the tool in hand.
    Stroke(Stroke),
    /// With no node, it selects nothing.
    Select(Handle<Node>),
    TurnSelection,
    MirrorSelection,
    Copy,
    Delete,
    Paste(Stroke),
    NameStamp(String),
    SaveStamp,
    /// The use of a control of a node's form.
    Form(Handle<Node>, Handler<Draft>, Input),
    Reorder(Handle<Node>, isize),

    EditMission,
    AskForNewMission,
    Create(Start, String),
    /// With some options of `bocage play`.
    Play(Vec<String>),
    Simulate,
    ShowDifficulty(usize),
    /// The simulated battle of this seed.
    Watch(u64),
    SaveAsMod,
}
