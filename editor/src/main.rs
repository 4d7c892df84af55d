//! The editor, with the actions that ship with the game.

fn main() -> std::process::ExitCode {
    bocage_editor::run()
}
