//! The game, with the actions that ship with it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    bocage::run()
}
