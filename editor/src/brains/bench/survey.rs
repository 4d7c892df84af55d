//! What the open brain would make of the selected spawn's situation.

use super::{Bench, Tab};
use bocage_ai::{SoldierBrain, Thoughts};
use bocage_rules::{Battle, Command, Difficulty, Layout, Rulebook};
use std::sync::Arc;

/// The level that is open in the editor.
pub struct Level {
    pub layout: Layout,
    /// The index of the selected spawn.
    pub spawn: Option<usize>,
}

pub struct Survey {
    pub thoughts: Thoughts,
    /// Whether it supposed the spawn calm.
    calm: bool,
}

impl Bench {
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    pub fn show_level(&mut self, level: Option<Level>) {
        (self.level, self.survey) = (level, None);
        self.survey_level();
    }

    /// The survey, or what stands in its way; `None` while the map's tab is not shown.
    pub fn survey(&self) -> Option<&Result<Survey, String>> {
        self.survey.as_ref()
    }

    pub(super) fn survey_level(&mut self) {
        let calm = self.view.calm;
        if self.view.tab != Tab::Map {
            self.survey = None;
        } else if !matches!(&self.survey, Some(Ok(survey)) if survey.calm == calm) {
            let thoughts = self.blueprint().and_then(|brain| think(&brain, self.level.as_ref(), &self.rules, calm));
            self.survey = Some(thoughts.map(|thoughts| Survey { thoughts, calm }));
        }
    }

    /// The open brain, if it can lead a soldier.
    pub(super) fn blueprint(&self) -> Result<SoldierBrain, String> {
        let review = self.review().ok_or("Open a brain first.")?;
        let hindrance =
            if review.problems.is_empty() { "This is for soldiers' brains." } else { "Mend the warnings first." };
        review.blueprint.clone().ok_or_else(|| hindrance.into())
    }
}

fn think(brain: &SoldierBrain, level: Option<&Level>, rules: &Arc<Rulebook>, calm: bool) -> Result<Thoughts, String> {
    let level = level.ok_or("Open a level, and select a spawn in it.")?;
    let mut layout = level.layout.clone();
    let spawn = level.spawn.and_then(|index| layout.spawns.get_mut(index)).ok_or("Select a spawn in the level.")?;
    (spawn.calm, spawn.reserve) = (calm, false);
    let (side, at) = (spawn.side, spawn.at);
    let battle = Battle::new(rules.clone(), layout, Difficulty::Hard, 0);
    let mut battle = battle.map_err(|problem| format!("The level cannot be played yet: {problem}"))?;
    if battle.turn() != side {
        // Refused only if the battle is already over, which leaves the spawn as it was.
        battle.execute(&Command::EndTurn).ok();
    }
    let view = battle.view(side);
    Ok(brain.explain(view, view.standing_at(at).ok_or("That soldier does not start on his feet.")?))
}
