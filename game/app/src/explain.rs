//! `bocage run --explain`

use bocage_ai::Captain;
use bocage_rules::{Brains, Command, Commander, View};
use std::{cell::RefCell, rc::Rc};

/// Plays `auto` orders, and keeps the explanation of each decision.
#[derive(Clone, Default)]
pub struct Narrator(Rc<RefCell<Vec<String>>>);

impl Narrator {
    pub fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

impl Brains for Narrator {
    fn commander(&self, brain: Option<&str>, view: &View) -> Result<Box<dyn Commander>, String> {
        let captain = Captain::new(brain).and_then(|captain| captain.check(view).map(|()| captain));
        Ok(Box::new(Narrated(captain.map_err(|error| error.to_string())?, self.clone())))
    }
}

struct Narrated(Captain, Narrator);

impl Commander for Narrated {
    fn decide(&mut self, view: &View) -> Command {
        let Self(captain, Narrator(decisions)) = self;
        let thoughts = captain.explain(view);
        decisions.borrow_mut().push(format!("round {}, {}: {thoughts}", view.round(), view.side()));
        thoughts.command().clone()
    }
}
