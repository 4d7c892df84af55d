//! What a mission needs beyond a battle that starts: a squad, a goal, and a way to it.

use crate::{
    Field, Layout, Objective, Problem,
    ProblemKind::{Blocked, Invalid, NoObjective, NoSquad, Unreachable},
    PropState, Reach, Response, Rulebook, Side, Spot, Subject, Tile,
};

/// Where a side can get to, opening doors and blasting what is destructible.
struct Access<'a> {
    field: &'a Field,
    reach: Reach,
}

impl Access<'_> {
    fn stands_on(&self, tile: Tile) -> bool {
        self.reach.cost(tile).is_some()
    }

    /// A zone that strays from the field is another problem, and may be of any size.
    fn enters(&self, zone: Spot) -> bool {
        self.is_stray(zone) || zone.tiles().any(|tile| self.stands_on(tile))
    }

    fn touches(&self, spot: Spot) -> bool {
        let beside = |tile: Tile| {
            let mut neighbours = Spot::tile(tile).grown(1).tiles();
            neighbours.any(|from| self.stands_on(from) && (from == tile || self.field.adjacent(from, tile)))
        };
        self.is_stray(spot) || spot.tiles().any(beside)
    }

    fn is_stray(&self, spot: Spot) -> bool {
        let (first, last) = spot.corners();
        !self.field.contains(first) || !self.field.contains(last)
    }

    fn attains(&self, objective: &Objective) -> bool {
        let prop = objective.prop.and_then(|id| self.field.layout().prop(id));
        prop.is_none_or(|prop| self.touches(prop.spot)) && objective.zone.is_none_or(|zone| self.enters(zone))
    }
}

impl Layout {
    /// Everything that is wrong with it as a mission. Past a limit of size, that is all that is said.
    pub fn problems(&self, rules: &Rulebook) -> Vec<Problem> {
        let field = match self.field(rules) {
            Ok(field) => field,
            Err(problem) => return vec![problem],
        };
        let faults = self.faults(&field, rules);
        self.omissions().chain(faults).chain(self.dead_ends(&field)).chain(self.out_of_reach(&field)).collect()
    }

    fn omissions(&self) -> impl Iterator<Item = Problem> {
        let squad = self.spawns.iter().any(|spawn| spawn.side == Side::PLAYER && spawn.starts_standing());
        let goal = self.objectives.iter().any(|objective| objective.side == Side::PLAYER);
        let needs = [
            (squad, NoSquad, "there is no squad: no Allied soldier stands on the field at the start"),
            (goal, NoObjective, "the Allies have no objective"),
        ];
        let unmet = needs.into_iter().filter(|(met, ..)| !met);
        unmet.map(|(_, kind, cause)| Problem::new(Subject::Mission, (kind, cause.into())))
    }

    /// What can never come into play.
    fn dead_ends(&self, field: &Field) -> Vec<Problem> {
        let ordered = |response: Response| self.triggers.iter().any(|trigger| trigger.responses.contains(&response));
        let mut problems = Vec::new();
        for (index, spawn) in self.spawns.iter().enumerate() {
            if spawn.reserve && !spawn.group.clone().map(Response::Reinforce).is_some_and(ordered) {
                let cause = "it is in reserve, and no trigger brings its group";
                problems.push(self.spawn_problem(index, (Invalid, cause.into())));
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            if objective.hidden && !ordered(Response::Reveal(index as u32)) {
                let cause = format!("the `{}` objective is hidden, and no trigger reveals it", objective.kind);
                problems.push(Problem::new(Subject::Objective(index), (Invalid, cause)));
            }
        }
        for (index, trigger) in self.triggers.iter().enumerate().filter(|(_, trigger)| trigger.responses.is_empty()) {
            let cause = format!("the `{}` trigger does nothing", trigger.kind);
            problems.push(Problem::new(Subject::Trigger(index), (Invalid, cause)));
        }
        for (index, ends) in self.stairs.iter().enumerate() {
            if let Some(end) = ends.iter().find(|end| field.contains(**end) && !field.is_open(**end)) {
                let cause = format!("the stairs end at {end}, where nobody can stand");
                problems.push(Problem::new(Subject::Stairs(index), (Blocked, cause)));
            }
        }
        problems
    }

    fn out_of_reach(&self, intact: &Field) -> Vec<Problem> {
        let rubble = self.props().filter(|(_, prop)| prop.destructible).map(|(id, _)| (id, PropState::Destroyed));
        let field = &intact.with_prop_states(rubble.collect());
        // A side with nobody on the field is not asked to reach anything.
        let access = Side::BOTH.map(|side| {
            let own = self.spawns.iter().filter(|spawn| spawn.side == side && field.is_open(spawn.at));
            let starts: Vec<Tile> = own.map(|spawn| spawn.at).collect();
            (!starts.is_empty()).then(|| Access { field, reach: field.flood(&starts, |_, _| false) })
        });
        let fails =
            |side: Side, test: &dyn Fn(&Access) -> bool| access[side as usize].as_ref().is_some_and(|it| !test(it));
        let mut problems = Vec::new();
        for (index, spawn) in self.spawns.iter().enumerate().filter(|(_, spawn)| intact.is_open(spawn.at)) {
            if fails(Side::PLAYER, &|squad| squad.stands_on(spawn.at)) {
                problems.push(self.spawn_problem(index, (Unreachable, "the squad cannot reach it".into())));
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            if fails(objective.side, &|access| access.attains(objective)) {
                let cause = format!("the {} cannot reach their `{}` objective", objective.side, objective.kind);
                problems.push(Problem::new(Subject::Objective(index), (Unreachable, cause)));
            }
        }
        for (index, trigger) in self.triggers.iter().enumerate() {
            if trigger.zone.is_some_and(|zone| fails(trigger.side, &|access| access.enters(zone))) {
                let cause = format!("the {} cannot reach the zone of the `{}` trigger", trigger.side, trigger.kind);
                problems.push(Problem::new(Subject::Trigger(index), (Unreachable, cause)));
            }
        }
        problems
    }
}
