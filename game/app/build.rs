//! Gives a program for Windows its icon. The editor's build uses this too.

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::var("CARGO_MANIFEST_DIR")?;
    let mut places = Path::new(&folder).ancestors().map(|root| root.join("game/app/package/bocage.ico"));
    let icon = places.find(|icon| icon.exists()).ok_or("the icon is missing")?;
    println!("cargo::rerun-if-changed={}", icon.display());
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new().set_icon(&icon.to_string_lossy()).set("ProductName", "Bocage").compile()?;
    }
    Ok(())
}
