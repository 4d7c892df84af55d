//! On Windows the game has no console of its own, so that none opens behind it.

#[cfg(windows)]
use winsafe::{AttachConsole, HWND, PidParent, co::MB, prelude::Handle};

/// Has what is printed go to the console that started the program, if one did.
pub fn join_console() {
    #[cfg(windows)]
    AttachConsole(PidParent::Parent).ok();
}

/// Shows a fatal error in a box, if printing it has told nobody.
#[cfg(windows)]
pub fn show_if_unheard(error: &str) {
    use std::os::windows::io::AsRawHandle;
    if std::io::stderr().as_raw_handle().is_null() {
        HWND::NULL.MessageBox(error, "Bocage", MB::ICONERROR).ok();
    }
}

/// Elsewhere there is always a terminal or a log to print to.
#[cfg(not(windows))]
pub fn show_if_unheard(_: &str) {}
