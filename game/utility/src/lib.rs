//! Utility AI for any game: score what could be done, then pick.
//!
//! A [`Brain`] is read from TOML. An [`Evaluator`] binds it to the game's [`Property`] list and
//! scores options, and a [`Selector`] picks among the scored [`Candidate`]s with the caller's
//! dice. An [`Agent`] does all of that on a timer for real-time games.
//!
//! ```
//! use bocage_utility::{Brain, Evaluator, Property, Selector};
//! use rand::SeedableRng;
//!
//! let brain: Brain = r#"
//!     version = 1
//!
//!     [[option]]
//!     name = "attack"
//!     considerations = [{ property = "target_health", curve = "fall" }]
//! "#.parse()?;
//! let evaluator = Evaluator::new(brain, &[Property::new("target_health", 0.0, 100.0)?])?;
//!
//! let targets = [80.0, 25.0, 60.0];
//! let candidates = targets.map(|health| evaluator.candidate(0, |_property| health));
//! let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
//! assert_eq!(evaluator.brain().selector().select(&candidates, &mut dice), Some(1));
//! assert_eq!(candidates[1].score(), 0.75);
//! # Ok::<(), bocage_utility::Error>(())
//! ```

mod agent;
mod brain;
mod curve;
pub mod edit;
mod error;
mod file;
mod names;
mod score;
mod select;

pub use agent::{Agent, Behaviour, Ending, Episode, Progress, Senses};
pub use brain::{Brain, BrainOption, Consideration, NoKeys, Property};
pub use curve::{Curve, CurveKind, Parameter};
pub use error::{Error, ErrorKind};
pub use file::{FORMAT_VERSION, read_text};
#[doc(hidden)]
pub use names::is_device as is_device_name;
pub use names::same as same_name;
pub use score::{Combine, Decision, Evaluator, Explanation, Stored, Term};
pub use select::{Candidate, Rule, Selection, Selector};
