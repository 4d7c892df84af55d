//! `bocage sim`

use crate::{campaign, mission, output::complain, rule_set};
use anyhow::{Context, Result};
use bocage_ai::{Captain, Simulation};
use bocage_rules::Difficulty;
use indicatif::ProgressBar;
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// A mission's id, the path of a level, or campaign:ID
    mission: PathBuf,
    /// How many battles to fight, or campaigns to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same battles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// easy, normal, hard or expert
    #[arg(long, value_name = "D", default_value_t)]
    difficulty: Difficulty,
    /// basic or full [default: the mission's own]
    #[arg(long, value_name = "SET", value_parser = rule_set::parse)]
    rules: Option<String>,
    /// The brain that leads the Allies: a name or a file [default: the level's, or else the difficulty's]
    #[arg(long, value_name = "BRAIN")]
    allies: Option<String>,
    /// The brain that leads the Axis, likewise
    #[arg(long, value_name = "BRAIN")]
    axis: Option<String>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn simulate(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let (allies, axis) = (Captain::new(args.allies.as_deref())?, Captain::new(args.axis.as_deref())?);
    if let Some(id) = bocage_campaign::named_by(&args.mission) {
        let definition =
            campaign::find(id, args.rules.as_deref()).with_context(|| args.mission.display().to_string())?;
        let simulation =
            bocage_campaign::Simulation { definition, difficulty: args.difficulty, captains: [allies, axis] };
        let progress = ProgressBar::new(args.games.into());
        let summary = simulation.run(args.games, args.seed, |it| progress.inc(it.ending().is_some().into()))?;
        progress.finish_and_clear();
        if args.json {
            writeln!(out, "{}", serde_json::to_string_pretty(&summary)?)
        } else {
            writeln!(out, "{summary}")
        }?;
        return Ok(ExitCode::SUCCESS);
    }
    let battle = mission::battle(&args.mission, args.rules.as_deref(), args.difficulty, args.seed)?;
    let simulation = Simulation::new(battle, allies, axis)?;
    let progress = ProgressBar::new(args.games.into());
    let summary = simulation.run(args.games, args.seed, || progress.inc(1));
    progress.finish_and_clear();
    summary.faults().for_each(|(cause, turns)| complain(format_args!("{cause} Turns ended so: {turns}.")));
    if args.json { writeln!(out, "{}", serde_json::to_string_pretty(&summary)?) } else { writeln!(out, "{summary}") }?;
    Ok(ExitCode::SUCCESS)
}
