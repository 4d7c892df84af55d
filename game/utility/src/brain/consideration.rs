use crate::Curve;

/// One reason for or against an option: a property seen through a curve, with a weight.
#[derive(Debug, Clone, PartialEq)]
pub struct Consideration {
    pub(crate) name: String,
    pub(crate) property: String,
    pub(crate) curve: Curve,
    pub(crate) weight: f64,
    pub(crate) veto: bool,
    pub(crate) line: usize,
}

impl Consideration {
    /// Its name. One written inside an option defaults to its property's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the property that it reads.
    pub fn property(&self) -> &str {
        &self.property
    }

    /// Its curve.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    /// Its weight; [`Combine`](crate::Combine) says what that does.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// Whether an output of 0 makes the whole option score 0, however it combines.
    pub fn is_veto(&self) -> bool {
        self.veto
    }

    /// The line that names its property.
    pub fn line(&self) -> usize {
        self.line
    }
}
