//! Battles on the open level, fought in the background.

use bocage_ai::{Captain, Share, Simulation};
use bocage_rules::{Battle, Difficulty, Layout, Rulebook, Side, Tile};
use rayon::prelude::*;
use std::{
    collections::BTreeMap,
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
};

pub const BATTLES: u32 = 100;

/// What the battles so far came to.
#[derive(Default)]
pub struct Tally {
    pub battles: u32,
    wins: u32,
    draws: u32,
    rounds: f64,
    /// How many of a side fell on a tile.
    pub falls: BTreeMap<(Tile, Side), u32>,
}

/// Dropping it cancels the battles that have not begun.
pub struct Run {
    results: Receiver<bocage_ai::Summary>,
    cancelled: Arc<AtomicBool>,
}

impl Run {
    pub fn start(rules: Arc<Rulebook>, layout: Layout, difficulty: Difficulty) -> anyhow::Result<Self> {
        let battle = Battle::new(rules, layout, difficulty, 0)?;
        let simulation = Simulation::new(battle, Captain::stand_in()?, Captain::new(None)?)?;
        let ((sender, results), cancelled) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let run = Self { results, cancelled: cancelled.clone() };
        rayon::spawn(move || {
            let seeds = (0..u64::from(BATTLES)).into_par_iter().filter(|_| !cancelled.load(Ordering::Relaxed));
            seeds.for_each(|seed| drop(sender.send(simulation.run(1, seed, || ()))));
        });
        Ok(run)
    }

    /// Adds the battles that have ended since it was last asked, and says whether more are to come.
    pub fn report(&self, tally: &mut Tally) -> bool {
        loop {
            let battle = match self.results.try_recv() {
                Ok(battle) => battle,
                Err(error) => return error == TryRecvError::Empty,
            };
            tally.battles += 1;
            tally.wins += battle.wins(Side::Allies);
            tally.draws += battle.draws();
            tally.rounds += battle.mean_rounds();
            battle.falls().for_each(|(side, tile, count)| *tally.falls.entry((tile, side)).or_default() += count);
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { battles, wins, draws, rounds, .. } = *self;
        if battles == 0 {
            return f.write_str("No battle has ended yet.");
        }
        let (share, length) = (Share::new(wins, battles), rounds / f64::from(battles));
        write!(f, "In {battles} battles the squad won {share}, with {draws} draws. A battle took {length:.1} rounds.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bocage_rules::Spawn;

    fn duel() -> Run {
        let mut layout = Layout::new(6, 1);
        layout.spawns.extend(
            [(Side::Allies, 0), (Side::Axis, 5)].map(|(side, x)| Spawn::new(side, "infantry", Tile::new(x, 0))),
        );
        Run::start(Rulebook::standard().unwrap(), layout, Difficulty::Normal).unwrap()
    }

    fn finish(run: &Run) -> Tally {
        let mut tally = Tally::default();
        while run.report(&mut tally) {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        tally
    }

    #[test]
    fn each_duel_that_is_decided_has_one_fall() {
        let tally = finish(&duel());
        let fallen =
            |side| tally.falls.iter().filter(|((_, own), _)| *own == side).map(|(_, count)| count).sum::<u32>();
        assert_eq!((tally.battles, fallen(Side::Axis)), (BATTLES, tally.wins));
        assert_eq!(fallen(Side::Allies), BATTLES - tally.wins - tally.draws);
        assert!(tally.wins > 0 && tally.rounds >= f64::from(BATTLES));
    }

    #[test]
    fn dropping_a_run_tells_its_battles_to_stop() {
        let run = duel();
        let cancelled = run.cancelled.clone();
        drop(run);
        assert!(cancelled.load(Ordering::Relaxed));
    }
}
