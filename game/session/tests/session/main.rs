//! Battles played through a session, with no engine.

mod brains;
mod forecasts;
mod harness;
mod orders;
mod seats;
mod showing;
mod telling;
mod vehicles;
mod walks;
