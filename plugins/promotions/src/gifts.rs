//! Perks that only change a stat or give an action, as `plugin.toml` says. They are here for their icons.

use bocage_kit::prelude::*;

perk! { "iron-nerve", struct IronNerve {} }

impl Condition for IronNerve {
    never_reacts!();
}

perk! { "fleet", struct Fleet {} }

impl Condition for Fleet {
    never_reacts!();
}

perk! { "first-aid", struct FirstAid {} }

impl Condition for FirstAid {
    never_reacts!();
}

perk! { "natural-leader", struct NaturalLeader {} }

impl Condition for NaturalLeader {
    never_reacts!();
}

perk! { "tired", struct Tired {} }

impl Condition for Tired {
    never_reacts!();
}
