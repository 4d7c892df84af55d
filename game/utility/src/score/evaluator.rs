use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::{
    Explanation, Stored, Term,
    bind::{Binding, Input, Source},
    combine::Tally,
};
use crate::{Brain, Candidate, Consideration, Error, NoKeys, Property};

/// A brain bound to a game's properties, with the values of its stored ones.
///
/// Scoring takes `read`, which is given an index into the list passed to [`Evaluator::new`] and
/// returns that property's value in its own units. A clone shares the brain and has stored values
/// of its own. The [crate's front page](crate) has an example.
#[derive(Debug)]
pub struct Evaluator<B = NoKeys, O = NoKeys> {
    brain: Arc<Brain<B, O>>,
    inputs: Arc<[Input]>,
    empty_tallies: Arc<[Tally]>,
    stored: Stored,
}

impl<B, O> Evaluator<B, O> {
    /// Resolves every property name in `brain`, against `properties` and the brain's own.
    pub fn new(brain: Brain<B, O>, properties: &[Property]) -> Result<Self, Error> {
        let Binding { inputs, stored, problems } = Binding::new(&brain, properties);
        if let Some(problem) = problems.into_iter().next() {
            return Err(problem);
        }
        let empty_tallies = empty_tallies(&brain);
        Ok(Self { brain: Arc::new(brain), inputs: inputs.into(), empty_tallies, stored })
    }

    /// Reads and binds a brain's text, or lists all that is wrong with it in order of line.
    /// `game_checks` adds the faults that only the game can find.
    pub fn review(
        text: &str,
        properties: &[Property],
        game_checks: impl FnOnce(&Brain<B, O>) -> Vec<Error>,
    ) -> Result<Self, Vec<Error>>
    where
        B: DeserializeOwned,
        O: DeserializeOwned,
    {
        let (brain, mut problems) = Brain::parse_draft(text).map_err(|error| vec![error])?;
        problems.extend(brain.check(properties));
        problems.extend(game_checks(&brain));
        problems.sort_by_key(Error::line);
        problems.dedup();
        if problems.is_empty() { Self::new(brain, properties).map_err(|error| vec![error]) } else { Err(problems) }
    }

    /// The same, with the weight of each consideration as `weight` gives it.
    pub fn reweighted(&self, weight: impl Fn(&Consideration) -> f64) -> Self
    where
        Brain<B, O>: Clone,
    {
        let mut brain = Brain::clone(&self.brain);
        brain.considerations.iter_mut().for_each(|consideration| consideration.weight = weight(consideration));
        Self { empty_tallies: empty_tallies(&brain), brain: Arc::new(brain), ..self.clone() }
    }

    /// The brain.
    pub fn brain(&self) -> &Brain<B, O> {
        &self.brain
    }

    /// The property, with the range in force, that the consideration at this index reads.
    pub fn property_of(&self, consideration: usize) -> Option<&Property> {
        self.inputs.get(consideration).map(|input| &input.property)
    }

    /// The stored properties.
    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    /// The stored properties, to change.
    pub fn stored_mut(&mut self) -> &mut Stored {
        &mut self.stored
    }

    /// The score of the option at this index: finite, and 0 if there is no such option.
    ///
    /// It does not allocate. It reads properties in the order of the considerations, and stops at
    /// a veto or at a zero in a product, so put costly ones last.
    pub fn score(&self, option: usize, read: impl FnMut(usize) -> f64) -> f64 {
        self.evaluate::<false>(option, read, &mut Vec::new())
    }

    /// The [score](Self::score) with the option's index and rank, ready for a selector.
    pub fn candidate(&self, option: usize, read: impl FnMut(usize) -> f64) -> Candidate {
        let rank = self.brain.options.get(option).map_or(0, |option| option.rank);
        Candidate::new(option, rank, self.score(option, read))
    }

    /// The same score with its working. It reads every property, even after a zero.
    pub fn explain(&self, option: usize, read: impl FnMut(usize) -> f64) -> Explanation {
        let mut terms = Vec::new();
        let score = self.evaluate::<true>(option, read, &mut terms);
        Explanation::new(option, self.brain.options.get(option), score, terms)
    }

    fn evaluate<const EXPLAIN: bool>(
        &self,
        index: usize,
        mut read: impl FnMut(usize) -> f64,
        terms: &mut Vec<Term>,
    ) -> f64 {
        let Some(option) = self.brain.options.get(index) else {
            return 0.0;
        };
        let mut tally = self.empty_tallies[index];
        let mut is_zero = option.weight == 0.0;
        for &position in &option.considerations {
            let consideration = &self.brain.considerations[position];
            let is_inert = consideration.weight == 0.0 && !consideration.veto;
            if !EXPLAIN && (is_zero || is_inert) {
                continue;
            }
            let Input { property, source } = &self.inputs[position];
            let value = match *source {
                Source::Game(index) => read(index),
                // `get`, because `stored_mut` lets a caller swap in another brain's values.
                Source::Stored(slot) => self.stored.values.get(slot).map_or(f64::NAN, |held| held.1),
            };
            let input = property.normalise(value);
            let output = consideration.curve.at(input);
            tally.add(output, consideration.weight);
            is_zero |= tally.is_stuck_at_zero() || (consideration.veto && output == 0.0);
            if EXPLAIN {
                terms.push(Term::new(consideration, value, input, output));
            }
        }
        if is_zero { 0.0 } else { tally.score(option.weight) }
    }
}

fn empty_tallies<B, O>(brain: &Brain<B, O>) -> Arc<[Tally]> {
    let tallies = brain.options.iter().map(|option| {
        let factors = option.considerations.iter().filter(|&&c| brain.considerations[c].weight != 0.0);
        Tally::new(option.combine, option.base, factors.count())
    });
    tallies.collect()
}

impl<B, O> Clone for Evaluator<B, O> {
    fn clone(&self) -> Self {
        Self {
            brain: Arc::clone(&self.brain),
            inputs: Arc::clone(&self.inputs),
            empty_tallies: Arc::clone(&self.empty_tallies),
            stored: self.stored.clone(),
        }
    }
}
