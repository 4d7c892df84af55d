//! A battle as it is played, with no window: an [`Intent`] goes in, and events come out to a [`Presenter`].
//!
//! The folders are layers, and each uses only those before it:
//!
//! | folder | job |
//! |---|---|
//! | `seat` | who leads each side, and a brain's thinking |
//! | `manual` | the field manual, and each action's place on the action bar |
//! | `selection` | the selected soldier, the chosen action and the cursor, with a preview of what a click would do |
//! | `shown` | what the screen has been shown so far: the view, the log, messages, hints, the debrief's figures |
//! | `session` | joins them: intents become commands, and commands become events |
//!
//! This crate is a part of the game, and none of it is promised to other programs.
#![allow(missing_docs, reason = "only the game's own crates see this")]

mod manual;
mod seat;
mod selection;
mod session;
mod shown;

pub use manual::{ActionBar, Article, Chapter, MARKS, Manual, Place, Topic};
pub use seat::{Brain, Player, Reasons, Seats, Thinker};
pub use selection::{
    Case, Change, Danger, Drive, Exposure, Hazard, NoticeGround, Offer, Onlooker, Outcome, Patch, Preview, Ranges,
    Selection, Source, flankers, middle_of, onlookers,
};
pub use session::{Intent, Landmark, Mode, Notice, Playback, Reply, Session};
pub use shown::{
    COUNTDOWN, Course, Dice, Figures, Hint, Instantly, Judgement, Judging, Lesson, Line, LogEntry, MessagePage,
    Presenter, ShownEvent, arrival_news, ending,
};
