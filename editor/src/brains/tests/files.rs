use super::{Pane, SHIPPED, TestWindow};
use crate::brains::bench::{Kind, Question};
use bocage_utility::edit::{List, Place};
use std::{fs, path::Path};

#[test]
fn every_shipped_brain_opens_without_a_warning_and_saves_byte_for_byte() {
    let mut window = TestWindow::new();
    let files: Vec<_> =
        Kind::BOTH.iter().flat_map(|kind| window.bench.brains(*kind)).map(|it| it.0.to_owned()).collect();
    assert!(files.len() >= 6);
    for file in files {
        window.bench.perform(|bench| bench.open(&file));
        assert_eq!(window.read(Pane::Status), "\n", "{file:?}");
        // There and back, so that the text is written out afresh and is not merely left alone.
        let lists =
            window.bench.draft().unwrap().places(List::Options).enumerate().map(|it| List::Considerations(it.0));
        for list in lists.chain([List::Options, List::Shared, List::Properties]) {
            if window.bench.draft().unwrap().places(list).count() > 1 {
                let before = window.text().to_owned();
                window.bench.perform(|bench| bench.inspect(Place::In(list, 0)));
                window.click("Down");
                assert_ne!(window.text(), before);
                window.click("Up");
            }
        }
        window.click("Save");
        window.assert_shows(Pane::Status, "Saved.");
        let shipped = Path::new(SHIPPED).join(file.strip_prefix(window.folder.path()).unwrap());
        assert_eq!(fs::read_to_string(&file).unwrap(), fs::read_to_string(shipped).unwrap());
    }
}

#[test]
fn brains_are_made_copied_renamed_and_deleted() {
    let mut window = TestWindow::with_new_brain();
    window.fill("Memory", "3");
    window.fill("Name", "Cautious Sniper");
    window.assert_shows(Pane::Brains, "cautious-sniper *\n");
    assert!(!window.file("new-brain").exists());
    window.click("Duplicate");
    assert!(window.saved("cautious-sniper-copy").contains("memory = 3"));
    window.fill("Name", "hard");
    window.assert_shows(Pane::Status, "there is already a brain called `hard`");

    for (answer, stays) in [("Cancel", true), ("Delete it", false)] {
        window.click("Delete");
        window.click(answer);
        assert_eq!(window.file("cautious-sniper-copy").exists(), stays);
    }
    window.assert_shows(Pane::Inspector, "Pick a brain");
}

#[test]
fn a_change_made_outside_is_loaded_or_asked_about_even_with_autosave() {
    let mut window = TestWindow::with_new_brain();
    let theirs = |note: &str| format!("# {note}\n{}", Kind::Soldier.starter());
    window.write("new-brain", &theirs("first"));
    assert_eq!(window.text(), theirs("first"));
    window.click("Autosave");
    window.fill("Memory", "1");
    assert!(window.saved("new-brain").contains("memory = 1"));

    fs::write(window.file("new-brain"), theirs("second")).unwrap();
    window.fill("Memory", "2");
    window.assert_shows(Pane::Status, "changed by another program");
    window.bench.look_at_disk();
    window.click("Save");
    window.assert_shows(Pane::Question, "Overwrite|Load theirs|Cancel");
    assert_eq!(window.saved("new-brain"), theirs("second"));
    window.click("Overwrite");
    assert!(window.saved("new-brain").contains("memory = 2"));
}

#[test]
fn quitting_asks_about_every_unsaved_brain() {
    let mut window = TestWindow::new();
    for brain in ["easy", "hard"] {
        window.click(brain);
        window.fill("Memory", "9");
    }
    for (answer, is_settled) in [("Cancel", false), ("Save and quit", true)] {
        window.bench.perform(|bench| bench.ask(Question::Exit));
        window.assert_shows(Pane::Question, "Save your changes to easy, hard?");
        window.click(answer);
        assert_eq!([window.bench.may_exit, window.saved("easy").contains("memory = 9")], [is_settled; 2]);
    }
}

#[test]
fn only_the_brains_that_a_level_uses_are_saved_for_it_and_never_over_an_outside_change() {
    let mut window = TestWindow::new();
    for brain in ["easy", "guard", "hard"] {
        window.click(brain);
        window.fill("Memory", "9");
    }
    window.bench.save_files(&[window.folder.path().join("life/../guard.toml")]).unwrap();
    assert_eq!(["easy", "guard"].map(|brain| window.saved(brain).contains("memory = 9")), [false, true]);

    window.write("hard", Kind::Soldier.starter());
    let refusal = window.bench.save_files(&[window.file("hard")]).unwrap_err().to_string();
    assert!(refusal.contains("hard") && refusal.contains("another program"), "{refusal}");
    assert_eq!(window.saved("hard"), Kind::Soldier.starter());
}

#[test]
fn a_restored_brain_is_an_unsaved_change_or_comes_back_if_its_file_has_gone() {
    let mut before = TestWindow::new();
    before.click("guard");
    before.fill("Memory", "9");
    let copy = before.folder.path().join("copy");
    fs::write(&copy, before.text()).unwrap();

    let mut window = TestWindow::new();
    let (guard, gone) = (window.file("guard"), window.file("gone"));
    window.bench.perform(|bench| bench.restore(&guard, &copy));
    window.assert_shows(Pane::Brains, "guard *\n");
    assert_eq!(window.text(), before.text());
    window.click("Undo");
    assert_eq!([window.text(), window.saved("guard").as_str()], [before.saved("guard").as_str(); 2]);

    window.bench.perform(|bench| bench.restore(&gone, &copy));
    assert_eq!(window.saved("gone"), before.text());
}
