//! Chance, from PCG64 MCG, whose output is fixed for good and the same on every platform.

use crate::draw::seeded;
use rand::RngCore;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seeded(seed))
    }

    /// A number from 0 up to, but short of, 1. Made from the bits, since `rand` may change its own way.
    pub fn roll(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// A seed that bears no useful relation to `seed`, or to the dice that `seed` gives.
pub(super) fn next_seed(seed: u64) -> u64 {
    seeded::<Pcg64Mcg>(!seed).next_u64()
}
