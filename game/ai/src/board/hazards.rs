//! What the ground would do to a unit on its way to a tile and once there: zones, painted arcs, and its own statuses.

use super::{Board, detours::Detours, outcomes::moments_to_come};
use bocage_rules::{Effect, Moment, Plan, Reach, Role, Strike, Target, Tile, Unit, View, Who, Zone};
use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

/// The share of a zone's worth that is felt by only passing through it.
const IN_PASSING: f64 = 0.25;
/// A shot on the way counts for more than its damage, since the rest of the turn was planned for an unhurt man.
const UNDER_FIRE: f64 = 1.5;
/// How far beyond its own tiles a zone's plans are looked for.
const SPILL: u32 = 4;

/// In points of health. Something that does good counts below 0.
pub struct Hazards<'a> {
    view: &'a View,
    unit: &'a Unit,
    zones: Vec<&'a Zone>,
    /// The enemies whose fire on the way counts.
    watchers: Vec<&'a Unit>,
    /// Whether it counts off the ground that they have painted too.
    is_gauntlet: bool,
    stride: u32,
    shortest: OnceCell<Reach>,
    safe: OnceCell<Detours>,
    steps: RefCell<BTreeMap<Tile, Vec<(usize, f64)>>>,
    totals: RefCell<BTreeMap<Tile, f64>>,
}

impl<'a> Hazards<'a> {
    pub fn new(board: &Board<'a>, unit: &'a Unit, stride: u32) -> Self {
        let (view, sight) = (board.view, board.view.rules().sight_range());
        let is_near =
            |zone: &&Zone| zone.centre().distance(unit.at()) <= sight * 2 + 2 * u32::from(zone.area().radius());
        let watchers = board.known_enemies().filter(|enemy| view.marks(enemy).next().is_some()).collect();
        let (shortest, safe, steps, totals) = Default::default();
        Self {
            view,
            unit,
            zones: view.zones().iter().filter(is_near).collect(),
            watchers,
            is_gauntlet: false,
            stride,
            shortest,
            safe,
            steps,
            totals,
        }
    }

    /// As [`Self::new`], with every enemy in sight who keeps watch.
    pub fn gauntlet(board: &Board<'a>, unit: &'a Unit, stride: u32) -> Self {
        let (view, painted) = (board.view, Self::new(board, unit, stride));
        let keeps_watch = |enemy: &&Unit| {
            enemy.distance(unit) <= 2 * view.rules().sight_range()
                && view.marks(enemy).next().is_none()
                && view.conditions_on(enemy).any(|held| held.is_watchful())
        };
        let others: Vec<_> = board.enemies.iter().copied().filter(keeps_watch).collect();
        Self { is_gauntlet: !others.is_empty(), watchers: [&painted.watchers[..], &others].concat(), ..painted }
    }

    /// The harm of the fire that a walk draws from those who paint no ground, unless there is a safe way.
    pub fn on_the_way(&self, tile: Tile) -> f64 {
        let sources = if self.is_gauntlet { self.by_source(tile) } else { BTreeMap::new() };
        let watcher = |source: usize| self.watchers.get(source.checked_sub(self.zones.len())?);
        let is_plain = |source| watcher(source).is_some_and(|it| self.view.marks(it).next().is_none());
        let harm: f64 = sources.into_iter().filter(|(source, _)| is_plain(*source)).map(|(_, harm)| harm).sum();
        if harm > 0.0 && !self.safe().reaches(tile) { harm / UNDER_FIRE } else { 0.0 }
    }

    /// The harm of walking to a tile by the safest way, and of ending the turn there.
    pub fn total(&self, tile: Tile) -> f64 {
        if self.zones.is_empty() && self.watchers.is_empty() && self.unit.statuses().next().is_none() {
            return 0.0;
        }
        let known = self.totals.borrow().get(&tile).copied();
        known.unwrap_or_else(|| {
            let on_the_way = Some(self.on_shortest_way(tile)).filter(|harm| *harm > 0.0 && !self.safe().reaches(tile));
            let total = on_the_way.unwrap_or(0.0) + self.at_the_end(tile);
            self.totals.borrow_mut().insert(tile, total);
            total
        })
    }

