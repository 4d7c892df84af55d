//! Fights one battle on each of many generated maps, as `docs/brains.md` reports them.
//!
//! `cargo run --release -p bocage-ai --example skirmishes -- MAPS FIRST_SEED DIFFICULTY BRAIN...`
//!
//! Each brain leads the squad on the same maps, against the difficulty's enemy.

use bocage_actions as _;
use bocage_ai::{Captain, Share, Simulation, Summary};
use bocage_rules::{Battle, Difficulty, Rulebook, Side, Skirmish};
use rayon::prelude::*;
use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [maps, first, difficulty, brains @ ..] = &arguments[..] else {
        return Err("give MAPS FIRST_SEED DIFFICULTY BRAIN..., such as: 100 0 hard classic expert".into());
    };
    let (maps, first, difficulty): (u32, u64, Difficulty) = (maps.parse()?, first.parse()?, difficulty.parse()?);
    let seeds: Vec<_> = (0..maps).map(|map| first.wrapping_add(map.into())).collect();

    println!("| squad | enemy | maps | wins | losses | draws | rounds | stalled turns |\n{}|", "|---".repeat(8));
    for brain in brains {
        let battles: Vec<_> = seeds.par_iter().map(|seed| fight(*seed, difficulty, brain)).collect::<Result<_>>()?;
        let [wins, losses] = Side::BOTH.map(|side| battles.iter().map(|battle| battle.wins(side)).sum::<u32>());
        let rounds = battles.iter().map(Summary::mean_rounds).sum::<f64>() / f64::from(maps.max(1));
        let stalled: u64 = battles.iter().map(Summary::stalled_turns).sum();
        let (enemy, share, draws) = (difficulty.id(), Share::new(wins, maps), maps - wins - losses);
        println!("| `{brain}` | `{enemy}` | {maps} | {share} | {losses} | {draws} | {rounds:.1} | {stalled} |");
        for (seed, _) in seeds.iter().zip(&battles).filter(|(_, battle)| battle.draws() > 0) {
            eprintln!("{brain} drew on {}", Skirmish::new(*seed));
        }
    }
    Ok(())
}

/// The same battle as `bocage sim skirmish:SEED --games 1 --seed SEED` fights.
fn fight(seed: u64, difficulty: Difficulty, brain: &str) -> Result<Summary> {
    let battle = Battle::new(Rulebook::standard()?, Skirmish::new(seed).layout(), difficulty, seed)?;
    Ok(Simulation::new(battle, Captain::new(Some(brain))?, Captain::new(None)?)?.run(1, seed, || ()))
}
