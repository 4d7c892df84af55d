//! At one moment of a battle, offers an action every target there is.

use super::{
    findings::{Findings, name_of},
    presentation, repertoire,
};
use bocage_rules::{ActionInfo, Battle, Effect, Target, Tile, Unit, View};
use std::collections::BTreeSet;

pub(super) fn check(battle: &Battle, findings: &mut Findings) {
    let view = battle.view(battle.turn());
    let units = battle.units().map(|unit| Target::Unit(unit.id()));
    let others: Vec<Target> = units.chain([Target::None, Target::Tile(Tile::new(-1, 0))]).collect();
    for (unit, action) in repertoire(view) {
        if findings.covers(action.source()) {
            // A scenario's field may be huge.
            let tiles =
                view.field().tiles_within(unit.at(), view.rules().sight_range().saturating_mul(2)).map(Target::Tile);
            offer(view, unit, action, tiles.chain(others.iter().copied()), findings);
        }
    }
}

fn offer(
    view: &View,
    unit: &Unit,
    action: &ActionInfo,
    targets: impl Iterator<Item = Target>,
    findings: &mut Findings,
) {
    let culprit = name_of(action);
    let listed: BTreeSet<Target> = view.targets(unit, action).into_iter().collect();
    for target in targets.filter(|target| !listed.contains(target)).chain(listed.iter().copied()) {
        let case = || format!("{} at {}, aimed at {target:?}", unit.class(), unit.at());
        let planned = view.plan(unit, action, target);
        if planned != view.plan(unit, action, target) {
            findings.report(&culprit, "plans differently when asked again", case());
        }
        match (&planned, listed.contains(&target)) {
            (Err(refusal), _) if refusal.is_fault() => findings.report_fault(&culprit, refusal),
            (Err(_), true) => findings.report(&culprit, "refuses a target that it lists", case()),
            (Ok(_), false) => findings.report(&culprit, "accepts a target that it does not list", case()),
            (Err(refusal), false) => findings.require_text(&culprit, refusal.message()),
            (Ok(plan), true) => {
                findings.note_planned(action);
                presentation::check_plan(&culprit, plan, findings);
                if !action.may_break_terrain() && plan.effects().any(|(_, effect)| breaks_terrain(effect)) {
                    findings.report(&culprit, "breaks terrain, though its manifest says that it does not", case());
                }
            }
        }
    }
}

fn breaks_terrain(effect: &Effect) -> bool {
    matches!(effect, Effect::DamageTerrain { .. } | Effect::RemoveProp { .. })
}
