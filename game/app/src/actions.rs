//! `bocage actions`

use crate::rule_set;
use anyhow::Result;
use bocage_content::{mods, words::Words};
use bocage_rules::{ActionInfo, Cost, Language, Rulebook, printable};
use serde_json::{Value, json};
use std::{io::Write, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// basic or full
    #[arg(long, value_name = "SET", value_parser = rule_set::parse, default_value = Rulebook::SETS[0])]
    rules: String,
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

pub fn list(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let rules = bocage_stage::rules()?.under(&args.rules)?;
    let mut words = Words::new(Language::English, &rules);
    words.speak(&Language::English.into(), &rules, mods::current()?);
    if args.json {
        let entry = |action: &ActionInfo| {
            json!({
                "id": action.id(),
                "crate": action.source(),
                "cost": cost(action),
                "name": words.say(action.label()),
                "help": words.say(action.help()),
            })
        };
        writeln!(out, "{:#}", rules.actions().iter().map(entry).collect::<Value>())?;
    } else {
        for action in rules.actions() {
            let cost = cost(action).to_string();
            let help = words.say(action.help());
            writeln!(out, "{:<16} {:>3} AP  {}", action.id(), cost.trim_matches('"'), printable(&help))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn cost(action: &ActionInfo) -> Value {
    match action.cost() {
        Cost::All => "all".into(),
        cost => cost.least().into(),
    }
}
