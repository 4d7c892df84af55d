//! A tank's gun. Men get a turn's warning of it, and vehicles none.

use bocage_kit::prelude::*;

const MARK: &str = "cannon-mark";
const LAID: &str = "gun-laid";

action! {
    "cannon",
    struct Cannon {
        range: u32,
        /// Until it fires on marked ground.
        turns: u32,
        /// Of a shell that is fired at once. The mark has its own.
        damage: u32,
        radius: u8,
        round_share: f64,
        cover_share: f64,
        noise: u32,
    }
}

impl Action for Cannon {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (tank, tile) = (cx.actor(), cx.tile(target)?);
        Refusal::unless(!tank.covers(tile), "refusal-own-hull")?;
        cx.require_sight(tile)?;
        if cx.view().standing_at(tile).is_some_and(Unit::is_vehicle) {
            let shell = Blast::new(self.damage, self.radius, self.noise).fading(self.round_share, self.cover_share);
            return shell.after(fire(tank, tile), cx, tile);
        }
        Refusal::unless(cx.field().is_surface(tile), "refusal-no-landing")?;
        Ok(Plan::new()
            .cue(Cue::face(tile))
            .cue(Cue::sound("hatch", tank.at()))
            .effect(Effect::apply_status(tank.id(), LAID, self.turns))
            .effect(Effect::place_zone(MARK, Area::square(tile, self.radius), self.turns)))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}

fn fire(tank: &Unit, tile: Tile) -> Plan {
    let from = tank.nearest_tile(tile);
    Plan::new()
        .cue(Cue::face(tile))
        .cue(Cue::clip_releasing_at("cannon", 0.0))
        .cue(Cue::sound("cannon", from))
        .cue(Cue::particles("cannon-flash", from))
        .cue(Cue::straight("shell", from, tile))
}

zone! {
    "cannon-mark",
    struct Mark {
        damage: u32,
        round_share: f64,
        cover_share: f64,
        noise: u32,
    }
}

impl Condition for Mark {
    fn on_zone(&self, view: &View, mark: &Zone, moment: Moment) -> Option<Plan> {
        let tank = mark.laid_by().and_then(|id| view.unit(id));
        (matches!(moment, Moment::Expired) && tank.is_none_or(Unit::is_standing)).then_some(())?;
        let shell =
            Blast::new(self.damage, mark.area().radius(), self.noise).fading(self.round_share, self.cover_share);
        Some(shell.on(tank.map_or_else(Plan::new, |tank| fire(tank, mark.centre())), mark.centre()))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! { "gun-laid", struct Laid {} }

impl Condition for Laid {
    /// The mark goes with the tank.
    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let is_own = |zone: &&Zone| zone.kind() == MARK && zone.laid_by() == Some(cx.actor().id());
        let mark = cx.view().zones().iter().find(is_own).filter(|_| matches!(moment, Moment::Fell))?;
        Some(Plan::new().effect(Effect::remove_zone(mark)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
