use bocage_ai::{Captain, ReplacedBrain};
use bocage_rules::{Commander, Message, Tile, View};

/// Why the computer did what it did, for the debug overlay.
pub struct Reasons {
    pub tile_scores: Vec<(Tile, f64)>,
    pub account: String,
}

/// What leads a side in place of a person.
pub trait Brain: Send + Sync {
    /// What gives the commands of one turn.
    fn commander(&self) -> Box<dyn Commander>;

    /// The reasons for its next command.
    fn reasons(&self, _view: &View) -> Option<Reasons> {
        None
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

    fn reasons(&self, view: &View) -> Option<Reasons> {
        let why = Some(self.explain(view)).filter(|why| why.unit().is_some())?;
        Some(Reasons { tile_scores: why.tile_scores().into(), account: why.to_string() })
    }

    fn warnings(&self, view: &View) -> Vec<Message> {
        self.replaced_brains(view).iter().map(ReplacedBrain::message).collect()
    }
}
