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
mod mission;
mod play;
mod run;

use bocage_actions as _;
use clap::{Parser, Subcommand};
use std::{io, process::ExitCode};

const BAD_INPUT: u8 = 2;

/// Turn-based squad tactics in Normandy, 1944. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "bocage", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a battle
    Play(play::Args),
    /// Play a scenario's orders, without a window
    Run(run::Args),
    /// List the registered actions
    Actions(actions::Args),
}

/// Does what the process's arguments ask, with every action that is linked into the program.
pub fn run() -> ExitCode {
    let out = &mut io::stdout();
    let result = match Cli::parse().command {
        None => play::menu(),
        Some(Command::Play(args)) => play::play(&args, out),
        Some(Command::Run(args)) => run::run(&args, out),
        Some(Command::Actions(args)) => actions::list(&args, out),
    };
    result.unwrap_or_else(|error| {
        // Whoever was reading has all that they wanted.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("bocage: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}
