//! Fyrox panics where it should fail: on a damaged scene, and on a display with no OpenGL.

use std::{cell::Cell, panic, sync::Once};

thread_local!(static GUARDED: Cell<bool> = const { Cell::new(false) });

/// Runs engine code, turning its panic into an error with nothing printed.
pub fn without_panic<T>(engine_call: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !GUARDED.get() {
                usual(info);
            }
        }));
    });
    GUARDED.set(true);
    let result = panic::catch_unwind(panic::AssertUnwindSafe(engine_call));
    GUARDED.set(false);
    result.map_err(|cause| {
        let words = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        words.unwrap_or("the engine gave up").lines().next().unwrap_or_default().to_owned()
    })
}
