//! Real-time brain files: finding, reading and checking them.

use super::{Habit, Sense, registry::Conduct};
use bocage_content::{files_in, mods, read_text};
use bocage_rules::{Life, UnknownName};
use bocage_utility::{
    Agent, Brain, Error, Evaluator, Property,
    edit::{Draft, Folder, Place},
    same_name,
};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

const MOST_PROBLEMS: usize = 100;

pub(super) type Mind = Agent<Conduct, BrainKeys, OptionKeys>;

#[derive(Deserialize)]
pub(super) struct BrainKeys {
    #[serde(default)]
    real_time: bool,
}

#[derive(Deserialize)]
pub(super) struct OptionKeys {
    /// What each second of the option adds to stored properties.
    #[serde(default)]
    pub changes: BTreeMap<String, f64>,
}

/// A sound brain for a real-time agent.
pub struct LifeBrain(Evaluator<BrainKeys, OptionKeys>);

impl LifeBrain {
    /// Where they are kept, under the folder of the soldiers' brains.
    pub const FOLDER: &str = mods::LIFE;

    /// Whether a brain's file is in such a folder, or says `real_time = true`. Any other brain is a soldier's.
    pub fn is_in(file: &Path, text: &str) -> bool {
        file.parent().and_then(Path::file_name).is_some_and(|folder| folder.eq_ignore_ascii_case(Self::FOLDER))
            || text.parse::<Draft>().is_ok_and(|draft| draft.flag(Place::Top, &["real_time"]) == Some(true))
    }

    /// The names of those that a level can use, sorted.
    pub fn names() -> Vec<String> {
        let names = files("").map(|file| Folder::name_of(&file));
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Every property that one can read.
    pub fn properties() -> Result<Vec<Property>, Error> {
        Sense::all().iter().map(|sense| Property::new(sense.name, sense.range[0], sense.range[1])).collect()
    }

    /// Reads a brain, or lists all its problems.
    pub fn review(text: &str) -> Result<Self, Vec<Error>> {
        let properties = Self::properties().map_err(|error| vec![error])?;
        Evaluator::review(text, &properties, problems).map(Self)
    }

    /// Reads a brain's file, or lists all its problems.
    pub fn open(file: &Path) -> Result<Self, Vec<Error>> {
        Self::review(&read_text(file).map_err(|cause| vec![Error::invalid(None, cause)])?)
    }

    /// What is wrong with the brain or the starting values that a level gives to a model.
    pub(crate) fn fault_of(mission: &str, life: &Life) -> Option<String> {
        Self::find(mission, &life.brain).and_then(|brain| brain.mind(life)).err()
    }

    /// The file of the one with a name: the game's, or else a mod's.
    pub(crate) fn file(name: &str) -> Option<PathBuf> {
        file_in("", name)
    }

    /// As a mission with an id means the name, whose own mod comes before others.
    pub(super) fn find(mission: &str, name: &str) -> Result<Self, String> {
        let unknown =
            || UnknownName::new("real-time brain", name, Self::names().iter().map(String::as_str)).to_string();
        let file = file_in(mission, name).ok_or_else(unknown)?;
        let lines =
            |problems: Vec<Error>| problems.iter().map(|it| format!("the brain `{name}`: {it}")).collect::<Vec<_>>();
        Self::open(&file).map_err(|problems| lines(problems).join("\n"))
    }

    /// A mind of its own for one model, with that model's starting values.
    pub(super) fn mind(&self, life: &Life) -> Result<Mind, String> {
        let mut evaluator = self.0.clone();
        for (name, value) in &life.properties {
            if evaluator.stored_mut().set(name, *value).is_none() {
                let stored = evaluator.stored().iter().map(|(property, _)| property.name());
                return Err(format!(
                    "the brain `{}`: {}",
                    life.brain,
                    UnknownName::new("stored property", name, stored)
                ));
            }
        }
        let habits = Habit::all().into_iter().map(|habit| (habit.name(), (habit.make)()));
        Agent::new(evaluator, habits).map_err(|error| error.to_string())
    }
}

fn file_in(mission: &str, name: &str) -> Option<PathBuf> {
    files(mission).find(|file| same_name(&Folder::name_of(file), name))
}

fn files(mission: &str) -> impl Iterator<Item = PathBuf> {
    let own = bocage_content::root().join("assets").join(mods::BRAINS).join(LifeBrain::FOLDER);
    let of_mods = mods::in_brain_order(mission).into_iter().filter_map(|of| of.life());
    [own].into_iter().chain(of_mods).flat_map(|folder| files_in(&folder, "toml"))
}

fn problems(brain: &Brain<BrainKeys, OptionKeys>) -> Vec<Error> {
    let habits: Vec<_> = Habit::all().iter().map(|habit| habit.name()).collect();
    let stored: Vec<_> = brain.properties().iter().filter(|it| it.initial().is_some()).map(Property::name).collect();
    let unknown = |what, name: &str, known: &[&str]| {
        (!known.iter().any(|known| same_name(known, name))).then(|| UnknownName::new(what, name, known.iter().copied()))
    };
    let unknown_names = brain.options().iter().flat_map(|option| {
        let changed = option.keys().changes.keys().filter_map(|name| unknown("stored property", name, &stored));
        let all = unknown("behaviour", option.behaviour(), &habits).into_iter().chain(changed);
        all.map(|unknown| Error::invalid(Some(option.line()), unknown))
    });
    let undeclared = (!brain.keys().real_time).then(|| Error::invalid(None, "it needs `real_time = true`"));
    undeclared.into_iter().chain(unknown_names).take(MOST_PROBLEMS).collect()
}
