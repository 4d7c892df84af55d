//! Links every action that ships with Bocage. Write `use bocage_actions as _;` to have them registered.

include!(concat!(env!("OUT_DIR"), "/plugins.rs"));
