//! Vehicles: driving, armour, the cannon and passengers. The rules know only that a unit has a size and a facing.

mod armour;
mod cannon;
mod drive;
mod passengers;
