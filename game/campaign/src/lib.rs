//! A campaign: the roster, the calendar and the choices between battles. It holds no engine.
//!
//! This crate is a part of the game, and is not promised to other programs. Each module uses only those before it:
//!
//! | module | job |
//! |---|---|
//! | `file`, `definition` | a campaign's file; and that file checked, with its levels |
//! | `soldier`, `toll` | one man of the roster, and what a battle did to him |
//! | `field` | a level with the campaign's squad and the day's enemy on it |
//! | `campaign` | a campaign under way |
//! | `save`, `slots` | its bytes, and the folder that they are kept in |
//! | `forecast`, `sim` | battles and whole campaigns, led by a brain |
#![allow(missing_docs, reason = "only the game's own crates see this")]

mod campaign;
mod definition;
mod field;
mod file;
mod forecast;
mod save;
mod sim;
mod slots;
mod soldier;
mod toll;

pub use campaign::{Campaign, Fought, Offer};
pub use definition::{CampaignError, Definition, LevelSource, installed, named_by};
pub use file::{CampaignFile, Map, Point};
pub use forecast::{Forecast, Odds, Trials};
pub use save::{Label, is_campaign_save};
pub use sim::{Simulation, Summary};
pub use slots::{Kept, Slots};
pub use soldier::{Fate, Record, Soldier};
pub use toll::Toll;
