//! Embeds every brain in `assets/brains`, so that adding one needs no change to the code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = "../../assets/brains";
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().to_str().and_then(|file| file.strip_suffix(".toml")).map(str::to_owned));
    }
    names.sort();
    let entries = names.iter().map(|name| {
        let file = format!("/{folder}/{name}.toml");
        format!("({:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),", name.to_lowercase())
    });
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("brains.rs"), format!("&[{}]", entries.collect::<String>()))?)
}
