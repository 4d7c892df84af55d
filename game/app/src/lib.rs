//! Bocage's command line.
//!
//! A plugin that lives outside the repository makes a game of its own from a few lines:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     bocage::run()
//! }
//! ```

mod actions;
mod brains;
mod campaign;
mod check;
mod debrief;
mod mission;
mod missions;
mod output;
mod play;
mod replay;
mod rule_set;
mod run;
mod save;
mod sim;
mod trial;
mod tune;

use bocage_actions as _;
use clap::{Parser, Subcommand};
use output::{BAD_INPUT, Output, complain};
use std::{ffi::OsString, process::ExitCode};

/// Turn-based squad tactics in Normandy, 1944. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "bocage", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a battle or a campaign
    Play(play::Args),
    /// Let brains fight many battles, without a window
    Sim(sim::Args),
    /// Play a scenario's orders, without a window
    Run(run::Args),
    /// Check that levels, campaigns, brains, scenarios, saves, mods and their rule files are sound
    Check(check::Args),
    /// Print a saved battle as a log
    Replay(replay::Args),
    /// Say how the dice fell in a saved battle, and where another order was better
    Debrief(debrief::Args),
    /// Improve a brain's weights by self-play
    Tune(tune::Args),
    /// List the registered actions
    Actions(actions::Args),
    /// List the missions, with those of the mods
    Missions(missions::Args),
}

/// Does what the process's arguments ask, with every action that is linked into the program.
pub fn run() -> ExitCode {
    bocage_stage::join_console();
    run_with(std::env::args_os())
}

/// As [`run`], with other arguments, of which the first is the program's name.
#[doc(hidden)]
pub fn run_with(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let out = &mut Output;
    let command = Cli::parse_from(arguments).command;
    // This also reads the mods, before anything asks for one of their brains.
    bocage_stage::skipped_mods().iter().for_each(|fault| complain(format_args!("skipped the mod {fault}")));
    bocage_stage::unread_mod_files().iter().for_each(|file| complain(format_args!("did not read {file}")));
    let result = match command {
        None => play::menu(),
        Some(Command::Play(args)) => play::play(&args, out),
        Some(Command::Sim(args)) => sim::simulate(&args, out),
        Some(Command::Run(args)) => run::run(&args, out),
        Some(Command::Check(args)) => check::check(&args, out),
        Some(Command::Replay(args)) => replay::replay(&args, out),
        Some(Command::Debrief(args)) => debrief::debrief(&args, out),
        Some(Command::Tune(args)) => tune::tune(&args, out),
        Some(Command::Actions(args)) => actions::list(&args, out),
        Some(Command::Missions(args)) => missions::list(&args, out),
    };
    result.unwrap_or_else(|error| {
        complain(&error);
        bocage_stage::show_if_unheard(&format!("{error:#}"));
        ExitCode::from(BAD_INPUT)
    })
}
