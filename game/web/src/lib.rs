//! The game in a browser: what `page/` calls. On any other system this crate is empty.
#![cfg(target_family = "wasm")]

mod files;
mod link;
mod storage;
mod workers;

use bocage_actions as _;
use bocage_content::{
    Memory,
    platform::{Browser, browser},
};
use bocage_rules::Storage;
use js_sys::{Array, Map, Promise, Uint8Array};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use storage::LocalStorage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(share: f64) -> Promise;
    /// The path and bytes of a file that comes after the menu, until there are no more.
    #[wasm_bindgen(js_name = nextLateFile)]
    fn next_late_file() -> Promise;
}

async fn install_next_late_file() -> Option<PathBuf> {
    let file: Array = JsFuture::from(next_late_file()).await.ok()?.dyn_into().ok()?;
    let (path, bytes) = (PathBuf::from(file.get(0).as_string()?), Uint8Array::from(file.get(1)).to_vec());
    browser()?.installed.write(&[(&path, &bytes)]).ok().map(|()| path)
}

/// Starts the game on its files, which are given by their paths. The rest is what the page's link says.
#[wasm_bindgen]
pub async fn start(
    files: Map,
    mission: Option<String>,
    seed: Option<String>,
    difficulty: Option<String>,
) -> Result<(), String> {
    let installed = Memory::default();
    files.for_each(&mut |bytes, path| {
        let (path, bytes) = (path.as_string().unwrap_or_default(), Uint8Array::from(bytes).to_vec());
        installed.write(&[(Path::new(&path), &bytes)]).ok();
    });
    files.clear();
    Browser { installed, kept: Arc::new(LocalStorage), start_worker: workers::start }.take_over();
    let rules = bocage_stage::rules().map_err(|error| error.to_string())?;
    let link = link::Link { mission, seed, difficulty };
    let progress = async |share| drop(JsFuture::from(show_progress(share)).await);
    bocage_stage::open_in_page(rules.clone(), |levels| link.opening(&rules, levels), progress, install_next_late_file)
        .await
}

/// The id of each action of a rule set.
#[wasm_bindgen]
pub fn actions(set: &str) -> Result<Vec<String>, String> {
    let rules = bocage_stage::rules().and_then(|rules| rules.under(set)).map_err(|error| error.to_string())?;
    Ok(rules.actions().iter().map(|action| action.id().into()).collect())
}
