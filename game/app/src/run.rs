//! `bocage run`

use anyhow::{Context, Result};
use bocage_rules::{NoBrains, Rulebook, Scenario};
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// The scenario's TOML file
    scenario: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let file = || args.scenario.display().to_string();
    let scenario = Scenario::load(&args.scenario, Rulebook::standard()?).with_context(file)?;
    let transcript = scenario.run(&NoBrains).with_context(file)?;
    if args.json { writeln!(out, "{:#}", transcript.to_json()) } else { writeln!(out, "{transcript}") }?;
    transcript.unmet().iter().for_each(|unmet| eprintln!("{}: {unmet}", file()));
    Ok(if transcript.unmet().is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
