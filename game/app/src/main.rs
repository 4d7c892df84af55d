//! The game, with the actions that ship with it.

fn main() -> std::process::ExitCode {
    bocage::run()
}
