//! `bocage replay`

use crate::{output::complain, save};
use anyhow::Result;
use bocage_rules::printable;
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// The save's file
    save: PathBuf,
    /// Also play the commands again, and fail unless they give the same battle
    #[arg(long)]
    verify: bool,
    /// Watch it in the window, in place of printing it
    #[arg(long, conflicts_with = "verify")]
    watch: bool,
}

pub fn replay(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let game = save::load(&args.save)?;
    if args.watch {
        bocage_stage::open(bocage_stage::rules()?, bocage_stage::Opening::Replay(game))?;
        return Ok(ExitCode::SUCCESS);
    }
    game.log().try_for_each(|line| writeln!(out, "{}", printable(&line)))?;
    if args.verify {
        if let Err(divergence) = game.verify() {
            complain(format!("{}: {divergence}", args.save.display()));
            return Ok(ExitCode::FAILURE);
        }
        writeln!(out, "verified: every command gives the stored result")?;
    }
    Ok(ExitCode::SUCCESS)
}
