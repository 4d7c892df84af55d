//! Battles played through a session, with no engine.

mod brains;
mod forecasts;
mod harness;
mod hot_seat;
mod manual;
mod orders;
mod replays;
mod seats;
mod showing;
mod squad;
mod telling;
mod vehicles;
mod walks;
