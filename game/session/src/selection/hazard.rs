//! What a walk is known to run into: watchers' fire, and zones on its way or at its end.

use super::outcome::{Change, rolled};
use bocage_rules::{Chance, Message, Moment, Plan, Side, Tile, Unit, View, Zone};

#[derive(Debug, PartialEq)]
pub struct Hazard {
    pub at: Tile,
    /// The name of the zone. With none, it is an enemy who watches.
    pub zone: Option<Message>,
    /// Whether it harms the walker only if he stays.
    pub is_later: bool,
    /// The chance to be hit, if it is a shot.
    pub chance: Option<f64>,
    /// The health that it would take. With none, it harms in some other way.
    pub damage: u32,
}

/// In the order in which a walk along some steps would meet them.
pub(super) fn on_walk(view: &View, walker: &Unit, steps: &[Tile]) -> Vec<Hazard> {
    let mut watchers: Vec<_> = view.standing(walker.side().opponent()).collect();
    let (mut hazards, mut from) = (Vec::new(), walker.at());
    for step in steps {
        let there = walker.supposing(*step, walker.ap());
        let entered = view.zones().iter().filter(|zone| zone.holds(&there) && !zone.holds(&walker.supposing(from, 0)));
        hazards.extend(entered.filter_map(|zone| of_zone(view, zone, &there, Moment::Entered(&there))));
        watchers.retain(|watcher| {
            let plan = view.reaction_to_step(watcher, &there);
            let fire = plan.and_then(|plan| of_plan(view, Some(watcher), "", &there, &plan));
            let holds_fire = fire.is_none();
            hazards.extend(fire);
            holds_fire
        });
        from = *step;
    }
    let stopped = walker.supposing(from, walker.ap());
    hazards
        .extend(view.zones().iter().filter(|_| !steps.is_empty()).filter_map(|zone| of_staying(view, zone, &stopped)));
    hazards
}

fn of_staying(view: &View, zone: &Zone, unit: &Unit) -> Option<Hazard> {
    let kind = view.rules().zone(zone.kind()).ok().filter(|kind| !kind.is_helper())?;
    let turns = Side::BOTH.map(Moment::TurnBegan).into_iter().filter(|_| zone.turns() > 1);
    let mut moments = (!zone.is_for_good()).then_some(Moment::Expired).into_iter().chain(turns);
    let acts = moments.find_map(|moment| of_zone(view, zone, unit, moment));
    let is_bad = kind.worth() < 0.0 && zone.holds(unit) && kind.affects(zone, unit.side());
    let lies = || Hazard { at: unit.at(), zone: Some(kind.label()), is_later: true, chance: None, damage: 0 };
    acts.map(|hazard| Hazard { is_later: true, ..hazard }).or_else(|| is_bad.then(lies))
}

fn of_zone(view: &View, zone: &Zone, unit: &Unit, moment: Moment) -> Option<Hazard> {
    let kind = view.rules().zone(zone.kind()).ok().filter(|kind| !kind.is_helper())?;
    let layer = zone.laid_by().and_then(|id| view.unit(id));
    Some(Hazard {
        zone: Some(kind.label()),
        ..of_plan(view, layer, zone.cause(), unit, &view.zone_plan(zone, moment)?)?
    })
}

fn of_plan(view: &View, dealer: Option<&Unit>, cause: &str, unit: &Unit, plan: &Plan) -> Option<Hazard> {
    let chance = plan.chance().filter(|chance| chance.target() == unit.id()).map(Chance::value);
    let effects = if chance.is_some() { rolled(plan, 0) } else { plan.effects().map(|(_, effect)| effect).collect() };
    let change = Change::of(view, dealer, cause, unit, &effects);
    let harms = chance.is_some() && change.arc.is_none() || change.harms(view);
    harms.then_some(Hazard { at: unit.at(), zone: None, is_later: false, chance, damage: change.damage })
}
