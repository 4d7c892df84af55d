//! The kinds of objective that come with the game.

use super::{Facts, ObjectiveEntry, ObjectiveKind, Progress, Want};
use crate::{Field, Objective, Passage, Prop, PropState, Side};

inventory::submit!(ObjectiveEntry::new("clear", &Clear));
inventory::submit!(ObjectiveEntry::new("use", &Use));
inventory::submit!(ObjectiveEntry::new("destroy", &Destroy));
inventory::submit!(ObjectiveEntry::new("reach", &Reach));
inventory::submit!(ObjectiveEntry::new("hold", &Hold));

struct Clear;

impl ObjectiveKind for Clear {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        Progress::done_if(facts.standing(objective.side.opponent()).next().is_none())
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        Some(if side == objective.side { vec![Want::Defeat] } else { Vec::new() })
    }
}

struct Use;

impl ObjectiveKind for Use {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        match prop_state(objective, facts) {
            Some(PropState::Destroyed) => Progress::IMPOSSIBLE,
            state => Progress::done_if(state == Some(PropState::Used)),
        }
    }

    fn check(&self, _: &Objective, prop: Option<&Prop>) -> Result<(), &'static str> {
        prop.filter(|prop| prop.passage != Passage::Door).map(drop).ok_or("a prop to use, other than a door")
    }

    fn uses_prop(&self) -> bool {
        true
    }

    fn wants(&self, objective: &Objective, side: Side, field: &Field) -> Option<Vec<Want>> {
        let id = objective.prop?;
        let guard = Want::Guard(field.layout().prop(id)?.spot);
        Some(if side == objective.side { vec![Want::Use(id), Want::Protect(id)] } else { vec![guard] })
    }
}

struct Destroy;

impl ObjectiveKind for Destroy {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        Progress::done_if(prop_state(objective, facts) == Some(PropState::Destroyed))
    }

    fn check(&self, _: &Objective, prop: Option<&Prop>) -> Result<(), &'static str> {
        prop.filter(|prop| prop.destructible).map(drop).ok_or("a destructible prop")
    }

    fn wants(&self, objective: &Objective, side: Side, field: &Field) -> Option<Vec<Want>> {
        let id = objective.prop?;
        let guard = Want::Guard(field.layout().prop(id)?.spot);
        Some(if side == objective.side { vec![Want::Destroy(id)] } else { vec![Want::Protect(id), guard] })
    }
}

struct Reach;

impl ObjectiveKind for Reach {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        Progress::done_if(facts.occupies(objective.side, objective.zone))
    }

    fn check(&self, objective: &Objective, _: Option<&Prop>) -> Result<(), &'static str> {
        objective.zone.map(drop).ok_or("a zone")
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        objective.zone.map(|zone| vec![if side == objective.side { Want::Reach(zone) } else { Want::Guard(zone) }])
    }
}

/// A round counts when the side's turn begins with one of its units, and no enemy, in the zone.
/// A turn that begins otherwise starts the count again.
struct Hold;

impl ObjectiveKind for Hold {
    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress {
        let held = || {
            facts.occupies(objective.side, objective.zone) && !facts.occupies(objective.side.opponent(), objective.zone)
        };
        match so_far.count().saturating_add(1) {
            _ if facts.turn_begun() != Some(objective.side) => so_far,
            _ if !held() => Progress::OPEN,
            rounds if rounds < objective.rounds => Progress::counting(rounds),
            _ => Progress::DONE,
        }
    }

    fn check(&self, objective: &Objective, _: Option<&Prop>) -> Result<(), &'static str> {
        objective.zone.filter(|_| objective.rounds > 0).map(drop).ok_or("a zone, and one round or more")
    }

    /// The other side breaks the hold by standing in the zone.
    fn wants(&self, objective: &Objective, _: Side, _: &Field) -> Option<Vec<Want>> {
        objective.zone.map(|zone| vec![Want::Hold(zone)])
    }
}

fn prop_state(objective: &Objective, facts: &Facts) -> Option<PropState> {
    objective.prop.map(|prop| facts.field().prop_state(prop))
}
