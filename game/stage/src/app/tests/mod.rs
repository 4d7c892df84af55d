//! The whole game but for the window, worked by its mouse and keys.

mod battle;
mod buildings;
mod desk;
mod layout;
mod menus;
mod saving;
