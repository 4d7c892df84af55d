//! A release build carries the assets, so that it can be installed. A page fetches them, and any other build reads
//! them from the checkout.

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// The scripts that make the art, and what the editor leaves behind.
const LEFT_OUT: [&str; 2] = ["source", "resources.registry"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let (assets, mut files) = (Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets"), Vec::new());
    if env::var("PROFILE")? == "release" && env::var("CARGO_CFG_TARGET_FAMILY")? != "wasm" {
        println!("cargo::rerun-if-changed={}", assets.display());
        gather(&assets, &mut files)?;
    }
    files.sort();
    let (mut entries, mut hasher) = (String::new(), DefaultHasher::new());
    for file in &files {
        let name = file.strip_prefix(&assets)?;
        (name, fs::read(file)?).hash(&mut hasher);
        entries += &format!("({name:?}, include_bytes!({file:?})),");
    }
    let code = format!("Bundle {{ hash: {}, files: &[{entries}] }}", hasher.finish());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("bundle.rs"), code)?)
}

fn gather(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if LEFT_OUT.iter().any(|name| path.ends_with(name)) => {}
            path if path.is_dir() => gather(&path, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}
