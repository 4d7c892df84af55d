//! Measures the shipped brains against each other on `arena`, as `docs/brains.md` reports them.
//!
//! `cargo run -p bocage-tests --example ladder -- [BATTLES [SEED [BRAIN BRAIN]]]`

use bocage as _;
use bocage_ai::{Captain, Share, Simulation};
use bocage_rules::{Battle, Difficulty, Rulebook, Side};
use bocage_stage::Levels;
use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each brain, and one that it should beat.
const RUNGS: [[&str; 2]; 5] =
    [["hard", "classic"], ["expert", "classic"], ["normal", "easy"], ["hard", "normal"], ["expert", "hard"]];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let battles = arguments.first().map_or(Ok(400), |battles| battles.parse())?;
    let seed = arguments.get(1).map_or(Ok(1944), |seed| seed.parse())?;
    let arena = Battle::new(Rulebook::standard()?, Levels::open()?.load("arena".as_ref())?, Difficulty::Hard, 0)?;

    println!("| brain | against | wins | as Allies | as Axis | draws | rounds |\n{}|", "|---".repeat(7));
    match &arguments[..] {
        [_, _, brain, opponent] => duel(&arena, [brain, opponent], battles, seed),
        _ => RUNGS.into_iter().try_for_each(|pair| duel(&arena, pair, battles, seed)),
    }
}

fn duel(arena: &Battle, [brain, opponent]: [&str; 2], battles: u32, seed: u64) -> Result<()> {
    let half = |allies, axis, seed| -> Result<_> {
        let simulation = Simulation::new(arena.clone(), Captain::new(Some(allies))?, Captain::new(Some(axis))?)?;
        let summary = simulation.run(battles / 2, seed, || ());
        if summary.stalled_turns() > 0 { Err(format!("a turn stalled:\n{summary}").into()) } else { Ok(summary) }
    };
    let (first, second) = (half(brain, opponent, seed)?, half(opponent, brain, seed.wrapping_add(1))?);
    let (as_allies, as_axis) = (first.wins(Side::Allies), second.wins(Side::Axis));
    let (wins, draws) = (Share::new(as_allies + as_axis, battles / 2 * 2), first.draws() + second.draws());
    let rounds = first.mean_rounds().midpoint(second.mean_rounds());
    println!("| `{brain}` | `{opponent}` | {wins} | {as_allies} | {as_axis} | {draws} | {rounds:.1} |");
    Ok(())
}
