//! Measures the shipped brains against each other and against the first release's, as `docs/brains.md` reports them.
//!
//! `cargo run -p bocage-tests --example ladder -- [BATTLES [SEED [GROUND BRAIN BRAIN]]]`

use bocage as _;
use bocage_tests::ladder::{Ground, RUNGS, duel};
use std::{error::Error, process::ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let battles = arguments.first().map_or(Ok(200), |battles| battles.parse())?;
    let seed = arguments.get(1).map_or(Ok(1944), |seed| seed.parse())?;

    println!("| ground | brain | against | wins | as Allies | as Axis | draws | rounds |\n{}|", "|---".repeat(8));
    if let [_, _, ground, brain, rival] = &arguments[..] {
        println!("{}", duel(Ground::named(ground)?, [brain, rival], battles, seed)?);
        return Ok(ExitCode::SUCCESS);
    }
    let mut is_met = true;
    for (ground, brains, target) in RUNGS {
        let duel = duel(ground, brains, battles, seed)?;
        println!("{duel}");
        is_met &= target.contains(&duel.percent());
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
