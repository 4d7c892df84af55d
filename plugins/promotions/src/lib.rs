//! The perks that a soldier picks between as he is promoted in a campaign. They build on other plugins, so their
//! tests are those of `plugins/all`.

/// Stands in a condition that never reacts, so that it is not asked.
macro_rules! never_reacts {
    () => {
        fn reaction_range(&self) -> Option<u32> {
            Some(0)
        }
    };
}

mod gifts;
mod odds;
mod reflexes;
mod shots;
