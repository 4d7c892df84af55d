use bocage_rules::{Context, Cue, Field, Plan, Refusal, Tile};

/// Something thrown in an arc. It needs no sight and clears walls, but does not pass through a floor.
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
        let has_a_way = under_sky(field, from) && under_sky(field, landing) || field.sees(from, landing);
        Refusal::unless(field.is_surface(landing) && has_a_way, "refusal-no-landing")?;
        Ok(Plan::new()
            .cue(Cue::face(landing))
            .cue(Cue::clip(self.clip))
            .cue(Cue::sound("throw", from))
            .cue(Cue::arc(self.model, from, landing)))
    }
}

fn under_sky(field: &Field, tile: Tile) -> bool {
    let above = (tile.floor() + 1..).map(|floor| tile.on_floor(floor));
    !above.take_while(|tile| field.contains(*tile)).any(|tile| field.is_surface(tile))
}
