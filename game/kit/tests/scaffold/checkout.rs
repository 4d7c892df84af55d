//! A throwaway workspace with one shipped plugin. It builds against the real kit.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

/// Unoptimised, since what is built here runs once.
const CARGO_CONFIG: &str = r#"
net.offline = true
profile.dev = { opt-level = 0, debug = false, package = { "*".opt-level = 0, bocage-rules.opt-level = 0 } }
"#;

pub struct Checkout(TempDir);

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

impl Checkout {
    pub fn new() -> Self {
        let (checkout, real) = (Self(tempfile::tempdir().unwrap()), repository());
        let copied = ["Makefile", "Cargo.lock", "rustfmt.toml", "game/kit/Cargo.toml", "game/kit/scaffold"];
        for part in copied.into_iter().chain(["plugins/shoot", "plugins/all/build.rs", "plugins/all/src"]) {
            for (file, bytes) in contents(&real.join(part)) {
                write(&checkout.root().join(file.strip_prefix(&real).unwrap()), bytes);
            }
        }
        let edit = |file: &str, change: &dyn Fn(&str) -> Option<String>| {
            let text = fs::read_to_string(real.join(file)).unwrap();
            write(
                &checkout.root().join(file),
                text.lines().filter_map(change).map(|line| line + "\n").collect::<String>(),
            );
        };
        edit("Cargo.toml", &|line| match line.starts_with("members") {
            true => Some(r#"members = ["plugins/*"]"#.into()),
            false => Some(line.replace(r#"path = "game/"#, &format!(r#"path = "{}/game/"#, real.display()))),
        });
        edit("plugins/all/Cargo.toml", &|line| {
            (!line.starts_with("bocage-") || line.starts_with("bocage-shoot ")).then(|| line.into())
        });
        write(&checkout.beside(".cargo/config.toml"), CARGO_CONFIG);
        checkout
    }

    pub fn root(&self) -> PathBuf {
        self.beside("bocage")
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn make_plugin(&self, name: &str) -> Output {
        tool("make", &self.root()).args(["plugin", &format!("NAME={name}")]).output().unwrap()
    }

    /// Holds a plugin to the standard of the shipped ones, and runs its tests.
    pub fn assert_clean_and_passing(&self, name: &str) {
        let in_plugin = |arguments: &str| cargo(&self.root().join("plugins").join(name), arguments);
        in_plugin("fmt --check");
        in_plugin("clippy --locked --all-targets -- -D warnings");
        assert!(in_plugin("test --locked").contains("2 passed"));
    }
}

fn tool(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    // The build folder outlives the test, so the rules are compiled once.
    command.current_dir(folder).env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("scaffold"));
    command.env_remove("MAKEFLAGS");
    command
}

/// What a Cargo command that must succeed prints.
#[track_caller]
pub fn cargo(folder: &Path, arguments: &str) -> String {
    succeeded(tool(env!("CARGO"), folder).args(arguments.split(' ')).output().unwrap())
}

#[track_caller]
pub fn succeeded(output: Output) -> String {
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{printed}\n{}", String::from_utf8_lossy(&output.stderr));
    printed.into()
}

pub fn write(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

/// Every file at or under a path.
pub fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => [(path.into(), fs::read(path).unwrap())].into(),
    }
}
