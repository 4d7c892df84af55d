use super::{Desk, Pane, SHIPPED};
use crate::brains::bench::{Kind, Question};
use bocage_utility::edit::{List, Place};
use std::{fs, path::Path};

#[test]
fn every_shipped_brain_opens_without_a_warning_and_saves_byte_for_byte() {
    let mut desk = Desk::new();
    let files: Vec<_> = Kind::BOTH.iter().flat_map(|kind| desk.bench.brains(*kind)).map(|it| it.0.to_owned()).collect();
    assert!(files.len() >= 6);
    for file in files {
        desk.bench.perform(|bench| bench.open(&file));
        assert_eq!(desk.read(Pane::Status), "\n", "{file:?}");
        // There and back, so that the text is written out afresh and is not merely left alone.
        let lists = desk.bench.draft().unwrap().places(List::Options).enumerate().map(|it| List::Considerations(it.0));
        for list in lists.chain([List::Options, List::Shared, List::Properties]) {
            if desk.bench.draft().unwrap().places(list).count() > 1 {
                let before = desk.text().to_owned();
                desk.bench.perform(|bench| bench.inspect(Place::In(list, 0)));
                desk.click("Down");
                assert_ne!(desk.text(), before);
                desk.click("Up");
            }
        }
        desk.click("Save");
        desk.assert_shows(Pane::Status, "Saved.");
        let shipped = Path::new(SHIPPED).join(file.strip_prefix(desk.folder.path()).unwrap());
        assert_eq!(fs::read_to_string(&file).unwrap(), fs::read_to_string(shipped).unwrap());
    }
}

#[test]
fn brains_are_made_copied_renamed_and_deleted() {
    let mut desk = Desk::with_new_brain();
    desk.fill("Memory", "3");
    desk.fill("Name", "Cautious Sniper");
    desk.assert_shows(Pane::Brains, "cautious-sniper *\n");
    assert!(!desk.file("new-brain").exists());
    desk.click("Duplicate");
    assert!(desk.saved("cautious-sniper-copy").contains("memory = 3"));
    desk.fill("Name", "hard");
    desk.assert_shows(Pane::Status, "there is already a brain called `hard`");

    for (answer, stays) in [("Cancel", true), ("Delete it", false)] {
        desk.click("Delete");
        desk.click(answer);
        assert_eq!(desk.file("cautious-sniper-copy").exists(), stays);
    }
    desk.assert_shows(Pane::Inspector, "Pick a brain");
}

#[test]
fn a_change_made_outside_is_loaded_or_asked_about_even_with_autosave() {
    let mut desk = Desk::with_new_brain();
    let theirs = |note: &str| format!("# {note}\n{}", Kind::Soldier.starter());
    desk.write("new-brain", &theirs("first"));
    assert_eq!(desk.text(), theirs("first"));
    desk.click("Autosave");
    desk.fill("Memory", "1");
    assert!(desk.saved("new-brain").contains("memory = 1"));

    fs::write(desk.file("new-brain"), theirs("second")).unwrap();
    desk.fill("Memory", "2");
    desk.assert_shows(Pane::Status, "changed by another program");
    desk.bench.look_at_disk();
    desk.click("Save");
    desk.assert_shows(Pane::Question, "Overwrite|Load theirs|Cancel");
    assert_eq!(desk.saved("new-brain"), theirs("second"));
    desk.click("Overwrite");
    assert!(desk.saved("new-brain").contains("memory = 2"));
}

#[test]
fn quitting_asks_about_every_unsaved_brain() {
    let mut desk = Desk::new();
    for brain in ["easy", "hard"] {
        desk.click(brain);
        desk.fill("Memory", "9");
    }
    for (answer, is_settled) in [("Cancel", false), ("Save and quit", true)] {
        desk.bench.perform(|bench| bench.ask(Question::Exit));
        desk.assert_shows(Pane::Question, "Save your changes to easy, hard?");
        desk.click(answer);
        assert_eq!([desk.bench.may_exit, desk.saved("easy").contains("memory = 9")], [is_settled; 2]);
    }
}
