//! The brains that are built into the program.

/// Each shipped brain's name and text.
pub(super) const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/brains.rs"));

/// The names of the brains that ship with the game, sorted.
pub fn shipped_brains() -> impl Iterator<Item = &'static str> {
    SHIPPED.iter().map(|(name, _)| *name)
}
