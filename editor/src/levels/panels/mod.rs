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
    edit::{Category, Start, Tool},
    view::overlays::Overlay,
};
use fyrox::{core::pool::Handle, scene::node::Node};

#[derive(Clone)]
pub enum Request {
    Browse(Category),
    Use(Tool),
    Turn,
    ChangeFloor(i32),
    ShowRoofs(bool),
    Show(Overlay, bool),
    Select(Handle<Node>),
    EditMission,
    AskForNewMission,
    Create(Start, String),
    Play,
    Simulate,
    SaveAsMod,
}
