//! The whole game but for the window, worked by its mouse and keys.

mod battle;
mod buildings;
mod devices;
mod faults;
mod harness;
mod layout;
mod menus;
mod mods;
mod saving;
mod seats;
mod specialists;
mod texts;
mod vehicles;
