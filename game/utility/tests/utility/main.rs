//! The crate through its public interface.

mod agent;
mod curves;
mod documents;
mod drafts;
mod files;
mod scoring;
mod selectors;
mod shaping;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;

fn dice() -> rand_pcg::Pcg32 {
    rand_pcg::Pcg32::seed_from_u64(7)
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64]) {
    let is_close = actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6);
    assert!(is_close, "{actual:?} is not {expected:?}");
}
