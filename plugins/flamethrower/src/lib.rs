//! A weapon, and a class to carry it, that burns a cone of ground whatever the cover, and leaves it alight.

use bocage_kit::prelude::*;

action! {
    "flame",
    struct Flame {
        range: u8,
        damage: u32,
        turns: u32,
    }
}

impl Action for Flame {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (from, toward) = (cx.actor().at(), cx.tile(target)?);
        let cone = Area::cone(from, toward, self.range);
        Refusal::unless(cx.field().is_surface(toward) && cx.field().area_reaches(cone, toward), "refusal-no-landing")?;
        let jet = Plan::new().cue(Cue::face(toward)).cue(Cue::clip("launch")).cue(Cue::sound("flame", from));
        let flames = cx.field().area_tiles(cone).filter(|tile| cx.field().is_surface(*tile));
        Ok(flames
            .fold(jet, |plan, tile| plan.cue(Cue::particles("flame", tile)))
            .effect(Effect::change_stock(cx.actor().id(), Item::AMMO, -1))
            .effect(Effect::damage(cone, self.damage))
            .effect(Effect::place_zone("fire", cone, self.turns))
            .effect(Effect::noise(from, cx.weapon().map_or(0, |weapon| weapon.noise()))))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(Item::AMMO)
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range.into())
    }
}

zone! {
    "fire",
    struct Fire {
        damage: u32,
    }
}

impl Condition for Fire {
    fn on_zone(&self, _: &View, fire: &Zone, moment: Moment) -> Option<Plan> {
        let burnt: Who = match moment {
            Moment::Entered(unit) => unit.id().into(),
            Moment::Expired => fire.area().into(),
            _ => return None,
        };
        Some(Plan::new().effect(Effect::damage(burnt, self.damage)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
