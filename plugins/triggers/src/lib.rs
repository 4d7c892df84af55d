//! What a mission's triggers can wait for, and what they can do.

mod events;
mod responses;

use bocage_kit::prelude::*;

fn needs_objective(index: Option<u32>, layout: &Layout) -> Result<(), &'static str> {
    index.and_then(|index| layout.objectives.get(index as usize)).map(drop).ok_or("one of the mission's objectives")
}
