use bocage_rules::{Area, Context, Cue, Effect, Plan, Refusal, Tile};

/// An explosion: it hurts everyone in a square, friend or foe, breaks what is destructible, and is heard.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    damage: u32,
    radius: u8,
    noise: u32,
    /// What is left of the damage round the centre, and behind cover that faces it.
    shares: [f64; 2],
}

impl Blast {
    /// A blast that reaches `radius` tiles each way, and alerts calm units within `noise`.
    pub fn new(damage: u32, radius: u8, noise: u32) -> Self {
        Self { damage, radius, noise, shares: [1.0; 2] }
    }

    /// Does only a share of its damage round the centre, and a share of that again behind cover that faces it.
    pub fn fading(self, round_share: f64, cover_share: f64) -> Self {
        Self { shares: [round_share, cover_share], ..self }
    }

    /// Ends a plan with this blast on a tile. Refuses a tile with no floor, or inside a wall.
    pub fn after(self, delivery: Plan, cx: &Context, centre: Tile) -> Result<Plan, Refusal> {
        Refusal::unless(cx.field().is_surface(centre), "refusal-no-landing")?;
        Ok(self.on(delivery, centre))
    }

    /// As [`Self::after`], with nothing checked, for a zone's own plan.
    pub fn on(self, plan: Plan, centre: Tile) -> Plan {
        let (area, ring) = (Area::square(centre, self.radius), Area::ring(centre, self.radius));
        let plan = plan.cue(Cue::sound("explosion", centre)).cue(Cue::particles("explosion", centre));
        let part = |share: f64| (f64::from(self.damage) * share) as u32;
        // Units come before the terrain, so that a wall which falls still shields them.
        let plan = match self.shares {
            [1.0, 1.0] => plan.effect(Effect::damage(area, self.damage)),
            [round, cover] => plan
                .effect(Effect::damage(Area::square(centre, 0), self.damage))
                .effect(Effect::damage(ring.in_cover(false), part(round)))
                .effect(Effect::damage(ring.in_cover(true), part(round * cover))),
        };
        plan.effect(Effect::damage_terrain(area)).effect(Effect::noise(centre, self.noise))
    }
}
