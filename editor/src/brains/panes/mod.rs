//! The rows of each part of the window, made afresh from the bench after every change.

mod consideration;
mod controls;
mod curve;
mod fields;
mod inspector;
mod outline;
mod trials;
mod what_if;

use super::{
    bench::{Bench, Review, Tab},
    form::{Row, Tone, line},
};
use bocage_utility::edit::{Draft, List, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Toolbar,
    Brains,
    Outline,
    Inspector,
    Status,
    Question,
}

/// The open brain, as the panes that show it need it.
#[derive(Clone, Copy)]
struct Open<'a> {
    bench: &'a Bench,
    draft: &'a Draft,
    review: &'a Review,
}

impl Pane {
    pub fn rows(self, bench: &Bench) -> Vec<Row> {
        let open = bench.draft().zip(bench.review()).map(|(draft, review)| Open { bench, draft, review });
        match (self, open, bench.view.tab) {
            (Self::Toolbar, ..) => vec![controls::toolbar(bench)],
            (Self::Brains, ..) => controls::brains(bench),
            (Self::Status, ..) => vec![controls::status(bench)],
            (Self::Question, ..) => controls::question(bench),
            (Self::Outline, None, _) => Vec::new(),
            (Self::Outline, Some(open), _) => outline::rows(open),
            (Self::Inspector, None, _) => unreadable(bench),
            (Self::Inspector, Some(open), Tab::Edit) => inspector::rows(open),
            (Self::Inspector, Some(open), Tab::WhatIf) => what_if::rows(open),
            (Self::Inspector, Some(_), Tab::Map) => trials::map(bench),
            (Self::Inspector, Some(_), Tab::Duel) => trials::duel(bench),
            (Self::Inspector, Some(_), Tab::Tune) => trials::tune(bench),
        }
    }
}

fn unreadable(bench: &Bench) -> Vec<Row> {
    let Some(review) = bench.review() else { return vec![line("Pick a brain on the left, or make one.", Tone::Faint)] };
    let advice = line("Mend it in a text editor. It loads again as soon as you save it there.", Tone::Faint);
    warnings(review, Place::Top).chain([advice]).collect()
}

fn warnings(review: &Review, place: Place) -> impl Iterator<Item = Row> {
    review.problems_at(place).map(|problem| line(format!("! {problem}"), Tone::Warning))
}

impl<'a> Open<'a> {
    fn names(self, list: List) -> impl Iterator<Item = &'a str> {
        self.draft.places(list).map(move |place| self.draft.name(place))
    }

    fn stored_properties(self) -> impl Iterator<Item = &'a str> {
        let stored = self.draft.places(List::Properties).filter(move |place| self.draft.has(*place, &["initial"]));
        stored.map(move |place| self.draft.name(place))
    }

    /// All that a consideration can read, sorted.
    fn properties(self) -> Vec<&'a str> {
        let mut names: Vec<_> =
            self.review.properties.iter().map(|it| it.name()).chain(self.stored_properties()).collect();
        names.sort_unstable();
        names
    }

    /// The range in force for a property.
    fn range(self, name: &str) -> Option<[f64; 2]> {
        let declared = self.draft.find(List::Properties, name).and_then(|place| self.draft.pair(place, &["range"]));
        declared.or_else(|| self.review.game_property(name).map(|property| property.range().into()))
    }
}
