//! The user's files, in the browser's local storage. It is the one store that says at once whether a write took.

use bocage_rules::{MAX_SAVE_BYTES, Storage};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};
use wasm_bindgen::prelude::*;
use web_sys::DomException;

/// Other pages of the same site share the storage.
const PREFIX: &str = "bocage/";
const COMPRESSION: u8 = 3;

thread_local! {
    /// What the browser would not take. It lasts as long as the tab, so that it can be loaded and exported.
    static REFUSED: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// `full`, `blocked`, or nothing once all is stored.
    #[wasm_bindgen(js_name = showStorageFault)]
    fn show_fault(fault: Option<&str>);
}

#[derive(Debug)]
pub struct LocalStorage;

fn store() -> Result<web_sys::Storage, JsValue> {
    web_sys::window().ok_or(JsValue::NULL)?.local_storage()?.ok_or(JsValue::NULL)
}

fn key(file: &Path) -> String {
    format!("{PREFIX}{}", file.display())
}

fn stored(file: &Path) -> Option<String> {
    store().and_then(|store| store.get_item(&key(file))).ok().flatten()
}

/// Puts back what was there if any of them is refused.
fn store_all(files: &[(&Path, &[u8])]) -> Result<(), JsValue> {
    let (store, old) = (store()?, Vec::from_iter(files.iter().map(|(file, _)| (key(file), stored(file)))));
    for (done, (file, bytes)) in files.iter().enumerate() {
        let text = String::from_iter(compress_to_vec(bytes, COMPRESSION).into_iter().map(char::from));
        store.set_item(&key(file), &text).inspect_err(|_| {
            for (key, old) in old[..done].iter().rev() {
                old.as_ref().map_or_else(|| store.remove_item(key), |old| store.set_item(key, old)).ok();
            }
        })?;
    }
    Ok(())
}

impl LocalStorage {
    pub fn files(&self) -> BTreeSet<PathBuf> {
        let keys = store().into_iter().flat_map(|store| (0..).map_while(move |index| store.key(index).ok()?));
        let stored = keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from));
        REFUSED.with_borrow(|refused| stored.chain(refused.keys().cloned()).collect())
    }

    /// Offers the browser again what it refused, since there may now be room.
    fn catch_up(&self) {
        REFUSED.with_borrow_mut(|refused| {
            refused.retain(|file, bytes| store_all(&[(file, bytes)]).is_err());
            if refused.is_empty() {
                show_fault(None);
            }
        });
    }
}

impl Storage for LocalStorage {
    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = match REFUSED.with_borrow(|refused| refused.get(file).cloned()) {
            Some(bytes) => bytes,
            None => {
                let packed = Vec::from_iter(stored(file).ok_or(ErrorKind::NotFound)?.chars().map(|it| it as u8));
                decompress_to_vec_with_limit(&packed, MAX_SAVE_BYTES as usize).map_err(|_| ErrorKind::InvalidData)?
            }
        };
        bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    /// The page says when files are only in the tab, and goes on saying so. So the game need not stop.
    fn write(&self, files: &[(&Path, &[u8])]) -> io::Result<()> {
        match store_all(files) {
            Ok(()) => {
                REFUSED.with_borrow_mut(|refused| files.iter().for_each(|(file, _)| drop(refused.remove(*file))));
                self.catch_up();
            }
            Err(error) => {
                let copies = files.iter().map(|(file, bytes)| (file.to_path_buf(), bytes.to_vec()));
                REFUSED.with_borrow_mut(|refused| refused.extend(copies));
                let is_full = error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "QuotaExceededError");
                show_fault(Some(if is_full { "full" } else { "blocked" }));
            }
        }
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.files().into_iter().filter(|file| file.parent() == Some(folder)).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        REFUSED.with_borrow(|refused| refused.contains_key(path)) || stored(path).is_some()
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.exists(file).then_some(()).ok_or(ErrorKind::NotFound)?;
        REFUSED.with_borrow_mut(|refused| refused.remove(file));
        store().and_then(|store| store.remove_item(&key(file))).ok();
        self.catch_up();
        Ok(())
    }
}
