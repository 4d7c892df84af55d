//! Who says what as things happen. Each line has the messages `line-ID-1` and `line-ID-2`.

use super::event::ShownEvent;
use bocage_rules::{Event, Item, Role, Side, TargetKind, Tile, Unit, UnitId, UnitState};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub speaker: UnitId,
    pub id: &'static str,
    /// Whether it tells of something that matters, and so may cut in.
    pub is_urgent: bool,
}

impl ShownEvent<'_> {
    /// Only a soldier in sight speaks, so a line gives nothing away.
    pub fn line(&self) -> Option<Line> {
        let (view, subject) = (self.view, self.event.unit().and_then(|id| self.view.unit(id)));
        let (own, actor) = (|unit: &&Unit| unit.side() == view.side(), self.actor.and_then(|id| view.unit(id)));
        let (speaker, id, is_urgent) = match self.event {
            _ if self.objective_done().is_some() => (actor.filter(own), "done", true),
            _ if self.is_sighting => (self.nearest(view.side(), subject?.at()), "contact", true),
            Event::Acted { action, .. } => match view.rules().action(action).ok()? {
                it if it.role() == Some(Role::Walk) => (subject.filter(own), "move", false),
                it if it.has_tag("watch") => (subject.filter(own), "watch", false),
                it if it.is_attack() && it.target_kind() == TargetKind::Tile => (subject, "blast", true),
                _ => return None,
            },
            Event::Shot { target, hit: false, .. } => match view.unit(*target).filter(own) {
                Some(target) => (Some(target), "near-miss", false),
                None => (subject, "miss", false),
            },
            Event::Damaged { amount: 1.., .. } => (subject.filter(|unit| unit.health() > 0), "hurt", false),
            Event::StatusApplied { .. } if self.condition()?.worth() < 0.0 => (subject, "shaken", true),
            Event::Healed { .. } | Event::Revived { .. } => (subject.filter(own), "thanks", true),
            Event::StockChanged { stock, amount: 0, .. } if stock == Item::AMMO => {
                (subject.filter(own), "empty", false)
            }
            Event::Alerted { .. } => (subject.filter(|unit| !own(unit)), "alarm", false),
            Event::Fell { state: UnitState::Captured, .. } => (subject, "surrender", true),
            Event::Fell { state: UnitState::Downed | UnitState::Dead, .. } if self.before?.is_standing() => {
                match subject.filter(own) {
                    Some(friend) => (self.nearest(friend.side(), friend.at()), "friend-down", true),
                    None => (actor.filter(own), "kill", true),
                }
            }
            _ => return None,
        };
        let can_speak =
            |unit: &&Unit| !unit.is_vehicle() && (unit.is_standing() || unit.state() == UnitState::Captured);
        Some(Line { speaker: speaker.filter(can_speak)?.id(), id, is_urgent })
    }

    fn nearest(&self, side: Side, to: Tile) -> Option<&Unit> {
        self.view.standing(side).filter(|unit| !unit.is_vehicle()).min_by_key(|unit| unit.distance_to(to))
    }
}
