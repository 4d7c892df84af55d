//! The shots that the dice have decided, with what hung on each.

use super::{Battle, Command, Event, Game, Unit, View};
use crate::{Effect, Plan, Side, Strike, Who};

/// One roll to hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Roll {
    /// The round in which it was rolled.
    pub round: u32,
    /// The shooter's side.
    pub side: Side,
    /// The chance that was rolled against.
    pub chance: f64,
    /// Whether it hit.
    pub hit: bool,
    /// The health that a hit takes, whether or not this one did.
    pub damage: u32,
}

impl Game {
    /// Every roll to hit so far, in order.
    pub fn rolls(&self) -> Vec<Roll> {
        let (mut battle, mut rolls) = (self.start().clone(), Vec::new());
        for (command, report) in self.history() {
            let ordered = ordered(&battle, command);
            for (audience, event) in &report.events {
                if let Event::Shot { shooter, target, chance, hit } = *event
                    && let Some((shooter, target)) = battle.unit(shooter).zip(battle.unit(target))
                {
                    let plan = ordered.as_ref().filter(|_| shooter.side() == battle.turn());
                    let damage = at_stake(battle.view(shooter.side()), shooter, target, plan).min(target.health());
                    rolls.push(Roll { round: battle.round(), side: shooter.side(), chance, hit, damage });
                }
                battle.apply(*audience, event);
            }
        }
        rolls
    }

    /// A new game that starts where this one stood after so many commands, with other dice.
    pub fn practice(&self, commands: usize, seed: u64) -> Self {
        let mut past = Self::new(self.start().clone());
        self.history.iter().take(commands).for_each(|(command, report)| past.repeat(command.clone(), report.clone()));
        let mut battle = past.battle().clone();
        battle.reseed(seed);
        battle.recall_all(&battle.clone(), &[]);
        let mut game = Self::new(battle);
        game.seats.clone_from(&self.seats);
        game
    }

    /// Whether it began in the middle of a battle.
    pub fn is_practice(&self) -> bool {
        let start = self.start();
        start.round() > 1 || start.turn() != Side::Allies || !start.view(Side::Allies).actors().is_empty()
    }
}

/// The action and the plan of a command that is aimed at a unit.
fn ordered<'a>(battle: &Battle, command: &'a Command) -> Option<(&'a str, Plan)> {
    let Command::Act { unit, action, target: target @ crate::Target::Unit(_), .. } = command else { return None };
    let view = battle.view(battle.turn());
    Some((action, view.plan(view.unit(*unit)?, view.rules().action(action).ok()?, *target).ok()?))
}

/// A shot that nobody ordered, as from overwatch, is taken to do what the weapon does.
fn at_stake(view: &View, shooter: &Unit, target: &Unit, ordered: Option<&(&str, Plan)>) -> u32 {
    let planned = ordered.and_then(|(cause, plan)| {
        let stage = plan.stages().find(|stage| stage.chance().is_some_and(|it| it.target() == target.id()))?;
        let amounts = stage.branches().next()?.1.effects().iter().map(|effect| match effect {
            Effect::Damage { who: Who::Unit(id), amount, .. } if *id == target.id() => {
                view.damage_by(&Strike::new(Some(shooter), cause, effect), target, *amount)
            }
            _ => 0,
        });
        Some(amounts.fold(0, u32::saturating_add))
    });
    let weapon =
        || view.rules().item(shooter.weapon()?.kind()).ok().map(|it| view.damage(shooter, target, it.damage()));
    planned.or_else(weapon).unwrap_or(0)
}
