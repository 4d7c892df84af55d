use std::fmt;

use crate::{BrainOption, Candidate, Combine, Consideration, Selector};

/// What one consideration saw, and what it made of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Term {
    consideration: Consideration,
    value: f64,
    input: f64,
    output: f64,
}

impl Term {
    pub(super) fn new(consideration: &Consideration, value: f64, input: f64, output: f64) -> Self {
        Self { consideration: consideration.clone(), value, input, output }
    }

    /// The consideration.
    pub fn consideration(&self) -> &Consideration {
        &self.consideration
    }

    /// The property's value in its own units.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The value normalised to 0..=1.
    pub fn input(&self) -> f64 {
        self.input
    }

    /// The curve's output.
    pub fn output(&self) -> f64 {
        self.output
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { consideration, value, input, output } = self;
        let Consideration { name, property, weight, veto, .. } = consideration;
        write!(f, "{name}: {property} = {value:.3}, input {input:.3}, output {output:.3}, weight {weight}")?;
        if *veto && *output == 0.0 {
            f.write_str(", vetoes")?;
        }
        Ok(())
    }
}

/// How one candidate got its score. `Display` writes it for people.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    name: String,
    recipe: String,
    candidate: Candidate,
    terms: Vec<Term>,
    notes: Vec<String>,
}

impl Explanation {
    pub(super) fn new<O>(index: usize, option: Option<&BrainOption<O>>, score: f64, terms: Vec<Term>) -> Self {
        let recipe = |option: &BrainOption<O>| {
            let BrainOption { combine, base, weight, rank, .. } = option;
            let base = if *combine == Combine::Sum { format!(", base {base}") } else { String::new() };
            format!("{}{base}, weight {weight}, rank {rank}", combine.name())
        };
        Self {
            name: option.map_or("?", BrainOption::name).into(),
            recipe: option.map_or_else(|| "no such option".into(), recipe),
            candidate: Candidate::new(index, option.map_or(0, BrainOption::rank), score),
            terms,
            notes: Vec::new(),
        }
    }

    /// Adds the game's own words, such as the target or the reason for a changed score.
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Replaces the score, for a game that adjusts it before selecting.
    pub fn with_score(mut self, score: f64) -> Self {
        self.candidate = self.candidate.with_score(score);
        self
    }

    /// The option's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The option's index, rank and score.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// One term for each consideration.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The notes added to it.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.notes.iter().try_for_each(|note| write!(f, " [{note}]"))?;
        write!(f, ": {:.3} ({})", self.candidate.score(), self.recipe)?;
        self.terms.iter().try_for_each(|term| write!(f, "\n    {term}"))
    }
}

/// A whole choice explained: every candidate, its chance, and the one picked.
///
/// `Display` lists the pick first and the rest by score. A precision, as in `{:.5}`, limits how
/// many are listed.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    explanations: Vec<Explanation>,
    chances: Vec<f64>,
    chosen: Option<usize>,
}

impl Decision {
    /// Records that `selector` picked the candidate at index `chosen`. It rolls no dice.
    pub fn new(explanations: Vec<Explanation>, selector: &dyn Selector, chosen: Option<usize>) -> Self {
        let candidates: Vec<_> = explanations.iter().map(Explanation::candidate).collect();
        let chosen = chosen.filter(|&index| index < candidates.len());
        Self { chances: selector.chances(&candidates), explanations, chosen }
    }

    /// Every candidate, in the order given.
    pub fn explanations(&self) -> &[Explanation] {
        &self.explanations
    }

    /// The chance that each candidate had of being picked.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// The index of the one picked.
    pub fn chosen(&self) -> Option<usize> {
        self.chosen
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.chosen.is_none() {
            writeln!(f, "no choice")?;
        }
        let mut rows: Vec<_> = (self.explanations.iter().zip(&self.chances).enumerate())
            .map(|(index, (explanation, chance))| (self.chosen == Some(index), explanation, chance))
            .collect();
        rows.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.candidate.score().total_cmp(&a.1.candidate.score())));
        for (is_chosen, explanation, chance) in rows.into_iter().take(f.precision().unwrap_or(usize::MAX)) {
            let mark = if is_chosen { '>' } else { ' ' };
            writeln!(f, "{mark} {:.1}% {explanation}", chance * 100.0)?;
        }
        Ok(())
    }
}
