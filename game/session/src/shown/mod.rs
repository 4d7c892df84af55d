//! What the screen has been shown so far, which lags behind the game while events play out.

pub mod ending;
mod event;
mod figures;
mod hints;
mod judgement;
mod log;
mod messages;
mod review;
mod speech;
mod timeline;

pub use event::{ShownEvent, arrival_news};
pub use figures::Figures;
pub use hints::{COUNTDOWN, Hint, Hints};
pub use judgement::{Judgement, Judging};
pub use log::LogEntry;
pub use messages::{MessagePage, Messages};
pub use review::{Course, Dice, Lesson};
pub use speech::Line;
pub use timeline::{Instantly, Presenter, Timeline};
