use crate::{Error, ErrorKind, curve::math::unit, error::within};

/// A named number with a range: computed by the game, or stored if it has an initial value.
///
/// ```
/// let health = bocage_utility::Property::new("health", 0.0, 200.0)?;
/// assert_eq!(health.normalise(50.0), 0.25);
/// # Ok::<(), bocage_utility::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Property {
    name: String,
    min: f64,
    max: f64,
    initial: Option<f64>,
}

impl Property {
    /// A computed property. The range must be finite, with `min` below `max`.
    pub fn new(name: impl Into<String>, min: f64, max: f64) -> Result<Self, Error> {
        let name = name.into();
        if min < max && (max - min).is_finite() {
            Ok(Self { name, min, max, initial: None })
        } else {
            Err(ErrorKind::Invalid(format!(
                "the range of `{name}` must be finite and run from low to high, not {min:?} to {max:?}"
            ))
            .into())
        }
    }

    /// Makes it a stored property. `initial` must be within the range.
    pub fn stored(mut self, initial: f64) -> Result<Self, Error> {
        self.initial = Some(within("initial", initial, self.min, self.max)?);
        Ok(self)
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The values that normalise to 0 and to 1.
    pub fn range(&self) -> (f64, f64) {
        (self.min, self.max)
    }

    /// The starting value of a stored property; `None` for a computed one.
    pub fn initial(&self) -> Option<f64> {
        self.initial
    }

    /// Where `value` lies in the range, clamped to 0..=1. NaN gives 0.
    pub fn normalise(&self, value: f64) -> f64 {
        unit((value - self.min) / (self.max - self.min))
    }
}
