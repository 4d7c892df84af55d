//! The shipped campaign's file, played on fields so small that a battle takes no time.

mod days;
mod files;
mod saves;
mod support;

use bocage_actions as _;
