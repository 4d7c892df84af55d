use bocage_rules::{Context, Effect, Holder, Item, Plan, Refusal, Tile};

/// Taking what lies on a tile within reach: every supply that the actor has a use for, and one item
/// if there is room. With no room and no such supply, a weapon is exchanged for the one in hand.
#[derive(Clone, Copy, Debug)]
pub struct Salvage {
    tile: Tile,
}

impl Salvage {
    /// The taking of what lies on a tile.
    pub fn at(tile: Tile) -> Self {
        Self { tile }
    }

    /// Ends a plan with it. Refuses when nothing would be taken.
    pub fn after(self, plan: Plan, cx: &Context) -> Result<Plan, Refusal> {
        let effects = self.effects(cx);
        Refusal::unless(!effects.is_empty() && cx.require_beside(self.tile).is_ok(), "refusal-nothing-to-take")?;
        Ok(effects.into_iter().fold(plan, Plan::effect))
    }

    fn effects(self, cx: &Context) -> Vec<Effect> {
        let (view, actor) = (cx.view(), cx.actor());
        let (ground, hands) = (Holder::Ground(self.tile), Holder::Unit(actor.id()));
        let stock = |item: &Item| view.rules().item(item.kind()).ok()?.stock();
        let take = |item: &Item| Effect::move_item(item.kind(), ground, hands);
        let heap = || view.items(ground).iter();

        let supplies = heap().filter(|item| stock(item).is_some_and(|stock| view.has_use_for(actor, stock)));
        let has_room = actor.items().len() < view.rules().carried_items();
        let taken: Vec<_> = supplies.chain(heap().find(|item| has_room && stock(item).is_none())).map(take).collect();
        match (heap().find(|item| item.ammo().is_some()), actor.weapon()) {
            (Some(found), Some(held)) if taken.is_empty() => {
                // The other weapons go behind the new one, which leaves it in hand.
                let others = actor.items().iter().filter(|item| item.ammo().is_some()).skip(1);
                let stowed = others.map(|item| Effect::move_item(item.kind(), hands, hands));
                [Effect::move_item(held.kind(), hands, ground), take(found)].into_iter().chain(stowed).collect()
            }
            _ => taken,
        }
    }
}
