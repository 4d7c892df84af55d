//! The properties of a whole turn, which the search adds up.

#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub damage: f64,
    pub kills: f64,
    pub focus: f64,
    /// Each surviving enemy shoots once, at whoever is easiest to hit.
    pub exposure: f64,
    /// What the enemies would add to that by using a blast wherever it does more.
    pub blast_exposure: f64,
    /// That of the unit in most peril, were all to attack it.
    pub peril: f64,
    pub enemies_beside: f64,
    pub bunching: f64,
    pub holding: f64,
    pub contesting: f64,
}
