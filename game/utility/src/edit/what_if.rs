use super::AnyKeys;
use crate::{Error, Evaluator, Explanation, Property, Selection};

/// A brain scored on inputs that a designer makes up, by the evaluator that the game uses.
#[derive(Debug)]
pub struct WhatIf {
    evaluator: Evaluator<AnyKeys, AnyKeys>,
    game: Vec<Property>,
}

impl WhatIf {
    /// Binds a brain's text to the game's properties.
    pub fn new(text: &str, properties: &[Property]) -> Result<Self, Error> {
        Ok(Self { evaluator: Evaluator::new(text.parse()?, properties)?, game: properties.to_vec() })
    }

    /// The properties that one option reads, or that any does, each once and with the range in force.
    pub fn inputs(&self, only: Option<usize>) -> Vec<&Property> {
        let options = self.evaluator.brain().options().iter().enumerate();
        let chosen = options.filter(|(index, _)| only.is_none_or(|only| only == *index));
        let mut inputs = Vec::new();
        for &consideration in chosen.flat_map(|(_, option)| option.considerations()) {
            inputs.extend(self.evaluator.property_of(consideration).filter(|input| !inputs.contains(input)));
        }
        inputs
    }

    /// Each option's score with its working, when every input has the value that `value_of` gives.
    pub fn explain(&self, value_of: impl Fn(&Property) -> f64) -> Vec<Explanation> {
        let (mut evaluator, inputs) = (self.evaluator.clone(), self.inputs(None));
        for input in &inputs {
            evaluator.stored_mut().set(input.name(), value_of(input));
        }
        let read = |index: usize| {
            let input = inputs.iter().find(|input| crate::same_name(input.name(), self.game[index].name()));
            input.map_or(0.0, |input| value_of(input))
        };
        (0..evaluator.brain().options().len()).map(|option| evaluator.explain(option, read)).collect()
    }

    /// The brain's selector.
    pub fn selector(&self) -> &Selection {
        self.evaluator.brain().selector()
    }
}
