//! A mine that the enemy does not know of until he is beside it, or on it.

use bocage_kit::prelude::*;

const STOCK: &str = "mines";
const MINE: &str = "mine";

asset!("icons/minelayer.png");

action! {
    "lay-mine",
    struct LayMine {}
}

impl Action for LayMine {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        cx.require_beside(tile)?;
        let is_bare = cx.field().is_open(tile) && cx.view().standing_at(tile).is_none() && mine_at(cx, tile).is_none();
        Refusal::unless(is_bare && tile != cx.actor().at(), "refusal-needs-bare-ground")?;
        Ok(dig(tile).effect(Effect::change_stock(cx.actor().id(), STOCK, -1)).effect(Effect::place_zone(
            MINE,
            Area::square(tile, 0),
            Effect::FOR_GOOD,
        )))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(STOCK)
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(2)
    }
}

action! {
    "lift-mine",
    struct LiftMine {}
}

impl Action for LiftMine {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        cx.require_beside(tile)?;
        let mine = mine_at(cx, tile).ok_or_else(|| Refusal::new("refusal-no-mine"))?;
        Ok(dig(tile).effect(Effect::remove_zone(mine)))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(2)
    }
}

zone! {
    "mine",
    struct Mine {
        damage: u32,
        noise: u32,
    }
}

impl Condition for Mine {
    fn on_zone(&self, _: &View, mine: &Zone, moment: Moment) -> Option<Plan> {
        let spent = matches!(moment, Moment::Entered(_)).then(|| Plan::new().effect(Effect::remove_zone(mine)))?;
        Some(Blast::new(self.damage, 0, self.noise).on(spent, mine.centre()))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

fn mine_at<'a>(cx: &Context<'a>, tile: Tile) -> Option<&'a Zone> {
    cx.view().zones().iter().find(|zone| zone.kind() == MINE && zone.covers(tile))
}

fn dig(tile: Tile) -> Plan {
    Plan::new().cue(Cue::face(tile)).cue(Cue::clip("dig")).cue(Cue::sound("dig", tile))
}
