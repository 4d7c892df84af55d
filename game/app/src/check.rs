//! `bocage check`

use crate::{
    brains::AutoBrains,
    campaign, mission,
    output::{BAD_INPUT, complain},
    rule_set, save,
};
use anyhow::{Context, Result, anyhow, ensure};
use bocage_ai::{Captain, brain_names};
use bocage_content::mods;
use bocage_level::assets::{self, brought};
use bocage_rules::{Battle, Difficulty, Rulebook, Scenario, Side, printable, read_typed_file};
use bocage_stage::{Levels, life::LifeBrain};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Args {
    /// Levels, campaigns, brains, scenarios, saves, mods' folders and their rule files, missions' ids, or campaign:ID
    #[arg(value_name = "FILE|MISSION", required = true)]
    subjects: Vec<PathBuf>,
    /// basic or full [default: each level's or scenario's own]
    #[arg(long, value_name = "SET", value_parser = rule_set::parse)]
    rules: Option<String>,
}

pub fn check(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for subject in &args.subjects {
        match examine(subject, args.rules.as_deref()) {
            Ok(kind) => writeln!(out, "{}: a sound {kind}", printable(&subject.to_string_lossy()))?,
            Err(error) => {
                complain(error);
                code = BAD_INPUT.into();
            }
        }
    }
    Ok(code)
}

/// What kind of thing it is, if it is sound.
fn examine(subject: &Path, set: Option<&str>) -> Result<&'static str> {
    let name = || subject.display().to_string();
    if let Some(id) = bocage_campaign::named_by(subject) {
        return campaign::find(id, set).with_context(name).map(|_| "campaign");
    }
    if campaign::names_a_save(subject) {
        return campaign::load(subject).map(|_| "save of a campaign");
    }
    if save::names_a_save(subject) {
        let (game, captain) = (save::load(subject)?, Captain::new(None)?);
        let replaced = Side::BOTH.into_iter().flat_map(|side| captain.replaced_brains(game.battle().view(side)));
        replaced.for_each(|brain| complain(format_args!("{}: {brain}", name())));
        return Ok("save");
    }
    // A bare word that is no file is a brain's name, or else it is meant to be a mission.
    let is_word = subject.extension().is_none() && !subject.exists();
    let names_a_brain = is_word && brain_names().iter().any(|brain| subject.as_os_str().eq_ignore_ascii_case(brain));
    if Levels::names_a_level(subject) || is_word && !names_a_brain {
        let battle = mission::battle(subject, set, Difficulty::default(), 0)?;
        for warning in Levels::open()?.warnings(subject) {
            complain(format_args!("{}: warning: {warning}", name()));
        }
        return check_brains(&battle).with_context(name).map(|()| "level");
    }
    if subject.is_dir() {
        return check_mod(subject).with_context(name).map(|()| "mod");
    }
    let text = if names_a_brain { String::new() } else { read_typed_file(subject).with_context(name)? };
    if LifeBrain::is_in(subject, &text) {
        let line = |problem| format!("{}: {problem}", name());
        let brain = LifeBrain::open(subject).map_err(|problems| Vec::from_iter(problems.into_iter().map(line)));
        return brain.map(|_| "real-time brain").map_err(|lines| anyhow!(lines.join("\n")));
    }
    if has_key(&text, &["[[day]]", "[[soldier]]"]) {
        return campaign::check(subject, text).with_context(name).map(|()| "campaign");
    }
    if !is_scenario(&text) {
        if let Some((folder, files)) = rule_files(subject).filter(|_| !has_key(&text, &["[[option]]", "option"])) {
            return Ok(bocage_stage::rules()?.with_override_files(&folder, &files).map(|_| "rule file")?);
        }
        return Ok(Captain::new(Some(&name())).map(|_| "brain")?);
    }
    let scenario = Scenario::parse_under(&text, bocage_stage::rules()?, set).with_context(name)?;
    check_brains(scenario.battle()).with_context(name)?;
    // The units and brains that orders name are known only as the orders are played.
    let transcript = scenario.run(&AutoBrains::new(true, false)).with_context(name)?;
    transcript.notices().iter().for_each(|notice| complain(format_args!("{}: {notice}", name())));
    Ok("scenario")
}

fn check_mod(folder: &Path) -> Result<()> {
    assets::hush();
    let listing = mods::current()?.try_out(folder)?;
    let skipped = listing.skipped().map(String::from);
    let mut faults: Vec<_> =
        skipped.into_iter().chain(listing.unread().to_vec()).chain(brought::faults(&listing)).collect();
    // A campaign needs its mod's levels and rules, which are there only once it is installed.
    for (_, file) in bocage_campaign::installed().into_iter().filter(|(_, file)| is_within(file, folder)) {
        let checked = read_typed_file(&file).map_err(Into::into).and_then(|text| campaign::check(&file, text));
        faults.extend(checked.err().map(|error| format!("{}: {error}", file.display())));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn is_within(file: &Path, folder: &Path) -> bool {
    file.canonicalize().ok().zip(folder.canonicalize().ok()).is_some_and(|(file, folder)| file.starts_with(folder))
}

fn check_brains(battle: &Battle) -> Result<()> {
    let captain = Captain::new(None)?;
    Ok(Side::BOTH.into_iter().try_for_each(|side| captain.check(battle.view(side)))?)
}

/// If a file is called or placed as a mod's rule file is: its folder of rules, and the files to check. In
/// a mod those are all of them, since one may define what another names.
fn rule_files(file: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
    let file = std::path::absolute(file).ok().filter(|file| file.is_file())?;
    let is_called = |path: &Path, names: &[&str]| {
        path.file_name().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
    };
    if let Some(folder) = file.ancestors().skip(1).take(2).find(|folder| is_called(folder, &["rules"])) {
        let mut files = Rulebook::override_files(folder).unwrap_or_default();
        files.retain(|other| *other != file);
        files.insert(0, file.clone());
        return Some((folder.into(), files));
    }
    let names = [
        ["rules.toml", "classes.toml", "items.toml", "perks.toml"],
        ["action.toml", "status.toml", "zone.toml", "perk.toml"],
    ];
    let depth = names.iter().position(|names| is_called(&file, names))?;
    Some((file.ancestors().nth(depth + 1)?.into(), vec![file]))
}

fn is_scenario(text: &str) -> bool {
    has_key(text, &["map", "orders", "[[unit]]"])
}

/// It goes by the lines, since a file that is not valid TOML still needs the right reader to say so.
fn has_key(text: &str, known: &[&str]) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split(['=', '#']).next()).map(str::trim);
    keys.any(|key| known.iter().any(|known| key.eq_ignore_ascii_case(known)))
}
