//! Checks a battle that came from a file, so that every id and tile in it can be relied on.
//!
//! It asks only what play always keeps true, since a save that it refuses is a battle lost.

use super::SaveError;
use crate::{
    Battle, Command, Cue, Event, Field, Holder, Item, Layout, Look, PropId, Report, Rulebook, Side, Tile, Unit, UnitId,
    Zone,
    battle::{World, objective_kind, trigger_kind},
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
            installed(objective_kind(&objective.kind), "objective", &objective.kind)?;
            objective.prop.into_iter().try_for_each(|prop| self.prop(prop))?;
        }
        let finite = |look: &Look| look.position.iter().chain(&look.rotation).chain(&look.scale).all(|n| n.is_finite());
        let mut looks = layout.props().filter_map(|(_, prop)| prop.look.as_deref()).chain(&layout.scenery);
        require(looks.all(finite), "a model has no place")
    }

    pub fn battle(&self, battle: &Battle) -> Verdict {
        let truth = &battle.truth;
        self.world(truth)?;
        require(truth.now.units.iter().all(Option::is_some), "a unit is missing")?;
        for (side, view) in Side::BOTH.into_iter().zip(&battle.views) {
            let (known, memory) = (&view.world, &view.memory);
            self.world(known)?;
            let clock = |world: &World| (world.now.turn, world.now.round, world.now.winner, world.now.difficulty);
            let real = |unit: &Unit| truth.unit(unit.id()).is_some_and(|real| real.side() == unit.side());
            let enemy = |id: &UnitId| known.unit(*id).is_some_and(|unit| unit.side() != side);
            let agrees = memory.side == side
                && memory.actors.iter().all(|actor| known.unit(*actor).is_some())
                && clock(known) == clock(truth)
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
            installed(trigger_kind(&trigger.kind), "trigger", &trigger.kind)?;
        }
        require(now.script.reserves.len() <= Layout::MAX_UNITS, "there are too many units")?;
        now.script.reserves.iter().try_for_each(|spawn| self.unit(&world.recruit(spawn)))?;
        let is_reserve = |index: &u32| (*index as usize) < now.script.reserves.len();
        require(now.waiting.iter().all(is_reserve), "a reserve is missing")?;
        now.zones.iter().try_for_each(|zone| self.zone(zone))?;
        now.ground.iter().try_for_each(|(tile, items)| self.tile(*tile).and(self.items(items)))?;
        world.field.changed_props().try_for_each(|(prop, _)| self.prop(prop))
    }

    fn event(&self, event: &Event) -> Verdict {
        require(event.unit().is_none_or(|unit| unit.index() < Layout::MAX_UNITS), "there are too many units")?;
        match event {
            Event::Acted { action, .. } => installed(self.rules.action(action), "action", action),
            Event::StatusApplied { status, .. } => installed(self.rules.status(status), "status", status),
            Event::Cued { cue: Cue::Clip { release, .. }, .. } => require(release.is_finite(), "a clip never ends"),
            Event::Cued { cue, .. } => cue.tiles().try_for_each(|tile| self.tile(tile)),
            Event::Shot { chance, .. } => require((0.0..=1.0).contains(chance), "a chance is not from 0 to 1"),
            Event::Stepped { to, .. } | Event::Displaced { to, .. } => self.tile(*to),
            Event::Appeared { unit } => self.unit(unit),
            Event::ItemsChanged { holder: Holder::Ground(tile), items } => self.tile(*tile).and(self.items(items)),
            Event::ItemsChanged { items, .. } => self.items(items),
            Event::ZonePlaced { zone } => self.zone(zone),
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
        require(unit.health() <= self.rules.full_health(), "a unit has more than full health")?;
        unit.duty.patrol.iter().chain([&unit.at]).try_for_each(|tile| self.tile(*tile))?;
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
