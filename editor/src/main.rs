//! The editor, with the actions that ship with the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    bocage_editor::run()
}
