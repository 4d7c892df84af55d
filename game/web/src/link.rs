//! What a link to the page asks to play.

use bocage_campaign::{Campaign, Definition, named_by};
use bocage_rules::{Battle, Difficulty, Game, Rulebook};
use bocage_stage::{Levels, Opening, fresh_seed};
use std::{error::Error, path::Path, sync::Arc};

pub struct Link {
    pub mission: Option<String>,
    pub seed: Option<String>,
    pub difficulty: Option<String>,
}

impl Link {
    pub fn opening(&self, rules: &Arc<Rulebook>, levels: &Levels) -> Result<Opening, String> {
        let Some(mission) = &self.mission else { return Ok(Opening::Menu) };
        self.play(mission.trim(), rules, levels).map_err(|cause| format!("link: {cause}"))
    }

    fn play(&self, mission: &str, rules: &Arc<Rulebook>, levels: &Levels) -> Result<Opening, Box<dyn Error>> {
        let seed = self.seed.as_deref().map_or_else(|| Ok(fresh_seed()), |seed| seed.trim().parse());
        let seed = seed.map_err(|_| "the seed must be a whole number, from 0 up")?;
        let difficulty = self.difficulty.as_deref().map_or_else(|| Ok(Difficulty::default()), str::parse)?;
        if mission.contains('.') {
            return Err("name the mission by its id, and not by a file".into());
        }
        let level = |id: &str| levels.load(id.as_ref()).map_err(|error| error.to_string());
        Ok(match named_by(Path::new(mission)) {
            Some(id) => {
                let definition = Arc::new(Definition::find(id, rules, &level)?);
                Opening::Campaign(Box::new(Campaign::new(definition, difficulty, false, seed)))
            }
            None => Opening::Play(Game::new(Battle::new(rules.clone(), level(mission)?, difficulty, seed)?)),
        })
    }
}
