//! Exporting and importing the user's files. They are the desktop's own, byte for byte.

use crate::storage::LocalStorage;
use bocage_content::{has_extension, user::UserFiles, words::Words};
use bocage_rules::{Game, MAX_SAVE_BYTES, Message, SaveError, Storage};
use std::path::Path;
use wasm_bindgen::prelude::*;

/// The path of each file that is worth exporting.
#[wasm_bindgen(js_name = keptFiles)]
pub fn kept_files() -> Vec<String> {
    let files = LocalStorage.files().into_iter().filter(|file| !has_extension(file, "bak"));
    files.map(|file| file.display().to_string()).collect()
}

/// The contents of one of those.
#[wasm_bindgen(js_name = exportFile)]
pub fn export_file(path: &str) -> Result<Vec<u8>, String> {
    LocalStorage.read(Path::new(path), u64::MAX).map_err(|error| error.to_string())
}

/// The most bytes that a file to import may have.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> f64 {
    MAX_SAVE_BYTES as f64
}

/// Takes in a file, and says what it was: `save`, `campaign`, `settings` or `records`. No save is replaced.
#[wasm_bindgen(js_name = importFile)]
pub fn import_file(name: &str, bytes: &[u8]) -> Result<String, String> {
    let (rules, (files, _)) = (bocage_stage::rules().map_err(|error| error.to_string())?, UserFiles::own()?);
    let import = || -> Result<&str, Message> {
        if has_extension(name.as_ref(), "toml") {
            return files.import(name, bytes);
        }
        match Game::from_save(bytes, &rules) {
            Err(SaveError::Foreign) => {
                let slots = bocage_campaign::Slots::new(files.campaigns_folder());
                slots.import(bytes).map(|()| "campaign").map_err(|error| error.message())
            }
            game => {
                let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
                let saved = game.and_then(|game| files.slots.save(&files.slots.unused(&stem), &game));
                saved.map(|()| "save").map_err(|error| error.message())
            }
        }
    };
    import().map(String::from).map_err(|refusal| {
        let mut words = Words::new(bocage_rules::Language::English, &rules);
        bocage_content::mods::current()
            .into_iter()
            .for_each(|mods| words.speak(&files.settings.language, &rules, mods));
        words.say(refusal)
    })
}
