//! A canvas in a page. The page's own side of this is `game/web/page/page.js`.

pub(super) mod key_labels;

use super::{Context, Opening, meter::Meter, start};
use crate::{
    Levels,
    app::App,
    assets::{self, Assets},
};
use bocage_content::platform::browser;
use bocage_rules::Rulebook;
use fyrox::{
    core::log::Log,
    event_loop::{ActiveEventLoop, EventLoop},
    platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys},
    window::{Window, WindowAttributes},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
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

/// These are read as they are needed, or played once they are decoded.
const NOT_AWAITED: [&str; 3] = ["assets/levels", "assets/sounds/music", "assets/sounds/ambience"];

/// Loads the game's art, telling `progress` what share is done, and leaves the game running in the page.
/// It then takes in each file that `next_late` says has come.
#[doc(hidden)]
pub async fn open_in_page(
    rules: Arc<Rulebook>,
    opening: impl FnOnce(&Levels) -> Result<Opening, String>,
    progress: impl AsyncFn(f64),
    next_late: impl AsyncFn() -> Option<PathBuf>,
) -> Result<(), String> {
    Log::set_log_info(false);
    let (meter, (engine, assets)) = (Meter::start(), assets::start_engine(Default::default())?);
    let files = assets.registered();
    for (done, (_, path)) in files.iter().enumerate() {
        preload(&assets, path).await?;
        progress(done as f64 / files.len() as f64).await;
    }
    let opening = opening(&Levels::with(&assets))?;
    let host = start((engine, assets.clone()), rules, opening, None, meter)?;
    EventLoop::new().map_err(|error| error.to_string())?.spawn_app(host);
    while let Some(path) = next_late().await {
        preload(&assets, &path).await?;
    }
    Ok(())
}

/// A page cannot wait for a file in the middle of a frame, so each is loaded as it comes and kept for good.
async fn preload(assets: &Assets, path: &Path) -> Result<(), String> {
    let is_missing = browser().is_some_and(|browser| browser.is_yet_to_come(path));
    if !is_missing && !NOT_AWAITED.iter().any(|folder| path.starts_with(folder)) {
        let resource = assets.resources.request_untyped(path).await;
        std::mem::forget(resource.map_err(|error| format!("{}: {error}", path.display()))?);
    }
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
