//! What a side may order: the checks common to every action, made on its knowledge alone.

use super::{Unit, UnitState, View};
use crate::{ActionInfo, Context, Message, Plan, Refusal, Role, Target, TargetKind, Tile};

impl View {
    /// The actions that a unit's class, items and conditions give it, sorted by id.
    pub fn actions<'a>(&'a self, unit: &Unit) -> impl Iterator<Item = &'a ActionInfo> + use<'a> {
        let rules = self.rules();
        let from_items =
            unit.items_in_use().filter_map(|item| rules.item(item.kind()).ok()).flat_map(|kind| &kind.granted);
        let (class, from_conditions) =
            (rules.class(unit.class()).ok(), self.conditions_on(unit).flat_map(|it| &it.granted));
        let from_class = class.into_iter().flat_map(|class| &class.granted);
        let mut granted: Vec<usize> = from_class.chain(from_items).chain(from_conditions).copied().collect();
        granted.retain(|index| !class.is_some_and(|class| class.withheld.contains(index)));
        granted.sort_unstable();
        granted.dedup();
        granted.into_iter().map(|index| &rules.actions()[index])
    }

    /// The unit's action that plays a role; of several, the first on the action bar.
    pub fn action_for(&self, unit: &Unit, role: Role) -> Option<&ActionInfo> {
        self.actions(unit).filter(|action| action.role() == Some(role)).min_by_key(|action| action.order())
    }

    /// Why a unit cannot take one of its actions now, whatever the target.
    pub fn ready(&self, unit: &Unit, action: &ActionInfo) -> Result<(), Refusal> {
        let cx = Context::new(self, unit);
        Refusal::unless(unit.is_standing(), "refusal-not-standing")?;
        if action.cost().paid_from(unit.ap()).is_none() {
            return Err(Refusal::new(Message::new("refusal-no-ap").number("needed", action.cost().least())));
        }
        if let Some(held) = self.conditions_on(unit).find(|held| held.hooks().forbids(&cx, action)) {
            return Err(Refusal::forbidden_by(held.label()));
        }
        action.code.ready(&cx)
    }

    /// The greatest distance at which a unit can aim an action, if it has such a limit.
    pub fn range(&self, unit: &Unit, action: &ActionInfo) -> Option<u32> {
        action.code.range(&Context::new(self, unit))
    }

    /// The greatest path cost that a unit covers with a walk.
    pub fn stride(&self, unit: &Unit, walk: &ActionInfo) -> u32 {
        let cx = Context::new(self, unit);
        walk.code.stride(&cx).unwrap_or_else(|| {
            let ends = self.targets(unit, walk).into_iter().filter_map(|target| cx.tile(target).ok());
            let furthest = ends.map(|end| end.distance(unit.at())).max().unwrap_or(0);
            furthest * u32::from(self.rules().step_costs().straight)
        })
    }

    /// Every target for which [`Self::plan`] gives a plan.
    pub fn targets(&self, unit: &Unit, action: &ActionInfo) -> Vec<Target> {
        if self.ready(unit, action).is_err() {
            return Vec::new();
        }
        let cx = Context::new(self, unit);
        action.code.targets(&cx).unwrap_or_else(|| {
            let candidates = self.candidates(&cx, action).into_iter();
            candidates.filter(|target| self.plan_when_ready(&cx, action, *target).is_ok()).collect()
        })
    }

    /// Every legal target with its plan.
    pub fn plans(&self, unit: &Unit, action: &ActionInfo) -> Vec<(Target, Plan)> {
        if self.ready(unit, action).is_err() {
            return Vec::new();
        }
        let cx = Context::new(self, unit);
        let candidates = action.code.targets(&cx).unwrap_or_else(|| self.candidates(&cx, action)).into_iter();
        candidates.filter_map(|target| Some((target, self.plan_when_ready(&cx, action, target).ok()?))).collect()
    }

    /// What one of a unit's actions would do to a target, as far as the side can tell.
    pub fn plan(&self, unit: &Unit, action: &ActionInfo, target: Target) -> Result<Plan, Refusal> {
        self.plan_via(unit, action, target, &[])
    }

    /// As [`Self::plan`], passing through waypoints on the way.
    pub fn plan_via(&self, unit: &Unit, action: &ActionInfo, target: Target, via: &[Tile]) -> Result<Plan, Refusal> {
        self.ready(unit, action)?;
        Refusal::unless(via.is_empty() || action.role() == Some(Role::Walk), "refusal-no-waypoints")?;
        self.plan_when_ready(&Context { waypoints: via, ..Context::new(self, unit) }, action, target)
    }

    fn candidates(&self, cx: &Context, action: &ActionInfo) -> Vec<Target> {
        match action.target_kind() {
            TargetKind::None => vec![Target::None],
            TargetKind::Tile => {
                let range = action.code.range(cx).unwrap_or(u32::MAX);
                self.field()
                    .tiles_within(cx.actor.at(), range.saturating_add(2 * u32::from(cx.actor.extent)))
                    .map(Target::Tile)
                    .collect()
            }
            kind => {
                let fitting = self.units().filter(|unit| suits(kind, cx.actor, unit).is_ok());
                fitting.map(|unit| Target::Unit(unit.id())).collect()
            }
        }
    }

    fn plan_when_ready(&self, cx: &Context, action: &ActionInfo, target: Target) -> Result<Plan, Refusal> {
        let cx = &Context { action: Some(action), ..*cx };
        match (action.target_kind(), target) {
            (TargetKind::None, _) => Refusal::unless(target == Target::None, "refusal-needs-no-target"),
            (TargetKind::Tile, Target::Tile(tile)) => Refusal::unless(self.field().contains(tile), "refusal-outside"),
            (TargetKind::Tile, Target::Facing(tile, _)) => {
                Refusal::unless(action.has_tag("faces"), "refusal-no-facing")
                    .and(Refusal::unless(self.field().contains(tile), "refusal-outside"))
            }
            (TargetKind::Tile, _) => Err(Refusal::new("refusal-needs-tile")),
            (kind, _) => {
                cx.unit(target).and_then(|unit| suits(kind, cx.actor, unit).and(self.is_exposed(unit, action)))
            }
        }?;
        let distance = cx.actor.distance_to(cx.tile(target)?);
        if let Some(range) = action.code.range(cx).filter(|range| distance > *range) {
            let message = Message::new("refusal-out-of-range").number("distance", distance).number("range", range);
            return Err(Refusal::new(message));
        }
        let mut plan = self.amended(cx, action.code.plan(cx, target)?)?;
        plan.ap = action.cost().paid_from(cx.actor.ap()).unwrap_or(0).min(plan.discount.unwrap_or(u32::MAX));
        let sound = self.validate(cx.actor, None, &plan).and_then(|()| self.validate_target(target, &plan));
        sound.map(|()| plan).map_err(|cause| Refusal::fault(action.id(), cause))
    }

    fn is_exposed(&self, unit: &Unit, action: &ActionInfo) -> Result<(), Refusal> {
        let shield = self.conditions_on(unit).find(|held| held.hooks().shields(&Context::new(self, unit), action));
        shield
            .map_or(Ok(()), |held| Err(Refusal::new(Message::new("refusal-shielded").message("reason", held.label()))))
    }

    /// A plan as the conditions on its actor change it.
    pub(super) fn amended(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        self.conditions_on(cx.actor).try_fold(plan, |plan, held| held.hooks().amend(cx, plan))
    }
}

fn suits(kind: TargetKind, actor: &Unit, unit: &Unit) -> Result<(), Refusal> {
    let friend = unit.side() == actor.side();
    match kind {
        TargetKind::Enemy => Refusal::unless(!friend && unit.is_standing(), "refusal-needs-enemy"),
        TargetKind::DownedAlly => Refusal::unless(friend && unit.state() == UnitState::Downed, "refusal-needs-downed"),
        _ => Refusal::unless(friend && unit.is_standing(), "refusal-needs-ally"),
    }
}
