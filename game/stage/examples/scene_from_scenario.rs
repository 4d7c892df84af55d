//! Dresses a scenario's field with props and saves it as a level, to go on with in the editor.

use bocage_rules::{Rulebook, Scenario};
use bocage_stage::Levels;
use std::{error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let [scenario, level] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("usage: scene_from_scenario SCENARIO.toml LEVEL.rgs".into());
    };
    let mut layout = Scenario::load(scenario, Rulebook::standard()?)?.layout().clone();
    let id = level.file_stem().unwrap_or_default().to_string_lossy();
    (layout.mission.title, layout.mission.briefing) = (format!("mission-{id}"), format!("mission-{id}-briefing"));
    let levels = Levels::open()?;
    levels.save(&layout, level)?;
    Ok(levels.make_missing_prefabs()?)
}
