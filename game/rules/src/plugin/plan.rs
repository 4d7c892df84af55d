use super::{Chance, Cue, Effect, Who};
use crate::{Tile, UnitId};

/// What an action would do, as data. The HUD previews it, the AI scores it and the rules apply it.
///
/// The cost is paid, the cues play and the certain effects resolve; then one branch, if there
/// are any, is picked by the dice. Then come the plans that [follow it](Self::then), each with its own dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub(crate) ap: u32,
    /// What it costs, if less than its action does.
    pub(crate) discount: Option<u32>,
    pub(crate) cues: Vec<Cue>,
    effects: Vec<Effect>,
    branches: Vec<(f64, Branch)>,
    chance: Option<Chance>,
    /// These have none of their own.
    following: Vec<Plan>,
}

/// One way that a plan can turn out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    cues: Vec<Cue>,
    effects: Vec<Effect>,
}

impl Plan {
    /// The most stages in a plan.
    pub(crate) const MAX_STAGES: usize = 16;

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

    /// Has it cost no more than this. The actor must still have the points that its action asks for.
    pub fn costing(self, ap: u32) -> Self {
        Self { discount: Some(ap), ..self }
    }

    /// Adds another plan as a further stage, with a roll of its own. It is left out if by then the actor, or
    /// the unit that it shoots at, has fallen.
    pub fn then(mut self, mut next: Plan) -> Self {
        let further = std::mem::take(&mut next.following);
        self.following.push(next);
        self.following.extend(further);
        self
    }

    /// Changes each stage by itself.
    pub fn map_stages(mut self, mut change: impl FnMut(Plan) -> Plan) -> Self {
        let (ap, discount, following) = (self.ap, self.discount, std::mem::take(&mut self.following));
        let first = change(self);
        Self { ap, discount, ..following.into_iter().map(change).fold(first, Self::then) }
    }

    /// Adds an effect to a shot's hit or, with `false`, to its miss. A plan that is no shot stays as it is.
    pub fn if_hit(mut self, hit: bool, effect: Effect) -> Self {
        if let Some((_, branch)) = self.branches.get_mut(usize::from(!hit)).filter(|_| self.chance.is_some()) {
            branch.effects.push(effect);
        }
        self
    }

    /// Itself, and then the plans that follow it. Of each, read [`Self::chance`], [`Self::certain_effects`]
    /// and [`Self::branches`], which tell of one stage alone.
    pub fn stages(&self) -> impl Iterator<Item = &Plan> {
        std::iter::once(self).chain(&self.following)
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

    /// Every effect that may happen in any stage, with its odds.
    pub fn effects(&self) -> impl Iterator<Item = (f64, &Effect)> {
        self.stages().flat_map(|stage| {
            let uncertain = stage.branches().flat_map(|(odds, branch)| branch.effects.iter().map(move |e| (odds, e)));
            stage.effects.iter().map(|effect| (1.0, effect)).chain(uncertain)
        })
    }

    /// Every cue that may play in any stage.
    pub fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.stages().flat_map(|stage| stage.cues.iter().chain(stage.branches().flat_map(|(_, branch)| &branch.cues)))
    }

    pub(crate) fn for_each_effect(&mut self, change: &impl Fn(&mut Effect)) {
        let uncertain = self.branches.iter_mut().flat_map(|(_, branch)| &mut branch.effects);
        self.effects.iter_mut().chain(uncertain).for_each(change);
        self.following.iter_mut().for_each(|stage| stage.for_each_effect(change));
    }

    /// Moves all that would happen on the tile aimed at to where the projectile lands, and spares whoever
    /// stands on the former.
    pub(crate) fn fall_short(&mut self, aim: Tile, landing: Tile, spared: Option<UnitId>) {
        self.following.iter_mut().for_each(|stage| stage.fall_short(aim, landing, spared));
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
