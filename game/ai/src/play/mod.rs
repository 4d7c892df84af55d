//! What one unit could do next, and how its brain scores each.

mod aims;
mod deed;
pub mod kit;
mod mind;
mod walks;

pub use aims::is_handling;
pub use deed::{Deed, Hit, touched};
pub use mind::Mind;

use bocage_rules::{ActionInfo, Command, Target, Tile, UnitId};
use std::rc::Rc;

/// A scored candidate: a walk, an action, or a walk for the sake of an action.
#[derive(Clone)]
pub struct Play<'a> {
    /// The index of the option that scored it.
    pub option: usize,
    pub score: f64,
    pub walk: Option<&'a ActionInfo>,
    /// Where the unit ends up.
    pub tile: Tile,
    pub act: Option<Act<'a>>,
}

/// A deed as one option scores it.
#[derive(Clone)]
pub struct Act<'a> {
    pub option: usize,
    pub score: f64,
    pub deed: Rc<Deed<'a>>,
}

impl<'a> Play<'a> {
    pub fn deed(&self) -> Option<&Deed<'a>> {
        self.act.as_ref().map(|act| &*act.deed)
    }

    /// The one or two commands that carry it out.
    pub fn commands(&self, unit: UnitId) -> impl Iterator<Item = Command> {
        let walk = self.walk.map(|walk| (walk, Target::Tile(self.tile)));
        let steps = walk.into_iter().chain(self.deed().map(|deed| (deed.action, deed.target)));
        steps.map(move |(action, target)| Command::act(unit, action.id(), target))
    }
}
