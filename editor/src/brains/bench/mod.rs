//! All that the brain window knows, and every change that it can make.

mod duel;
mod files;
mod kind;
mod review;
mod survey;
mod tuner;

pub use duel::{Duel, Match, OPEN_LEVEL};
pub use files::Question;
pub use kind::Kind;
pub use review::Review;
pub use survey::{Level, Survey};
pub use tuner::Tuner;

use bocage_rules::Rulebook;
use bocage_utility::{
    Curve, Error,
    edit::{Document, Draft, Fastest, List, Place, Trend},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

pub type Outcome = Result<(), Error>;

pub fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::invalid(None, cause)
}

/// What the inspector shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Edit,
    WhatIf,
    Map,
    Duel,
    Tune,
}

/// What is shown under a curve's plot.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CurveTool {
    #[default]
    Parameters,
    Gallery,
    Chooser,
}

/// A curve's handle that the mouse holds.
pub struct Drag {
    pub curve: Curve,
    pub handle: usize,
    /// The document's steps of history when the drag began.
    pub steps: usize,
}

/// The designer's choices that are no part of any brain.
#[derive(Default)]
pub struct Preferences {
    pub tab: Tab,
    pub curve_tool: CurveTool,
    pub answers: (Trend, Fastest),
    pub only_used: bool,
    pub autosave: bool,
    /// The what-if's inputs, by property.
    pub inputs: BTreeMap<String, f64>,
    /// The soldier that the what-if supposes. The map supposes `calm` too.
    pub class: String,
    pub calm: bool,
    pub bout: Match,
}

pub struct Bench {
    /// The folder of the soldiers' brains, which holds the others' too.
    root: PathBuf,
    rules: Arc<Rulebook>,
    listing: Vec<(Kind, PathBuf)>,
    documents: BTreeMap<PathBuf, Document>,
    current: Option<PathBuf>,
    review: Option<Review>,
    place: Place,
    /// The option last selected, or last selected within.
    option: usize,
    level: Option<Level>,
    survey: Option<Result<Survey, String>>,
    pub view: Preferences,
    pub drag: Option<Drag>,
    pub duel: Option<Duel>,
    pub tuner: Option<Tuner>,
    pub question: Option<Question>,
    /// What came of the last thing done.
    pub status: Option<Result<String, Error>>,
    /// Whether the designer has settled every unsaved change, and the editor is to close.
    pub may_exit: bool,
}

impl Bench {
    pub fn new(root: &Path, rules: Arc<Rulebook>) -> Self {
        let class = rules.class_ids().next().unwrap_or_default().into();
        let mut bench = Self {
            root: root.into(),
            rules,
            listing: Vec::new(),
            documents: BTreeMap::new(),
            current: None,
            review: None,
            place: Place::Top,
            option: 0,
            level: None,
            survey: None,
            view: Preferences { class, only_used: true, ..Default::default() },
            drag: None,
            duel: None,
            tuner: None,
            question: None,
            status: None,
            may_exit: false,
        };
        bench.list_files();
        bench
    }

    /// Does something for the designer, reports a refusal, and brings all that follows from it up to date.
    pub fn perform(&mut self, command: impl FnOnce(&mut Self) -> Outcome) {
        self.status = None;
        if let Err(error) = command(self).and_then(|()| self.autosave()) {
            self.status = Some(Err(error));
        }
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let document = self.current.as_ref().and_then(|path| self.documents.get(path));
        if !self.review.as_ref().zip(document).is_some_and(|(review, document)| review.is_of(document)) {
            self.review = document.map(|document| Review::new(document, &self.rules));
            self.survey = None;
        }
        while !self.draft().is_some_and(|draft| draft.has(self.place, &[])) && self.place != Place::Top {
            self.select(match self.place {
                Place::In(List::Considerations(option), 0) => Place::In(List::Options, option),
                Place::In(list, index @ 1..) => Place::In(list, index - 1),
                _ => Place::Top,
            });
        }
        self.survey_level();
    }

    /// Takes the actions and classes of the open level's rule set.
    pub fn use_rules(&mut self, rules: &Arc<Rulebook>) {
        if !Arc::ptr_eq(&self.rules, rules) {
            (self.rules, self.review) = (rules.clone(), None);
            self.catch_up();
        }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn document(&self) -> Option<&Document> {
        self.documents.get(self.current.as_ref()?)
    }

    pub fn document_mut(&mut self) -> Result<&mut Document, Error> {
        self.current.as_ref().and_then(|path| self.documents.get_mut(path)).ok_or_else(|| refusal("no brain is open"))
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.document()?.draft().ok()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The part of the brain that the inspector shows.
    pub fn place(&self) -> Place {
        self.place
    }

    pub fn option(&self) -> usize {
        self.option
    }

    fn select(&mut self, place: Place) {
        self.place = place;
        if let Place::In(List::Options, option) | Place::In(List::Considerations(option), _) = place {
            self.option = option;
        }
    }

    /// Selects a part, and leaves the inspector at its trial.
    pub fn follow(&mut self, place: Place) -> Outcome {
        self.select(place);
        Ok(())
    }

    /// Selects a part, and has the inspector show it.
    pub fn inspect(&mut self, place: Place) -> Outcome {
        self.select(place);
        self.prefer(|view| view.tab = Tab::Edit)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft) -> Outcome) -> Outcome {
        self.document_mut()?.edit(change)
    }

    /// Makes a change that adds or moves a part, and shows that part.
    pub fn edit_and_show(&mut self, change: impl FnOnce(&mut Draft) -> Result<Place, Error>) -> Outcome {
        let place = self.document_mut()?.edit(change)?;
        self.inspect(place)
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> Outcome {
        change(&mut self.view);
        Ok(())
    }

    pub fn undo(&mut self) -> Outcome {
        self.document_mut().map(Document::undo)
    }

    pub fn redo(&mut self) -> Outcome {
        self.document_mut().map(Document::redo)
    }
}
