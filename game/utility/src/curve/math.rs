//! The standard library's `exp`, `ln` and `cos` differ in their last bits between platforms.
//! These use only operations that IEEE 754 defines exactly.

use std::f64::consts::{LN_2, SQRT_2, TAU};

const EXPONENT_BIAS: i64 = 1023;
const FRACTION_BITS: u32 = 52;

/// Clamps to 0..=1, with NaN as 0.
pub(crate) fn unit(x: f64) -> f64 {
    if x > 0.0 { x.min(1.0) } else { 0.0 }
}

pub(crate) fn exp(x: f64) -> f64 {
    if x.abs() > 700.0 {
        return if x > 0.0 { f64::INFINITY } else { 0.0 };
    }
    let doublings = (x / LN_2).round();
    let rest = x - doublings * LN_2;
    let series = (1..=13).rev().fold(1.0, |sum, n| 1.0 + sum * (rest / f64::from(n)));
    series * f64::from_bits(((doublings as i64 + EXPONENT_BIAS) as u64) << FRACTION_BITS)
}

/// For finite `x`; zero gives minus infinity.
pub(crate) fn ln(x: f64) -> f64 {
    if x < f64::MIN_POSITIVE {
        return f64::NEG_INFINITY;
    }
    let mut doublings = (x.to_bits() >> FRACTION_BITS) as i64 - EXPONENT_BIAS;
    let mut rest = f64::from_bits(x.to_bits() & ((1 << FRACTION_BITS) - 1) | 1f64.to_bits());
    if rest > SQRT_2 {
        rest /= 2.0;
        doublings += 1;
    }
    let z = (rest - 1.0) / (rest + 1.0);
    let series = (0..11).rev().fold(0.0, |sum, n| 1.0 / f64::from(2 * n + 1) + sum * z * z);
    2.0 * z * series + doublings as f64 * LN_2
}

/// For `x` in 0..=1 and a positive exponent.
pub(crate) fn pow(x: f64, exponent: f64) -> f64 {
    match exponent {
        1.0 => x,
        2.0 => x * x,
        3.0 => x * x * x,
        0.5 => x.sqrt(),
        _ => exp(exponent * ln(x)),
    }
}

/// The cosine of an angle in whole turns, exact at every quarter.
pub(crate) fn cos_turns(turns: f64) -> f64 {
    let from_crest = (turns - turns.round()).abs();
    if from_crest == 0.0 || from_crest == 0.5 {
        return 1.0 - 4.0 * from_crest;
    }
    let angle = (0.25 - from_crest) * TAU;
    let term = |sum, n: i32| 1.0 - sum * (angle * angle / f64::from(2 * n * (2 * n + 1)));
    angle * (1..=10).rev().fold(1.0, term)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        for step in 1..4000 {
            let x = f64::from(step) / 100.0;
            assert!((exp(x - 20.0) / (x - 20.0).exp() - 1.0).abs() < 1e-13, "exp {x}");
            assert!((ln(x) - x.ln()).abs() < 1e-14, "ln {x}");
            assert!((cos_turns(x - 20.0) - ((x - 20.0) * TAU).cos()).abs() < 1e-13, "cos {x}");
            assert!((pow(x / 40.0, 1.7) - (x / 40.0).powf(1.7)).abs() < 1e-14, "pow {x}");
        }
    }
}
