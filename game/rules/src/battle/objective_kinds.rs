//! The kinds of objective that come with the game.

use super::{Facts, ObjectiveEntry, ObjectiveKind, Progress, Want};
use crate::{Detail, Field, Objective, Passage, Prop, PropState, Side};

inventory::submit!(ObjectiveEntry::new("clear", &Clear));
inventory::submit!(ObjectiveEntry::new("use", &Use));
inventory::submit!(ObjectiveEntry::new("destroy", &Destroy));
inventory::submit!(ObjectiveEntry::new("reach", &Reach));
inventory::submit!(ObjectiveEntry::new("hold", &Hold));

struct Clear;

impl ObjectiveKind for Clear {
    fn details(&self) -> &'static [Detail] {
        &[]
    }

    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        let enemy = objective.side.opponent();
        facts.standing(enemy).next().map_or(Progress::DONE, |_| Progress::counting(facts.known_strength(enemy)))
    }

    /// Reserves arrive, and the downed are revived.
    fn can_be_undone(&self) -> bool {
        true
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        Some(if side == objective.side { vec![Want::Defeat] } else { Vec::new() })
    }
}

struct Use;

impl ObjectiveKind for Use {
    fn details(&self) -> &'static [Detail] {
        &[Detail::Prop]
    }

    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        if is_credited(objective, objective.side, PropState::Used, facts) {
            Progress::DONE
        } else {
            open_unless(is_destroyed(objective, facts) || facts.is_walled_off(objective))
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

/// It does not matter who destroys the prop, unless both sides set out to.
struct Destroy;

impl ObjectiveKind for Destroy {
    fn details(&self) -> &'static [Detail] {
        &[Detail::Prop]
    }

    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        if !is_destroyed(objective, facts) {
            return open_unless(facts.lacks_explosives(objective));
        }
        let enemy = objective.side.opponent();
        let is_rival =
            |other: &Objective| (&other.kind, other.side, other.prop) == (&objective.kind, enemy, objective.prop);
        let forestalled = is_credited(objective, enemy, PropState::Destroyed, facts)
            && facts.objectives().any(|(other, _)| is_rival(other));
        if forestalled { Progress::IMPOSSIBLE } else { Progress::DONE }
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
    fn details(&self) -> &'static [Detail] {
        &[Detail::Zone]
    }

    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        if facts.occupies(objective.side, objective.zone) {
            Progress::DONE
        } else {
            open_unless(facts.is_walled_off(objective))
        }
    }

    fn check(&self, objective: &Objective, _: Option<&Prop>) -> Result<(), &'static str> {
        objective.zone.map(drop).ok_or("a zone")
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        objective.zone.map(|zone| vec![if side == objective.side { Want::Reach(zone) } else { Want::Guard(zone) }])
    }
}

/// An enemy turn counts when it ends with one of the side's units, and no enemy, in the zone.
/// One that ends otherwise starts the count again.
struct Hold;

impl ObjectiveKind for Hold {
    fn details(&self) -> &'static [Detail] {
        &[Detail::Zone, Detail::Round]
    }

    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress {
        let held = || {
            facts.occupies(objective.side, objective.zone) && !facts.occupies(objective.side.opponent(), objective.zone)
        };
        match so_far.count().saturating_add(1) {
            _ if facts.is_walled_off(objective) => Progress::IMPOSSIBLE,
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

fn open_unless(impossible: bool) -> Progress {
    if impossible { Progress::IMPOSSIBLE } else { Progress::OPEN }
}

fn is_destroyed(objective: &Objective, facts: &Facts) -> bool {
    objective.prop.is_some_and(|prop| facts.field().prop_state(prop) == PropState::Destroyed)
}

fn is_credited(objective: &Objective, side: Side, state: PropState, facts: &Facts) -> bool {
    objective.prop.is_some_and(|prop| facts.is_credited(side, prop, state))
}
