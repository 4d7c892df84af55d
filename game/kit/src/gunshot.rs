use bocage_rules::{Aim, Branch, Context, Cue, Effect, Item, Plan, Refusal, Unit};

/// A shot with the weapon in hand: it needs sight, spends one round, is heard, and may hit.
#[derive(Clone, Debug)]
pub struct Gunshot {
    aim: Aim,
    damage: Option<u32>,
    clip: Cue,
}

impl Default for Gunshot {
    fn default() -> Self {
        Self { aim: Aim::default(), damage: None, clip: Cue::clip_releasing_at("fire", 0.0) }
    }
}

impl Gunshot {
    /// A plain shot, which does the weapon's damage.
    pub fn new() -> Self {
        Self::default()
    }

    /// Changes the chance to hit.
    pub fn aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// Does this damage in place of the weapon's.
    pub fn damage(self, damage: u32) -> Self {
        Self { damage: Some(damage), ..self }
    }

    /// Plays this clip in place of `fire`.
    pub fn clip(self, clip: Cue) -> Self {
        Self { clip, ..self }
    }

    /// Refuses when the weapon is empty.
    pub fn ready(cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(Item::AMMO)
    }

    /// How far the weapon in hand reaches, or an action's own range if the weapon states none.
    pub fn range(cx: &Context, own: u32) -> u32 {
        cx.weapon().and_then(|weapon| weapon.range()).unwrap_or(own)
    }

    /// The plan of the actor's shot at a unit.
    pub fn at(self, cx: &Context, target: &Unit) -> Result<Plan, Refusal> {
        let shooter = cx.actor();
        let weapon = shooter.weapon().ok_or_else(|| Refusal::new("refusal-no-weapon"))?;
        Self::ready(cx)?;
        // The target may be imagined, so it leans whether or not it is known to stand there.
        let (from, to) = cx.view().sight_line(shooter, target).ok_or_else(|| Refusal::new("refusal-no-sight"))?;
        let (damage, noise) =
            cx.view().rules().item(weapon.kind()).map_or((0, 0), |kind| (kind.damage(), kind.noise()));
        let hit = Branch::new()
            .cue(Cue::straight("tracer", from, to))
            .cue(Cue::particles("impact", to))
            .cue(Cue::sound("impact", to))
            .effect(Effect::damage(target.id(), self.damage.unwrap_or(damage)));
        let miss = Branch::new().cue(Cue::stray("tracer", from, to));
        Ok(Plan::new()
            .cue(Cue::face(to))
            .cue(self.clip)
            .cue(Cue::sound(weapon.kind(), from))
            .cue(Cue::particles("muzzle", from))
            .effect(Effect::change_stock(shooter.id(), Item::AMMO, -1))
            .effect(Effect::noise(from, noise))
            .roll(cx.view().hit_chance(shooter, target, &self.aim), hit, miss))
    }
}
