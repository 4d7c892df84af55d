//! Plays orders out in a model of the battle, with the enemy's reply, and says what came of them.

use crate::{
    board::Board,
    brain::{Brain, PlanKeys},
    choice::Mind,
};
use bocage_rules::{Battle, Command, Event, Item, ObjectiveState, Side, Unit, UnitId, UnitState};

/// The choices that a unit makes in a turn of a play-out.
const MOST_CHOICES: usize = 3;
/// The units of a side that act in one, the nearest to the squad first.
const MOST_ACTORS: usize = 12;
/// What a downed man is worth, as a share of a life.
const DOWNED: f64 = 0.35;

/// What a side gains, in points of health. Each part is above 0 where it is good for that side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    pub own: f64,
    pub enemy: f64,
    pub objectives: f64,
}

impl Gain {
    pub fn total(self) -> f64 {
        self.own + self.enemy + self.objectives
    }

    /// This, and so many times another.
    pub fn plus(self, times: f64, other: Self) -> Self {
        Self {
            own: self.own + times * other.own,
            enemy: self.enemy + times * other.enemy,
            objectives: self.objectives + times * other.objectives,
        }
    }
}

/// One side's orders for the rest of a turn, or the first of them.
pub struct Attempt<'a> {
    pub commands: &'a [Command],
    /// Who then uses the action points that he has left, and by which brain.
    pub squad: &'a [UnitId],
    pub stance: &'a Brain,
    /// What is done after that.
    pub last: &'a [Command],
}

pub struct PlayOut<'a> {
    model: Battle,
    brain: &'a Brain,
    keys: &'a PlanKeys,
    side: Side,
    /// What the dice have given the side beyond the odds. Taking it off leaves the mean as it is, with far less noise.
    luck: Gain,
}

impl<'a> PlayOut<'a> {
    pub fn run(model: &Battle, brain: &'a Brain, keys: &'a PlanKeys, attempt: &Attempt) -> Gain {
        let mut it = Self { model: model.clone(), brain, keys, side: model.turn(), luck: Gain::default() };
        let (mut before, mut weight) = (it.standing(), 1.0);
        let mut gain;
        attempt.commands.iter().all(|command| it.execute(command) != Some(true));
        it.play(attempt.squad, attempt.stance);
        attempt.last.iter().for_each(|command| _ = it.execute(command));
        let now = it.standing();
        (gain, before) = (now.plus(-1.0, before), now);
        for turn in 0..keys.turns.max(1) {
            it.execute(&Command::EndTurn);
            let brain = if it.model.turn() == it.side { it.brain } else { it.brain.reply() };
            it.play(&it.actors(attempt.squad), brain);
            // A zone that is held counts as the holder's turn begins.
            if turn + 1 >= keys.turns {
                it.execute(&Command::EndTurn);
            }
            let now = it.standing();
            let (change, share) = (now.plus(-1.0, before), if turn + 1 >= keys.turns { keys.last_word } else { 1.0 });
            gain = gain.plus(weight, Gain { own: change.own * share, enemy: change.enemy * share, ..change });
            (before, weight) = (now, weight * keys.discount);
        }
        gain
    }

    /// None if the command is refused. Otherwise, whether it brought an enemy into sight.
    fn execute(&mut self, command: &Command) -> Option<bool> {
        let (mover, shots) = (self.model.turn(), |event: &&Event| matches!(event, Event::Shot { .. }));
        let report = self.model.execute(command).ok()?;
        for (place, shot) in report.events().enumerate().filter(|(_, event)| shots(event)) {
            let Event::Shot { shooter, target, chance, hit, .. } = shot else { continue };
            let Some((shooter, target)) = self.model.unit(*shooter).zip(self.model.unit(*target)) else { continue };
            let lost_since = report.events().skip(place).map(|event| match event {
                Event::Damaged { unit, amount, .. } if *unit == target.id() => *amount,
                _ => 0,
            });
            let health = target.health().saturating_add(lost_since.sum());
            let weapon = shooter.weapon().and_then(|it| self.model.rules().item(it.kind()).ok());
            let damage = weapon.filter(|_| !target.is_vehicle()).map_or(0, |it| it.damage());
            let stake = f64::from(damage.min(health)) + if damage >= health { self.keys.life } else { 0.0 };
            let luck = (f64::from(*hit) - chance) * stake;
            if target.side() == self.side { self.luck.own -= luck } else { self.luck.enemy += luck }
        }
        Some(report.told(mover).any(|it| matches!(it, Event::Appeared { unit, .. } if unit.is_standing())))
    }

