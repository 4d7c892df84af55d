//! Shaping a curve by dragging points on its plot.

use crate::{Curve, CurveKind, Error, curve::math::unit};

const SAMPLES: u32 = 8;

/// Dragged values are rounded, so that the file stays easy to read.
fn tidy(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Curve {
    /// The points of its plot that can be dragged.
    pub fn handles(&self) -> Vec<[f64; 2]> {
        let on_curve = |x: f64| [unit(x), self.at(x)];
        match self.grips() {
            Some(inner) => [0.0, 1.0].into_iter().chain(inner).map(on_curve).collect(),
            None => self.corners(),
        }
    }

    /// The curve with the handle at an index moved as near to a point as it can go. A curve keeps
    /// its kind if its parameters can follow a handle, and otherwise becomes piecewise.
    pub fn dragged(&self, handle: usize, to: [f64; 2]) -> Result<Self, Error> {
        let [x, y] = to.map(|value| tidy(unit(value)));
        if self.grips().is_none() {
            let mut points = self.corners();
            let left = handle.checked_sub(1).and_then(|index| points.get(index)).map_or(0.0, |point| point[0]);
            let right = points.get(handle + 1).map_or(1.0, |point| point[0]);
            points.iter_mut().skip(handle).take(1).for_each(|point| *point = [x.clamp(left, right), y]);
            return Self::through(points);
        }
        let (curve, [low, high]) = (self.clone(), ["low", "high"].map(|name| self.parameter(name)));
        match (self.kind(), handle) {
            (CurveKind::Bell, 0 | 1) => curve.with("low", y),
            (CurveKind::Bell, 2) => curve.with("centre", x)?.with("high", y),
            (CurveKind::Bell, _) => curve.with("width", tidy((x - self.parameter("centre")).abs()).clamp(0.01, 10.0)),
            (_, 0) => curve.with("low", y),
            (_, 1) => curve.with("high", y),
            (CurveKind::Power, _) => {
                let share = if low == high { 0.5 } else { ((y - low) / (high - low)).clamp(0.01, 0.99) };
                curve.with("exponent", tidy(-share.log2()))
            }
            (CurveKind::Step, _) => curve.with("threshold", x),
            _ => curve.with("midpoint", x),
        }
    }

    /// A piecewise likeness of the curve, through one more point.
    pub fn with_point(&self, point: [f64; 2]) -> Result<Self, Error> {
        Self::through(self.corners().into_iter().chain([point.map(|value| tidy(unit(value)))]))
    }

    /// A piecewise curve without the point at an index.
    pub fn without_point(&self, index: usize) -> Result<Self, Error> {
        Self::through(self.corners().into_iter().enumerate().filter(|(at, _)| *at != index).map(|(_, point)| point))
    }

    /// A piecewise likeness of the curve.
    pub fn to_points(&self) -> Result<Self, Error> {
        Self::through(self.corners())
    }

    /// The inputs, between the two ends, of handles that move parameters; `None` if no parameters can be dragged.
    fn grips(&self) -> Option<Vec<f64>> {
        let value = |name| self.parameter(name);
        match self.kind() {
            CurveKind::Linear if (value("slope"), value("intercept")) == (1.0, 0.0) => Some(Vec::new()),
            CurveKind::Power => Some(vec![0.5]),
            CurveKind::Logistic if value("steepness") > 0.0 => Some(vec![value("midpoint")]),
            CurveKind::Step => Some(vec![value("threshold")]),
            CurveKind::Bell => {
                Some(vec![value("centre"), value("centre") + value("width").copysign(0.5 - value("centre"))])
            }
            _ => None,
        }
    }

    fn corners(&self) -> Vec<[f64; 2]> {
        let [low, high] = ["low", "high"].map(|name| self.parameter(name));
        let samples = if self.kind() == CurveKind::Linear && self.grips().is_some() { 1 } else { SAMPLES };
        match self.points() {
            [] => {
                (0..=samples).map(|step| f64::from(step) / f64::from(samples)).map(|x| [x, tidy(self.at(x))]).collect()
            }
            points if (low, high) == (0.0, 1.0) => points.to_vec(),
            points => points.iter().map(|[x, y]| [*x, tidy(low + (high - low) * y)]).collect(),
        }
    }

    fn parameter(&self, name: &str) -> f64 {
        self.parameters().find(|(parameter, _)| parameter.name() == name).map_or(0.0, |(_, value)| value)
    }
}
