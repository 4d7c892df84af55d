use super::{
    copies::{Contents, Copies},
    offer::latest,
};
use bocage_content::entries_of;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

const BRAIN: &str = "mods/Été 44/brains/a.b.toml";

fn run_with(parent: &Path, text: &str) -> Copies {
    let mut copies = Copies::new(parent);
    copies.write(vec![(BRAIN.into(), Contents::Text(text.into()))]).unwrap();
    copies
}

fn text_in(run: &Copies) -> String {
    fs::read_to_string(run.path_of(BRAIN.as_ref())).unwrap()
}

#[test]
fn copies_are_offered_only_once_their_run_has_ended_and_to_one_run_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut running = run_with(folder.path(), "first");
    running.finish().unwrap();
    assert!(Copies::abandoned(folder.path()).is_empty());
    running.write(vec![(BRAIN.into(), Contents::Text("second".into()))]).unwrap();
    drop(running);

    // An offer that is not answered is made again.
    for _ in 0..2 {
        let offered = Copies::abandoned(folder.path());
        assert_eq!(Vec::from_iter(latest(&offered)), [(PathBuf::from(BRAIN), 0)]);
        assert_eq!(text_in(&offered[0]), "second");
        assert!(Copies::abandoned(folder.path()).is_empty());
    }
}

#[test]
fn a_run_whose_work_is_saved_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    run_with(folder.path(), "saved since").retain(|_| false);
    assert_eq!(entries_of(folder.path()), Vec::<std::path::PathBuf>::new());
}

#[test]
fn a_restored_copy_outlives_a_second_crash() {
    let folder = tempfile::tempdir().unwrap();
    drop(run_with(folder.path(), "work"));
    Copies::new(folder.path()).adopt(&mut Copies::abandoned(folder.path())[0], BRAIN.as_ref()).unwrap();
    assert_eq!(Vec::from_iter(Copies::abandoned(folder.path()).iter().map(text_in)), ["work"]);
}

#[test]
fn of_two_copies_of_a_file_the_later_is_offered() {
    let folder = tempfile::tempdir().unwrap();
    drop([run_with(folder.path(), "one"), run_with(folder.path(), "two")]);
    let runs = Copies::abandoned(folder.path());
    for (earlier, later, age) in [(0, 1, 10), (1, 0, 20)] {
        let copy = File::options().write(true).open(runs[earlier].path_of(BRAIN.as_ref())).unwrap();
        copy.set_modified(SystemTime::now() - std::time::Duration::from_secs(age * 60)).unwrap();
        assert_eq!(latest(&runs)[Path::new(BRAIN)], later);
    }
}

#[test]
fn a_copy_is_never_the_file_itself_and_other_folders_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["../../assets/levels/ford.rgs", "/assets/levels/ford.rgs"] {
        let copy = Copies::new(folder.path()).path_of(file.as_ref());
        let inner = copy.strip_prefix(folder.path()).unwrap();
        assert_eq!(PathBuf::from_iter(inner.iter().skip(1)), Path::new("assets/levels/ford.rgs.copy"));
    }
    fs::create_dir(folder.path().join("notes")).unwrap();
    assert!(Copies::abandoned(folder.path()).is_empty() && folder.path().join("notes").is_dir());
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let written = Copies::new(not_a_folder.path()).write(vec![(BRAIN.into(), Contents::Text(String::new()))]);
    assert!(written.unwrap_err().contains(not_a_folder.path().to_str().unwrap()));
}
