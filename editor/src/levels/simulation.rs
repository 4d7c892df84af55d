//! Battles on the open level at each difficulty, fought in the background.

use super::titles;
use bocage_ai::{Captain, Share, Simulation};
use bocage_rules::{Battle, Difficulty, Event, Game, Layout, ObjectiveState, Rulebook, Side, Tile, UnitState};
use rayon::prelude::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
};

/// At each difficulty.
pub const BATTLES: u32 = 100;

/// How one battle went.
pub struct Record {
    pub winner: Option<Side>,
    pub rounds: u32,
    /// Where each who was not standing at the end lay.
    falls: Vec<(Tile, Side)>,
    walked: BTreeSet<(Tile, Side)>,
    /// The round in which each objective was done, if it ended so.
    done: BTreeMap<u32, u32>,
    fired: BTreeSet<u32>,
}

/// The battles so far at one difficulty, by their seeds.
#[derive(Default)]
pub struct Tally {
    pub battles: BTreeMap<u64, Record>,
}

/// Dropping it cancels the battles that have not begun.
pub struct Report {
    /// Beside [`Difficulty::ALL`].
    pub tallies: Vec<Tally>,
    pub simulations: Arc<Vec<Simulation>>,
    /// The difficulty that is shown in full, by its place.
    pub shown: usize,
    /// As they were called when it began.
    pub objectives: Vec<String>,
    pub triggers: Vec<String>,
    results: Option<Receiver<(usize, u64, Record)>>,
    cancelled: Arc<AtomicBool>,
}

impl Record {
    fn of(game: &Game) -> Self {
        let battle = game.battle();
        let fallen = battle.units().filter(|unit| !unit.is_standing() && unit.state() != UnitState::Withdrawn);
        let (falls, (walked, done)) = (fallen.map(|unit| (unit.at(), unit.side())).collect(), Default::default());
        let fired = battle.fired_triggers().iter().copied().collect();
        let mut record = Self { winner: battle.winner(), rounds: 1, falls, walked, done, fired };
        for event in game.history().flat_map(|(_, report)| report.events()) {
            match event {
                Event::TurnBegan { round, .. } => record.rounds = battle.rules().round_limit().min(*round),
                Event::Stepped { unit, to, .. } => {
                    record.walked.extend(battle.unit(*unit).map(|unit| (*to, unit.side())))
                }
                Event::ObjectiveChanged { index, progress, .. } if progress.standing() == ObjectiveState::Done => {
                    record.done.insert(*index, record.rounds);
                }
                Event::ObjectiveChanged { index, .. } => drop(record.done.remove(index)),
                _ => {}
            }
        }
        record
    }

    pub fn losses(&self, side: Side) -> usize {
        self.falls.iter().filter(|(_, own)| *own == side).count()
    }
}

impl Tally {
    fn count(&self, is_so: impl Fn(&Record) -> bool) -> u32 {
        self.battles.values().filter(|record| is_so(record)).count() as u32
    }

    fn mean(&self, value: impl Fn(&Record) -> usize) -> f64 {
        self.battles.values().map(value).sum::<usize>() as f64 / self.battles.len().max(1) as f64
    }

    pub fn wins(&self) -> Share {
        Share::new(self.count(|record| record.winner == Some(Side::Allies)), self.battles.len() as u32)
    }

    pub fn losses(&self, side: Side) -> f64 {
        self.mean(|record| record.losses(side))
    }

    pub fn times_fired(&self, trigger: usize) -> u32 {
        self.count(|record| record.fired.contains(&(trigger as u32)))
    }

    /// The rounds in which an objective was done, in order.
    pub fn rounds_done(&self, objective: usize) -> Vec<u32> {
        let mut rounds =
            Vec::from_iter(self.battles.values().filter_map(|it| it.done.get(&(objective as u32)).copied()));
        rounds.sort();
        rounds
    }

    /// How many of a side fell on a tile.
    pub fn falls(&self) -> BTreeMap<(Tile, Side), u32> {
        counted(self.battles.values().flat_map(|record| &record.falls))
    }

    /// In how many battles a side walked over a tile.
    pub fn walks(&self) -> BTreeMap<(Tile, Side), u32> {
        counted(self.battles.values().flat_map(|record| &record.walked))
    }
}

fn counted<'a>(places: impl Iterator<Item = &'a (Tile, Side)>) -> BTreeMap<(Tile, Side), u32> {
    let mut counts = BTreeMap::new();
    places.for_each(|place| *counts.entry(*place).or_default() += 1);
    counts
}

impl Report {
    /// The usual difficulty comes first.
    pub fn start(rules: &Arc<Rulebook>, layout: &Layout) -> anyhow::Result<Self> {
        let simulation = |difficulty: &Difficulty| {
            let battle = Battle::new(rules.clone(), layout.clone(), *difficulty, 0)?;
            Ok(Simulation::new(battle, Captain::stand_in()?, Captain::new(None)?)?)
        };
        let simulations = Arc::new(Difficulty::ALL.iter().map(simulation).collect::<anyhow::Result<Vec<_>>>()?);
        let shown = Difficulty::ALL.iter().position(|own| *own == Difficulty::default()).unwrap_or(0);
        let ((sender, results), cancelled) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let report = Self {
            tallies: Difficulty::ALL.iter().map(|_| Tally::default()).collect(),
            simulations: simulations.clone(),
            shown,
            objectives: (0..layout.objectives.len()).map(|index| titles::objective(layout, index)).collect(),
            triggers: (0..layout.triggers.len()).map(|index| titles::trigger(layout, index)).collect(),
            results: Some(results),
            cancelled: cancelled.clone(),
        };
        rayon::spawn(move || {
            let levels = [shown].into_iter().chain((0..simulations.len()).filter(|level| *level != shown));
            let battles = levels.flat_map(|level| (0..u64::from(BATTLES)).map(move |seed| (level, seed)));
            let battles = battles.take_while(|_| !cancelled.load(Ordering::Relaxed)).par_bridge();
            battles
                .for_each(|(level, seed)| drop(sender.send((level, seed, Record::of(&simulations[level].game(seed))))));
        });
        Ok(report)
    }

    pub fn tally(&self) -> &Tally {
        &self.tallies[self.shown]
    }

    /// The share of the battles that have ended, while more are to come.
    pub fn progress(&self) -> Option<f32> {
        let ended: usize = self.tallies.iter().map(|tally| tally.battles.len()).sum();
        self.results.as_ref().map(|_| ended as f32 / (BATTLES as usize * self.tallies.len()) as f32)
    }

    pub fn cancel(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.results = None;
    }

    /// Adds the battles that have ended since it was last asked.
    pub fn collect(&mut self) {
        while let Some(result) = self.results.as_ref().map(Receiver::try_recv) {
            match result {
                Ok((level, seed, record)) => drop(self.tallies[level].battles.insert(seed, record)),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.results = None,
            }
        }
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.battles.is_empty() {
            return f.write_str("No battle has ended yet.");
        }
        let (battles, wins, draws) = (self.battles.len(), self.wins(), self.count(|record| record.winner.is_none()));
        let (length, [own, enemy]) =
            (self.mean(|record| record.rounds as usize), Side::BOTH.map(|side| self.losses(side)));
        write!(f, "In {battles} battles the squad won {wins}, with {draws} draws. ")?;
        write!(f, "A battle took {length:.1} rounds, and cost the squad {own:.1} men and the enemy {enemy:.1}.")
    }
}
