use crate::{Property, names};

/// The present values of the stored properties, each kept within its range.
///
/// Changing a property that the brain lacks does nothing and gives `None`, so one behaviour can
/// serve brains with different needs.
#[derive(Debug, Clone, PartialEq)]
pub struct Stored {
    pub(super) values: Vec<(Property, f64)>,
}

impl Stored {
    /// The value of a stored property.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.iter().find(|(property, _)| names::same(property.name(), name)).map(|(_, value)| value)
    }

    /// Sets a value, clamped to the range, and returns the result. NaN changes nothing.
    pub fn set(&mut self, name: &str, value: f64) -> Option<f64> {
        let (property, held) = self.values.iter_mut().find(|(property, _)| names::same(property.name(), name))?;
        if !value.is_nan() {
            let (min, max) = property.range();
            *held = value.clamp(min, max);
        }
        Some(*held)
    }

    /// Adds `amount`, which may be negative, and returns the result.
    pub fn increase(&mut self, name: &str, amount: f64) -> Option<f64> {
        self.set(name, self.get(name)? + amount)
    }

    /// Every stored property with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&Property, f64)> {
        self.values.iter().map(|(property, value)| (property, *value))
    }
}
