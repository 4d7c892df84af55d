//! A sniper marks a soldier one turn, and fires the next if the man is still there and still in sight.

use bocage_kit::prelude::*;

const MARKED: &str = "marked";
const PLACE: &str = "sniper-mark";
/// This turn, the target's, and the sniper's next.
const TURNS: u32 = 3;

action! { "mark", struct Mark {} }

impl Action for Mark {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        Refusal::unless(cx.view().sight_line(cx.actor(), enemy).is_some(), "refusal-no-sight")?;
        Refusal::unless(!enemy.has_status(MARKED), "refusal-already-marked")?;
        Ok(Plan::new()
            .cue(Cue::face(enemy.at()))
            .cue(Cue::clip("watch"))
            .cue(Cue::sound("sniper-mark", enemy.at()))
            .effect(Effect::place_zone(PLACE, Area::square(enemy.at(), 0), TURNS))
            .effect(Effect::apply_status(enemy.id(), MARKED, TURNS)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Gunshot::ready(cx)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        cx.weapon()?.range()
    }
}

action! {
    "snipe",
    struct Snipe {
        chance: f64,
    }
}

impl Action for Snipe {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        let own = marks(cx).find(|zone| zone.laid_by() == Some(cx.actor().id()) && zone.turns() == 1);
        let own = own.filter(|_| enemy.turns_of(MARKED) == Some(1) && !cx.actor().has_moved());
        let own = own.ok_or_else(|| Refusal::new("refusal-not-marked"))?;
        let shot = Gunshot::new().aim(Aim::default().term("term-marked", self.chance)).clip(Cue::clip("snipe"));
        Ok(shot.at(cx, enemy)?.effect(Effect::remove_zone(own)).effect(Effect::remove_status(enemy.id(), MARKED)))
    }
}

status! {
    "marked",
    struct Marked {
        /// The distance from where he was marked at which he is clear.
        escape: u32,
    }
}

impl Condition for Marked {
    fn lasts(&self, cx: &Context) -> bool {
        let here = cx.actor().at();
        let still_aims = |zone: &Zone| {
            let sniper = zone.laid_by().and_then(|id| cx.view().unit(id));
            sniper.is_none_or(|sniper| sniper.is_standing() && cx.view().sight_line(sniper, cx.actor()).is_some())
        };
        marks(cx).any(|it| {
            it.owner() != Some(cx.actor().side()) && it.centre().distance(here) < self.escape && still_aims(it)
        })
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

// It only keeps the place. The status is what is shown, since that ends as soon as the aim is lost.
zone! { "sniper-mark", struct Place {} }

impl Condition for Place {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

fn marks<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Zone> {
    cx.view().zones().iter().filter(|zone| zone.kind() == PLACE)
}
