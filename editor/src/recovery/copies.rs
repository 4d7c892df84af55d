//! One run's copies of the files that it has changed and not saved.
//!
//! Each run has a folder of its own, and holds a lock beside it. A folder whose lock is free was left by a crash.

use bocage_content::{entries_of, has_extension, refresh};
use bocage_level::write;
use fyrox::{
    core::{Uuid, append_extension},
    scene::Scene,
};
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io, panic,
    path::{Component, Path, PathBuf},
    sync::{Arc, Weak},
    thread::{self, JoinHandle},
    time::{Duration, Instant, SystemTime},
};

/// Neither the game nor Fyrox takes such a file for a level or a brain.
const COPY: &str = "copy";
const LOCK: &str = "lock";
const LONGEST_WAIT_IN_A_PANIC: Duration = Duration::from_secs(10);

pub enum Contents {
    Scene(Box<Scene>),
    Text(String),
}

pub struct Copies {
    folder: PathBuf,
    /// Taken before the folder is made.
    lock: Option<File>,
    /// The files that it has copies of, from the working directory.
    files: BTreeSet<PathBuf>,
    writer: Option<JoinHandle<Result<(), String>>>,
    /// The writer holds a clone while it works.
    writing: Arc<()>,
}

impl Copies {
    /// None yet. Nothing is written until there is one.
    pub fn new(parent: &Path) -> Self {
        Self::in_folder(parent.join(Uuid::new_v4().to_string()))
    }

    /// Those of the runs that have ended. No other run is offered them until these are dropped.
    pub fn abandoned(parent: &Path) -> Vec<Self> {
        let is_run = |name: &str| Uuid::parse_str(name).is_ok();
        let claim = |folder: PathBuf| {
            folder.file_name()?.to_str().filter(|name| is_run(name))?;
            let mut copies = Self::in_folder(folder);
            copies.claim().ok()?;
            copies.files = originals(&copies.folder, Path::new("")).into_iter().collect();
            Some(copies).filter(|copies| !copies.files.is_empty())
        };
        entries_of(parent).into_iter().filter_map(claim).collect()
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self { folder, lock: None, files: BTreeSet::new(), writer: None, writing: Arc::default() }
    }

    fn claim(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.folder.parent().map_or(Ok(()), fs::create_dir_all)?;
            let lock = File::create(self.folder.with_extension(LOCK))?;
            lock.try_lock()?;
            self.lock = Some(lock);
        }
        Ok(())
    }

    pub fn files(&self) -> &BTreeSet<PathBuf> {
        &self.files
    }

    /// Where a file's copy is, which is always in this run's folder.
    pub fn path_of(&self, file: &Path) -> PathBuf {
        let names = file.components().filter(|part| matches!(part, Component::Normal(_)));
        append_extension(self.folder.join(PathBuf::from_iter(names)), COPY)
    }

    pub fn written_at(&self, file: &Path) -> Option<SystemTime> {
        self.path_of(file).metadata().and_then(|copy| copy.modified()).ok()
    }

    /// Starts to write copies, in the background, once those before them are written.
    pub fn write(&mut self, files: Vec<(PathBuf, Contents)>) -> Result<(), String> {
        let earlier = self.finish();
        self.files.extend(files.iter().map(|(file, _)| file.clone()));
        self.claim().map_err(|error| format!("{}: {error}", self.folder.display()))?;
        let copies: Vec<_> = files.into_iter().map(|(file, contents)| (self.path_of(&file), contents)).collect();
        let writing = self.writing.clone();
        self.writer = Some(thread::spawn(move || {
            let _writing = writing;
            let results: Vec<_> = copies.into_iter().map(|(copy, contents)| write_one(&copy, contents)).collect();
            results.into_iter().collect()
        }));
        earlier
    }

    pub fn is_writing(&self) -> bool {
        self.writer.as_ref().is_some_and(|writer| !writer.is_finished())
    }

    /// Waits for the copies that are being written, and says how that went.
    pub fn finish(&mut self) -> Result<(), String> {
        self.writer.take().map_or(Ok(()), |writer| writer.join().unwrap_or_else(|_| Err("the engine gave up".into())))
    }

    /// Has a panic on this thread wait for the writer. Dropping Fyrox's history panics again, which aborts at once.
    pub fn finish_on_panic(&self) {
        let (usual, editor, writing) = (panic::take_hook(), thread::current().id(), Arc::downgrade(&self.writing));
        panic::set_hook(Box::new(move |info| {
            let start = Instant::now();
            let is_busy = || thread::current().id() == editor && Weak::strong_count(&writing) > 1;
            while is_busy() && start.elapsed() < LONGEST_WAIT_IN_A_PANIC {
                thread::sleep(Duration::from_millis(10));
            }
            usual(info);
        }));
    }

    /// Takes over another run's copy.
    pub fn adopt(&mut self, other: &mut Self, file: &Path) -> io::Result<()> {
        self.claim()?;
        let copy = self.path_of(file);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(other.path_of(file), copy)?;
        self.files.extend(other.files.take(file));
        Ok(())
    }

    /// Deletes the copies that are not wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        for file in Vec::from_iter(self.files.extract_if(.., |file| !is_wanted(file))) {
            // Or the writer could bring it back.
            while self.is_writing() {
                thread::sleep(Duration::from_millis(1));
            }
            fs::remove_file(self.path_of(&file)).ok();
        }
    }
}

/// A folder that still holds copies stays, for the next run to offer.
impl Drop for Copies {
    fn drop(&mut self) {
        self.finish().ok();
        if self.files.is_empty() && self.lock.is_some() {
            fs::remove_dir_all(&self.folder).ok();
            fs::remove_file(self.folder.with_extension(LOCK)).ok();
        }
    }
}

fn write_one(copy: &Path, contents: Contents) -> Result<(), String> {
    let folder = copy.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| error.to_string());
    let written = folder.and_then(|()| match contents {
        Contents::Scene(mut scene) => write::save(&mut scene, copy),
        Contents::Text(text) => refresh(copy, text.as_bytes()).map_err(|error| error.to_string()),
    });
    written.map_err(|cause| format!("{}: {cause}", copy.display()))
}

/// The files whose copies are in one of a run's inner folders.
fn originals(folder: &Path, inner: &Path) -> Vec<PathBuf> {
    let of_entry = |entry: PathBuf| match inner.join(entry.file_name().unwrap_or_default()) {
        name if entry.is_dir() && !entry.is_symlink() => originals(folder, &name),
        name => Vec::from_iter(has_extension(&name, COPY).then(|| name.with_extension(""))),
    };
    entries_of(&folder.join(inner)).into_iter().flat_map(of_entry).collect()
}
