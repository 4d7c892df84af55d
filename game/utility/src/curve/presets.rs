use super::{Curve, CurveKind, CurveKind::*};
use crate::{Error, names};

const UP: [f64; 2] = [0.0, 1.0];
const DOWN: [f64; 2] = [1.0, 0.0];

/// A name, a kind, the kind's own parameters, and `low` and `high`.
type Preset = (&'static str, CurveKind, [f64; 2], [f64; 2]);

const PRESETS: &[Preset] = &[
    ("constant", Linear, [0.0, 1.0], UP),
    ("rise", Linear, [1.0, 0.0], UP),
    ("rise_early", Power, [0.5, 0.0], UP),
    ("rise_middle", Sine, [0.5, 0.0], UP),
    ("rise_late", Power, [2.0, 0.0], UP),
    ("rise_ends", Logit, [10.0, 0.5], UP),
    ("fall", Linear, [1.0, 0.0], DOWN),
    ("fall_early", Power, [0.5, 0.0], DOWN),
    ("fall_middle", Sine, [0.5, 0.0], DOWN),
    ("fall_late", Power, [2.0, 0.0], DOWN),
    ("fall_ends", Logit, [10.0, 0.5], DOWN),
    ("peak", Sine, [1.0, 0.0], UP),
    ("peak_early", Bell, [0.25, 0.1], UP),
    ("peak_middle", Bell, [0.5, 0.1], UP),
    ("peak_late", Bell, [0.75, 0.1], UP),
    ("dip", Sine, [1.0, 0.0], DOWN),
    ("dip_early", Bell, [0.25, 0.1], DOWN),
    ("dip_middle", Bell, [0.5, 0.1], DOWN),
    ("dip_late", Bell, [0.75, 0.1], DOWN),
];

impl Curve {
    /// Every preset, with its name.
    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().map(|&(name, kind, [first, second], [low, high])| {
            (name, Self { values: [first, second, low, high], ..Self::new(kind) })
        })
    }

    /// A preset, or a kind with its default parameters.
    ///
    /// ```
    /// assert_eq!(bocage_utility::Curve::named("rise_late")?.at(0.5), 0.25);
    /// # Ok::<(), bocage_utility::Error>(())
    /// ```
    pub fn named(name: &str) -> Result<Self, Error> {
        let kinds = || CurveKind::ALL.iter().map(|&kind| (kind.name(), Self::new(kind)));
        let all = || kinds().chain(Self::presets());
        match all().find(|(known, _)| names::same(known, name)) {
            Some((_, curve)) => Ok(curve),
            None => Err(names::unknown("curve", name, all().map(|(known, _)| known)).into()),
        }
    }
}
