//! Battles between two brains, fought on another thread.

use super::{Bench, Outcome, refusal};
use bocage_ai::{Share, Simulation, SoldierBrain};
use bocage_level::Levels;
use bocage_rules::{Battle, Difficulty, Layout, Rulebook, Side};
use bocage_utility::edit::Folder;
use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
};

pub const OPEN_LEVEL: &str = "the open level";
const MOST_BATTLES: u32 = 10_000;

/// What the designer asks for.
pub struct Match {
    pub rival: String,
    /// A mission's id, or [`OPEN_LEVEL`].
    pub ground: String,
    pub battles: u32,
    /// Of tuning.
    pub generations: u32,
}

impl Default for Match {
    fn default() -> Self {
        Self { rival: "normal".into(), ground: "arena".into(), battles: 100, generations: 10 }
    }
}

/// Wins, draws and losses.
type Tally = [u32; 3];

/// Dropping it stops the thread after the battle in hand.
pub struct Duel {
    pub title: String,
    pub planned: u32,
    pub tally: Tally,
    pub failure: Option<String>,
    results: Option<Receiver<Result<Tally, String>>>,
}

impl Duel {
    pub fn fought(&self) -> u32 {
        self.tally.iter().sum()
    }

    pub fn wins(&self) -> Share {
        Share::new(self.tally[0], self.fought())
    }

    pub fn is_running(&self) -> bool {
        self.results.is_some()
    }

    pub fn stop(&mut self) {
        self.results = None;
    }

    /// Takes in the battles that have ended, and says whether anything changed.
    pub fn poll(&mut self) -> bool {
        let before = (self.fought(), self.is_running());
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok(Ok(more)) => self.tally = std::array::from_fn(|index| self.tally[index] + more[index]),
                Ok(Err(failure)) => self.failure = Some(failure),
                Err(TryRecvError::Disconnected) => self.stop(),
                Err(TryRecvError::Empty) => break,
            }
        }
        before != (self.fought(), self.is_running())
    }
}

impl Bench {
    /// Where a duel or a tuning is fought.
    pub(super) fn ground(&self) -> Result<Layout, bocage_utility::Error> {
        match &*self.view.bout.ground {
            OPEN_LEVEL => self.level().map(|level| level.layout.clone()).ok_or_else(|| refusal("no level is open")),
            id => Levels::open().and_then(|levels| levels.load(Path::new(id))).map_err(refusal),
        }
    }

    /// Sets the open brain, as edited, against the rival.
    pub fn start_duel(&mut self) -> Outcome {
        let Match { rival, ground, battles, .. } = &self.view.bout;
        if !(1..=MOST_BATTLES).contains(battles) {
            return Err(refusal(format_args!("a duel is of 1 to {MOST_BATTLES} battles")));
        }
        let file = self.rivals().into_iter().find(|(name, _)| name == rival).map(|(_, file)| file);
        let text = self.text_of(&file.ok_or_else(|| refusal(format_args!("there is no brain called {rival}")))?)?;
        let theirs = SoldierBrain::review(rival, &text, &self.rules);
        let theirs = theirs.map_err(|_| refusal(format_args!("{rival} has warnings; mend those first")))?;
        let brains = [self.blueprint().map_err(refusal)?, theirs];
        let layout = self.ground()?;

        let name = self.document().map(|document| Folder::name_of(document.path())).unwrap_or_default();
        let (title, planned) = (format!("{name} against {rival}, on {ground}"), *battles);
        let (rules, (sender, results)) = (self.rules.clone(), channel());
        std::thread::spawn(move || {
            if let Err(failure) = fight(rules, layout, &brains, planned, &sender) {
                sender.send(Err(failure)).ok();
            }
        });
        self.duel = Some(Duel { title, planned, tally: [0; 3], failure: None, results: Some(results) });
        Ok(())
    }
}

/// The brains change sides after each battle, so that neither gains from the ground.
fn fight(
    rules: Arc<Rulebook>,
    layout: Layout,
    [ours, theirs]: &[SoldierBrain; 2],
    battles: u32,
    results: &Sender<Result<Tally, String>>,
) -> Result<(), String> {
    // On hard, the rules help neither side.
    let start = Battle::new(rules, layout, Difficulty::Hard, 0).map_err(|problem| problem.to_string())?;
    for (battle, side) in (0..battles).zip(Side::BOTH.into_iter().cycle()) {
        let (allies, axis) = if side == Side::Allies { (ours, theirs) } else { (theirs, ours) };
        let simulation = Simulation::new(start.clone(), allies.captain(), axis.captain());
        let summary = simulation.map_err(|error| error.to_string())?.run(1, battle.into(), || ());
        if results.send(Ok([summary.wins(side), summary.draws(), summary.wins(side.opponent())])).is_err() {
            break;
        }
    }
    Ok(())
}
