//! Notices commands that do nothing, and turns that change nothing.

use super::Board;
use bocage_rules::{ActionInfo, Command, CommandResult, Event, RecentTurn, Role, Target, Tile, Unit, UnitId, View};
use std::collections::BTreeMap;

/// A battle is stalled when so many rounds, taken together, have changed nothing.
pub const STALLED_ROUNDS: usize = 4;

/// A command that did nothing is not given again for so many turns, its own included.
const FUTILE_TURNS: usize = 3;

/// A walk gets somewhere if it ends further than this from where the unit's earlier ones did.
const SAME_PLACE: u32 = 3;

/// A command that did nothing.
pub struct Futile<'a> {
    unit: UnitId,
    action: &'a str,
    target: Target,
}

impl<'a> Futile<'a> {
    pub fn recent(view: &'a View) -> Vec<Self> {
        let mut futile = Vec::new();
        for (age, turn) in view.recent_turns().take(FUTILE_TURNS).enumerate() {
            for (command, _) in turn.commands().filter(|(_, result)| *result == CommandResult::Nothing) {
                let Command::Act { unit, action, target, .. } = command else { continue };
                // Whatever stopped a walk would now be seen.
                let is_past = age > 0 && walk_of(view, command).is_some_and(|(_, end)| view.in_sight(end));
                futile.extend((!is_past).then_some(Self { unit: *unit, action, target: *target }));
            }
        }
        futile
    }
}

impl<'a> Board<'a> {
    /// Whether an action lately did nothing, as a walk does that ends on an unseen enemy.
    pub fn is_futile(&self, unit: &Unit, action: &ActionInfo, target: Target) -> bool {
        // What one unit found at a tile holds for all.
        let is_shared = target.tile().is_some();
        self.futile.iter().any(|it| {
            (it.target == target || is_shared && it.target.tile() == target.tile())
                && it.action == action.id()
                && (is_shared || it.unit == unit.id())
        })
    }

    /// Whether a command was given in the stalled rounds. A shot may go otherwise, and so never counts.
    pub fn was_tried(&self, command: &Command) -> bool {
        let mut commands = self.past_turns().flat_map(RecentTurn::commands);
        commands.any(|(given, result)| result != CommandResult::Shot && given == command)
    }

    /// Whether the latest rounds have left everyone as healthy, as hidden and about where they were.
    pub fn is_stalled(&self) -> bool {
        self.past_turns().count() == STALLED_ROUNDS && !self.has_changed() && !self.got_somewhere() && !self.can_wait()
    }

    fn past_turns(&self) -> impl Iterator<Item = &'a RecentTurn> {
        self.view.recent_turns().skip(1).take(STALLED_ROUNDS)
    }

    fn has_changed(&self) -> bool {
        let (mut health, mut sightings) = (BTreeMap::new(), BTreeMap::new());
        for event in self.past_turns().flat_map(RecentTurn::events) {
            let (totals, change) = match event {
                Event::Damaged { amount, .. } => (&mut health, -i64::from(*amount)),
                Event::Healed { amount, .. } | Event::Revived { health: amount, .. } => (&mut health, (*amount).into()),
                Event::Appeared { .. } => (&mut sightings, 1),
                Event::Vanished { .. } => (&mut sightings, -1),
                _ => return true,
            };
            *totals.entry(event.unit()).or_insert(0) += change;
        }
        health.values().chain(sightings.values()).any(|total| *total != 0)
    }

    /// Whether an alert unit walked somewhere new last turn.
    fn got_somewhere(&self) -> bool {
        let walks = |turn: &'a RecentTurn| {
            let taken = turn.commands().filter(|(_, result)| *result != CommandResult::Nothing);
            taken.filter_map(|(command, _)| walk_of(self.view, command))
        };
        let earlier: Vec<_> = self.past_turns().skip(1).flat_map(walks).collect();
        self.past_turns().take(1).flat_map(walks).any(|(unit, end)| {
            self.view.unit(unit).is_some_and(|unit| !unit.is_calm())
                && earlier.iter().all(|(other, old)| *other != unit || old.distance(end) > SAME_PLACE)
        })
    }
}

/// Who walks, and where to, if a command is a walk.
fn walk_of(view: &View, command: &Command) -> Option<(UnitId, Tile)> {
    let Command::Act { unit, action, target, .. } = command else { return None };
    (view.rules().action(action).ok()?.role() == Some(Role::Walk)).then_some((*unit, target.tile()?))
}
