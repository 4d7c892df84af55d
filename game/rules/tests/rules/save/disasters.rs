//! Each test runs itself again in a child process, which is the one that the disaster strikes.

use super::sample;
use crate::support::{Skit, rules};
use bocage_rules::{Game, SaveError, Slot, Slots};
use std::{
    env, fs,
    io::{BufRead, BufReader, ErrorKind, Write},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
    thread,
    time::Duration,
};
use tempfile::TempDir;

const FOLDER: &str = "BOCAGE_TEST_SAVES";

fn games() -> [Game; 2] {
    [Skit::on(".").game(&[]), Skit::on("..").game(&["end"])]
}

fn slots_in_child() -> Option<Slots> {
    env::var_os(FOLDER).map(Slots::new)
}

/// A quicksave that has a previous copy.
fn twice_saved() -> (TempDir, Slots) {
    let folder = tempfile::tempdir().unwrap();
    let slots = Slots::new(folder.path());
    games().iter().for_each(|game| slots.save(&Slot::quick(), game).unwrap());
    (folder, slots)
}

fn both_copies(slots: &Slots) -> [Game; 2] {
    [slots.load_previous(&Slot::quick(), &rules()).unwrap(), slots.load(&Slot::quick(), &rules()).unwrap()]
}

/// Has a command that starts this test binary run one test, on a folder.
fn running<'a>(command: &'a mut Command, test: &str, folder: &TempDir) -> &'a mut Command {
    command.args(["--exact", &format!("save::disasters::{test}")]).env(FOLDER, folder.path())
}

fn assert_nothing_is_lost(child: &mut Command, folder: &TempDir) {
    let output = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert!(output.contains(" 1 passed"), "{output}");
    assert_eq!(both_copies(&Slots::new(folder.path())), games());
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}

#[test]
fn killed_while_saving() {
    let games = games();
    if let Some(slots) = slots_in_child() {
        // The pipe closes if the parent is gone.
        for game in games.iter().cycle().take_while(|_| writeln!(std::io::stdout(), "saving").is_ok()) {
            slots.save(&Slot::quick(), game).unwrap();
        }
        return;
    }
    let (folder, slots) = twice_saved();
    for attempt in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut child = running(&mut command, "killed_while_saving", &folder).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saving")));
        thread::sleep(Duration::from_micros(attempt * 40));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(both_copies(&slots).iter().all(|copy| games.contains(copy)));
    }
    assert!(fs::read_dir(&folder).unwrap().count() > 2, "no kill came in mid-write");
    assert_eq!(slots.list().unwrap().len(), 1);
}

/// A limit on file size stops a write partway, as a full disk does, and needs no privileges.
#[test]
fn out_of_space() {
    if let Some(slots) = slots_in_child() {
        let error = slots.save(&Slot::quick(), &sample()).unwrap_err();
        return assert!(matches!(error, SaveError::Write(cause) if cause.kind() == ErrorKind::FileTooLarge));
    }
    let (folder, _) = twice_saved();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#]).arg(env::current_exe().unwrap());
    assert_nothing_is_lost(running(&mut shell, "out_of_space", &folder), &folder);
}

#[test]
fn read_only_folder() {
    if let Some(slots) = slots_in_child() {
        let error = slots.save(&Slot::quick(), &games()[0]).unwrap_err();
        return assert_eq!(error.message().id(), "save-error-read-only");
    }
    let (folder, _) = twice_saved();
    let set_mode = |mode| fs::set_permissions(&folder, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    // Root writes anywhere, so the child is nobody, who may not be able to reach this binary by its path.
    let mut child = Command::new("/proc/self/exe");
    if folder.path().metadata().unwrap().uid() == 0 {
        child.uid(65534);
    }
    assert_nothing_is_lost(running(&mut child, "read_only_folder", &folder), &folder);
    set_mode(0o700);
}
