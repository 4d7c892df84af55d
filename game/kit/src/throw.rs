use bocage_rules::{Context, Cue, Plan, Refusal, Tile};

/// Something thrown in an arc. It needs no sight and clears walls, but not floors, roofs or a taller house.
#[derive(Clone, Copy, Debug)]
pub struct Throw<'a> {
    clip: &'a str,
    model: &'a str,
}

impl<'a> Throw<'a> {
    /// A throw of a projectile model, with one of the actor's clips.
    pub fn new(clip: &'a str, model: &'a str) -> Self {
        Self { clip, model }
    }

    /// The start of a plan: the actor's throw, up to its landing on a tile.
    pub fn to(self, cx: &Context, landing: Tile) -> Result<Plan, Refusal> {
        let (field, from) = (cx.field(), cx.actor().at());
        Refusal::unless(field.is_surface(landing) && cx.view().has_arc(from, landing), "refusal-no-landing")?;
        Ok(Plan::new()
            .cue(Cue::face(landing))
            .cue(Cue::clip(self.clip))
            .cue(Cue::sound("throw", from))
            .cue(Cue::arc(self.model, from, landing)))
    }
}
