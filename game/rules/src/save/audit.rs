//! Checks a battle that came from a file, so that every id and tile in it can be relied on.
//!
//! It asks only what play always keeps true, since a save that it refuses is a battle lost.

use super::SaveError;
use crate::{
    Battle, Class, Command, Cue, Event, Field, Holder, Item, Layout, Look, Prop, PropId, Report, Response, Rulebook,
    Side, Spot, Stat, Tile, Unit, UnitId, Zone,
    battle::{World, objective_kind, response_kind, trigger_kind},
};

type Verdict = Result<(), SaveError>;

pub(super) fn require(sound: bool, fault: &str) -> Verdict {
    if sound { Ok(()) } else { Err(SaveError::Unsound(fault.into())) }
}

fn installed<T, E>(found: Result<T, E>, kind: &'static str, id: &str) -> Verdict {
    found.map(drop).map_err(|_| SaveError::MissingPlugin { kind, id: format!("{id:.64}") })
}

pub(super) struct Audit<'a> {
    rules: &'a Rulebook,
    field: &'a Field,
}

impl<'a> Audit<'a> {
    pub fn new(rules: &'a Rulebook, field: &'a Field) -> Self {
        Self { rules, field }
    }

    pub fn layout(&self) -> Verdict {
        let layout = self.field.layout();
        for objective in &layout.objectives {
            installed(objective_kind(objective), "objective", &objective.kind)?;
            objective.prop.into_iter().try_for_each(|prop| self.prop(prop))?;
        }

        let mut looks = layout.props().filter_map(|(_, prop)| prop.look.as_deref()).chain(&layout.scenery);
        require(looks.all(Look::is_finite), "a model has no place")
    }

    pub fn placed(&self, id: PropId, prop: &Prop) -> Verdict {
        require(self.can_be_placed(id), "a prop is missing")?;
        require(prop.look.as_deref().is_none_or(Look::is_finite), "a model has no place")?;
        self.spot(prop.spot)
    }

    fn spot(&self, spot: Spot) -> Verdict {
        let (first, last) = spot.corners();
        self.tile(first).and(self.tile(last))
    }

    fn can_be_placed(&self, prop: PropId) -> bool {
        prop.0.checked_sub(self.field.layout().next_prop().0).is_some_and(|it| (it as usize) < Layout::MAX_PLACED_PROPS)
    }

    pub fn battle(&self, battle: &Battle) -> Verdict {
        let truth = &battle.truth;
        self.world(truth)?;
        require(truth.now.units.iter().all(Option::is_some), "a unit is missing")?;
        for (side, view) in Side::BOTH.into_iter().zip(&battle.views) {
            let (known, memory) = (&view.world, &view.memory);
            self.world(known)?;
            memory.noises.iter().try_for_each(|(tile, _)| self.tile(*tile))?;
            let clock = |world: &World| (world.now.turn, world.now.round, world.now.winner, world.now.difficulty);
            let real = |unit: &Unit| truth.unit(unit.id()).is_some_and(|real| real.side() == unit.side());
            let enemy = |id: &UnitId| known.unit(*id).is_some_and(|unit| unit.side() != side);
            let agrees = memory.side == side
                && memory.actors.iter().all(|actor| known.unit(*actor).is_some())
                && clock(known) == clock(truth)
                && known.now.assisted == truth.now.assisted
                && known.units().all(real)
                && truth.units().all(|unit| unit.side() != side || known.unit(unit.id()) == Some(unit))
                && memory.out_of_sight.iter().all(|(id, round)| enemy(id) && *round <= truth.now.round);
            require(agrees, "a side's knowledge does not fit the battle")?;
        }
        Ok(())
    }

    pub fn history(&self, history: &[(Command, Report)]) -> Verdict {
        for (command, report) in history {
            if let Command::Act { action, .. } = command {
                installed(self.rules.action(action), "action", action)?;
            }
            report.events.iter().try_for_each(|(_, event)| self.event(event))?;
        }
        Ok(())
    }

