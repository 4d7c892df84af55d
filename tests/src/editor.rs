//! The editor, as the tests run it.

fn main() -> std::process::ExitCode {
    bocage_editor::run()
}
