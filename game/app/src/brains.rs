//! The brains that play a scenario's `auto` orders.

use bocage_ai::{Captain, Captains};
use bocage_rules::{Brains, Command, Commander, View};
use std::{cell::RefCell, rc::Rc};

pub struct AutoBrains {
    /// Whether a unit's missing brain is an error. It is in a scenario, which can be mended, and not in a save.
    is_strict: bool,
    /// The explanation of each decision, if those are wanted.
    decisions: Option<Decisions>,
}

type Decisions = Rc<RefCell<Vec<String>>>;

impl AutoBrains {
    pub fn new(is_strict: bool, explains: bool) -> Self {
        Self { is_strict, decisions: explains.then(Rc::default) }
    }

    pub fn take_decisions(&self) -> Vec<String> {
        self.decisions.as_ref().map(|decisions| decisions.take()).unwrap_or_default()
    }
}

impl Brains for AutoBrains {
    fn commander(&self, brain: Option<&str>, view: &View) -> Result<Box<dyn Commander>, String> {
        let captain = Captain::new(brain).map_err(|error| error.to_string())?;
        if self.is_strict {
            captain.check(view).map_err(|error| error.to_string())?;
        }
        Ok(match &self.decisions {
            Some(decisions) => Box::new(Explained(captain, decisions.clone())),
            None => Box::new(captain),
        })
    }

    fn replaced(&self, brain: Option<&str>, view: &View) -> Vec<String> {
        Captains.replaced(brain, view)
    }
}

struct Explained(Captain, Decisions);

impl Commander for Explained {
    fn decide(&mut self, view: &View) -> Command {
        let Self(captain, decisions) = self;
        let thoughts = captain.decide_and_explain(view);
        decisions.borrow_mut().push(format!("round {}, {}: {thoughts}", view.round(), view.side()));
        thoughts.command().clone()
    }
}
