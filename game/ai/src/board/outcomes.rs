//! The damage that a plan may do to each unit: at once, in each of its stages, and later through what it leaves behind.

use super::{Board, Hit, touched};
use bocage_rules::{Effect, Moment, Plan, Side, Strike, Unit, UnitState, Zone};

/// The chance that whoever stands in a zone is still there when it acts, if he has had a turn in which to leave.
const STAYS_PUT: f64 = 0.45;
/// The turns of a lasting effect that are counted.
const TURNS_AHEAD: u32 = 6;

/// The hits on one victim exclude each other. Each is a total of damage, with its odds.
pub fn hits(board: &Board, actor: &Unit, cause: &str, plan: &Plan) -> Vec<Hit> {
    let mut hits = Vec::new();
    add_plan(board, actor, cause, plan, 1.0, &mut hits);
    for (odds, effect) in plan.effects() {
        for (likelihood, later) in later_plans(board, actor, effect) {
            add_plan(board, actor, cause, &later, odds * likelihood, &mut hits);
        }
    }
    hits
}

/// What the zone or the status that an effect leaves behind will do by itself, each with the chance that it tells.
pub fn later_plans(board: &Board, actor: &Unit, effect: &Effect) -> Vec<(f64, Plan)> {
    let view = board.view;
    match effect {
        Effect::PlaceZone { zone, area, turns, .. } => {
            let zone = view.zone_of(actor, zone, *area, *turns);
            let plans =
                moments(view.turn(), *turns).filter_map(|(age, moment)| Some((age, view.zone_plan(&zone, moment)?)));
            plans.map(|(age, plan)| (STAYS_PUT.powi(age.div_ceil(2) as i32), plan)).collect()
        }
        Effect::ApplyStatus { who, status, turns, .. } => {
            let Ok(info) = view.rules().status(status) else { return Vec::new() };
            let bearers = touched(board, actor, *who).filter(|unit| !unit.has_status(status));
            let plans = bearers.flat_map(|bearer| {
                moments(view.turn(), *turns).filter_map(move |(_, moment)| view.condition_plan(bearer, info, moment))
            });
            plans.map(|plan| (1.0, plan)).collect()
        }
        _ => Vec::new(),
    }
}

/// The moments that a zone will be asked about before the side's next turn is under way.
pub fn moments_to_come(turn: Side, zone: &Zone) -> impl Iterator<Item = Moment<'static>> {
    moments(turn, zone.turns()).filter(|(age, _)| *age <= 1).map(|(_, moment)| moment)
}

/// Each moment of something that lasts so many turns, with how many whole turns have passed by then but for the present.
fn moments(now: Side, turns: u32) -> impl Iterator<Item = (u32, Moment<'static>)> {
    let side = move |age: u32| if age.is_multiple_of(2) { now.opponent() } else { now };
    let starts = (0..turns.min(TURNS_AHEAD).saturating_sub(1)).map(move |age| (age, Moment::TurnBegan(side(age))));
    starts.chain((turns <= TURNS_AHEAD).then_some((turns.saturating_sub(1), Moment::Expired)))
}

fn add_plan(board: &Board, actor: &Unit, cause: &str, plan: &Plan, likelihood: f64, hits: &mut Vec<Hit>) {
    for stage in plan.stages() {
        let mut more = stage_hits(board, actor, cause, stage);
        more.iter_mut().for_each(|hit| hit.odds *= likelihood);
        *hits = if hits.is_empty() { more } else { one_then_other(hits, &more) };
    }
}

fn stage_hits(board: &Board, actor: &Unit, cause: &str, stage: &Plan) -> Vec<Hit> {
    let certain = stage.branches().next().is_none().then_some((1.0, &[][..]));
    let mut hits: Vec<Hit> = Vec::new();
    for (odds, effects) in stage.branches().map(|(odds, branch)| (odds, branch.effects())).chain(certain) {
        let first = hits.len();
        for effect in stage.certain_effects().iter().chain(effects) {
            let Some(who) = effect.who().filter(|_| is_harmful(effect)) else { continue };
            for victim in touched(board, actor, who).filter(|victim| victim.is_standing()) {
                let amount = match effect {
                    Effect::Damage { amount, .. } => {
                        board.view.damage_by(&Strike::new(Some(actor), cause, effect), victim, *amount)
                    }
                    _ => victim.health(),
                };
                if amount == 0 && victim.is_vehicle() {
                    continue;
                }
                match hits[first..].iter_mut().find(|hit| hit.victim == victim.id()) {
                    Some(hit) => hit.amount = hit.amount.saturating_add(amount),
                    None => hits.push(Hit {
                        victim: victim.id(),
                        is_friend: victim.side() == actor.side(),
                        health: victim.health(),
                        full_health: board.view.full_health(victim),
                        odds,
                        amount,
                    }),
                }
            }
        }
    }
    hits
}

/// To be taken dead or captive is as bad as losing all one's health.
fn is_harmful(effect: &Effect) -> bool {
    matches!(effect, Effect::Damage { .. } | Effect::TakeOut { state: UnitState::Dead | UnitState::Captured, .. })
}

/// The totals of two sets of hits that are rolled apart.
fn one_then_other(first: &[Hit], second: &[Hit]) -> Vec<Hit> {
    let unhurt =
        |hits: &[Hit], hit: &Hit| 1.0 - hits.iter().filter(|it| it.victim == hit.victim).map(|it| it.odds).sum::<f64>();
    let alone = |hits: &[Hit], others| {
        hits.iter().map(|hit| Hit { odds: hit.odds * unhurt(others, hit), ..*hit }).collect::<Vec<_>>()
    };
    let both = first.iter().flat_map(|a| {
        let same = second.iter().filter(move |b| b.victim == a.victim);
        same.map(move |b| Hit { odds: a.odds * b.odds, amount: a.amount.saturating_add(b.amount), ..*a })
    });
    let mut totals: Vec<Hit> = Vec::new();
    for hit in both.chain(alone(first, second)).chain(alone(second, first)).filter(|hit| hit.odds > 1e-9) {
        let is_alike =
            |it: &&mut Hit| it.victim == hit.victim && it.amount.min(it.health) == hit.amount.min(hit.health);
        match totals.iter_mut().find(is_alike) {
            Some(total) => total.odds += hit.odds,
            None => totals.push(hit),
        }
    }
    totals
}
