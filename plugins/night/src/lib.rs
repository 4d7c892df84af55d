//! What changes the light at night: a shot shows the shooter, a flare lights the ground, and a lamp can be put out.

mod flare;
mod flash;
mod put_out;

use bocage_kit::prelude::*;

fn require_night(cx: &Context) -> Result<(), Refusal> {
    Refusal::unless(cx.view().is_night(), "refusal-not-night")
}
