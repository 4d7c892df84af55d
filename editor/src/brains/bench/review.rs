//! What follows from a brain's text: its problems, or else the means to try it out.

use super::Kind;
use bocage_ai::SoldierBrain;
use bocage_level::life::LifeBrain;
use bocage_rules::Rulebook;
use bocage_utility::{
    Error, Property,
    edit::{Document, Folder, Place, WhatIf},
    same_name,
};
use std::path::PathBuf;

pub struct Review {
    of: (PathBuf, String),
    pub kind: Kind,
    /// The game's properties.
    pub properties: Vec<Property>,
    pub problems: Vec<(Place, Error)>,
    pub what_if: Option<WhatIf>,
    pub blueprint: Option<SoldierBrain>,
}

impl Review {
    pub fn new(document: &Document, rules: &Rulebook) -> Self {
        let text = document.text();
        let kind = if LifeBrain::is_in(document.path(), text) { Kind::RealTime } else { Kind::Soldier };
        let verdict = match kind {
            Kind::Soldier => SoldierBrain::review(&Folder::name_of(document.path()), text, rules).map(Some),
            Kind::RealTime => LifeBrain::review(text).map(|_| None),
        };
        let (properties, problems) = (kind.properties(), verdict.clone().err().unwrap_or_default());
        let places = document.draft().map_or_else(|_| vec![Place::Top; problems.len()], |it| it.locate(&problems));
        Self {
            of: (document.path().into(), text.into()),
            kind,
            what_if: WhatIf::new(text, &properties).ok().filter(|_| problems.is_empty()),
            properties,
            problems: places.into_iter().zip(problems).collect(),
            blueprint: verdict.ok().flatten(),
        }
    }

    pub fn is_of(&self, document: &Document) -> bool {
        self.of.0 == document.path() && self.of.1 == document.text()
    }

    pub fn problems_at(&self, place: Place) -> impl Iterator<Item = &Error> {
        self.problems.iter().filter(move |(at, _)| *at == place).map(|(_, problem)| problem)
    }

    pub fn game_property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| same_name(property.name(), name))
    }
}
