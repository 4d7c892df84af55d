//! Gives a neighbour a spare weapon or, failing that, the supply that he is shortest of.

use bocage_kit::prelude::*;

action! {
    "hand-over",
    struct HandOver {}
}

impl Action for HandOver {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (giver, taker) = (cx.actor(), cx.unit(target)?);
        Refusal::unless(giver.id() != taker.id(), "refusal-needs-neighbour")?;
        cx.require_beside(taker.at())?;
        let effects = spare_item(cx, taker).or_else(|| supply(cx, taker));
        let effects = effects.ok_or_else(|| Refusal::new("refusal-nothing-to-hand"))?;
        let plan =
            Plan::new().cue(Cue::face(taker.at())).cue(Cue::clip("interact")).cue(Cue::sound("rustle", giver.at()));
        Ok(effects.into_iter().fold(plan, Plan::effect))
    }
}

fn give(cx: &Context, kind: &str, taker: &Unit) -> Effect {
    Effect::move_item(kind, Holder::Unit(cx.actor().id()), Holder::Unit(taker.id()))
}

fn spare_item(cx: &Context, taker: &Unit) -> Option<Vec<Effect>> {
    let (giver, hands) = (cx.actor(), Holder::Unit(cx.actor().id()));
    let in_hand = |item: &Item| giver.weapon().is_some_and(|held| std::ptr::eq(held, item));
    let spare = giver.items().iter().find(|item| !in_hand(item))?;
    // The first of a kind is the one that moves, so a twin in hand goes behind the spare beforehand.
    let twin = giver.weapon().filter(|held| held.kind() == spare.kind());
    let slung = twin.map(|held| Effect::move_item(held.kind(), hands, hands));
    let has_room = taker.items().len() < cx.view().rules().carried_items();
    has_room.then(|| slung.into_iter().chain([give(cx, spare.kind(), taker)]).collect())
}

fn supply(cx: &Context, taker: &Unit) -> Option<Vec<Effect>> {
    let wanted = cx.actor().stocks().filter(|(stock, amount)| *amount > 0 && cx.view().has_use_for(taker, stock));
    let supplies = wanted.filter_map(|(stock, _)| Some((taker.stock(stock), cx.view().rules().supply_of(stock)?)));
    supplies.min().map(|(_, kind)| vec![give(cx, kind, taker)])
}
