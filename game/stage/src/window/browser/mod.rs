//! A canvas in a page. The page's own side of this is `game/web/page/page.js`.

pub(super) mod key_labels;

use super::{Context, Opening, meter::Meter, start};
use crate::{Levels, app::App, assets};
use bocage_rules::Rulebook;
use fyrox::{
    core::log::{Log, MessageKind},
    event_loop::{ActiveEventLoop, EventLoop},
    platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys},
    window::{Window, WindowAttributes},
};
use std::sync::Arc;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn canvas() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = contextState)]
    fn context_state() -> String;
    #[wasm_bindgen(js_name = showTitle)]
    fn title(title: &str, language: &str, is_in_menu: bool);
    fn fail(cause: &str);
}

/// These are read as they are needed, or played once they have come.
const NOT_AWAITED: [&str; 2] = ["assets/levels", "assets/sounds/music"];

/// Loads the game's art, telling `progress` what share is done, and leaves the game running in the page.
#[doc(hidden)]
pub async fn open_in_page(
    rules: Arc<Rulebook>,
    opening: impl FnOnce(&Levels) -> Result<Opening, String>,
    progress: impl AsyncFn(f64),
) -> Result<(), String> {
    Log::set_verbosity(MessageKind::Warning);
    let (meter, (engine, assets)) = (Meter::start(), assets::start_engine(Default::default())?);
    // A page cannot wait for a file in the middle of a frame, so all are loaded now and kept for good.
    let mut files = assets.registered();
    files.retain(|(_, path)| !NOT_AWAITED.iter().any(|folder| path.starts_with(folder)));
    for (done, (_, path)) in files.iter().enumerate() {
        let resource = assets.resources.request_untyped(path).await;
        std::mem::forget(resource.map_err(|error| format!("{}: {error}", path.display()))?);
        progress(done as f64 / files.len() as f64).await;
    }
    let opening = opening(&Levels::with(&assets))?;
    let host = start((engine, assets), rules, opening, None, meter)?;
    EventLoop::new().map_err(|error| error.to_string())?.spawn_app(host);
    Ok(())
}

pub(super) fn attributes(_: &ActiveEventLoop) -> WindowAttributes {
    WindowAttributes::default().with_canvas(Some(canvas()))
}

pub(super) fn show_title(_: &Window, app: &App) {
    title(&app.title(), app.settings().language.code(), app.is_in_menu());
}

/// Winit follows the canvas's size on the page, but leaves its number of pixels alone.
pub(super) fn prepare_frame(window: &Window) -> Context {
    let (canvas, size) = (canvas(), window.inner_size());
    if (canvas.width(), canvas.height()) != (size.width, size.height) {
        canvas.set_width(size.width);
        canvas.set_height(size.height);
    }
    match &*context_state() {
        "lost" => Context::Lost,
        "restored" => Context::Restored,
        _ => Context::Ready,
    }
}

pub(super) fn show_failure(cause: &str) {
    fail(cause);
}

/// A browser may discard a hidden tab with no word.
pub(super) const MAY_END_WHEN_HIDDEN: bool = true;
