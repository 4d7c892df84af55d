//! What a walk is known to run into: watchers' fire, a calm enemy's notice, and zones on its way or at its end.

use super::{
    exposure::just_seen,
    notice::sentries,
    outcome::{Change, rolled},
};
use bocage_rules::{Chance, Message, Moment, Plan, Side, Tile, Unit, UnitId, View, Zone};

#[derive(Debug, PartialEq)]
pub struct Hazard {
    pub at: Tile,
    /// The name of the zone. With none, it is an enemy who watches or notices.
    pub zone: Option<Message>,
    pub noticed_by: Option<UnitId>,
    /// Whether it harms the walker only if he stays.
    pub is_later: bool,
    /// The chance to be hit, if it is a shot.
    pub chance: Option<f64>,
    /// The health that it would take. With none, it harms in some other way.
    pub damage: u32,
}

impl Hazard {
    fn harmless(at: Tile, is_later: bool) -> Self {
        Self { at, zone: None, noticed_by: None, is_later, chance: None, damage: 0 }
    }

    fn noticed(at: Tile, is_later: bool, by: &Unit) -> Self {
        Self { noticed_by: Some(by.id()), ..Self::harmless(at, is_later) }
    }
}

/// In the order in which a walk along some steps would meet them.
pub(super) fn on_walk(view: &View, walker: &Unit, steps: &[Tile]) -> Vec<Hazard> {
    let mut watchers: Vec<_> = view.standing(walker.side().opponent()).chain(just_seen(view)).collect();
    let mut calm: Vec<_> = sentries(view).collect();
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
        let noticing = calm.extract_if(.., |enemy| view.perceives(enemy, &there));
        hazards.extend(noticing.map(|enemy| Hazard::noticed(*step, false, enemy)));
        from = *step;
    }
    let stopped = walker.supposing(from, walker.ap());
    let near = calm.into_iter().filter(|enemy| !steps.is_empty() && view.will_notice(enemy, &stopped));
    hazards.extend(near.map(|enemy| Hazard::noticed(from, true, enemy)));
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
    let lies = || Hazard { zone: Some(kind.label()), ..Hazard::harmless(unit.at(), true) };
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
    harms.then_some(Hazard { chance, damage: change.damage, ..Hazard::harmless(unit.at(), false) })
}
