//! What a plan would do to each known unit: if it hits, if it misses, and later.

use bocage_rules::{ConditionInfo, Effect, HullArc, Moment, Name, Plan, Strike, Unit, UnitId, UnitState, View, Who};

/// One way that a plan can turn out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Certain,
    /// Every shot hits.
    Hit,
    /// Every shot misses.
    Miss,
    /// A branch that is no shot, with its odds.
    Odds(f64),
    /// A zone that the plan lays runs out, with everyone still where they are. It includes what a hit does at once.
    Later,
}

/// What becomes of a unit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// No more than the health that it has.
    pub damage: u32,
    /// Where a vehicle is struck, even if that does nothing.
    pub arc: Option<HullArc>,
    /// No more than the health that it lacks.
    pub healing: u32,
    pub ap: i32,
    /// How far each count moves, by the id of what keeps it.
    pub counts: Vec<(Name, i32)>,
    /// The statuses that it gains, those that follow from its counts included.
    pub gains: Vec<Name>,
    pub loses: Vec<Name>,
    pub leaves_as: Option<UnitState>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub unit: UnitId,
    pub case: Case,
    pub change: Change,
}

impl Change {
    /// What some effects do to a unit, which may be imagined on another tile. The dealer may be unknown.
    pub(super) fn of(view: &View, dealer: Option<&Unit>, cause: &str, unit: &Unit, effects: &[&Effect]) -> Self {
        let (mut change, mut asked) = (Self::default(), Vec::<(Name, i32)>::new());
        for effect in effects.iter().filter(|effect| touches(view, effect, unit)) {
            match effect {
                Effect::Damage { amount, .. } => {
                    let strike = Strike::new(dealer, cause, effect);
                    let dealt = view.damage_by(&strike, unit, *amount);
                    change.arc = unit.is_vehicle().then(|| strike.arc(unit));
                    change.damage = change.damage.saturating_add(dealt).min(unit.health());
                }
                Effect::Heal { amount, .. } | Effect::Revive { health: amount, .. } => {
                    let missing = view.full_health(unit).saturating_sub(unit.health());
                    change.healing = change.healing.saturating_add(*amount).min(missing);
                }
                Effect::GiveAp { amount, .. } => change.ap = change.ap.saturating_add(*amount),
                Effect::Count { condition, change: by, .. } => match asked.iter_mut().find(|(id, _)| id == condition) {
                    Some((_, sum)) => *sum = sum.saturating_add(*by),
                    None => asked.push((condition.clone(), *by)),
                },
                Effect::RemoveStatus { status, .. }
                    if unit.has_status(status) && is_shown(view.rules().status(status)) =>
                {
                    change.loses.push(status.clone());
                }
                _ => change.take_state(view, effect),
            }
        }
        if change.fells(unit) {
            return Self { damage: change.damage, arc: change.arc, ..Self::default() };
        }
        asked.into_iter().for_each(|(condition, by)| change.count(view, unit, condition, by));
        change
    }

    pub fn fells(&self, unit: &Unit) -> bool {
        self.damage > 0 && self.damage == unit.health()
    }

    /// Whether any of it is for the worse.
    pub fn harms(&self, view: &View) -> bool {
        let rules = view.rules();
        let drains = |(id, by): &(Name, i32)| rules.counter(id).is_ok_and(|it| it.count_worth() * f64::from(*by) < 0.0);
        self.damage > 0
            || self.ap < 0
            || self.counts.iter().any(drains)
            || self.gains.iter().any(|id| rules.status(id).is_ok_and(|status| status.worth() < 0.0))
            || self.leaves_as.is_some_and(|state| state != UnitState::Withdrawn)
    }

    fn count(&mut self, view: &View, unit: &Unit, condition: Name, by: i32) {
        let follows = view.reaction_to_count(unit, &condition, by);
        let effects = follows.iter().flat_map(Plan::certain_effects);
        effects.filter(|effect| touches(view, effect, unit)).for_each(|effect| self.take_state(view, effect));
        let (now, is_kept) = (unit.count(&condition), view.conditions_on(unit).any(|held| *condition == *held.id()));
        let after = now.saturating_add_signed(by).min(view.stat(unit, &condition));
        if is_kept && after != now && is_shown(view.rules().counter(&condition)) {
            self.counts.push((condition, after.checked_signed_diff(now).unwrap_or(by)));
        }
    }

    fn take_state(&mut self, view: &View, effect: &Effect) {
        match effect {
            Effect::ApplyStatus { status, .. }
                if is_shown(view.rules().status(status)) && !self.gains.contains(status) =>
            {
                self.gains.push(status.clone());
            }
            Effect::TakeOut { state, .. } => self.leaves_as = Some(*state),
            _ => {}
        }
    }
}

/// For each known unit that a plan changes, each case in which it does.
pub(super) fn outcomes(view: &View, actor: &Unit, action: &str, plan: &Plan) -> Vec<Outcome> {
    let later = delayed(view, actor, plan);
    let mut cases = vec![(Case::Hit, rolled(plan, 0)), (Case::Miss, rolled(plan, 1))];
    let branches = plan.stages().filter(|stage| stage.chance().is_none()).flat_map(Plan::branches);
    cases.extend(branches.map(|(odds, branch)| (Case::Odds(odds), branch.effects().iter().collect())));
    let in_all = rolled(plan, 0).into_iter().chain(later.iter().flat_map(Plan::effects).map(|(_, effect)| effect));
    cases.push((Case::Later, in_all.collect()));

    let mut outcomes = Vec::new();
    for unit in view.units().filter(|unit| !unit.is_out()) {
        let outcome = |(case, effects): &(Case, Vec<&Effect>)| Outcome {
            unit: unit.id(),
            case: *case,
            change: Change::of(view, Some(actor), action, unit, effects),
        };
        let mut own: Vec<_> = cases.iter().map(outcome).collect();
        let at_once = own[0].change.clone();
        own.pop_if(|later| later.change == at_once);
        if own[0].change == own[1].change {
            own.remove(0);
            own[0].case = Case::Certain;
        }
        outcomes.extend(own.into_iter().filter(|outcome| outcome.change != Change::default()));
    }
    // The target matters more than what the actor gains by it.
    outcomes.sort_by_key(|outcome| outcome.unit == actor.id());
    outcomes
}

/// The effects of a plan each of whose shots takes this branch.
pub(super) fn rolled(plan: &Plan, branch: usize) -> Vec<&Effect> {
    let stages = plan.stages().flat_map(|stage| {
        let taken = stage.chance().and_then(|_| stage.branches().nth(branch));
        stage.certain_effects().iter().chain(taken.into_iter().flat_map(|(_, branch)| branch.effects()))
    });
    stages.collect()
}

/// What the zones that a plan lays will do as they run out.
fn delayed(view: &View, actor: &Unit, plan: &Plan) -> Vec<Plan> {
    let zones = plan.effects().filter_map(|(_, effect)| match effect {
        Effect::PlaceZone { zone, area, turns, .. } => Some(view.zone_of(actor, zone, *area, *turns)),
        _ => None,
    });
    zones.filter(|zone| !zone.is_for_good()).filter_map(|zone| view.zone_plan(&zone, Moment::Expired)).collect()
}

fn touches(view: &View, effect: &Effect, unit: &Unit) -> bool {
    match effect.who() {
        Some(Who::Unit(id)) => id == unit.id(),
        Some(Who::Area(area)) => unit.is_standing() && view.area_catches(area, unit),
        _ => false,
    }
}

fn is_shown<E>(condition: Result<&ConditionInfo, E>) -> bool {
    condition.is_ok_and(|condition| !condition.is_helper())
}
