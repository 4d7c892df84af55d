//! Keeps the settings between runs, in a TOML file.

use super::Settings;
use atomic_write_file::AtomicWriteFile;
use bocage_rules::{Message, parse_toml, read_typed_file};
use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

pub const VERSION: u32 = 1;

pub struct SettingsFile {
    path: PathBuf,
    /// Set when an unreadable file could not be moved aside, so that it is never written over.
    kept: bool,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, kept: false }
    }

    /// The settings and, if the file was unreadable, what to tell the player of it.
    pub fn load(&mut self) -> (Settings, Option<Message>) {
        let cause = match self.read() {
            Ok(settings) => return (settings, None),
            Err(cause) => cause,
        };
        let mut places = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.toml")));
        let aside = places.find(|place| !place.exists()).filter(|place| fs::rename(&self.path, place).is_ok());
        self.kept = aside.is_none();
        let message = Message::new("notice-settings-damaged").words("cause", cause);
        (Settings::default(), Some(message.words("file", aside.as_ref().unwrap_or(&self.path).display())))
    }

    pub fn store(&self, settings: &Settings) -> io::Result<()> {
        if self.kept {
            return Err(io::Error::other(format!("{} is unreadable, and is left as it is", self.path.display())));
        }
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(&self.path)?;
        file.write_all(toml::to_string(settings).map_err(io::Error::other)?.as_bytes())?;
        file.commit()
    }

    fn read(&self) -> Result<Settings, String> {
        #[derive(serde::Deserialize)]
        struct Versioned {
            version: u32,
        }
        if !self.path.exists() {
            return Ok(Settings::default());
        }
        // Every key and value is a name whose letter case means nothing.
        let text = read_typed_file(&self.path).map_err(|error| error.to_string())?.to_lowercase();
        let version = parse_toml::<Versioned>(&text).map_err(|error| error.to_string())?.version;
        if version != VERSION {
            return Err(format!("it is of format version {version}, and this game reads version {VERSION}"));
        }
        let settings: Settings = parse_toml(&text).map_err(|error| error.to_string())?;
        settings.check().map(|()| settings)
    }
}

/// Stores a value as the name that it prints as.
pub mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Binding, Setting};
    use bocage_rules::{Difficulty, Language};
    use fyrox::keyboard::KeyCode;

    const FIXTURE: &str = include_str!("../../../../tests/fixtures/settings-v1.toml");

    fn file_with(text: &str) -> (tempfile::TempDir, SettingsFile) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let file = SettingsFile::new(folder.path().join("settings.toml"));
        (folder, file)
    }

    #[test]
    fn the_version_1_fixture_opens_whole_however_it_was_saved() {
        for text in [FIXTURE.into(), format!("\u{feff}{}", FIXTURE.to_uppercase().replace('\n', "  \r\n\r\n"))] {
            let (settings, notice) = file_with(&text).1.load();
            assert_eq!(notice, None);
            assert_eq!((settings.language, settings.difficulty), (Language::Spanish, Difficulty::Hard));
            assert_eq!((settings.music_volume, settings.effects_volume), (20, 100));
            assert_eq!((settings.fullscreen, settings.high_quality), (true, false));
            assert_eq!((settings.render_scale, settings.interface_scale, settings.animation_speed), (75, 125, 0));
            assert_eq!(settings.keys.binding(KeyCode::Space), Some(Binding::EndTurn));
        }
    }

    #[test]
    fn settings_come_back_as_they_were_stored() {
        let (_folder, mut file) = file_with(FIXTURE);
        let mut settings = Settings::default();
        settings.adjust(Setting::MusicVolume, 1);
        assert!(settings.keys.bind(Binding::PanUp, KeyCode::KeyZ));
        assert_eq!(settings.keys.key(Binding::Undo), Some(KeyCode::KeyW), "the two bindings swap keys");
        file.store(&settings).unwrap();
        assert_eq!(file.load(), (settings, None));
    }

    #[test]
    fn an_unreadable_file_is_reported_with_its_cause_and_set_aside_whole() {
        let faults = [
            ("version = 1\nmusic_volum = 10", "line 2: unknown key `music_volum`; the nearest is `music_volume`"),
            ("version = 1\nrender_scale = 9000", "`render_scale` is 9000"),
            ("version = 2\nsomething = 1", "format version 2"),
            ("version = 1\n[keys]\nundo = \"x\"\nnext = \"x\"", "both have the key `x`"),
            ("\0\0\0", "line 1"),
        ];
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
}
