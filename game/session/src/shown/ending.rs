//! Why a battle ended as it did.

use bocage_rules::{Event, Game, Message, Objective, ObjectiveState, Side, UnitState};

/// The sentence that says why, and the objective that is its `$goal`. A trigger that ends a battle gives its own.
pub fn reason(game: &Game) -> Option<(Message, Option<&Objective>)> {
    let (battle, winner) = (game.battle(), game.battle().winner()?);
    if battle.view(winner).reason_for_end().is_some() {
        return None;
    }
    let (loser, view) = (winner.opponent(), battle.view(winner));
    let losers = || battle.units().filter(|unit| unit.side() == loser);
    let last = |side: Side, state| {
        let found =
            view.objectives().filter(|(it, progress)| it.side == side && !it.optional && progress.standing() == state);
        found.map(|(objective, _)| objective).last()
    };
    // With reserves to come a battle outlasts its last man, and an objective may then end it.
    let mut closing = game.history().last().into_iter().flat_map(|(_, report)| report.events());
    let had_gone = !closing.any(|event| losers().any(|unit| Some(unit.id()) == event.unit()));
    let was_by_objective = had_gone && last(winner, ObjectiveState::Done).is_some();
    let (id, side, goal) = match last(loser, ObjectiveState::Impossible) {
        _ if losers().count() > 0 && losers().all(|unit| !unit.is_standing()) && !was_by_objective => {
            let withdrew = losers().any(|unit| unit.state() == UnitState::Withdrawn);
            (if withdrew { "ending-withdrew" } else { "ending-wiped-out" }, loser, None)
        }
        Some(failed) => ("ending-failed", loser, Some(failed)),
        None => ("ending-achieved", winner, Some(last(winner, ObjectiveState::Done)?)),
    };
    Some((Message::new(id).words("side", side), goal))
}

/// How many shots hit a side's soldiers, and how many of them had no cover towards the shooter.
pub fn hits_in_the_open(game: &Game, side: Side) -> (u32, u32) {
    let (mut view, mut hits, mut exposed) = (game.start().view(side).clone(), 0, 0);
    for event in game.history().flat_map(|(_, report)| report.told(side)) {
        if let Event::Shot { shooter, target, hit: true, .. } = event
            && let Some((shooter, target)) = view.unit(*shooter).zip(view.unit(*target))
            && target.side() == side
            && !target.is_vehicle()
        {
            hits += 1;
            exposed += u32::from(view.protection(target, shooter).facing_cover().is_none());
        }
        view.apply(event);
    }
    (hits, exposed)
}
