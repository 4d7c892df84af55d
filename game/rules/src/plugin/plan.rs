use super::{Chance, Cue, Effect, Who};
use crate::{Tile, UnitId};

/// What an action would do, as data. The HUD previews it, the AI scores it and the rules apply it.
///
/// The cost is paid, the cues play and the certain effects resolve; then one branch, if there
/// are any, is picked by the dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub(crate) ap: u32,
    pub(crate) cues: Vec<Cue>,
    effects: Vec<Effect>,
    branches: Vec<(f64, Branch)>,
    chance: Option<Chance>,
}

/// One way that a plan can turn out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    cues: Vec<Cue>,
    effects: Vec<Effect>,
}

impl Plan {
    /// A plan that does nothing yet. The rules fill in its cost.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a cue. Cues play in order, before the effects.
    pub fn cue(mut self, cue: Cue) -> Self {
        self.cues.push(cue);
        self
    }

    /// Adds an effect that happens whatever the dice say.
    pub fn effect(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }

    /// Makes the plan a shot, with these two branches in place of any others.
    pub fn roll(mut self, chance: Chance, hit: Branch, miss: Branch) -> Self {
        self.branches = vec![(chance.value(), hit), (1.0 - chance.value(), miss)];
        self.chance = Some(chance);
        self
    }

    /// Adds a branch. The odds of all of them must sum to 1.
    pub fn branch(mut self, odds: f64, branch: Branch) -> Self {
        self.branches.push((odds, branch));
        self
    }

    /// The action points that it takes.
    pub fn ap(&self) -> u32 {
        self.ap
    }

    /// The chance to hit and the terms behind it, if the plan is a shot.
    pub fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// The effects that happen whatever the dice say.
    pub fn certain_effects(&self) -> &[Effect] {
        &self.effects
    }

    /// The branches and their odds. A shot's hit comes first.
    pub fn branches(&self) -> impl Iterator<Item = (f64, &Branch)> {
        self.branches.iter().map(|(odds, branch)| (*odds, branch))
    }

    /// Every effect that may happen, with its odds.
    pub fn effects(&self) -> impl Iterator<Item = (f64, &Effect)> {
        let uncertain = self.branches().flat_map(|(odds, branch)| branch.effects.iter().map(move |e| (odds, e)));
        self.effects.iter().map(|effect| (1.0, effect)).chain(uncertain)
    }

    /// Every cue that may play.
    pub fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.cues.iter().chain(self.branches().flat_map(|(_, branch)| &branch.cues))
    }

    /// Moves all that would happen on the tile aimed at to where the projectile lands, and spares whoever
    /// stands on the former.
    pub(crate) fn fall_short(&mut self, aim: Tile, landing: Tile, spared: Option<UnitId>) {
        self.chance.take_if(|chance| Some(chance.target()) == spared);
        let branches = self.branches.iter_mut().map(|(_, branch)| (&mut branch.cues, &mut branch.effects));
        for (cues, effects) in branches.chain([(&mut self.cues, &mut self.effects)]) {
            effects.retain(|effect| spared.is_none_or(|unit| effect.who() != Some(Who::Unit(unit))));
            let places =
                cues.iter_mut().filter_map(Cue::place_mut).chain(effects.iter_mut().filter_map(Effect::place_mut));
            places.filter(|place| **place == aim).for_each(|place| *place = landing);
        }
    }
}

impl Branch {
    /// A branch in which nothing happens yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a cue, played after the plan's own.
    pub fn cue(mut self, cue: Cue) -> Self {
        self.cues.push(cue);
        self
    }

    /// Adds an effect.
    pub fn effect(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }

    /// What happens in this branch.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub(crate) fn cues(&self) -> &[Cue] {
        &self.cues
    }
}