    fn actors(&self, squad: &[UnitId]) -> Vec<UnitId> {
        let mut units: Vec<_> = self.model.view(self.model.turn()).standing(self.model.turn()).collect();
        if units.len() > MOST_ACTORS {
            let squad = || squad.iter().filter_map(|id| self.model.unit(*id));
            units.sort_by_cached_key(|unit| squad().map(|member| member.distance(unit)).min());
        }
        units.into_iter().take(MOST_ACTORS).map(Unit::id).collect()
    }

    /// Each unit in turn does what the brain likes best.
    fn play(&mut self, units: &[UnitId], brain: &Brain) {
        for id in units {
            for _ in 0..MOST_CHOICES {
                let commands = self.choose(*id, brain);
                let mut results = commands.iter().map(|command| self.execute(command));
                if commands.is_empty() || results.find(|it| *it != Some(false)) == Some(None) {
                    break;
                }
            }
        }
    }

    fn choose(&self, id: UnitId, brain: &Brain) -> Vec<Command> {
        let view = self.model.view(self.model.turn());
        let unit = view.unit(id).filter(|unit| unit.is_standing() && unit.ap() > 0 && view.winner().is_none());
        let Some(unit) = unit else { return Vec::new() };
        let board = Board::new(view);
        let mind = Mind::new(&board, brain, unit).hasty();
        let choices = mind.choices();
        mind.select(&choices).map_or_else(Vec::new, |index| choices[index].commands(&mind).collect())
    }

    fn standing(&self) -> Gain {
        let worth = |side| self.model.units().filter(|it| it.side() == side).map(|it| self.worth(it)).sum::<f64>();
        let sign = |side: Side| if side == self.side { 1.0 } else { -1.0 };
        let objectives = self.model.view(self.side).objectives().map(|(objective, progress)| {
            sign(objective.side)
                * match progress.standing() {
                    // The model has only some of the enemy, so being rid of those is no objective done.
                    _ if objective.prop.is_none() && objective.zone.is_none() => 0.0,
                    ObjectiveState::Done => 1.0,
                    ObjectiveState::Impossible => -1.0,
                    _ if objective.rounds > 0 => f64::from(progress.count()) / f64::from(objective.rounds),
                    _ => 0.0,
                }
        });
        let is_left = |side| self.model.units().any(|unit| unit.side() == side && unit.is_standing());
        let winner = self.model.winner().filter(|winner| is_left(winner.opponent()));
        let objectives = objectives.sum::<f64>() * self.keys.objective + winner.map_or(0.0, sign) * self.keys.victory;
        Gain { own: worth(self.side), enemy: -worth(self.side.opponent()), objectives }.plus(-1.0, self.luck)
    }

    fn worth(&self, unit: &Unit) -> f64 {
        let stocks: f64 = unit.stocks().filter(|(id, _)| *id != Item::AMMO).map(|(_, count)| f64::from(count)).sum();
        let statuses = unit.statuses().filter_map(|(id, _)| self.model.rules().status(id).ok()).map(|it| it.worth());
        match unit.state() {
            UnitState::Standing | UnitState::Withdrawn => {
                self.keys.life + f64::from(unit.health()) + stocks * self.keys.stock + statuses.sum::<f64>()
            }
            UnitState::Downed => self.keys.life * DOWNED,
            _ => 0.0,
        }
    }
}
