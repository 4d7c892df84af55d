//! The whole game but for the window, worked by its mouse and keys.

mod battle;
mod buildings;
mod campaign;
mod crowding;
mod devices;
mod faults;
mod gamepad;
mod harness;
mod layout;
mod manual;
mod menus;
mod mods;
mod saving;
mod seats;
mod specialists;
mod texts;
mod vehicles;
