//! What the person has in hand, and what a click would do with it. All of it comes from a view alone.

mod approach;
mod danger;
mod detour;
mod drive;
mod exposure;
mod hazard;
mod notice;
mod offer;
mod outcome;
mod patch;
mod preview;
mod squad;
mod state;

pub use danger::Danger;
pub use drive::Drive;
pub use exposure::{Exposure, Onlooker, flankers, is_fighting, is_in_contact, onlookers};
pub use hazard::Hazard;
pub use notice::{NoticeGround, sentries};
pub use offer::Offer;
pub use outcome::{Case, Change, Outcome};
pub use patch::{Patch, Source, middle_of};
pub use preview::{Preview, Ranges};
pub use squad::{can_open_ambush, close_up, has_turn_left, watch_orders};
pub use state::Selection;
