//! One brain against another, each taking each side in half the battles.

use bocage_ai::{Captain, Share, Simulation};
use bocage_level::Levels;
use bocage_rules::{Battle, Difficulty, Rulebook, Side};
use std::{error::Error, fmt, ops::RangeInclusive};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The battles on each generated map, from each side.
const BATTLES_A_MAP: u32 = 4;

/// Where a duel is fought. Each is the same from either end.
#[derive(Clone, Copy, Debug)]
pub enum Ground {
    /// `arena`, under `basic`.
    Basic,
    /// `arena`, under `full`.
    Full,
    /// Generated fair maps, under `full`.
    Fair,
}

impl Ground {
    /// `basic`, `full` or `fair`.
    pub fn named(name: &str) -> Result<Self> {
        let found = [Self::Basic, Self::Full, Self::Fair].into_iter().find(|it| it.name() == name);
        Ok(found.ok_or("the grounds are basic, full and fair")?)
    }

    fn name(self) -> &'static str {
        ["basic", "full", "fair"][self as usize]
    }
}

/// Each brain, one that it should beat, and in what share of battles. `1/` marks a brain of the first release.
pub const RUNGS: [(Ground, [&str; 2], RangeInclusive<f64>); 8] = [
    (Ground::Full, ["normal", "easy"], 65.0..=88.0),
    (Ground::Fair, ["normal", "easy"], 65.0..=88.0),
    (Ground::Full, ["hard", "normal"], 65.0..=88.0),
    (Ground::Fair, ["hard", "normal"], 65.0..=88.0),
    (Ground::Full, ["expert", "hard"], 65.0..=88.0),
    (Ground::Fair, ["expert", "hard"], 65.0..=88.0),
    (Ground::Basic, ["expert", "1/expert"], 70.0..=100.0),
    (Ground::Basic, ["expert", "1/hard"], 90.0..=100.0),
];

/// What came of a duel. It prints as a row of a table.
pub struct Duel {
    title: String,
    /// As the Allies, and as the Axis.
    wins: [u32; 2],
    battles: u32,
    draws: u32,
    rounds: f64,
}

impl Duel {
    /// The share of the battles that the first brain won.
    pub fn percent(&self) -> f64 {
        100.0 * self.share().rate()
    }

    fn share(&self) -> Share {
        Share::new(self.wins.iter().sum(), self.battles)
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, wins: [allies, axis], battles, draws, rounds } = self;
        write!(f, "| {title} | {} | {allies} | {axis} | {draws} | {:.1} |", self.share(), rounds / f64::from(*battles))
    }
}

/// At hard difficulty, which helps neither side.
pub fn duel(ground: Ground, [brain, rival]: [&str; 2], battles: u32, seed: u64) -> Result<Duel> {
    let title = format!("{} | `{brain}` | `{rival}`", ground.name());
    let (levels, mut duel) = (Levels::open()?, Duel { title, wins: [0; 2], battles: 0, draws: 0, rounds: 0.0 });
    while duel.battles + 1 < battles {
        let (seed, left) = (seed.wrapping_add(duel.battles.into()), (battles - duel.battles) / 2);
        let (mission, set, each) = match ground {
            Ground::Fair => (format!("skirmish:{seed}:fair"), "full", left.min(BATTLES_A_MAP)),
            _ => ("arena".into(), ground.name(), left),
        };
        let layout = levels.load_under(mission.as_ref(), Some(set))?;
        let start = Battle::new(Rulebook::standard()?, layout, Difficulty::Hard, 0)?;
        for (side, [allies, axis]) in Side::BOTH.into_iter().zip([[brain, rival], [rival, brain]]) {
            let simulation = Simulation::new(start.clone(), captain(allies)?, captain(axis)?)?;
            let summary = simulation.run(each, seed.wrapping_add(side as u64), || ());
            if let Some((fault, _)) = summary.faults().next() {
                return Err(fault.into());
            }
            duel.wins[side as usize] += summary.wins(side);
            (duel.battles, duel.draws) = (duel.battles + each, duel.draws + summary.draws());
            duel.rounds += summary.mean_rounds() * f64::from(each);
        }
    }
    Ok(duel)
}

fn captain(brain: &str) -> Result<Captain> {
    let released =
        brain.strip_prefix("1/").map(|it| format!("{}/fixtures/brains-1/{it}.toml", env!("CARGO_MANIFEST_DIR")));
    Ok(Captain::new(Some(released.as_deref().unwrap_or(brain)))?)
}
