//! No action can be repeated for ever: a side that tries to make its turn last must run out.

use super::{
    findings::{Findings, name_of},
    repertoire,
};
use bocage_rules::{ActionInfo, Battle, Command, Effect, Plan, Unit, View, draw};
use rand::RngCore;
use std::collections::BTreeSet;

/// A turn is taken to be endless after this many commands for each unit.
const COMMANDS_PER_UNIT: usize = 25;

/// Tries each action alone, and then all together, since one may pay for another.
pub(super) fn check(battle: &Battle, dice: &mut impl RngCore, findings: &mut Findings) {
    let all: Vec<&ActionInfo> = battle.rules().actions().iter().collect();
    let alone = all.iter().filter(|action| findings.covers(action.source())).map(std::slice::from_ref);
    for pool in alone.chain([&all[..]]).collect::<Vec<_>>() {
        let endless = endless_actions(battle.clone(), pool, dice).unwrap_or_default();
        for action in pool.iter().filter(|action| endless.contains(action.id())) {
            let case = format!("a turn went on and on with {endless:?}");
            if findings.covers(action.source()) {
                findings.report(&name_of(action), "can be repeated for ever", case);
            }
        }
    }
}

/// The actions still being taken when the turn should be long over.
fn endless_actions<'a>(
    mut battle: Battle,
    pool: &[&'a ActionInfo],
    dice: &mut impl RngCore,
) -> Option<BTreeSet<&'a str>> {
    let limit = COMMANDS_PER_UNIT * battle.view(battle.turn()).standing(battle.turn()).count();
    let mut taken = Vec::new();
    while taken.len() < limit {
        let (action, command) = thriftiest(battle.view(battle.turn()), pool, dice)?;
        battle.execute(&command).ok()?;
        taken.push(action);
    }
    Some(taken.drain(limit / 2..).collect())
}

/// A command that leaves as many action points as any other does.
fn thriftiest<'a>(view: &View, pool: &[&'a ActionInfo], dice: &mut impl RngCore) -> Option<(&'a str, Command)> {
    let pooled = |action: &ActionInfo| pool.iter().copied().find(|pooled| pooled.id() == action.id());
    let mut options = Vec::new();
    for (unit, action) in repertoire(view).filter_map(|(unit, action)| Some((unit, pooled(action)?))) {
        let holds_it = |other: &Unit| view.actions(other).any(|own| own.id() == action.id());
        let plans = view.plans(unit, action).into_iter();
        options.extend(plans.map(|(target, plan)| (gain(view, &plan, holds_it), unit.id(), action.id(), target)));
    }
    draw::shuffle(dice, &mut options);
    let (_, unit, action, target) = options.into_iter().max_by_key(|(gain, ..)| *gain)?;
    Some((action, Command::act(unit, action, target)))
}

/// The points that a plan gives to friends who could do the same, less its cost.
fn gain(view: &View, plan: &Plan, holds_it: impl Fn(&Unit) -> bool) -> i64 {
    let given = plan.effects().map(|(_, effect)| match effect {
        Effect::GiveAp { who, amount, .. } => {
            let friends = view.touched_by(*who).filter(|unit| unit.side() == view.side() && holds_it(unit));
            friends.map(|_| i64::from(*amount)).sum()
        }
        _ => 0,
    });
    given.sum::<i64>() - i64::from(plan.ap())
}
