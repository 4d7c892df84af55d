//! Measures the balance of the full rules, as `docs/balance.md` reports it. It fails if a target is missed.
//!
//! `cargo run -p bocage-tests --example balance -- [BATTLES [SEED [PART]]]`

use bocage as _;
use bocage_rules::Rulebook;
use bocage_stage::Levels;
use bocage_tests::balance::{Measure, Trial};
use std::{error::Error, process::ExitCode};

const PARTS: [&str; 13] = [
    "glider",
    "village",
    "bridge",
    "lane",
    "advance",
    "stick",
    "battery",
    "ambush",
    "skirmishes",
    "first-move",
    "firearms",
    "handicaps",
    "tank",
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let seed = arguments.next().map_or(Ok(1944), |seed| seed.parse())?;
    let (rules, levels) = (Rulebook::standard()?.under("full")?, Levels::open()?);
    // The arena's figures lie near their targets, and its battles are short.
    let (trial, duel) = (Trial::new(rules.clone(), games, seed), Trial::new(rules, games.saturating_mul(3), seed));
    let (only, arena) = (arguments.next(), levels.load("arena".as_ref())?);
    let level = |id: &str| levels.load(id.as_ref());

    println!("| measure | figure | target |\n|---|---|---|");
    let mut is_met = true;
    for part in only.as_deref().map_or(PARTS.into(), |part| vec![part]) {
        let measures = match part {
            "glider" | "village" | "bridge" => trial.mission(&level(part)?, part == "glider"),
            "lane" | "advance" | "stick" | "battery" => trial.on_normal(&level(part)?),
            "ambush" => trial.ambush(),
            "skirmishes" => trial.skirmishes(),
            "first-move" => duel.first_move(&arena),
            "firearms" => duel.firearms(&arena),
            "handicaps" => duel.handicaps(&arena),
            "tank" => trial.lone_tank(),
            _ => return Err(format!("the parts are {}", PARTS.join(", ")).into()),
        };
        measures.iter().for_each(|measure| println!("{measure}"));
        is_met &= measures.iter().all(Measure::is_met);
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
