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
        format!("a library that the window needs is missing ({cause}); the README lists the packages to install")
    } else {
        format!(
            "there is no display to open a window on ({cause}); run the game from a desktop, or use `sim` and `run`, which need none"
        )
    }
}

/// Why there is no window to draw in.
pub fn no_graphics(error: EngineError) -> String {
    use FrameworkError::{Custom, ShaderCompilationFailed, ShaderLinkingFailed};
    match error {
        EngineError::Renderer(error @ (ShaderCompilationFailed { .. } | ShaderLinkingFailed { .. })) => {
            format!("the graphics driver rejected a shader; a newer driver may mend that: {}", error.to_string().trim())
        }
        // Fyrox passes on winit's and glutin's errors only as their debug text.
        EngineError::Renderer(Custom(cause)) if cause.starts_with("OsError") => {
            format!("the window could not be made: {cause}")
        }
        EngineError::Renderer(Custom(cause)) if cause.starts_with("Error { raw_code") => no_opengl(&cause),
        error => format!("the renderer could not start: {error}"),
    }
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
        let is_of_shader =
            |text: &String| text.starts_with("Compilation of \"") || text.starts_with("Linking shader \"");
        let errors = self.log.try_iter().filter(|message| message.kind == MessageKind::Error);
        errors
            .map(|message| message.content)
            .filter(is_of_shader)
            .filter(|text| self.known.insert(text.clone()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rejections() -> [FrameworkError; 2] {
        let (shader_name, error_message) = (String::from("Hedge"), String::from("0:7: syntax error"));
        [
            FrameworkError::ShaderLinkingFailed {
                shader_name: shader_name.clone(),
                error_message: error_message.clone(),
            },
            FrameworkError::ShaderCompilationFailed { shader_name, error_message },
        ]
    }

    #[test]
    fn only_a_want_of_opengl_is_blamed_on_opengl() {
        let custom = |text: &str| FrameworkError::Custom(text.into());
        let [linking, compiling] = rejections();
        let others = [
            (linking, "syntax error"),
            (compiling, "Hedge"),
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

    #[test]
    fn a_rejected_shader_is_told_once_though_the_engine_logs_it_in_every_frame() {
        Log::enable_writing_to_stdout(false);
        let mut watch = ShaderWatch::start();
        for expected in [2, 0] {
            Log::err("Unable to initialize audio output device!");
            rejections().iter().for_each(|error| Log::err(error.to_string()));
            assert_eq!(watch.rejected().len(), expected);
        }
    }
}
