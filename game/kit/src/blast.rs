use bocage_rules::{Area, Context, Cue, Effect, Plan, Refusal, Tile};

/// An explosion: it hurts everyone in a square, friend or foe, breaks what is destructible, and is heard.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    damage: u32,
    radius: u8,
    noise: u32,
}

impl Blast {
    /// A blast that reaches `radius` tiles each way, and alerts calm units within `noise`.
    pub fn new(damage: u32, radius: u8, noise: u32) -> Self {
        Self { damage, radius, noise }
    }

    /// Ends a plan with this blast on a tile. Refuses a tile with no floor, or inside a wall.
    pub fn after(self, delivery: Plan, cx: &Context, centre: Tile) -> Result<Plan, Refusal> {
        Refusal::unless(cx.field().is_surface(centre), "refusal-no-landing")?;
        let area = Area::square(centre, self.radius);
        Ok(delivery
            .cue(Cue::sound("explosion", centre))
            .cue(Cue::particles("explosion", centre))
            // Units come before the terrain, so that a wall which falls still shields them.
            .effect(Effect::damage(area, self.damage))
            .effect(Effect::damage_terrain(area))
            .effect(Effect::noise(centre, self.noise)))
    }
}
