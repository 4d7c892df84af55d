//! Many battles between two captains, with no window.

mod share;
mod shots;
mod summary;

pub use share::Share;
pub use shots::Shots;
pub use summary::Summary;

use crate::{brain::BrainError, captain::Captain, dice};
use bocage_rules::{Battle, BrainFault, Command, Game, Side};
use rand::RngCore;
use rayon::prelude::*;
use std::time::Duration;
use summary::Record;
use web_time::Instant;

/// One battle's start and a captain for each side.
pub struct Simulation {
    start: Battle,
    captains: [Captain; 2],
}

impl Simulation {
    /// Fails if a unit would need a brain that is missing or faulty.
    pub fn new(start: Battle, allies: Captain, axis: Captain) -> Result<Self, BrainError> {
        let captains = [allies, axis];
        Side::BOTH.into_iter().zip(&captains).try_for_each(|(side, captain)| captain.check(start.view(side)))?;
        Ok(Self { start, captains })
    }

    /// Fights so many battles on rayon's threads, each with dice of its own, and calls `on_battle`
    /// after each. Timings aside, the summary is the same for any number of threads.
    pub fn run(&self, games: u32, seed: u64, on_battle: impl Fn() + Sync) -> Summary {
        let began = Instant::now();
        let records = (0..games).into_par_iter().map(|game| {
            let record = self.fight(dice::dice(seed, game.into()).next_u64());
            on_battle();
            record
        });
        records.reduce(Record::default, Record::and).summarise(began.elapsed())
    }

    /// One battle with the dice of a seed, kept whole so that it can be studied or watched.
    pub fn game(&self, seed: u64) -> Game {
        let (mut battle, mut captains, mut given) = (self.start.clone(), self.captains.clone(), 0);
        battle.reseed(seed);
        let (limit, mut game) = (battle.rules().round_limit(), Game::new(battle));
        while game.battle().winner().is_none() && game.battle().round() <= limit {
            let side = game.battle().turn();
            let command = BrainFault::guard(&mut captains[side as usize], game.battle(), given);
            if !command.is_ok_and(|command| game.execute(command).is_ok()) {
                game.execute(Command::EndTurn).ok();
            }
            given = if game.battle().turn() == side { given + 1 } else { 0 };
        }
        game
    }

    fn fight(&self, seed: u64) -> Record {
        let (mut battle, mut captains, mut record) = (self.start.clone(), self.captains.clone(), Record::default());
        battle.reseed(seed);
        let limit = battle.rules().round_limit();
        while battle.winner().is_none() && battle.round() <= limit {
            let captain = &mut captains[battle.turn() as usize];
            play_turn(&mut battle, captain, &mut record);
        }
        record.note_battle(battle.winner(), battle.round().min(limit));
        record
    }
}

fn play_turn(battle: &mut Battle, captain: &mut Captain, record: &mut Record) {
    let (side, mut thinking, mut given) = (battle.turn(), Duration::ZERO, 0);
    while battle.turn() == side && battle.winner().is_none() {
        let began = Instant::now();
        let command = BrainFault::guard(captain, battle, given);
        thinking += began.elapsed();
        given += 1;
        // The view is unchanged, so the captain would only fail in the same way again.
        if let Err(fault) = command.and_then(|command| carry_out(battle, command, record)) {
            record.note_fault(fault.describe(battle));
            carry_out(battle, Command::EndTurn, record).ok();
        }
    }
    record.note_turn(side, thinking);
}

fn carry_out(battle: &mut Battle, command: Command, record: &mut Record) -> Result<(), BrainFault> {
    let side = battle.turn();
    record.shots[side as usize].add(Shots::of(&command, battle.view(side)).unwrap_or_default());
    let report = battle.execute(&command).map_err(|refusal| {
        record.refused += 1;
        BrainFault::refused(command.clone(), refusal)
    })?;
    record.note_losses(&report, battle);
    if let Command::Act { action, .. } = &command {
        record.note_action(action);
    }
    Ok(())
}
