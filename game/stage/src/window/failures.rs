//! Puts into words why the window could not open, and finds the shaders that the driver rejects.

use fyrox::{
    core::log::{Log, LogMessage, MessageKind},
    engine::error::EngineError,
    graphics::error::FrameworkError,
};
use std::{
    collections::BTreeSet,
    sync::mpsc::{self, Receiver},
};

/// Why there is no event loop, given what winit said.
pub fn no_window_system(cause: &str) -> String {
    // Winit puts its own source file and line first.
    let cause =
        cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map_or(cause, |(_, cause)| cause);
    if cause.to_lowercase().contains("librar") {
        format!("a library that the window needs is missing ({cause}); `make play` installs those that it needs")
    } else {
        format!(
            "there is no display to open a window on ({cause}); run the game from a desktop, or use `sim` and `run`, which need none"
        )
    }
}

/// Why there is no window to draw in. Fyrox passes on the errors of winit, glutin and shaders only as text.
pub fn no_graphics(error: EngineError) -> String {
    let EngineError::Renderer(FrameworkError::Custom(cause)) = &error else {
        return format!("the renderer could not start: {error}");
    };
    match shader_rejection(cause) {
        Some(reason) => format!("the graphics driver rejected a shader; a newer driver may mend that ({reason})"),
        None if cause.starts_with("OsError") => format!("the window could not be made: {cause}"),
        None if cause.starts_with("Error { raw_code") => no_opengl(cause),
        None => format!("the renderer could not start: {cause}"),
    }
}

/// The shader's name and what the driver said, if one of Fyrox's errors tells of a rejected shader.
fn shader_rejection(error: &str) -> Option<&str> {
    error.split_once("GPU program. Reason: ").map(|(_, reason)| reason.trim())
}

/// As [`no_graphics`], for a panic. Fyrox panics when the display has no pixel format for OpenGL.
pub fn no_graphics_after_panic(summary: &str, place: &str) -> String {
    if place.contains("fyrox-graphics-gl") || place.contains("glow-") {
        no_opengl(summary)
    } else {
        format!("the window could not open: {summary} (at {place})")
    }
}

fn no_opengl(cause: &str) -> String {
    format!("the game needs OpenGL 3.3, and this display offers none; install your graphics driver or Mesa ({cause})")
}

/// When a material's shader is rejected, Fyrox only logs that, and draws nothing with it.
pub struct ShaderWatch {
    log: Receiver<LogMessage>,
    known: BTreeSet<String>,
}

impl ShaderWatch {
    pub fn start() -> Self {
        let (listener, log) = mpsc::channel();
        Log::add_listener(listener);
        Self { log, known: BTreeSet::new() }
    }

    /// What the driver said of each shader that it has newly rejected.
    pub fn rejected(&mut self) -> Vec<String> {
        let errors = self.log.try_iter().filter(|message| message.kind == MessageKind::Error);
        let reasons = errors.filter_map(|message| shader_rejection(&message.content).map(String::from));
        reasons.filter(|reason| self.known.insert(reason.clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_want_of_opengl_is_blamed_on_opengl() {
        let custom = |text: &str| FrameworkError::Custom(text.into());
        let others = [
            (FrameworkError::InvalidFrameBuffer, "Framebuffer is invalid"),
            (custom("OsError { error: BadAlloc }"), "BadAlloc"),
            (custom("out of memory"), "out of memory"),
        ];
        for (error, cause) in others {
            let said = no_graphics(error.into());
            assert!(said.contains(cause) && !said.contains("needs OpenGL"), "{said}");
        }
        assert!(no_graphics(custom("Error { raw_code: Some(8), kind: BadMatch }").into()).contains("needs OpenGL"));
        assert!(!no_graphics_after_panic("no device", "tinyaudio/src/lib.rs:1").contains("OpenGL"));
        assert!(!no_window_system("Library libxkbcommon-x11.so could not be loaded.").contains("no display"));
    }
}
