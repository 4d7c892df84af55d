//! Fills in what format 1 did not store, where a default would be wrong.

use crate::{
    Command, Event, Layout, ObjectiveState, PropId, PropState, Report,
    battle::{Situation, objective_kind},
};
use std::{collections::BTreeMap, sync::Arc};

/// A used prop counted for every side that could use it.
pub(super) fn credit_used_props(now: &mut Situation, props: &BTreeMap<PropId, PropState>, layout: &Layout) {
    for (objective, progress) in layout.objectives.iter().zip(&now.objectives) {
        if let Some(prop) = objective.prop.filter(|prop| props.get(prop) == Some(&PropState::Used))
            && progress.standing() != ObjectiveState::Hidden
            && objective_kind(objective).is_ok_and(|kind| kind.uses_prop())
        {
            now.credits.push((prop, PropState::Used, objective.side));
        }
    }
}

/// Each side held the hidden objectives from the start, so the event did not carry one.
pub(super) fn describe_revealed_objectives(history: &mut [(Command, Report)], layout: &Layout) {
    let objectives: Vec<_> = layout.objectives.iter().cloned().map(Arc::new).collect();
    for (_, event) in history.iter_mut().flat_map(|(_, report)| &mut report.events) {
        if let Event::ObjectiveRevealed { index, objective } = event {
            *objective = objectives.get(*index as usize).cloned();
        }
    }
}
