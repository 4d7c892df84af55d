use super::{records::Records, settings::Settings, toml_file::TomlFile};
use crate::platform;
use bocage_rules::{Message, Name, Slots, Storage};
use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The log keeps about this many of its latest bytes.
const LONGEST_LOG: usize = 256 << 10;

/// The user's settings and records as they now stand, and the way to every file of theirs.
pub struct UserFiles {
    pub settings: Settings,
    pub records: Records,
    pub slots: Slots,
    settings_file: TomlFile<Settings>,
    records_file: TomlFile<Records>,
    storage: Arc<dyn Storage>,
    data: PathBuf,
}

impl UserFiles {
    /// As [`Self::open`], where this computer or browser keeps them.
    pub fn own() -> Result<(Self, Vec<Message>), String> {
        platform::kept().map(|(storage, [config, data])| Self::open(storage, &config, &data))
    }

    /// The mods that the settings on this computer turn off.
    pub(crate) fn mods_off() -> BTreeSet<Name> {
        let file =
            platform::kept().map(|(storage, [config, _])| TomlFile::<Settings>::new(storage, config.join(SETTINGS)));
        file.map(|file| file.peek().mods_off).unwrap_or_default()
    }

    /// Reads the settings and records, and gives what the user must be told of any that were unreadable.
    pub fn open(storage: Arc<dyn Storage>, config: &Path, data: &Path) -> (Self, Vec<Message>) {
        let mut settings_file = TomlFile::new(storage.clone(), config.join(SETTINGS));
        let mut records_file = TomlFile::new(storage.clone(), data.join("records.toml"));
        let ((settings, first), (records, second)) = (settings_file.load(), records_file.load());
        let slots = Slots::within(storage.clone(), data.join(SAVES));
        let files = Self { settings, records, slots, settings_file, records_file, storage, data: data.into() };
        (files, first.into_iter().chain(second).collect())
    }

    pub fn store_settings(&self) -> io::Result<()> {
        self.settings_file.store(&self.settings)
    }

    pub fn store_records(&self) -> io::Result<()> {
        self.records_file.store(&self.records)
    }

    /// Takes in settings or records from elsewhere, for the next start, and says which they were. Their file's
    /// name tells.
    pub fn import(&self, name: &str, bytes: &[u8]) -> Result<&'static str, Message> {
        let imported = match name.to_lowercase() {
            name if name.starts_with("settings") => self.settings_file.import(bytes).map(|()| "settings"),
            name if name.starts_with("records") => self.records_file.import(bytes).map(|()| "records"),
            _ => return Err("import-unknown".into()),
        };
        imported.map_err(|cause| Message::new("import-faulty").words("cause", cause))
    }

    /// Where the saves are, to tell the user.
    pub fn saves_folder(&self) -> PathBuf {
        self.data.join(SAVES)
    }

    /// Where campaigns are saved.
    pub fn campaigns_folder(&self) -> (Arc<dyn Storage>, PathBuf) {
        (self.storage.clone(), self.data.join("campaigns"))
    }

    /// Writes the report of a crash, and says where.
    pub fn log_crash(&self, report: &str) -> io::Result<PathBuf> {
        self.write("crash.log", report.as_bytes())
    }

    /// Adds to the log of faults that the game outlived, and says where that is.
    pub fn log_fault(&self, report: &str) -> io::Result<PathBuf> {
        const LOG: &str = "faults.log";
        let mut log = self.storage.read(&self.data.join(LOG), LONGEST_LOG as u64).unwrap_or_default();
        log.extend(report.trim_end().bytes().chain(*b"\n\n"));
        self.write(LOG, &log[log.len().saturating_sub(LONGEST_LOG)..])
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<PathBuf> {
        let file = self.data.join(name);
        self.storage.make_folder(&self.data)?;
        self.storage.write(&[(&file, contents)]).map(|()| file)
    }
}

const SAVES: &str = "saves";
const SETTINGS: &str = "settings.toml";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Memory;
    use bocage_rules::{Game, Rulebook, Scenario, Side, Slot};

    fn won() -> Game {
        let rules = Rulebook::standard().unwrap();
        let text = r#"
            map = ".."
            unit = [
                { id = "able", side = "allies", class = "infantry", at = [0, 0] },
                { id = "fritz", side = "axis", class = "infantry", at = [1, 0], health = 0 },
            ]"#;
        let mut layout = Scenario::parse(text, rules.clone()).unwrap().layout().clone();
        layout.mission.id = "duel".into();
        Game::new(bocage_rules::Battle::new(rules, layout, Default::default(), 0).unwrap())
    }

    #[test]
    fn everything_that_the_user_keeps_goes_through_the_storage_and_comes_back() {
        let (storage, folder, game) = (Arc::new(Memory::default()), tempfile::tempdir().unwrap(), won());
        let open = || UserFiles::open(storage.clone(), folder.path(), folder.path()).0;
        let mut files = open();
        files.settings.hints = false;
        assert!(!files.records.note(game.battle(), Side::Axis) && files.records.note(game.battle(), Side::Allies));
        files.store_settings().and(files.store_records()).unwrap();
        (0..2).for_each(|_| files.slots.save(&Slot::named("día"), &game).unwrap());
        files.log_crash("bang").and(files.log_fault("oops")).unwrap();

        let later = open();
        assert_eq!((&later.settings, &later.records), (&files.settings, &files.records));
        let slot = later.slots.list().unwrap()[0].slot().clone();
        assert_eq!(slot.name(), "día");
        assert!(later.slots.load(&slot, game.battle().rules()).unwrap() == game && later.slots.has_previous(&slot));
        later.slots.delete(&slot).unwrap();
        assert!(later.slots.list().unwrap().is_empty());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "nothing reached the disk");
    }

    #[test]
    fn settings_from_elsewhere_are_taken_whole_or_not_at_all_and_the_old_are_kept() {
        let storage = Arc::new(Memory::default());
        let open = || UserFiles::open(storage.clone(), Path::new(""), Path::new("")).0;
        open().store_settings().unwrap();
        let old = storage.read(Path::new(SETTINGS), u64::MAX).unwrap();
        assert_eq!(open().import("notes.toml", b"hints = false").unwrap_err().id(), "import-unknown");
        assert_eq!(open().import(SETTINGS, b"hints = false\nhnits = 3").unwrap_err().id(), "import-faulty");
        assert!(open().settings.hints);
        assert_eq!(open().import("Settings (1).toml", b"hints = false\r\n"), Ok("settings"));
        assert!(!open().settings.hints && storage.read(Path::new("settings.old.toml"), u64::MAX).unwrap() == old);
    }

    #[test]
    fn the_log_of_faults_grows_to_its_limit_and_keeps_the_latest() {
        let storage = Arc::new(Memory::default());
        let (files, _) = UserFiles::open(storage.clone(), Path::new("config"), Path::new("data"));
        let log = |report: &str| storage.read(&files.log_fault(report).unwrap(), u64::MAX).unwrap();
        log("one");
        assert_eq!(log("two\n"), b"one\n\ntwo\n\n");
        log(&"x".repeat(LONGEST_LOG));
        let last = log("three");
        assert!(last.len() == LONGEST_LOG && last.ends_with(b"x\n\nthree\n\n"));
    }
}