    /// The tiles to pass through, if the shortest way does harm and another does none.
    pub fn detour(&self, tile: Tile) -> Vec<Tile> {
        if self.on_shortest_way(tile) > 0.0 { self.safe().waypoints(tile) } else { Vec::new() }
    }

    fn on_shortest_way(&self, tile: Tile) -> f64 {
        if self.zones.is_empty() && self.watchers.is_empty() { 0.0 } else { self.by_source(tile).values().sum() }
    }

    /// Each zone and each watcher harms a walker once.
    fn by_source(&self, tile: Tile) -> BTreeMap<usize, f64> {
        let path = self.way_to(tile);
        let mut worst: BTreeMap<usize, f64> = BTreeMap::new();
        for (source, harm) in path.into_iter().flat_map(|step| self.on_step(step)) {
            worst.entry(source).or_insert(harm);
        }
        worst
    }

    fn way_to(&self, tile: Tile) -> Vec<Tile> {
        let (view, unit) = (self.view, self.unit);
        if !unit.is_vehicle() {
            let path = self.shortest.get_or_init(|| view.field().reach(unit.at(), self.stride)).path(tile);
            return path.map(|path| path.steps().to_vec()).unwrap_or_default();
        }
        let plan = view.action_for(unit, Role::Walk).and_then(|walk| view.plan(unit, walk, Target::Tile(tile)).ok());
        let steps = |(_, effect): (f64, &Effect)| {
            if let Effect::Walk { path, .. } = effect { path.clone() } else { Vec::new() }
        };
        plan.iter().flat_map(Plan::effects).flat_map(steps).collect()
    }

    /// The harm of stepping onto a tile, from each source by its place among the zones and then the watchers.
    fn on_step(&self, tile: Tile) -> Vec<(usize, f64)> {
        let find = || {
            let (view, walker) = (self.view, self.unit.supposing(tile, 0));
            let entered = self.zones.iter().map(|zone| {
                (zone.holds(&walker) && !zone.holds(self.unit)).then_some(())?;
                let sprung = view
                    .zone_plan(zone, Moment::Entered(&walker))
                    .map_or(0.0, |plan| harm_by(view, &plan, &walker, Source::zone(view, zone), true));
                Some(sprung - self.worth(zone) * IN_PASSING)
            });
            let shots = self.watchers.iter().map(|watcher| {
                let mut marks = view.marks(watcher).peekable();
                (marks.peek().is_none() || marks.any(|(_, area)| view.area_catches(area, &walker))).then_some(())?;
                let shot = view.reaction_to_step(watcher, &walker)?;
                Some(UNDER_FIRE * harm_by(view, &shot, &walker, Source { dealer: Some(watcher), cause: "" }, true))
            });
            entered
                .chain(shots)
                .enumerate()
                .filter_map(|(source, harm)| Some((source, harm.filter(|it| *it > 0.0)?)))
                .collect()
        };
        self.steps.borrow_mut().entry(tile).or_insert_with(find).clone()
    }

    fn at_the_end(&self, tile: Tile) -> f64 {
        let (view, there) = (self.view, self.unit.supposing(tile, 0));
        let statuses = self.unit.statuses().filter_map(|(id, _)| view.rules().status(id).ok());
        let mut total: f64 = statuses.filter(|status| !view.lasts(&there, status)).map(|status| status.worth()).sum();
        let imagined = OnceCell::new();
        for zone in &self.zones {
            if zone.centre().distance(tile) <= 2 * u32::from(zone.area().radius()) + SPILL {
                // A zone's plan may name whoever stands in it.
                let view = if zone.holds(&there) { imagined.get_or_init(|| view.supposing(&there)) } else { view };
                let plans = moments_to_come(view.turn(), zone).filter_map(|moment| view.zone_plan(zone, moment));
                let is_named = zone.holds(&there) || !zone.holds(self.unit);
                total +=
                    plans.map(|plan| harm_by(view, &plan, &there, Source::zone(view, zone), is_named)).sum::<f64>();
                total -= if zone.holds(&there) { self.worth(zone) } else { 0.0 };
            }
        }
        total
    }

