use std::num::NonZeroUsize;

use super::{Candidate, Rule, Selector};

/// A brain's selector: a [`Rule`], and how to treat candidates that share an option.
///
/// ```
/// use bocage_utility::{Candidate, Rule, Selection, Selector};
///
/// let (shot, step) = (Candidate::new(0, 0, 0.5), Candidate::new(1, 0, 0.5));
/// let selection = Selection::new(Rule::RiskTaker).with_by_option(true);
/// assert_eq!(selection.chances(&[shot, step, step]), [0.5, 0.25, 0.25]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Selection {
    rule: Rule,
    by_option: bool,
    shortlist: Option<NonZeroUsize>,
}

impl Selection {
    /// Applies `rule` to all candidates alike.
    pub fn new(rule: Rule) -> Self {
        Self { rule, by_option: false, shortlist: None }
    }

    /// Applies the rule twice: among options, each standing on its best candidate, and then among
    /// that option's candidates. A hundred tiles to walk to then cannot crowd out one good shot.
    pub fn with_by_option(self, by_option: bool) -> Self {
        Self { by_option, ..self }
    }

    /// Considers only this many of each option's best candidates.
    pub fn with_shortlist(self, shortlist: Option<NonZeroUsize>) -> Self {
        Self { shortlist, ..self }
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// See [`with_shortlist`](Self::with_shortlist).
    pub fn shortlist(&self) -> Option<NonZeroUsize> {
        self.shortlist
    }

    /// Each of `members` with its chance among them alone.
    fn among(&self, candidates: &[Candidate], mut members: Vec<usize>) -> impl Iterator<Item = (usize, f64)> {
        // Ties go by list order.
        members.sort_unstable();
        let subset: Vec<_> = members.iter().map(|&index| candidates[index]).collect();
        members.into_iter().zip(self.rule.chances(&subset))
    }
}

impl Selector for Selection {
    fn weigh(&self, candidates: &[Candidate], weights: &mut [f64]) {
        if !self.by_option && self.shortlist.is_none() {
            return self.rule.weigh(candidates, weights);
        }
        let mut order: Vec<_> =
            (0..candidates.len().min(weights.len())).filter(|&index| candidates[index].score > 0.0).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (candidates[a], candidates[b]);
            a.option.cmp(&b.option).then(b.score.total_cmp(&a.score))
        });
        let longest = self.shortlist.map_or(usize::MAX, NonZeroUsize::get);
        let mut groups: Vec<_> = order
            .chunk_by(|&a, &b| candidates[a].option == candidates[b].option)
            .map(|group| &group[..group.len().min(longest)])
            .collect();

        if !self.by_option {
            return self.among(candidates, groups.concat()).for_each(|(index, chance)| weights[index] = chance);
        }
        groups.sort_unstable_by_key(|group| group[0]);
        let leaders = groups.iter().map(|group| group[0]).collect();
        for (group, (_, option_chance)) in groups.iter().zip(self.among(candidates, leaders)) {
            for (index, chance) in self.among(candidates, group.to_vec()) {
                weights[index] = option_chance * chance;
            }
        }
    }
}
