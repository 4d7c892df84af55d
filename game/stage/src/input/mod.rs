//! The first step of the one road for input: device → intent → session → command.

mod devices;
mod focus;
mod gamepad;
mod keyboard;
mod picking;

pub use devices::{Devices, Input, Modifiers, Screen};
pub use keyboard::bindable;
