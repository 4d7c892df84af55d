//! The game, as the tests run it.

fn main() -> std::process::ExitCode {
    bocage::run()
}
