use super::*;
use crate::user::toml_file::TomlFile;
use bocage_rules::{Difficulty, Disk, Language};
use std::{fs, sync::Arc};

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/settings-v1.toml");

fn file_with(text: &str) -> (tempfile::TempDir, TomlFile<Settings>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let file = TomlFile::new(Arc::new(Disk), folder.path().join("settings.toml"));
    (folder, file)
}

#[test]
fn the_version_1_fixture_opens_whole_however_it_was_saved() {
    for text in [FIXTURE.into(), format!("\u{feff}{}", FIXTURE.to_uppercase().replace('\n', "  \r\n\r\n"))] {
        let (settings, notice) = file_with(&text).1.load();
        assert_eq!(notice, None);
        assert_eq!((settings.language.clone(), settings.difficulty), (Language::Spanish.into(), Difficulty::Hard));
        assert_eq!((settings.music_volume, settings.effects_volume), (20, 100));
        assert_eq!((settings.fullscreen, settings.high_quality), (true, false));
        assert!(!settings.hints);
        assert_eq!((settings.render_scale, settings.interface_scale, settings.animation_speed), (75, 125, 0));
        assert_eq!(settings.keys.binding(Key("space")), Some(Binding::EndTurn));
    }
}

#[test]
fn settings_come_back_as_they_were_stored() {
    let (_folder, mut file) = file_with(FIXTURE);
    let mut settings = Settings::default();
    settings.adjust(Setting::MusicVolume, 1);
    settings.keys.bind(Binding::PanUp, Key("z"));
    assert_eq!(settings.keys.key(Binding::Undo), Some(Key("w")), "the two bindings swap keys");
    file.store(&settings).unwrap();
    assert_eq!(file.load(), (settings, None));
}

#[test]
fn a_mods_language_and_the_mods_that_are_off_are_kept_with_no_such_mod() {
    let (folder, mut file) = file_with("version = 1\nlanguage = 'PT_br'\nmods_off = ['Été 44']\nmusic_volume = 20");
    let (settings, notice) = file.load();
    assert_eq!((settings.language.code(), settings.music_volume, notice), ("pt-br", 20, None));
    assert!(settings.mods_off.contains("été 44"));
    file.store(&settings).unwrap();
    assert_eq!(file.load(), (settings, None));

    file.store(&Settings::default()).unwrap();
    let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(text.starts_with("version = 1") && !text.contains("mods_off"), "the first release reads it: {text}");
}

#[test]
fn an_unreadable_file_is_reported_with_its_cause_and_set_aside_whole() {
    let faults = [("version = 2\nsomething = 1", "format version 2"), ("\0\0\0", "line 1")];
    for (text, cause) in faults {
        let (folder, mut file) = file_with(text);
        fs::write(folder.path().join("settings.damaged-1.toml"), "older").unwrap();
        let (settings, notice) = file.load();
        assert!(format!("{notice:?}").contains(cause), "{notice:?}");
        file.store(&settings).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-1.toml")).unwrap(), "older");
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-2.toml")).unwrap(), text);
    }
}

#[test]
fn a_bad_entry_is_named_and_costs_only_itself() {
    let sound =
        |entry: &str, key: &str| format!("version = 1\n{entry}\nlanguage = 'es'\n[keys]\nundo = 'x'\n{key}\nlog = 'k'");
    let (expected, _) = file_with(&sound("", "")).1.load();
    assert_eq!((expected.language.code(), expected.keys.key(Binding::Log)), ("es", Some(Key("k"))));
    for (entry, key, cause) in [
        ("music_volume = 55", "", "line 2: `music_volume` is 55"),
        ("music_volum = 10", "", "the nearest is `music_volume`"),
        ("render_scale = 'big'", "", "line 2: `render_scale`: invalid type"),
        ("difficulty = 'brutal'", "", "the choices are `easy`"),
        ("difficulty = hard", "", "line 2: "),
        ("difficulty = “hard”", "", "line 2: curly quote"),
        ("hints = [", "", "line "),
        ("version = 1", "", "line 2: duplicate key"),
        ("", "next = 'x'", "line 6: `keys.next`: `next` and `undo` both have the key `x`"),
        ("", "next = 'escape'", "line 6: `keys.next`: unknown key `escape`"),
    ] {
        let text = sound(entry, key);
        let (folder, mut file) = file_with(&text);
        let (settings, notice) = file.load();
        assert!(settings == expected && format!("{notice:?}").contains(cause), "{text}: {notice:?}");
        (0..2).for_each(|_| file.store(&settings).unwrap());
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-1.toml")).unwrap(), text);
        assert_eq!((file.load(), folder.path().read_dir().unwrap().count()), ((settings, None), 2));
    }
}
