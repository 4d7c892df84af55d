//! So many out of so many, and how far to trust that.

use std::fmt;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.96;

/// A count out of a total, such as battles won. It prints as percentages, with its interval.
///
/// ```
/// assert_eq!(bocage_ai::Share::new(81, 263).to_string(), "30.8% (25.5 to 36.6)");
/// assert_eq!(bocage_ai::Share::new(0, 0).interval(), [0.0, 1.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    count: u32,
    total: u32,
}

impl Share {
    /// A count above the total is taken as the total.
    pub fn new(count: u32, total: u32) -> Self {
        Self { count: count.min(total), total }
    }

    /// From 0 to 1; 0 of nothing is 0.
    pub fn rate(self) -> f64 {
        f64::from(self.count) / f64::from(self.total.max(1))
    }

    /// The ends of the rate's 95% Wilson score interval.
    pub fn interval(self) -> [f64; 2] {
        let (count, total) = (f64::from(self.count), f64::from(self.total));
        let spread = Z * (count * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((count + Z * Z / 2.0 + spread) / (total + Z * Z)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval().map(|end| 100.0 * end);
        write!(f, "{:.1}% ({low:.1} to {high:.1})", 100.0 * self.rate())
    }
}
