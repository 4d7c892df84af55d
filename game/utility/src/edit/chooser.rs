//! Finds a curve for a beginner from two answers.

use crate::{Curve, CurveKind, Error};

/// As the input grows, what should appeal do?
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trend {
    /// Go up.
    #[default]
    Rise,
    /// Go down.
    Fall,
    /// Go up, then down.
    Peak,
    /// Go down, then up.
    Dip,
}

/// Where should it change fastest?
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fastest {
    /// At the same pace throughout.
    #[default]
    Evenly,
    /// At low inputs.
    Early,
    /// At middling inputs.
    Middle,
    /// At high inputs.
    Late,
    /// At the lowest and the highest.
    Ends,
}

impl Trend {
    /// Every answer, with its word.
    pub const ALL: &[(Self, &str)] =
        &[(Self::Rise, "rise"), (Self::Fall, "fall"), (Self::Peak, "peak"), (Self::Dip, "dip")];
}

impl Fastest {
    /// Every answer, with its word.
    pub const ALL: &[(Self, &str)] = &[
        (Self::Evenly, "evenly"),
        (Self::Early, "early"),
        (Self::Middle, "middle"),
        (Self::Late, "late"),
        (Self::Ends, "ends"),
    ];
}

/// One or more curves that fit both answers, the gentlest first.
pub fn suggest_curves(trend: Trend, fastest: Fastest) -> Vec<Curve> {
    let curves = if matches!(trend, Trend::Rise | Trend::Fall) { rising(fastest) } else { peaking(fastest) };
    let turn = |curve: Curve| match trend {
        Trend::Rise | Trend::Peak => Ok(curve),
        Trend::Fall | Trend::Dip => curve.with("low", 1.0)?.with("high", 0.0),
    };
    curves.into_iter().flat_map(|curve| turn(curve?)).collect()
}

fn rising(fastest: Fastest) -> Vec<Result<Curve, Error>> {
    let around = |preset, x| {
        let steep = Curve::new(CurveKind::Logistic).with("steepness", 20.0).and_then(|curve| curve.with("midpoint", x));
        vec![Curve::named(preset), steep, Curve::new(CurveKind::Step).with("threshold", x)]
    };
    match fastest {
        Fastest::Evenly => vec![Curve::named("rise")],
        Fastest::Early => around("rise_early", 0.25),
        Fastest::Middle => around("rise_middle", 0.5),
        Fastest::Late => around("rise_late", 0.75),
        Fastest::Ends => vec![Curve::named("rise_ends")],
    }
}

fn peaking(fastest: Fastest) -> Vec<Result<Curve, Error>> {
    vec![match fastest {
        Fastest::Evenly => Curve::through([[0.0, 0.0], [0.5, 1.0], [1.0, 0.0]]),
        Fastest::Early => Curve::named("peak_early"),
        Fastest::Middle => Curve::named("peak_middle"),
        Fastest::Late => Curve::named("peak_late"),
        Fastest::Ends => {
            Curve::through([[0.0, 0.0], [0.1, 0.6], [0.25, 0.9], [0.5, 1.0], [0.75, 0.9], [0.9, 0.6], [1.0, 0.0]])
        }
    }]
}
