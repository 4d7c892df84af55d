use bocage_ai::{Captain, ReplacedBrain};
use bocage_rules::{Command, Commander, Message, Tile, View};
use serde::{Deserialize, Serialize};

/// Why the computer did what it did, for the debug overlay.
#[derive(Serialize, Deserialize)]
pub struct Reasons {
    pub tile_scores: Vec<(Tile, f64)>,
    pub account: String,
}

pub type Explainer = Box<dyn FnMut(&View) -> (Command, Option<Reasons>)>;

/// What leads a side in place of a person.
pub trait Brain: Send + Sync {
    /// What gives the commands of one turn.
    fn commander(&self) -> Box<dyn Commander>;

    /// As [`Self::commander`], with the reasons for each command.
    fn explainer(&self) -> Explainer {
        let mut commander = self.commander();
        Box::new(move |view| (commander.decide(view), None))
    }

    /// What the player should know of how it will lead a side as that now stands.
    fn warnings(&self, _view: &View) -> Vec<Message> {
        Vec::new()
    }
}

impl Brain for Captain {
    fn commander(&self) -> Box<dyn Commander> {
        Box::new(self.clone())
    }

    fn explainer(&self) -> Explainer {
        let mut captain = self.clone();
        Box::new(move |view| {
            let why = captain.decide_and_explain(view);
            let reasons = || Reasons { tile_scores: why.tile_scores().into(), account: why.to_string() };
            (why.command().clone(), why.unit().map(|_| reasons()))
        })
    }

    fn warnings(&self, view: &View) -> Vec<Message> {
        self.replaced_brains(view).iter().map(ReplacedBrain::message).collect()
    }
}
