//! `bocage missions`

use crate::output::complain;
use anyhow::Result;
use bocage_content::{MISSIONS, mods, words::Words};
use bocage_rules::{Language, Layout, Mission, Rulebook, TimeOfDay, printable};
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
    ids.sort_by_key(|id| MISSIONS.iter().position(|own| own == id).unwrap_or(MISSIONS.len()));
    // A mod's broken level must not hide the others.
    let layouts = ids.iter().filter_map(|id| levels.load(id.as_ref()).map_err(complain).ok());
    if args.json {
        let entry = |layout: Layout| {
            let (mission, vehicles) = (&layout.mission, vehicles_in(&layout, &rules));
            let title = words.title(&mission.title);
            // Dawn and dusk are only a look.
            let light = if mission.time == TimeOfDay::Night { "night" } else { "day" };
            json!({ "id": mission.id, "title": title, "rules": set_of(mission), "light": light, "vehicles": vehicles })
        };
        writeln!(out, "{:#}", layouts.map(entry).collect::<Value>())?;
    } else {
        for mission in layouts.map(|layout| layout.mission) {
            let title = words.title(&mission.title);
            writeln!(out, "{:<16} {:<6} {}", printable(&mission.id), set_of(&mission), printable(&title))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn set_of(mission: &Mission) -> &str {
    mission.rules.as_deref().unwrap_or(Rulebook::SETS[0])
}

/// Both sides' vehicles, with those in reserve.
fn vehicles_in(layout: &Layout, rules: &Rulebook) -> usize {
    let rules = rules.for_mission(&layout.mission).unwrap_or(rules);
    layout.spawns.iter().filter(|spawn| rules.class(&spawn.class).is_ok_and(|class| class.is_vehicle())).count()
}
