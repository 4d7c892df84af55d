//! Battles played through a session, with no engine.

mod brains;
mod harness;
mod orders;
mod seats;
mod showing;
mod walks;
