//! Seeds, numbers and shuffles from a generator's bits.
//!
//! A PCG's bits are fixed for good, but `rand` may change how it seeds one and draws from it. These give
//! what the first release got, so that a seed keeps its map and its dice.

use rand::{RngCore, SeedableRng};
use std::ops::RangeInclusive;

/// A generator whose state is spread from a seed by a small PCG.
pub fn seeded<R: SeedableRng>(seed: u64) -> R {
    let (mut state, mut bytes) = (seed, R::Seed::default());
    for word in bytes.as_mut().chunks_exact_mut(4) {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0xa176_54e4_6fbe_17f3);
        let mixed = ((state >> 18 ^ state) >> 27) as u32;
        word.copy_from_slice(&mixed.rotate_right((state >> 59) as u32).to_le_bytes());
    }
    R::from_seed(bytes)
}

/// A number from 0 up to, but short of, `count`.
pub fn below(dice: &mut impl RngCore, count: u32) -> u32 {
    let mut scaled = || u64::from(dice.next_u32()) * u64::from(count);
    let first = scaled();
    // More bits are drawn only where they could carry into the whole part.
    let fraction = if first as u32 > count.wrapping_neg() { scaled() >> 32 } else { 0 };
    ((first + fraction) >> 32) as u32
}

/// A number in a range that is not empty.
pub fn within(dice: &mut impl RngCore, range: RangeInclusive<i32>) -> i32 {
    range.start().wrapping_add_unsigned(below(dice, range.end().abs_diff(*range.start()) + 1))
}

/// One of some items, if there are any.
pub fn choose<'a, T>(dice: &mut impl RngCore, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[below(dice, items.len() as u32) as usize])
}

/// Fisher and Yates's shuffle, which takes as many swaps from each draw as fit in it.
pub fn shuffle<T>(dice: &mut impl RngCore, items: &mut [T]) {
    let (mut digits, mut drawn_to) = (0, 1);
    for count in 2..=items.len() as u32 {
        if count > drawn_to {
            let mut product = 1u32;
            while let Some(larger) = product.checked_mul(drawn_to + 1) {
                (product, drawn_to) = (larger, drawn_to + 1);
            }
            digits = below(dice, product);
        }
        items.swap(count as usize - 1, (digits % count) as usize);
        digits /= count;
    }
}
