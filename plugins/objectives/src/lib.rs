//! Objectives that concern soldiers: to escort, to capture and to withdraw. And one that only triggers settle.

use bocage_kit::prelude::*;

fn named<'a>(objective: &'a Objective, facts: &'a Facts) -> impl Iterator<Item = &'a Unit> {
    facts.members(objective.group.as_ref(), objective.side)
}

/// Whether the objective names someone, and only units of a side.
fn names_some_of(side: Side, objective: &Objective, layout: &Layout) -> bool {
    objective.group.as_ref().is_some_and(|name| layout.spawns.iter().all(|it| it.side == side || !it.is_called(name)))
}

fn outcome(is_done: bool, is_lost: bool) -> Progress {
    if is_lost && !is_done { Progress::IMPOSSIBLE } else { Progress::done_if(is_done) }
}

objective! {
    "escort",
    /// All whom it names must be in the zone at once, carried if need be. It fails if any is lost.
    struct Escort {}
}

impl ObjectiveKind for Escort {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        let is_there = |unit: &Unit| !unit.is_out() && objective.zone.is_some_and(|zone| unit.is_in(zone));
        let are_here = named(objective, facts).next().is_some()
            && !objective.group.as_ref().is_some_and(|it| facts.is_to_come(it));
        outcome(are_here && named(objective, facts).all(is_there), named(objective, facts).any(Unit::is_out))
    }

    fn check_in(&self, objective: &Objective, layout: &Layout) -> Result<(), &'static str> {
        objective
            .zone
            .filter(|_| names_some_of(objective.side, objective, layout))
            .map(drop)
            .ok_or("a zone, and a unit or group of its own side")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Group, Detail::Zone]
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        objective.zone.map(|zone| vec![if side == objective.side { Want::Escort(zone) } else { Want::Guard(zone) }])
    }
}

objective! {
    "capture",
    /// One whom it names must surrender, or lie downed beside one of the side. It fails once all are dead.
    struct Capture {}
}

impl ObjectiveKind for Capture {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        let is_held = |unit: &Unit| match unit.state() {
            UnitState::Downed => facts.standing(objective.side).any(|it| facts.field().adjacent(it.at(), unit.at())),
            state => state == UnitState::Captured,
        };
        // A brain's model knows an enemy's name, and not his group.
        let is_known = named(objective, facts).next().is_some()
            && !objective.group.as_ref().is_some_and(|it| facts.is_to_come(it));
        outcome(named(objective, facts).any(is_held), is_known && named(objective, facts).all(Unit::is_out))
    }

    fn check_in(&self, objective: &Objective, layout: &Layout) -> Result<(), &'static str> {
        names_some_of(objective.side.opponent(), objective, layout)
            .then_some(())
            .ok_or("a unit or group of the other side")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Group]
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        Some(if side == objective.side { vec![Want::Spare] } else { Vec::new() })
    }
}

objective! {
    "withdraw",
    /// By the mission's exit.
    struct Withdraw {
        /// How many must leave. With 0, all who still stand must.
        soldiers: usize,
    }
}

impl ObjectiveKind for Withdraw {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        let squad = || facts.members(None, objective.side).filter(|unit| !unit.is_vehicle());
        let gone = squad().filter(|unit| unit.state() == UnitState::Withdrawn).count();
        let (standing, alive) =
            (squad().filter(|it| it.is_standing()).count(), squad().filter(|it| !it.is_out()).count());
        match if self.soldiers == 0 { standing.max(usize::from(gone == 0)) } else { self.soldiers.saturating_sub(gone) }
        {
            0 => Progress::DONE,
            left if left > alive => Progress::IMPOSSIBLE,
            left => Progress::counting(left as u32),
        }
    }

    fn check_in(&self, objective: &Objective, layout: &Layout) -> Result<(), &'static str> {
        layout.mission.exit.filter(|_| objective.side == Side::PLAYER).map(drop).ok_or("an exit, and to be the Allies'")
    }

    fn details(&self) -> &'static [Detail] {
        &[]
    }

    fn wants(&self, objective: &Objective, side: Side, field: &Field) -> Option<Vec<Want>> {
        field
            .layout()
            .mission
            .exit
            .map(|exit| vec![if side == objective.side { Want::Withdraw(exit) } else { Want::Guard(exit) }])
    }
}

objective! {
    "scripted",
    /// It stays open until a trigger completes or fails it. Its zone and its group only say where and whom it concerns.
    struct Scripted {}
}

impl ObjectiveKind for Scripted {
    fn judge(&self, _: &Objective, so_far: Progress, _: &Facts) -> Progress {
        so_far
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Zone, Detail::Group]
    }
}
