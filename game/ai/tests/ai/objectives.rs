//! No brain works against its side's objectives.

use crate::support::*;
use bocage_rules::{
    Battle, Command, Facts, Field, Objective, ObjectiveEntry, ObjectiveKind, Progress, PropState, Side, Want,
};

/// Lost if the prop is destroyed. One says what it wants, and one leaves that to be guessed.
struct Protect {
    says: bool,
}

bocage_kit::submit!(ObjectiveEntry::new("shelter", &Protect { says: true }));
bocage_kit::submit!(ObjectiveEntry::new("keep", &Protect { says: false }));

impl ObjectiveKind for Protect {
    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress {
        let is_lost = objective.prop.is_some_and(|prop| facts.field().prop_state(prop) == PropState::Destroyed);
        if is_lost { Progress::IMPOSSIBLE } else { so_far }
    }

    fn wants(&self, objective: &Objective, side: Side, _: &Field) -> Option<Vec<Want>> {
        let want = if side == objective.side { Want::Protect } else { Want::Destroy };
        objective.prop.filter(|_| self.says).map(|prop| vec![want(prop)])
    }
}

fn destroyed(field: &Battle) -> Vec<i32> {
    let props = field.field().changed_props().filter(|(_, state)| *state == PropState::Destroyed);
    props.flat_map(|(id, _)| field.field().layout().prop(id).unwrap().spot.tiles()).map(|tile| tile.x()).collect()
}

/// Whether a brain blows up a crate round which three enemies huddle, in any of several turns.
fn blasts_the_crate(brain: &str, side: Side, objective: &str) -> bool {
    let units = match side {
        Side::Allies => ["a infantry 0,0", "X medic 6,0", "Y medic 6,1", "Z medic 5,1", "Far infantry 8,0"],
        Side::Axis => ["A infantry 0,0", "x medic 6,0", "y medic 6,1", "z medic 5,1", "far infantry 8,0"],
    };
    let mut start = battle(".....c.#. .......#.", &units, &format!("objective = [{objective}]"));
    if side == Side::Axis {
        start.execute(&Command::EndTurn).unwrap();
    }
    seeds(brain, 40).any(|seed| {
        let mut field = reseeded(&start, seed);
        play_turn(&mut field, &mut captain(brain));
        !destroyed(&field).is_empty()
    })
}

#[test]
fn no_blast_takes_a_prop_that_the_side_needs_whole() {
    for brain in ALL {
        assert!(blasts_the_crate(brain, Side::Allies, ""), "{brain} has no wish to");
        for (side, kind, whose) in [
            (Side::Axis, "destroy", "allies"),
            (Side::Allies, "destroy", "axis"),
            (Side::Allies, "use", "allies"),
            (Side::Axis, "use", "axis"),
            (Side::Allies, "shelter", "allies"),
            (Side::Allies, "keep", "allies"),
        ] {
            let objective = format!("{{ kind = '{kind}', side = '{whose}', at = [5, 0] }}");
            assert!(!blasts_the_crate(brain, side, &objective), "{brain} for the {side}: {objective}");
        }
    }
}

#[test]
fn a_plugins_prop_is_spared_by_its_keeper_and_sought_by_the_enemy() {
    for (brain, kind) in ALL.into_iter().flat_map(|brain| [(brain, "shelter"), (brain, "keep")]) {
        for (whose, expected) in [("allies", &[][..]), ("axis", &[14])] {
            let more = format!("objective = [{{ kind = '{kind}', side = '{whose}', at = [14, 0] }}]");
            let mut field = battle("..............c#.", &["a infantry 0,0", "X medic 16,0"], &more);
            play_out(&mut field, brain, 10);
            assert_eq!(destroyed(&field), expected, "{brain}, {kind} for the {whose}");
        }
    }
}

#[test]
fn a_target_beside_a_protected_prop_is_blown_up_from_its_other_side() {
    let more = "objective = [{ kind = 'destroy', at = [9, 0] }, { kind = 'shelter', at = [10, 0] }]";
    for brain in ALL {
        let mut field = battle(".........cc", &["a infantry 0,0"], more);
        play_out(&mut field, brain, 10);
        assert_eq!(destroyed(&field), [9], "{brain}");
    }
}
