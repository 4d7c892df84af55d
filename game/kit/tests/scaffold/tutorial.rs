//! Follows `docs/plugins.md` to the letter. A code block's opening line names the file that it is.

use crate::checkout::{Checkout, cargo, repository, succeeded, write};
use std::{fs, path::Path};

const TUTORIAL: &str = include_str!("../../../../docs/plugins.md");

/// Takes the place of the game, which is too slow to build here, and lists what was linked into it.
const STAND_IN: &str = r#"
pub fn run() -> std::process::ExitCode {
    let rules = bocage_kit::rules::Rulebook::standard().unwrap();
    rules.actions().iter().for_each(|action| println!("{}", action.id()));
    println!("{}", bocage_kit::rules::Asset::find("fizz.ogg").is_some());
    std::process::ExitCode::SUCCESS
}
"#;

fn write_blocks(prose: &str, folder: &Path) {
    for block in prose.split("```").skip(1).step_by(2) {
        let (opening, code) = block.split_once('\n').unwrap();
        match opening.split_once(' ') {
            Some((_, file)) => write(&folder.join(file), code),
            None => assert_eq!(opening, "sh", "a block of code names no file"),
        }
    }
}

#[test]
fn the_tutorial_works_inside_the_repository_and_outside_it() {
    let (checkout, real) = (Checkout::new(), repository());
    let (inside, outside) = TUTORIAL.split_once("## Outside the repository").unwrap();
    let (plugin, moved) = (checkout.root().join("plugins/flare"), checkout.beside("flare"));
    succeeded(checkout.make_plugin("flare"));
    write_blocks(inside, &plugin);
    fs::copy(real.join("assets/sounds/hiss-1.ogg"), plugin.join("fizz.ogg")).unwrap();
    checkout.assert_clean_and_passing("flare");

    fs::rename(plugin, &moved).unwrap();
    fs::copy(real.join("Cargo.lock"), moved.join("Cargo.lock")).unwrap();
    let kit = real.join("game/kit").display().to_string();
    write_blocks(&outside.replace("../bocage/game/kit", &kit), &moved);
    let app = checkout.root().join("game/app");
    let manifest = format!("package = {{ name = 'bocage', edition = '2024' }}\ndependencies.bocage-kit.path = '{kit}'");
    write(&app.join("Cargo.toml"), manifest);
    write(&app.join("src/lib.rs"), STAND_IN);
    cargo(&moved, "clippy -- -D warnings");
    assert!(cargo(&moved, "test").contains("2 passed"));
    assert_eq!(cargo(&moved, "run --features bocage"), "flare\ntrue\n");
}