    /// What a cloud is worth shows in the unit's exposure.
    fn worth(&self, zone: &Zone) -> f64 {
        let kind = self.view.rules().zone(zone.kind()).ok().filter(|kind| kind.affects(zone, self.unit.side()));
        kind.map_or(0.0, |kind| if kind.blocks_sight() { kind.worth().min(0.0) } else { kind.worth() })
    }

    fn safe(&self) -> &Detours {
        self.safe.get_or_init(|| {
            Detours::new(self.view.field(), self.unit.at(), self.stride, |it| self.on_step(it).is_empty())
        })
    }
}

/// What a plan would cost a unit, in points of health.
pub fn harm(view: &View, plan: &Plan, unit: &Unit) -> f64 {
    harm_by(view, plan, unit, Source { dealer: None, cause: "" }, true)
}

/// Whose a plan is, which armour goes by.
#[derive(Clone, Copy)]
struct Source<'a> {
    dealer: Option<&'a Unit>,
    cause: &'a str,
}

impl<'a> Source<'a> {
    fn zone(view: &'a View, zone: &'a Zone) -> Self {
        Self { dealer: zone.laid_by().and_then(|id| view.unit(id)), cause: zone.cause() }
    }
}

/// Whether an effect names a unit or spreads over it.
pub fn reaches(view: &View, effect: &Effect, unit: &Unit) -> bool {
    match effect.who() {
        Some(Who::Unit(id)) => id == unit.id(),
        Some(Who::Area(area)) => view.area_catches(area, unit),
        _ => false,
    }
}

/// Without `by_name`, only what the plan does over an area counts.
fn harm_by(view: &View, plan: &Plan, unit: &Unit, source: Source, by_name: bool) -> f64 {
    let reaches = |effect: &Effect| (by_name || effect.area().is_some()) && reaches(view, effect, unit);
    let cost = |effect: &Effect| match effect {
        Effect::Damage { amount, .. } => {
            view.damage_by(&Strike::new(source.dealer, source.cause, effect), unit, *amount).into()
        }
        Effect::Heal { amount, .. } => -f64::from(view.full_health(unit).saturating_sub(unit.health()).min(*amount)),
        _ => -condition_worth(view, effect, unit),
    };
    plan.effects().filter(|(_, effect)| reaches(effect)).map(|(odds, effect)| odds * cost(effect)).sum()
}

/// What an effect on a unit's statuses or counts is worth to it, with whatever would follow at once.
pub fn condition_worth(view: &View, effect: &Effect, unit: &Unit) -> f64 {
    let worth = |status: &str| view.rules().status(status).map_or(0.0, |status| status.worth());
    match effect {
        Effect::ApplyStatus { status, .. } if !unit.has_status(status) => worth(status),
        Effect::RemoveStatus { status, .. } if unit.has_status(status) => -worth(status),
        Effect::TakeOut { .. } => -f64::from(unit.health()),
        Effect::Count { condition, change, .. } => {
            let (before, most) = (unit.count(condition), view.stat(unit, condition));
            let gained = f64::from(before.saturating_add_signed(*change).min(most)) - f64::from(before);
            let next = view.reaction_to_count(unit, condition, *change);
            let next = next.iter().flat_map(Plan::effects).filter(|(_, it)| !matches!(it, Effect::Count { .. }));
            let next: f64 = next.map(|(odds, effect)| odds * condition_worth(view, effect, unit)).sum();
            view.rules().counter(condition).map_or(0.0, |counter| gained * counter.count_worth()) + next
        }
        _ => 0.0,
    }
}
