//! Embeds every brain in `assets/brains`, so that adding one needs no change to the code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = "../../assets/brains";
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        files.extend(file.to_lowercase().strip_suffix(".toml").map(|name| (name.to_owned(), file)));
    }
    files.sort();
    let entries = files.iter().map(|(name, file)| {
        let file = format!("/{folder}/{file}");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),")
    });
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("brains.rs"), format!("&[{}]", entries.collect::<String>()))?)
}
