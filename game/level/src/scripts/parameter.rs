//! The values that an objective or a trigger keeps for a plugin's kind.

use super::storable;
use bocage_rules::Parameters;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};

/// One value. A script keeps those of kinds that it no longer has, so that going back to one loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d31")]
#[visit(optional)]
pub struct Parameter {
    /// What the kind calls it.
    pub name: String,
    /// As it was typed.
    pub value: String,
}

impl Parameter {
    /// As a script stores them.
    pub fn all(parameters: &Parameters) -> Vec<Self> {
        parameters.iter().map(|(name, value)| Self { name: storable(name), value: storable(value) }).collect()
    }

    /// Whether it is one of those that a kind declares.
    pub fn is_among(&self, declared: &Parameters) -> bool {
        declared.iter().any(|(name, _)| name == self.name)
    }

    pub(crate) fn read(stored: &[Self], declared: &Parameters) -> Parameters {
        let mut parameters = Parameters::default();
        stored.iter().filter(|it| it.is_among(declared)).for_each(|it| parameters.set(&it.name, &it.value));
        parameters
    }
}
