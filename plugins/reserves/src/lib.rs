//! A sergeant calls for more men. Their place on the map's edge is shown a round before they come.

use bocage_kit::prelude::*;

const STOCK: &str = "calls";

action! {
    "call-reserves",
    struct Call {
        turns: u32,
        /// They come no nearer than this to a known enemy.
        clearance: u32,
    }
}

impl Action for Call {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let (view, sergeant, layout) = (cx.view(), cx.actor(), cx.field().layout());
        let enemies = view.standing(sergeant.side().opponent()).chain(view.last_seen().map(|(enemy, _)| enemy));
        let enemies: Vec<_> = enemies.map(Unit::at).collect();
        let mut place = None;
        cx.field().flood(&[sergeant.at()], |tile, _| {
            let is_on_edge = [(tile.x(), layout.width()), (tile.y(), layout.depth())]
                .iter()
                .any(|(at, size)| *at == 0 || *at + 1 == *size as i32);
            place = (is_on_edge && enemies.iter().all(|enemy| enemy.distance(tile) >= self.clearance)).then_some(tile);
            place.is_some()
        });
        let place = place.ok_or_else(|| Refusal::new("refusal-no-way-in"))?;
        Ok(Plan::new()
            .cue(Cue::clip("signal"))
            .cue(Cue::sound("whistle", sergeant.at()))
            .effect(Effect::change_stock(sergeant.id(), STOCK, -1))
            .effect(Effect::place_zone("reserves", Area::square(place, 0), self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(STOCK)
    }
}

zone! {
    "reserves",
    struct Reserves {
        class: String,
        men: usize,
    }
}

impl Condition for Reserves {
    /// Nobody comes to a sergeant who has fallen.
    fn on_zone(&self, view: &View, zone: &Zone, moment: Moment) -> Option<Plan> {
        let stands = zone.laid_by().and_then(|id| view.unit(id)).is_none_or(Unit::is_standing);
        let men = std::iter::repeat_n(Effect::spawn(&self.class, zone.centre()), self.men.min(8));
        (matches!(moment, Moment::Expired) && stands).then(|| men.fold(Plan::new(), Plan::effect))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
