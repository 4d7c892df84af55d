//! Catches panics. Fyrox panics where it should fail: on a damaged scene, and on a display with no OpenGL.

use std::{
    backtrace::Backtrace,
    cell::{Cell, RefCell},
    panic,
    sync::Once,
};

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

pub struct Panic {
    cause: String,
    place: String,
    backtrace: Backtrace,
}

impl Panic {
    /// The first line of what it said.
    pub fn summary(&self) -> &str {
        self.cause.lines().next().unwrap_or_default()
    }

    /// Its source file and line.
    pub fn place(&self) -> &str {
        &self.place
    }

    pub fn report(&self) -> String {
        format!(
            "Bocage {} panicked at {}:\n{}\n\n{}",
            env!("CARGO_PKG_VERSION"),
            self.place,
            self.cause,
            self.backtrace
        )
    }
}

/// Runs code, giving back its panic with nothing printed.
pub fn catch<T>(call: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !GUARDED.get() || cfg!(panic = "abort") {
                return usual(info);
            }
            let (cause, place) = (info.payload_as_str().unwrap_or(NO_CAUSE), info.location().map(ToString::to_string));
            let backtrace = Backtrace::force_capture();
            CAUGHT.set(Some(Panic { cause: cause.into(), place: place.unwrap_or_default(), backtrace }));
        }));
    });
    let outer = GUARDED.replace(true);
    let result = panic::catch_unwind(panic::AssertUnwindSafe(call));
    GUARDED.set(outer);
    let unknown = || Panic { cause: NO_CAUSE.into(), place: String::new(), backtrace: Backtrace::disabled() };
    result.map_err(|_| CAUGHT.take().unwrap_or_else(unknown))
}

const NO_CAUSE: &str = "the engine gave up";

/// Runs engine code, turning its panic into an error of one line.
pub fn without_panic<T>(engine_call: impl FnOnce() -> T) -> Result<T, String> {
    catch(engine_call).map_err(|panic| panic.summary().to_owned())
}
