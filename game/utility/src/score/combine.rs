use crate::curve::math::pow;

/// How an option's curve outputs `s` and weights `w` make one number.
///
/// A consideration of weight 0 takes no part, and an option with no other scores its own weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Combine {
    /// `Σ w × s / Σ w`.
    Mean,
    /// `base + Σ w × s`, never clamped; weights may be negative. The total is rounded to nine
    /// decimal places, so that sums which are equal on paper are equal here.
    Sum,
    /// `Π s' ^ w`, where `s' = s + s(1 − s)(1 − 1/n)` makes up for there being `n` factors.
    Product,
}

impl Combine {
    /// Every way to combine.
    pub const ALL: &[Self] = &[Self::Mean, Self::Sum, Self::Product];

    /// Its name in a brain file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mean => "mean",
            Self::Sum => "sum",
            Self::Product => "product",
        }
    }
}

/// A combination in progress.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tally {
    combine: Combine,
    total: f64,
    weights: f64,
    compensation: f64,
}

impl Tally {
    pub fn new(combine: Combine, base: f64, factors: usize) -> Self {
        Self {
            combine,
            total: if combine == Combine::Product { 1.0 } else { base },
            weights: 0.0,
            compensation: 1.0 - 1.0 / factors.max(1) as f64,
        }
    }

    pub fn add(&mut self, output: f64, weight: f64) {
        if weight == 0.0 {
            return;
        }
        self.weights += weight;
        match self.combine {
            Combine::Mean | Combine::Sum => self.total += weight * output,
            Combine::Product => {
                self.total *= pow(output + output * (1.0 - output) * self.compensation, weight);
            }
        }
    }

    pub fn is_stuck_at_zero(&self) -> bool {
        self.combine == Combine::Product && self.total == 0.0
    }

    pub fn score(&self, option_weight: f64) -> f64 {
        match self.combine {
            Combine::Mean if self.weights == 0.0 => option_weight,
            Combine::Mean => option_weight * (self.total / self.weights),
            // Adding zero turns -0.0 into 0.0.
            Combine::Sum => (option_weight * self.total * 1e9).round() / 1e9 + 0.0,
            Combine::Product => option_weight * self.total,
        }
    }
}
