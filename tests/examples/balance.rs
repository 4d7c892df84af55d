//! Measures the balance of the full rules, as `docs/balance.md` reports it. It fails if a target is missed.
//!
//! `cargo run -p bocage-tests --example balance -- [BATTLES [SEED]]`

use bocage as _;
use bocage_rules::Rulebook;
use bocage_stage::Levels;
use bocage_tests::balance::{Measure, Trial};
use std::{error::Error, process::ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let seed = arguments.next().map_or(Ok(1944), |seed| seed.parse())?;
    let (trial, levels) = (Trial::new(Rulebook::standard()?.under("full")?, games, seed), Levels::open()?);
    let mut is_met = true;
    let mut print = |measures: Vec<Measure>| {
        measures.iter().for_each(|measure| println!("{measure}"));
        is_met &= measures.iter().all(Measure::is_met);
    };

    println!("| measure | figure | target |\n|---|---|---|");
    for id in ["glider", "village", "bridge"] {
        print(trial.mission(&levels.load(id.as_ref())?, id == "glider"));
    }
    print(trial.skirmishes());
    let arena = levels.load("arena".as_ref())?;
    print(trial.first_move(&arena));
    print(trial.firearms(&arena));
    print(trial.handicaps(&arena));
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
