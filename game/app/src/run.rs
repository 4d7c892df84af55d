//! `bocage run`

use crate::{brains::AutoBrains, output::complain, rule_set, save};
use anyhow::{Context, Result};
use bocage_rules::{Game, Scenario, read_typed_file};
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// The scenario's TOML file
    scenario: PathBuf,
    /// basic or full [default: the scenario's own]
    #[arg(long, value_name = "SET", value_parser = rule_set::parse, conflicts_with = "load")]
    rules: Option<String>,
    /// Play the orders on the battle in this save, in place of the scenario's own
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// Save the battle to this file after the last order
    #[arg(long, value_name = "SAVE")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also print why a brain made each decision of an `auto` order
    #[arg(long)]
    explain: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let file = || args.scenario.display().to_string();
    let loaded = args.load.as_deref().map(save::load).transpose()?;
    let scenario = match &loaded {
        Some(game) => Scenario::load_for(&args.scenario, game.battle()),
        None => {
            let text = read_typed_file(&args.scenario).with_context(file)?;
            Scenario::parse_under(&text, bocage_stage::rules()?, args.rules.as_deref())
        }
    };
    let scenario = scenario.with_context(file)?;
    let game = loaded.unwrap_or_else(|| Game::new(scenario.battle().clone()));
    let brains = AutoBrains::new(args.load.is_none(), args.explain);
    let transcript = scenario.run_on(game, &brains).with_context(file)?;
    transcript.notices().iter().for_each(complain);

    if let Some(path) = &args.save {
        transcript.game().save(path).with_context(|| path.display().to_string())?;
    }
    if args.json {
        let mut json = transcript.to_json();
        if args.explain {
            json["decisions"] = brains.take_decisions().into();
        }
        writeln!(out, "{json:#}")?;
    } else {
        brains.take_decisions().iter().try_for_each(|decision| writeln!(out, "{decision}\n"))?;
        writeln!(out, "{transcript}")?;
    }
    transcript.unmet().iter().for_each(|unmet| complain(format!("{}: {unmet}", file())));
    Ok(if transcript.unmet().is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
