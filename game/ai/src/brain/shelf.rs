//! Finds brains by name or by path.

use super::{Brain, BrainError, brain_file, brain_names, folders, shipped::SHIPPED};
use bocage_rules::{Layout, Name, Rulebook, UnknownName};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

type Found = Result<Arc<Brain>, BrainError>;

/// Checks that every brain which a level gives to a unit exists and is sound.
pub fn check_brains(layout: &Layout) -> Result<(), BrainError> {
    Shelf::default().check(&layout.mission.id, layout.spawns.iter().filter_map(|spawn| spawn.brain.as_deref()))
}

/// Checks a brain's file against some rules.
pub fn check_brain_file(file: &Path, rules: &Rulebook) -> Result<(), BrainError> {
    read(file, rules).map(drop)
}

/// The brains asked for so far. A file is read once, so that an edit cannot change a battle under way.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<BTreeMap<[String; 2], Found>>>);

impl Shelf {
    pub fn find(&self, brain: &str) -> Found {
        self.find_for("", brain)
    }

    /// The brain that a name stands for in the mission with an id.
    pub fn find_for(&self, mission: &str, brain: &str) -> Found {
        let mut found = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let look_up = || {
            let brain = folders::name_in(mission, brain)?;
            in_folder(&brain).or_else(|| shipped(&brain)).unwrap_or_else(|| load(brain.trim()))
        };
        found.entry([mission, brain].map(String::from)).or_insert_with(look_up).clone()
    }

    pub fn check<'a>(&self, mission: &str, mut brains: impl Iterator<Item = &'a str>) -> Result<(), BrainError> {
        brains.try_for_each(|brain| self.find_for(mission, brain).map(drop))
    }
}

/// The actions that a shipped brain names are not checked, since a program may link only some.
fn shipped(name: &str) -> Option<Found> {
    static READ: [OnceLock<Found>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
    let name = Name::from(name);
    let ((name, text), read) = SHIPPED.iter().zip(&READ).find(|((known, _), _)| name == **known)?;
    Some(read.get_or_init(|| Brain::read(name, Ok((*text).into()), None).map(Arc::new)).clone())
}

fn in_folder(name: &str) -> Option<Found> {
    let file = brain_file(name)?;
    let brain = rules().and_then(|rules| read(&file, &rules));
    Some(brain.map(|brain| Arc::new(Brain { name: Name::from(name).to_string(), ..brain })))
}

fn load(path: &str) -> Found {
    if !path.contains(['.', '/', '\\']) && !Path::new(path).is_file() {
        let known = brain_names();
        return Err(BrainError(UnknownName::new("brain", &Name::from(path), known.iter().map(|it| &**it)).to_string()));
    }
    read(Path::new(path), &*rules()?).map(Arc::new)
}

fn rules() -> Result<Arc<Rulebook>, BrainError> {
    folders::rules().map_err(|error| BrainError(error.to_string()))
}

fn read(file: &Path, rules: &Rulebook) -> Result<Brain, BrainError> {
    Brain::read(&file.to_string_lossy(), bocage_utility::read_text(file), Some(rules))
}
