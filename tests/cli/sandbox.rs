use serde_json::Value;
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

pub const DUEL: &str = r#"
difficulty = "hard"
seed = 1
map = """
......
...h..
....#.
"""

[[unit]]
id = "able"
side = "allies"
class = "infantry"
at = [0, 1]
health = 60

[[unit]]
id = "fritz"
side = "axis"
class = "medic"
at = [4, 1]
"#;

pub fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// An empty working folder.
pub struct Sandbox(TempDir);

/// What a run of the game left behind.
#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    /// Copies a file of the repository in.
    pub fn fetch(&self, source: &str, file: &str) {
        self.write(file, fs::read(in_repository(source)).unwrap());
    }

    /// Writes [`DUEL`] with orders.
    pub fn duel(&self, file: &str, orders: &[&str]) {
        self.write(file, format!("orders = {orders:?}\n{DUEL}"));
    }

    /// The game, with arguments that are set apart by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bocage-under-test"));
        command.args(arguments.split(' ')).current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("BOCAGE_HOME", self.0.path());
        command
    }

    pub fn bocage(&self, arguments: &str) -> Finished {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { code: output.status.code(), stdout, stderr }
    }
}

impl Finished {
    /// The output of a run that went well and had no complaint.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.output()).unwrap()
    }

    /// Asserts that the input was refused, with no result and in one line that holds these words.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(self.code == Some(2) && self.stdout.is_empty(), "{self:?}");
        assert!(self.stderr.contains(words) && self.stderr.lines().count() == 1, "{self:?}");
    }
}
