//! A crate that no source file names is not linked and registers nothing, so this names each dependency.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest = fs::read_to_string("Cargo.toml")?;
    let lines = manifest.lines().map(str::trim).skip_while(|line| *line != "[dependencies]").skip(1);
    let entries = lines.take_while(|line| !line.starts_with('[')).filter(|line| !line.starts_with('#'));
    let names = entries.filter_map(|line| line.split_once(['=', '.'])).map(|(name, _)| name.trim().replace('-', "_"));
    let uses: String = names.map(|name| format!("use {name} as _;\n")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("plugins.rs"), uses)?)
}
