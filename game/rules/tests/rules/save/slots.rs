use super::sample;
use crate::support::{Skit, fixture, rules};
use bocage_rules::{Difficulty, Game, SaveError, Side, Slot, SlotKind, Slots, previous_copy};
use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};
use tempfile::TempDir;

fn empty() -> (TempDir, Slots) {
    let home = tempfile::tempdir().unwrap();
    let slots = Slots::new(home.path().join("saves"));
    (home, slots)
}

fn in_round(round: u32) -> Game {
    Skit::on(".").game(&vec!["end"; 2 * (round as usize - 1)])
}

fn rounds(slots: &Slots) -> Vec<Option<u32>> {
    slots.list().unwrap().iter().map(|entry| entry.summary().ok().map(|summary| summary.round())).collect()
}

fn files(home: &TempDir) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(home.path().join("saves")).unwrap().map(|found| found.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn slots_are_listed_newest_first_and_the_newest_is_continued() {
    let (_home, slots) = empty();
    assert!(slots.list().unwrap().is_empty() && slots.latest().is_none());
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let before = now();

    slots.save(&Slot::quick(), &in_round(1)).unwrap();
    slots.autosave(&in_round(3)).unwrap();
    slots.save(&Slot::named("Before the farm"), &sample()).unwrap();
    let listed: Vec<_> = slots.list().unwrap().iter().map(|entry| entry.slot().kind()).collect();
    assert_eq!(listed, [SlotKind::Named, SlotKind::Auto, SlotKind::Quick]);

    let latest = slots.latest().unwrap();
    let summary = latest.summary().unwrap();
    assert_eq!(latest.slot().name(), "Before the farm");
    assert_eq!((summary.round(), summary.difficulty(), summary.winner()), (2, Difficulty::Hard, None::<Side>));
    assert!((before..=now()).contains(&latest.saved_at()));
    assert_eq!(slots.load(latest.slot(), &rules()).unwrap(), sample());
}

#[test]
fn any_name_is_a_slot_of_its_own_inside_the_folder() {
    let (home, slots) = empty();
    let long = "ñ".repeat(5000);
    let odd = ["", " ", ".", "..", "../out", "a/b", "a\\b", "CON", "nul\0", "line\nend", "quicksave", "autosave-1"];
    let alike = ["farm", "Farm", "FARM", "farm ", "día", "dia", "🪖", &format!("{long}a"), &format!("{long}b")];
    let names = [&odd[..], &alike].concat();
    for (round, name) in (1..).zip(&names) {
        slots.save(&Slot::named(name), &in_round(round)).unwrap();
    }
    for (round, name) in (1..).zip(&names) {
        assert_eq!(slots.load(&Slot::named(name), &rules()).unwrap().battle().round(), round, "{name:?}");
    }
    assert!(
        slots
            .list()
            .unwrap()
            .iter()
            .rev()
            .map(|entry| entry.slot().clone())
            .eq(names.iter().map(|name| Slot::named(name)))
    );

    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    let portable = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-.".contains(&byte);
    for file in files(&home) {
        let name = file.file_name().unwrap().to_str().unwrap();
        assert!(file.is_file() && name.len() < 64 && name.bytes().all(portable), "{name}");
    }
}

#[test]
fn autosaves_rotate_through_three_slots() {
    let (_home, slots) = empty();
    (1..=7).for_each(|round| slots.autosave(&in_round(round)).unwrap());
    assert_eq!(rounds(&slots), [Some(7), Some(6), Some(5)]);
}

#[test]
fn a_damaged_slot_is_listed_by_name_and_its_previous_copy_survives() {
    let ((home, slots), slot) = (empty(), Slot::named("Día D"));
    slots.save(&slot, &in_round(1)).unwrap();
    assert!(!slots.has_previous(&slot));
    slots.save(&slot, &in_round(2)).unwrap();
    fs::write(&files(&home)[0], [0; 100]).unwrap();

    let latest = slots.latest().unwrap();
    assert_eq!(latest.slot(), &slot);
    assert!(matches!(latest.summary(), Err(SaveError::Foreign)) && slots.load(&slot, &rules()).is_err());
    assert_eq!(slots.load_previous(&slot, &rules()).unwrap(), in_round(1));

    slots.save(&slot, &in_round(3)).unwrap();
    assert_eq!(slots.load_previous(&slot, &rules()).unwrap(), in_round(1));
}

#[test]
fn files_put_in_the_folder_go_by_their_own_names() {
    let (home, slots) = empty();
    slots.save(&Slot::quick(), &in_round(5)).unwrap();
    fs::copy(fixture("save-1.sav"), home.path().join("saves/From a friend.sav")).unwrap();
    fs::write(home.path().join("saves/junk.sav"), "junk").unwrap();
    fs::write(home.path().join("saves/notes.txt"), "notes").unwrap();

    let entries = slots.list().unwrap();
    let find = |name| entries.iter().find(|entry| entry.slot().name() == name).unwrap().slot();
    assert_eq!(entries.len(), 3);
    assert_eq!(slots.load(find("From a friend"), &rules()).unwrap().battle().round(), 3);
    assert_ne!(slots.latest().unwrap().slot(), find("junk"));
    slots.delete(find("junk")).unwrap();
    assert_eq!(slots.list().unwrap().len(), 2);
}

#[test]
fn deleting_a_slot_removes_its_previous_copy_and_nothing_else() {
    let ((home, slots), slot) = (empty(), Slot::named("old"));
    for slot in [&slot, &slot, &Slot::quick()] {
        slots.save(slot, &in_round(1)).unwrap();
    }
    slots.delete(&slot).unwrap();
    assert!(!slots.contains(&slot) && slots.contains(&Slot::quick()));
    assert_eq!(files(&home).len(), 1);
}

#[test]
fn half_written_files_are_swept_once_they_are_old() {
    let (home, slots) = empty();
    slots.save(&Slot::quick(), &in_round(1)).unwrap();
    let [old, fresh] =
        [".quicksave.sav.a1B2c3", ".quicksave.sav.d4E5f6"].map(|name| home.path().join("saves").join(name));
    File::create(&old).unwrap().set_modified(SystemTime::now() - Duration::from_secs(86_400)).unwrap();
    File::create(&fresh).unwrap();
    slots.save(&Slot::quick(), &in_round(2)).unwrap();
    assert_eq!((old.exists(), fresh.exists()), (false, true));
}

#[test]
fn a_save_never_replaces_what_is_not_a_save() {
    let home = tempfile::tempdir().unwrap();
    let [notes, save] = ["notes.sav", "battle.sav"].map(|name| home.path().join(name));
    // An empty file, as `mktemp` makes, has nothing to lose.
    fs::write(&save, "").unwrap();
    in_round(1).save(&save).unwrap();
    for (path, foreign) in [(&notes, &notes), (&save, &previous_copy(&save))] {
        fs::write(foreign, "notes").unwrap();
        let error = in_round(2).save(path).unwrap_err().to_string();
        assert!(error.ends_with(&format!("{}, which is not a Bocage save", foreign.display())), "{error}");
        assert_eq!(fs::read_to_string(foreign).unwrap(), "notes");
    }
    assert_eq!((Game::load(&save, &rules()).unwrap(), fs::read_dir(&home).unwrap().count()), (in_round(1), 3));
    assert!(matches!(in_round(1).save(home.path()), Err(SaveError::Write(_))));
}

#[test]
fn a_slot_moves_what_is_not_a_save_out_of_its_way() {
    let (home, slots) = empty();
    slots.save(&Slot::quick(), &in_round(1)).unwrap();
    fs::write(&files(&home)[0], "notes").unwrap();
    slots.save(&Slot::quick(), &in_round(2)).unwrap();
    assert_eq!(fs::read_to_string(home.path().join("saves/quicksave.sav.damaged-1")).unwrap(), "notes");
    assert_eq!(rounds(&slots), [Some(2)]);
}

#[test]
fn a_save_is_listed_whatever_the_case_of_its_extension() {
    let (home, slots) = empty();
    slots.save(&Slot::quick(), &in_round(3)).unwrap();
    fs::rename(&files(&home)[0], home.path().join("saves/DAWN.SAV")).unwrap();
    assert_eq!(slots.load(slots.latest().unwrap().slot(), &rules()).unwrap(), in_round(3));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_hold() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempfile::tempdir().unwrap();
    let [link, hop, real] = ["link.sav", "hop", "real.sav"].map(|name| home.path().join(name));
    symlink("hop", &link).and(symlink("real.sav", &hop)).unwrap();
    let set_mode = |mode| fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
    in_round(1).save(&link).unwrap();
    set_mode(0o600);
    in_round(2).save(&link).unwrap();
    assert!(link.is_symlink() && hop.is_symlink());
    assert_eq!(
        [&real, &previous_copy(&link)].map(|file| file.metadata().unwrap().permissions().mode() & 0o777),
        [0o600; 2]
    );

    set_mode(0o444);
    assert_eq!(in_round(3).save(&link).unwrap_err().message().id(), "save-error-read-only");
    assert_eq!([&previous_copy(&link), &real].map(|file| Game::load(file, &rules()).unwrap()), [1, 2].map(in_round));
    fs::remove_file(&real).and(symlink("link.sav", &real)).unwrap();
    assert!(in_round(3).save(&link).is_err() && real.is_symlink(), "a circle of links");
}
