//! Brain files that are open in an editor.

use bocage_utility::{
    ErrorKind,
    edit::{Document, Folder, List, Place},
};
use std::fs;
use tempfile::{TempDir, tempdir};

const TEXT: &str = "version = 1 # é\n\n[[option]]\nname = \"rest\"\nweight = 1\n";
const REST: Place = Place::In(List::Options, 0);

fn open(bytes: impl AsRef<[u8]>) -> (Document, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("idle.toml"), bytes).unwrap();
    (Document::open(folder.path().join("idle.toml")).unwrap(), folder)
}

fn weigh(document: &mut Document, weight: f64) {
    document.edit(|draft| draft.set(REST, &["weight"], weight)).unwrap();
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let (mut document, _folder) = open(encode(TEXT));
        weigh(&mut document, 3.0);
        document.save().unwrap();
        assert_eq!(fs::read(document.path()).unwrap(), encode(&TEXT.replace("weight = 1", "weight = 3")));
    }
}

#[test]
fn undo_and_redo_walk_the_steps_and_the_unsaved_mark_follows() {
    let (mut document, _folder) = open(TEXT);
    weigh(&mut document, 2.0);
    let before_drag = document.steps();
    for weight in [3.0, 4.0, 5.0] {
        weigh(&mut document, weight);
        document.merge_since(before_drag);
    }
    document.undo();
    assert!(document.text().ends_with("weight = 2\n") && document.is_unsaved());
    document.undo();
    document.undo();
    assert!(document.text() == TEXT && !document.is_unsaved());
    document.redo();
    document.redo();
    assert!(document.text().ends_with("weight = 5\n") && !document.can_redo());
    document.undo();
    weigh(&mut document, 6.0);
    assert!(!document.can_redo());
}

#[test]
fn a_change_that_would_break_the_brain_is_refused_but_a_broken_one_can_be_mended() {
    let (mut document, _folder) = open(TEXT);
    let refusal = document.edit(|draft| draft.set(REST, &["weight"], -1.0)).unwrap_err();
    assert_eq!(refusal.to_string(), "`weight` must be from 0 to 1000000000, not -1.0");
    assert_eq!((document.text(), document.steps()), (TEXT, 0));

    let (mut document, _folder) = open(TEXT.replace("weight = 1", "weight = 'much'"));
    weigh(&mut document, 1.0);
    assert_eq!(document.text(), TEXT);
    assert_eq!(open("version = 1\n[[option").0.draft().unwrap_err().line(), Some(2));
}

#[test]
fn a_change_made_outside_is_overwritten_only_when_asked() {
    let (mut document, _folder) = open(TEXT);
    weigh(&mut document, 2.0);
    let (ours, theirs) = (document.text().to_owned(), format!("{TEXT}rank = 1\n"));
    fs::write(document.path(), &theirs).unwrap();
    assert_eq!(document.save().unwrap_err().kind(), &ErrorKind::ChangedOutside);
    assert_eq!(fs::read_to_string(document.path()).unwrap(), theirs);

    document.reload().unwrap();
    assert!(document.text() == theirs && !document.is_unsaved());
    document.undo();
    fs::write(document.path(), "").unwrap();
    document.overwrite().unwrap();
    assert_eq!(fs::read_to_string(document.path()).unwrap(), ours);
}

#[test]
fn a_failed_save_keeps_the_changes() {
    let (mut document, folder) = open(TEXT);
    weigh(&mut document, 2.0);
    folder.close().unwrap();
    assert!(matches!(document.save().unwrap_err().kind(), ErrorKind::Unwritable(_)));
    assert!(document.is_unsaved());
}

#[test]
fn a_typed_name_is_never_a_path_and_never_replaces_a_brain() {
    let place = tempdir().unwrap();
    let folder = Folder::new(place.path().join("brains"));
    let first = folder.create(" Cautious  Sniper", "a").unwrap();
    let second = folder.create("cautious_sniper", "b").unwrap();
    assert_eq!([&first, &second].map(|file| Folder::name_of(file)), ["cautious-sniper", "cautious_sniper-2"]);
    for name in ["../up", "a/b", "a\\b", "", "--", ".hidden", "Aux", &"x".repeat(61), "CAUTIOUS SNIPER"] {
        assert!(folder.rename(&second, name).is_err(), "{name}");
    }
    let renamed = folder.rename(&second, "Bold").unwrap();
    assert_eq!((folder.files(), folder.find("BOLD")), (vec![renamed.clone(), first], Some(renamed)));
}
