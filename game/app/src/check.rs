//! `bocage check`

use crate::{
    mission,
    output::{BAD_INPUT, complain},
    save,
};
use anyhow::{Context, Result, anyhow};
use bocage_ai::{Captain, Captains, brain_names};
use bocage_rules::{Battle, Difficulty, Scenario, Side, read_typed_file};
use bocage_stage::{Levels, life::LifeBrain};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Args {
    /// Levels, brains, scenarios and saves, or the ids of missions
    #[arg(value_name = "FILE|MISSION", required = true)]
    subjects: Vec<PathBuf>,
}

pub fn check(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for subject in &args.subjects {
        match examine(subject) {
            Ok(kind) => writeln!(out, "{}: a sound {kind}", subject.display())?,
            Err(error) => {
                complain(error);
                code = BAD_INPUT.into();
            }
        }
    }
    Ok(code)
}

/// What kind of thing it is, if it is sound.
fn examine(subject: &Path) -> Result<&'static str> {
    let name = || subject.display().to_string();
    if save::names_a_save(subject) {
        return save::load(subject).map(|_| "save");
    }
    // A bare word that is no file is a brain's name, or else it is meant to be a mission.
    let is_word = subject.extension().is_none() && !subject.exists();
    let names_a_brain = is_word && brain_names().iter().any(|brain| subject.as_os_str().eq_ignore_ascii_case(brain));
    if Levels::names_a_level(subject) || is_word && !names_a_brain {
        let battle = mission::battle(subject, Difficulty::default(), 0)?;
        return check_brains(&battle).with_context(name).map(|()| "level");
    }
    let text = if names_a_brain { String::new() } else { read_typed_file(subject).with_context(name)? };
    if LifeBrain::is_in(subject, &text) {
        let line = |problem| format!("{}: {problem}", name());
        let brain = LifeBrain::open(subject).map_err(|problems| Vec::from_iter(problems.into_iter().map(line)));
        return brain.map(|_| "real-time brain").map_err(|lines| anyhow!(lines.join("\n")));
    }
    if !is_scenario(&text) {
        return Ok(Captain::new(Some(&name())).map(|_| "brain")?);
    }
    let scenario = Scenario::parse(&text, bocage_stage::rules()?).with_context(name)?;
    check_brains(scenario.battle()).with_context(name)?;
    // The units and brains that orders name are known only as the orders are played.
    scenario.run(&Captains).with_context(name)?;
    Ok("scenario")
}

fn check_brains(battle: &Battle) -> Result<()> {
    let captain = Captain::new(None)?;
    Ok(Side::BOTH.into_iter().try_for_each(|side| captain.check(battle.view(side)))?)
}

/// It goes by the lines, since a file that is not valid TOML still needs the right reader to say so.
fn is_scenario(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split(['=', '#']).next()).map(str::trim);
    keys.any(|key| ["map", "orders", "[[unit]]"].iter().any(|known| key.eq_ignore_ascii_case(known)))
}
