//! Measures the balance of the full rules, as `docs/balance.md` reports it. It fails if a target is missed.
//!
//! `cargo run -p bocage-tests --example balance -- [BATTLES [SEED [PART]]]`

use bocage as _;
use bocage_campaign::CampaignFile;
use bocage_content::MISSIONS;
use bocage_rules::{Name, Rulebook};
use bocage_stage::Levels;
use bocage_tests::balance::{Measure, Trial};
use std::{collections::BTreeSet, error::Error, process::ExitCode};

const PARTS: [&str; 7] = ["ambush", "skirmishes", "first-move", "firearms", "handicaps", "tank", "perks"];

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
    for part in only.as_deref().map_or([&MISSIONS[..], &PARTS].concat(), |part| vec![part]) {
        let measures = match part {
            "glider" | "village" | "bridge" => trial.mission(&level(part)?, part == "glider"),
            _ if MISSIONS.contains(&part) => trial.on_normal(&level(part)?),
            "ambush" => trial.ambush(),
            "skirmishes" => trial.skirmishes(),
            "first-move" => duel.first_move(&arena),
            "firearms" => duel.firearms(&arena),
            "handicaps" => duel.handicaps(&arena),
            "tank" => trial.lone_tank(),
            "perks" => trial.perks(&arena, &promotions()?),
            _ => return Err(format!("the parts are the missions and {}", PARTS.join(", ")).into()),
        };
        measures.iter().for_each(|measure| println!("{measure}"));
        is_met &= measures.iter().all(Measure::is_met);
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Each pair of perks that the campaign offers.
fn promotions() -> Result<Vec<[Name; 2]>, String> {
    let file = CampaignFile::parse(include_str!("../../assets/campaigns/normandy.toml"))?;
    Ok(Vec::from_iter(BTreeSet::from_iter(file.class.into_values().flat_map(|career| career.promotions))))
}
