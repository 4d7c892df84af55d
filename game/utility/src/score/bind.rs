//! Resolves property names, once.

use std::collections::BTreeMap;

use super::Stored;
use crate::{Brain, Consideration, Error, ErrorKind, Property, names};

const MAX_PROBLEMS: usize = 100;

#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    Game(usize),
    Stored(usize),
}

#[derive(Debug, Clone)]
pub(super) struct Input {
    pub property: Property,
    pub source: Source,
}

pub(super) struct Binding {
    /// One for each consideration, if there are no problems.
    pub inputs: Vec<Input>,
    pub stored: Stored,
    pub problems: Vec<Error>,
}

impl Binding {
    pub fn new<B, O>(brain: &Brain<B, O>, game: &[Property]) -> Self {
        let mut binding = Self { inputs: Vec::new(), stored: Stored { values: Vec::new() }, problems: Vec::new() };
        let mut known = BTreeMap::new();
        for (index, property) in game.iter().enumerate() {
            let source = property.initial().map_or(Source::Game(index), |initial| binding.store(property, initial));
            let input = Input { property: property.clone(), source };
            if known.insert(names::fold(property.name()), input).is_some() {
                binding.report(|| ErrorKind::Duplicate { what: "property", name: property.name().into() }.into());
            }
        }

        for (property, &line) in brain.properties.iter().zip(&brain.property_lines) {
            let name = property.name();
            let key = names::fold(name);
            let invalid = |cause| Error::at(line, ErrorKind::Invalid(format!("the property `{name}` {cause}")));
            let source = match (known.get(&key).map(|input| input.source), property.initial()) {
                (None, Some(initial)) => binding.store(property, initial),
                (Some(source @ Source::Game(_)), None) => source,
                (Some(Source::Stored(slot)), Some(initial)) => {
                    binding.stored.values[slot] = (property.clone(), initial);
                    Source::Stored(slot)
                }
                (Some(Source::Game(_)), Some(_)) => {
                    binding.report(|| invalid("is computed by the game, so it cannot have `initial`"));
                    continue;
                }
                (Some(Source::Stored(_)), None) => {
                    binding.report(|| invalid("is stored, so it needs `initial`"));
                    continue;
                }
                (None, None) => {
                    let known = game.iter().map(Property::name);
                    binding.report(|| Error::at(line, names::unknown("computed property", name, known)));
                    continue;
                }
            };
            known.insert(key, Input { property: property.clone(), source });
        }

        for consideration in &brain.considerations {
            match known.get(&names::fold(&consideration.property)) {
                Some(input) => binding.inputs.push(input.clone()),
                None => binding.report(|| missing_property(consideration, &known)),
            }
        }
        binding
    }

    fn store(&mut self, property: &Property, initial: f64) -> Source {
        self.stored.values.push((property.clone(), initial));
        Source::Stored(self.stored.values.len() - 1)
    }

    fn report(&mut self, problem: impl FnOnce() -> Error) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem());
        }
    }
}

fn missing_property(consideration: &Consideration, known: &BTreeMap<String, Input>) -> Error {
    let known = known.values().map(|input| input.property.name());
    let nearest = names::nearest(&consideration.property, known.clone());
    let kind = ErrorKind::MissingProperty {
        consideration: consideration.name.clone(),
        property: consideration.property.clone(),
        choices: names::choices(&nearest, known),
        nearest,
    };
    Error::at(consideration.line, kind)
}

impl<B, O> Brain<B, O> {
    /// What stops [`Evaluator::new`](crate::Evaluator::new) from binding this brain to the game's
    /// properties: the first 100 problems, where that gives only the first.
    pub fn check(&self, properties: &[Property]) -> Vec<Error> {
        Binding::new(self, properties).problems
    }
}
