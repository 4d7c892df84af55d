/// The family of a [`Curve`](crate::Curve).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CurveKind {
    /// `slope × x + intercept`.
    Linear,
    /// `x ^ exponent`.
    Power,
    /// `1 / (1 + e ^ (−steepness × (x − midpoint)))`.
    Logistic,
    /// `midpoint + ln(x / (1 − x)) / steepness`, the inverse of the logistic.
    Logit,
    /// `e ^ (−(x − centre)² / (2 × width²))`.
    Bell,
    /// `(1 − cos(2π × (cycles × x + phase))) / 2`.
    Sine,
    /// 0 below `threshold`, 1 from it on.
    Step,
    /// Straight lines through points, and level beyond the outer ones.
    Piecewise,
}

impl CurveKind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Linear, Self::Power, Self::Logistic, Self::Logit, Self::Bell, Self::Sine, Self::Step, Self::Piecewise];

    /// Its name in a brain file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Power => "power",
            Self::Logistic => "logistic",
            Self::Logit => "logit",
            Self::Bell => "bell",
            Self::Sine => "sine",
            Self::Step => "step",
            Self::Piecewise => "piecewise",
        }
    }

    /// The numbers that shape it, ending with `low` and `high`, which every kind has.
    pub fn parameters(self) -> impl Iterator<Item = Parameter> {
        self.slots().map(|(_, parameter)| parameter)
    }

    /// Each parameter with its place in a curve's array of values.
    pub(super) fn slots(self) -> impl Iterator<Item = (usize, Parameter)> {
        let new = |name, default, min, max| Some(Parameter { name, default, min, max });
        let midpoint = new("midpoint", 0.5, -10.0, 10.0);
        let [first, second] = match self {
            Self::Linear => [new("slope", 1.0, -1e6, 1e6), new("intercept", 0.0, -1e6, 1e6)],
            Self::Power => [new("exponent", 2.0, 0.001, 1e3), None],
            Self::Logistic => [new("steepness", 10.0, -1e3, 1e3), midpoint],
            Self::Logit => [new("steepness", 10.0, 0.001, 1e3), midpoint],
            Self::Bell => [new("centre", 0.5, -10.0, 10.0), new("width", 0.15, 0.001, 10.0)],
            Self::Sine => [new("cycles", 0.5, 0.0, 1e3), new("phase", 0.0, -1.0, 1.0)],
            Self::Step => [new("threshold", 0.5, 0.0, 1.0), None],
            Self::Piecewise => [None, None],
        };
        [first, second, new("low", 0.0, 0.0, 1.0), new("high", 1.0, 0.0, 1.0)]
            .into_iter()
            .enumerate()
            .filter_map(|(slot, parameter)| Some((slot, parameter?)))
    }
}

/// Describes one number of a curve, so that an editor can offer it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Parameter {
    name: &'static str,
    default: f64,
    min: f64,
    max: f64,
}

impl Parameter {
    /// Its key in a brain file.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its value when not given.
    pub fn default_value(&self) -> f64 {
        self.default
    }

    /// The least and greatest values allowed.
    pub fn range(&self) -> (f64, f64) {
        (self.min, self.max)
    }
}
