//! A strike called by radio. Its tiles are marked for both sides to see, and are hit a turn later.

use bocage_kit::prelude::*;

const WAITING: &str = "mortar-reloading";
const SHELLFALL: &str = "shellfall";
const MOST_SHELLS: usize = 16;

action! {
    "mortar",
    struct Call {
        range: u32,
        radius: u8,
        /// Until the shell lands.
        turns: u32,
        /// Until the next call.
        wait: u32,
        /// The prefab of the gun. Where a level has any, one must still stand.
        gun: String,
    }
}

impl Action for Call {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (caller, tile) = (cx.actor(), cx.tile(target)?);
        cx.require_sight(tile)?;
        Refusal::unless(cx.field().is_surface(tile) && cx.field().is_under_sky(tile), "refusal-no-landing")?;
        Ok(Plan::new()
            .cue(Cue::face(tile))
            .cue(Cue::clip("signal"))
            .cue(Cue::sound("radio", caller.at()))
            .effect(Effect::apply_status(caller.id(), WAITING, self.wait))
            .effect(Effect::place_zone(SHELLFALL, Area::square(tile, self.radius), self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(!cx.actor().has_status(WAITING), "refusal-mortar-reloading")?;
        let (field, file) = (cx.field(), format!("/{}.rgs", self.gun));
        let is_gun = |prop: &Prop| prop.look.as_ref().is_some_and(|look| look.prefab.ends_with(&file));
        let guns = field.layout().props().filter(|(_, prop)| prop.destructible && is_gun(prop));
        let stands = guns.map(|(id, _)| field.prop_state(id) != PropState::Destroyed).max();
        Refusal::unless(stands.unwrap_or(true), "refusal-mortar-destroyed")
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}

status! {
    "mortar-reloading",
    struct Reloading {}
}

impl Condition for Reloading {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

zone! {
    "shellfall",
    struct Shellfall {
        damage: u32,
        round_share: f64,
        cover_share: f64,
        noise: u32,
    }
}

impl Condition for Shellfall {
    fn on_zone(&self, _: &View, zone: &Zone, moment: Moment) -> Option<Plan> {
        let whistle =
            matches!(moment, Moment::Expired).then(|| Plan::new().cue(Cue::sound("incoming", zone.centre())))?;
        let shell = Blast::new(self.damage, zone.area().radius(), self.noise);
        Some(shell.fading(self.round_share, self.cover_share).on(whistle, zone.centre()))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

response! {
    "shell",
    /// Marks a zone for a side's guns. The shells land once the other side has had a whole turn to leave it.
    struct Shell {}
}

impl ResponseKind for Shell {
    fn respond(&self, response: &Clause, facts: &Facts) -> Vec<Consequence> {
        let Some((caller, zone)) = facts.members(None, response.side).last().zip(response.zone) else {
            return Vec::new();
        };
        let (first, turns) =
            (zone.tiles().next().unwrap_or_default(), if facts.turn() == response.side { 2 } else { 3 });
        // The first of each block of three by three, and then its middle if the zone has that.
        let blocks = zone.tiles().filter(|tile| (tile.x() - first.x()) % 3 == 0 && (tile.y() - first.y()) % 3 == 0);
        let inward = |tile: Tile, dx, dy| Some(tile.offset(dx, dy)).filter(|it| zone.contains(*it)).unwrap_or(tile);
        let aims = blocks.take(MOST_SHELLS).map(|tile| inward(inward(tile, 1, 0), 0, 1));
        let shells = aims.map(|tile| Effect::place_zone(SHELLFALL, Area::square(tile, 1), turns));
        vec![Consequence::Plan(caller.id(), shells.fold(Plan::new(), Plan::effect))]
    }

    fn check(&self, response: &Clause, layout: &Layout, rules: &Rulebook) -> Result<(), &'static str> {
        rules.zone(SHELLFALL).map_err(|_| "a rule set that has mortars")?;
        let caller = layout.spawns.iter().find(|spawn| spawn.side == response.side && !spawn.reserve);
        caller.and(response.zone).map(drop).ok_or("a zone, and a unit of its side on the field")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Zone]
    }
}
