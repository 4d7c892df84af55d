//! A plugin that was written against the first release goes on working, with no edit and no warning.

use crate::checkout::{Checkout, cargo, contents, repository, write};
use std::fs;

#[test]
fn a_plugin_of_the_first_release_compiles_and_passes_its_tests() {
    let (checkout, real) = (Checkout::new(), repository());
    let (fixture, plugin) = (real.join("tests/fixtures/plugin-1"), checkout.beside("old-plugin"));
    for (file, bytes) in contents(&fixture) {
        write(&plugin.join(file.strip_prefix(&fixture).unwrap()), bytes);
    }
    let manifest = fs::read_to_string(plugin.join("Cargo.toml.in")).unwrap();
    write(&plugin.join("Cargo.toml"), manifest.replace("CHECKOUT", &real.display().to_string()));
    fs::copy(real.join("Cargo.lock"), plugin.join("Cargo.lock")).unwrap();
    assert!(cargo(&plugin, "test --test plugin").contains("6 passed"));
}
