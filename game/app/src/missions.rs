//! `bocage missions`

use crate::output::complain;
use anyhow::Result;
use bocage_content::{CAMPAIGN, mods, words::Words};
use bocage_rules::{Language, Mission, Rulebook, printable};
use bocage_stage::Levels;
use serde_json::{Value, json};
use std::{io::Write, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

pub fn list(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let (rules, levels, mut ids) = (bocage_stage::rules()?, Levels::open()?, Levels::mission_ids());
    let mut words = Words::new(Language::English, &rules);
    words.speak(&Language::English.into(), &rules, mods::current()?);
    ids.sort_by_key(|id| CAMPAIGN.iter().position(|own| own == id).unwrap_or(CAMPAIGN.len()));
    // A mod's broken level must not hide the others.
    let missions = ids.iter().filter_map(|id| levels.load(id.as_ref()).map_err(complain).ok());
    let missions = missions.map(|layout| layout.mission);
    if args.json {
        // No rule set has darkness or vehicles: dawn and dusk are only a look.
        let entry = |mission: Mission| {
            let title = words.title(&mission.title);
            json!({ "id": mission.id, "title": title, "rules": set_of(&mission), "light": "day", "vehicles": 0 })
        };
        writeln!(out, "{:#}", missions.map(entry).collect::<Value>())?;
    } else {
        for mission in missions {
            let title = words.title(&mission.title);
            writeln!(out, "{:<16} {:<6} {}", printable(&mission.id), set_of(&mission), printable(&title))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn set_of(mission: &Mission) -> &str {
    mission.rules.as_deref().unwrap_or(Rulebook::SETS[0])
}
