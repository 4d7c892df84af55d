//! Running a brain in real time.

mod behaviour;
mod episode;
mod tick;

use std::{collections::VecDeque, fmt, sync::Arc};

use crate::{Decision, Error, Evaluator, NoKeys, Selector, Stored, names};
pub use behaviour::{Behaviour, Progress, Senses};
pub use episode::{Ending, Episode};

/// Runs a brain in real time, on a clock that moves only by [`tick`](Self::tick).
///
/// `H` is the type of its behaviours: an enum, or a `Box<dyn Behaviour<World>>`. The world's type
/// is no part of the agent's, so it may borrow for just one frame.
///
/// ```
/// use bocage_utility::{Agent, Behaviour, Brain, Evaluator, Stored};
/// use rand::SeedableRng;
///
/// struct Graze;
///
/// impl Behaviour<()> for Graze {
///     fn enter(&mut self, _world: &mut (), stored: &mut Stored) {
///         stored.increase("hunger", -3.0);
///     }
/// }
///
/// let brain: Brain = r#"
///     version = 1
///     property = [{ name = "hunger", range = [0, 10], initial = 8 }]
///     option = [{ name = "graze", considerations = [{ property = "hunger" }] }]
/// "#.parse()?;
/// let mut cow = Agent::new(Evaluator::new(brain, &[])?, [("graze", Graze)])?;
/// cow.tick(0.1, &mut (), &mut rand_pcg::Pcg32::seed_from_u64(1));
/// assert_eq!(cow.evaluator().stored().get("hunger"), Some(5.0));
/// # Ok::<(), bocage_utility::Error>(())
/// ```
#[derive(Clone)]
pub struct Agent<H, B = NoKeys, O = NoKeys> {
    evaluator: Evaluator<B, O>,
    selector: Arc<dyn Selector + Send + Sync>,
    behaviours: Vec<H>,
    behaviour_of: Vec<usize>,
    ready_at: Vec<f64>,
    running: Option<Running>,
    now: f64,
    next_decision: f64,
    history: VecDeque<Episode>,
    explains: bool,
    last_decision: Option<Decision>,
}

#[derive(Debug, Clone, Copy)]
struct Running {
    option: usize,
    since: f64,
}

impl<H, B, O> Agent<H, B, O> {
    /// An idle agent that decides on its first tick. Every option's
    /// [behaviour](crate::BrainOption::behaviour) must be among the named `behaviours`.
    pub fn new(
        evaluator: Evaluator<B, O>,
        behaviours: impl IntoIterator<Item = (impl AsRef<str>, H)>,
    ) -> Result<Self, Error> {
        let (names, behaviours): (Vec<_>, Vec<_>) = behaviours.into_iter().unzip();
        let known: Vec<_> = names.iter().map(AsRef::as_ref).zip(0..).collect();
        for &(name, index) in &known {
            if names::look_up("behaviour", name, &known)? != index {
                return Err(crate::ErrorKind::Duplicate { what: "behaviour", name: name.into() }.into());
            }
        }
        let brain = evaluator.brain();
        let behaviour_of = (brain.options.iter())
            .map(|option| {
                names::look_up("behaviour", &option.behaviour, &known).map_err(|kind| Error::at(option.line, kind))
            })
            .collect::<Result<_, _>>()?;
        Ok(Self {
            selector: Arc::new(brain.selector),
            ready_at: vec![0.0; brain.options.len()],
            evaluator,
            behaviours,
            behaviour_of,
            running: None,
            now: 0.0,
            next_decision: f64::NEG_INFINITY,
            history: VecDeque::new(),
            explains: false,
            last_decision: None,
        })
    }

    /// Uses this selector in place of the brain's.
    pub fn with_selector(mut self, selector: impl Selector + Send + Sync + 'static) -> Self {
        self.selector = Arc::new(selector);
        self
    }

    /// Turns [`last_decision`](Self::last_decision) on or off. It starts off, and never changes a choice.
    pub fn set_explaining(&mut self, explains: bool) {
        self.explains = explains;
        if !explains {
            self.last_decision = None;
        }
    }

    /// The latest decision made while explaining.
    pub fn last_decision(&self) -> Option<&Decision> {
        self.last_decision.as_ref()
    }

    /// The index of the option being run.
    pub fn current(&self) -> Option<usize> {
        self.running.map(|running| running.option)
    }

    /// The seconds ticked so far.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// The latest ended episodes, oldest first, up to the brain's `history`.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Episode> + ExactSizeIterator {
        self.history.iter()
    }

    /// Its evaluator, which holds the brain and the stored properties.
    pub fn evaluator(&self) -> &Evaluator<B, O> {
        &self.evaluator
    }

    /// The stored properties, for changes that come from outside a behaviour.
    pub fn stored_mut(&mut self) -> &mut Stored {
        self.evaluator.stored_mut()
    }
}

impl<H, B, O> fmt::Debug for Agent<H, B, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Agent")
            .field("now", &self.now)
            .field("running", &self.running)
            .field("stored", self.evaluator.stored())
            .finish_non_exhaustive()
    }
}