    fn world(&self, world: &World) -> Verdict {
        let now = &world.now;
        require(now.units.len() <= Layout::MAX_UNITS, "there are too many units")?;
        require(now.objectives.len() == self.field.layout().objectives.len(), "an objective is missing")?;
        for (index, unit) in now.units.iter().enumerate().filter_map(|(index, unit)| Some((index, unit.as_ref()?))) {
            require(unit.id().index() == index, "a unit has another's id")?;
            self.unit(unit)?;
        }
        require(now.script.triggers.len() <= Layout::MAX_TRIGGERS, "there are too many triggers")?;
        for trigger in &now.script.triggers {
            installed(trigger_kind(trigger), "trigger", &trigger.kind)?;
            trigger.conditions.iter().try_for_each(|it| installed(trigger_kind(&it.trigger()), "trigger", &it.kind))?;
            trigger.clauses().filter_map(|clause| clause.prop).try_for_each(|prop| self.prop(prop))?;
            for response in &trigger.responses {
                let Response::Other(clause) = response else { continue };
                installed(response_kind(clause), "response", &clause.kind)?;
                clause.zone.into_iter().try_for_each(|zone| self.spot(zone))?;
            }
        }
        now.logic.usable.iter().try_for_each(|(prop, _)| self.prop(*prop))?;
        require(now.script.reserves.len() <= Layout::MAX_UNITS, "there are too many units")?;
        now.script.reserves.iter().try_for_each(|spawn| self.unit(&world.recruit(spawn)))?;
        let is_reserve = |index: &u32| (*index as usize) < now.script.reserves.len();
        require(now.waiting.iter().all(is_reserve), "a reserve is missing")?;
        now.zones.iter().try_for_each(|zone| self.zone(zone))?;
        now.ground.iter().try_for_each(|(tile, items)| self.tile(*tile).and(self.items(items)))?;
        world
            .field
            .changed_props()
            .filter(|(prop, _)| !now.placed.contains_key(prop))
            .try_for_each(|(prop, _)| self.prop(prop))
    }

    fn event(&self, event: &Event) -> Verdict {
        require(event.unit().is_none_or(|unit| unit.index() < Layout::MAX_UNITS), "there are too many units")?;
        match event {
            Event::Acted { action, .. } => installed(self.rules.action(action), "action", action),
            Event::StatusApplied { status, .. } => installed(self.rules.status(status), "status", status),
            Event::Cued { cue: Cue::Clip { release, .. }, .. } => require(release.is_finite(), "a clip never ends"),
            Event::Cued { cue, .. } => cue.tiles().try_for_each(|tile| self.tile(tile)),
            Event::Shot { chance, .. } => require((0.0..=1.0).contains(chance), "a chance is not from 0 to 1"),
            Event::Stepped { to, .. } | Event::Displaced { to, .. } | Event::Heard { at: to } => self.tile(*to),
            Event::LampOut { index } => {
                require((*index as usize) < self.field.layout().lamps.len(), "a lamp is missing")
            }
            Event::Sent { to: zone, .. } | Event::PlaceShown { zone } => self.spot(*zone),
            Event::Appeared { unit } => self.unit(unit),
            Event::ItemsChanged { holder: Holder::Ground(tile), items } => self.tile(*tile).and(self.items(items)),
            Event::ItemsChanged { items, .. } => self.items(items),
            Event::ZonePlaced { zone } | Event::ZoneRemoved { zone } | Event::ZoneActed { zone } => self.zone(zone),
            Event::PropPlaced { prop, placed, .. } => self.placed(*prop, placed),
            Event::PropChanged { prop, .. } if self.can_be_placed(*prop) => Ok(()),
            Event::PropChanged { prop, .. } | Event::Credited { prop, .. } => self.prop(*prop),
            Event::ObjectiveRevealed { index, objective } => {
                let listed = self.field.layout().objectives.get(*index as usize);
                require(listed.is_some() && listed == objective.as_deref(), "an objective is missing")
            }
            Event::ObjectiveChanged { index, .. } => {
                require((*index as usize) < self.field.layout().objectives.len(), "an objective is missing")
            }
            _ => Ok(()),
        }
    }

    fn unit(&self, unit: &Unit) -> Verdict {
        unit.statuses().try_for_each(|(status, _)| installed(self.rules.status(status), "status", status))?;
        require(self.rules.class(unit.class()).is_ok(), "a unit is of no known class")?;
        let size = u32::from(self.rules.class(unit.class()).map_or(1, Class::size));
        let fits =
            if unit.is_aboard() { size == 1 && unit.size() <= Class::LARGEST.into() } else { unit.size() == size };
        require(fits, "a unit is not of its class's size")?;
        unit.perks().try_for_each(|perk| installed(self.rules.perk(perk), "perk", perk))?;
        require(unit.health() <= self.rules.own_stat(unit, Stat::HEALTH), "a unit has more than full health")?;
        unit.duty.patrol.iter().chain([&unit.at]).try_for_each(|tile| self.tile(*tile))?;
        unit.sent_to().into_iter().try_for_each(|goal| self.spot(goal))?;
        self.items(unit.items())
    }

    fn items(&self, items: &[Item]) -> Verdict {
        require(items.iter().all(|item| self.rules.item(item.kind()).is_ok()), "an item is of no known kind")
    }

    fn zone(&self, zone: &Zone) -> Verdict {
        installed(self.rules.zone(zone.kind()), "zone", zone.kind())?;
        zone.tiles.iter().chain([&zone.area.centre()]).try_for_each(|tile| self.tile(*tile))
    }

    fn prop(&self, prop: PropId) -> Verdict {
        require(self.field.layout().prop(prop).is_some(), "a prop is missing")
    }

    fn tile(&self, tile: Tile) -> Verdict {
        require(self.field.contains(tile), "something lies outside the field")
    }
}
