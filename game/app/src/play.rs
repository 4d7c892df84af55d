//! `bocage play`, and `bocage` alone

use crate::mission;
use anyhow::{Result, bail};
use bocage_rules::Difficulty;
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// A mission's id, or the path of a level, a save or a scenario
    #[arg(value_name = "MISSION|SAVE|SCENARIO")]
    battle: PathBuf,
}

pub fn menu() -> Result<ExitCode> {
    bail!("there is no window yet")
}

pub fn play(args: &Args, _: &mut impl Write) -> Result<ExitCode> {
    mission::battle(&args.battle, Difficulty::default(), 0)?;
    menu()
}
