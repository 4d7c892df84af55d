//! Finds brains by name or by path.

use super::{Brain, BrainError};
use bocage_rules::{Layout, Name, Rulebook, UnknownName};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

/// Each shipped brain's name and text.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/brains.rs"));

type Found = Result<Arc<Brain>, BrainError>;

/// The names of the brains that ship with the game, sorted.
pub fn shipped_brains() -> impl Iterator<Item = &'static str> {
    SHIPPED.iter().map(|(name, _)| *name)
}

/// Checks that every brain which a level gives to a unit exists and is sound.
pub fn check_brains(layout: &Layout) -> Result<(), BrainError> {
    Shelf::default().check(layout.spawns.iter().filter_map(|spawn| spawn.brain.as_deref()))
}

/// The brains asked for so far. A file is read once, so that an edit cannot change a battle under way.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<BTreeMap<String, Found>>>);

impl Shelf {
    pub fn find(&self, brain: &str) -> Found {
        shipped(brain).unwrap_or_else(|| {
            let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            files.entry(brain.into()).or_insert_with(|| load(brain.trim())).clone()
        })
    }

    pub fn check<'a>(&self, mut brains: impl Iterator<Item = &'a str>) -> Result<(), BrainError> {
        brains.try_for_each(|brain| self.find(brain).map(drop))
    }
}

/// The actions that a shipped brain names are not checked, since a program may link only some.
fn shipped(name: &str) -> Option<Found> {
    static READ: [OnceLock<Found>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
    let name = Name::from(name);
    let ((name, text), read) = SHIPPED.iter().zip(&READ).find(|((known, _), _)| name == **known)?;
    Some(read.get_or_init(|| Brain::read(name, Ok((*text).into()), None).map(Arc::new)).clone())
}

fn load(path: &str) -> Found {
    if !path.contains(['.', '/', '\\']) && !Path::new(path).is_file() {
        return Err(BrainError(UnknownName::new("brain", &Name::from(path), shipped_brains()).to_string()));
    }
    let rules = Rulebook::standard().map_err(|error| BrainError(error.to_string()))?;
    Brain::read(path, bocage_utility::read_text(path), Some(&rules)).map(Arc::new)
}
