//! Response curves.

mod kind;
pub(crate) mod math;
mod presets;

use std::fmt;

use crate::{Error, ErrorKind, error::within, names};
pub use kind::{CurveKind, Parameter};
use math::{cos_turns, exp, ln, pow, unit};

/// Turns a normalised input into appeal. The output is always finite and within 0..=1.
///
/// The kind's formula is clamped to 0..=1, then stretched from `low` to `high`, so `low = 1` with
/// `high = 0` turns it upside down. `Display` writes the curve as a TOML value for a brain file.
///
/// ```
/// use bocage_utility::{Curve, CurveKind};
///
/// let curve = Curve::new(CurveKind::Power).with("exponent", 3.0)?;
/// assert_eq!(curve.at(0.5), 0.125);
/// assert_eq!(curve.to_string(), r#"{ kind = "power", exponent = 3.0 }"#);
/// # Ok::<(), bocage_utility::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Curve {
    kind: CurveKind,
    values: [f64; 4],
    points: Vec<[f64; 2]>,
}

impl Curve {
    /// A curve with default parameters. A piecewise one runs from (0, 0) to (1, 1).
    pub fn new(kind: CurveKind) -> Self {
        let mut values = [0.0; 4];
        for (slot, parameter) in kind.slots() {
            values[slot] = parameter.default_value();
        }
        let points = match kind {
            CurveKind::Piecewise => vec![[0.0, 0.0], [1.0, 1.0]],
            _ => Vec::new(),
        };
        Self { kind, values, points }
    }

    /// A piecewise curve through one or more `[x, y]` points within 0..=1, in any order.
    /// Two points at one `x` make a jump, and the later one holds there.
    pub fn through(points: impl IntoIterator<Item = [f64; 2]>) -> Result<Self, Error> {
        // `abs` makes -0.0 sort with 0.0.
        let checked = |name, value| within(name, value, 0.0, 1.0).map(f64::abs);
        let mut points = points
            .into_iter()
            .map(|[x, y]| Ok([checked("x", x)?, checked("y", y)?]))
            .collect::<Result<Vec<_>, Error>>()?;
        if points.is_empty() {
            return Err(ErrorKind::Invalid("a piecewise curve needs at least one point".into()).into());
        }
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        Ok(Self { points, ..Self::new(CurveKind::Piecewise) })
    }

    /// Sets one of the kind's [parameters](CurveKind::parameters), which must be in its range.
    pub fn with(mut self, parameter: &str, value: f64) -> Result<Self, Error> {
        let known: Vec<_> = self.kind.slots().map(|slot| (slot.1.name(), slot)).collect();
        let (slot, parameter) = names::look_up("curve parameter", parameter, &known)?;
        let (min, max) = parameter.range();
        self.values[slot] = within(parameter.name(), value, min, max)?;
        Ok(self)
    }

    /// Its family.
    pub fn kind(&self) -> CurveKind {
        self.kind
    }

    /// Each parameter with its value.
    pub fn parameters(&self) -> impl Iterator<Item = (Parameter, f64)> {
        self.kind.slots().map(|(slot, parameter)| (parameter, self.values[slot]))
    }

    /// A piecewise curve's points from left to right; empty for other kinds.
    pub fn points(&self) -> &[[f64; 2]] {
        &self.points
    }

    /// The output at `x`, which is clamped to 0..=1. NaN counts as 0.
    pub fn at(&self, x: f64) -> f64 {
        let x = unit(x);
        let [a, b, low, high] = self.values;
        let y = match self.kind {
            CurveKind::Linear => a * x + b,
            CurveKind::Power => pow(x, a),
            CurveKind::Logistic => 1.0 / (1.0 + exp(-a * (x - b))),
            CurveKind::Logit => b + (ln(x) - ln(1.0 - x)) / a,
            CurveKind::Bell => exp(-(x - a) * (x - a) / (2.0 * b * b)),
            CurveKind::Sine => (1.0 - cos_turns(a * x + b)) / 2.0,
            CurveKind::Step => f64::from(x >= a),
            CurveKind::Piecewise => self.between_points(x),
        };
        unit(low + (high - low) * unit(y))
    }

    fn between_points(&self, x: f64) -> f64 {
        let (left, right) = self.points.split_at(self.points.partition_point(|point| point[0] <= x));
        match (left.last(), right.first()) {
            (Some([x0, y0]), Some([x1, y1])) => y0 + (y1 - y0) * ((x - x0) / (x1 - x0)),
            (Some(outer), None) | (None, Some(outer)) => outer[1],
            (None, None) => 0.0,
        }
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{ kind = \"{}\"", self.kind.name())?;
        if !self.points.is_empty() {
            write!(f, ", points = {:?}", self.points)?;
        }
        for (parameter, value) in self.parameters() {
            if value != parameter.default_value() {
                write!(f, ", {} = {value:?}", parameter.name())?;
            }
        }
        f.write_str(" }")
    }
}
