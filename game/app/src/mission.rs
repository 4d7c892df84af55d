//! What the commands that take a mission share.

use anyhow::{Context, Result};
use bocage_rules::{Battle, Difficulty};
use bocage_stage::Levels;
use std::path::Path;

/// The start of a mission, given its id or the path of its level, and perhaps a rule set in place of its own.
pub fn battle(mission: &Path, set: Option<&str>, difficulty: Difficulty, seed: u64) -> Result<Battle> {
    let layout = Levels::open()?.load_under(mission, set)?;
    Battle::new(bocage_stage::rules()?, layout, difficulty, seed).with_context(|| mission.display().to_string())
}
