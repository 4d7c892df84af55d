//! The AI's chance, which comes from a view's seeds and never from the battle's dice.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Dice for one of several uses of a seed.
pub fn dice(seed: u64, stream: u64) -> impl RngCore {
    Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).next_u64().wrapping_add(stream))
}

/// A number from 0 up to 1. Made from the bits, since `rand` may change its own way.
pub fn roll(seed: u64, stream: u64) -> f64 {
    (dice(seed, stream).next_u64() >> 11) as f64 / (1u64 << 53) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new version of `rand` or `rand_pcg` must not change any decision.
    #[test]
    fn the_dice_are_the_same_for_ever() {
        assert_eq!(dice(1944, 3).next_u64(), 10_803_943_233_418_453_331);
    }
}
