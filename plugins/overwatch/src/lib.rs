//! Holds one shot for the first enemy seen moving during the enemy's turn. A weapon tagged `sweeps` watches the
//! quarter that its bearer faces, and fires once at everyone who moves in it. Under some rules it lets the calm pass,
//! and joins in when a friend takes them by surprise.

use bocage_kit::prelude::*;

const ACTION: &str = "overwatch";
const STATUS: &str = "overwatch";

action! {
    "overwatch",
    struct Overwatch {
        turns: u32,
    }
}

impl Action for Overwatch {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let watcher = cx.actor();
        let enemies = cx.view().standing(watcher.side().opponent()).map(Unit::at);
        let nearest = enemies.min_by_key(|tile| tile.distance(watcher.at()));
        Ok(watch(cx, nearest.filter(|_| arc(cx).is_none()), self.turns))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        ready(cx)
    }
}

action! {
    "watch-arc",
    struct WatchArc {
        turns: u32,
    }
}

impl Action for WatchArc {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        Ok(watch(cx, Some(cx.tile(target)?), self.turns))
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(cx.view().stat(cx.actor(), Stat::SIGHT))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        ready(cx)
    }
}

fn ready(cx: &Context) -> Result<(), Refusal> {
    Refusal::unless(!cx.actor().has_status(STATUS), "refusal-already-watching")?;
    Gunshot::ready(cx)
}

fn watch(cx: &Context, toward: Option<Tile>, turns: u32) -> Plan {
    let turn = toward.map_or_else(Plan::new, |tile| Plan::new().cue(Cue::face(tile)));
    turn.cue(Cue::clip("watch")).effect(Effect::apply_status(cx.actor().id(), STATUS, turns))
}

fn arc(cx: &Context) -> Option<Area> {
    let range = cx.weapon().filter(|weapon| weapon.has_tag("sweeps"))?.range()?;
    let at = cx.actor().at();
    Some(Area::quarter(at, at.toward(cx.actor().facing()), range.try_into().unwrap_or(u8::MAX)))
}

status! {
    "overwatch",
    struct Watching {
        /// For a weapon that states none, and the most for any.
        range: u32,
        /// Added to the chance to hit.
        chance: f64,
        least_chance: f64,
        waits_in_ambush: bool,
    }
}

impl Condition for Watching {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let (watcher, mover) = (cx.actor(), cx.view().unit(event.unit()?)?);
        let draws_fire = match event {
            Event::Stepped { .. } => mover.side() == cx.view().turn() && !(self.waits_in_ambush && mover.is_calm()),
            Event::Surprised { .. } => self.waits_in_ambush,
            _ => false,
        };
        let is_prey = draws_fire && mover.side() != watcher.side() && mover.is_standing();
        let is_outside = |arc| watcher.has_shot_at(mover.id()) || !cx.view().area_catches(arc, mover);
        if !is_prey || watcher.distance(mover) > Gunshot::range(cx, self.range) || arc(cx).is_some_and(is_outside) {
            return None;
        }
        // The shot is not spent on armour that it cannot hurt.
        cx.weapon().filter(|weapon| !mover.is_vehicle() || cx.view().damage(watcher, mover, weapon.damage()) > 0)?;
        let shot = Gunshot::new().aim(Aim::default().term("term-overwatch", self.chance)).at(cx, mover).ok()?;
        shot.chance().filter(|chance| chance.value() >= self.least_chance)?;
        Some(if arc(cx).is_some() { shot } else { shot.effect(Effect::remove_status(watcher.id(), STATUS)) })
    }

    fn marks(&self, cx: &Context) -> Option<Area> {
        arc(cx)
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(self.range)
    }

    /// The watcher must keep a loaded weapon in hand that he could have taken up the watch with.
    fn lasts(&self, cx: &Context) -> bool {
        cx.view().actions(cx.actor()).any(|action| action.id() == ACTION) && Gunshot::ready(cx).is_ok()
    }
}
