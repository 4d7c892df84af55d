//! What one unit could do next, and how its brain scores each.

mod follow_ups;
mod foresight;
mod mind;
mod stalled;
mod walks;

pub use mind::Mind;

use crate::board::PlannedAction;
use bocage_rules::{ActionInfo, Command, Tile};
use std::rc::Rc;

/// A scored candidate: a walk, an action, or a walk for the sake of an action.
#[derive(Clone)]
pub struct Choice<'a> {
    /// The index of the option that scored it.
    pub option: usize,
    pub score: f64,
    pub walk: Option<&'a ActionInfo>,
    /// Where the unit ends up.
    pub tile: Tile,
    pub scored: Option<ScoredAction<'a>>,
}

/// An action as one option scores it.
#[derive(Clone)]
pub struct ScoredAction<'a> {
    pub option: usize,
    pub score: f64,
    pub planned: Rc<PlannedAction<'a>>,
}

impl<'a> Choice<'a> {
    pub fn planned(&self) -> Option<&PlannedAction<'a>> {
        self.scored.as_ref().map(|scored| &*scored.planned)
    }

    /// The one or two commands that carry it out. A walk goes round what would harm the unit or give it away, if it can.
    pub fn commands(&self, mind: &Mind) -> impl Iterator<Item = Command> {
        let (unit, soldier) = (mind.unit.id(), &mind.soldier);
        let detour = || {
            let round_fire = mind.brain.minds_fire(self.option).then(|| soldier.gauntlet().detour(self.tile));
            match round_fire.filter(|way| !way.is_empty()).unwrap_or_else(|| soldier.hazards().detour(self.tile)) {
                safe if safe.is_empty() && mind.brain.sneaks(self.option) => soldier.stealth().detour(self.tile),
                safe => safe,
            }
        };
        let walk =
            self.walk.map(|walk| Command::act_via(unit, walk.id(), mind.soldier.destination(self.tile), detour()));
        walk.into_iter().chain(self.planned().map(|planned| Command::act(unit, planned.action.id(), planned.target)))
    }
}
