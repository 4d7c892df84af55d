//! A campaign under way: its calendar, and the battle of the day.

mod offers;
mod roster;

pub use offers::Offer;

use crate::{
    definition::{CampaignError, Definition, faulty},
    file::CampaignFile,
    soldier::Soldier,
    toll::Toll,
};
use bocage_rules::{Battle, Difficulty, Game, Name, ObjectiveState, Side, draw};
use rand::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most objectives of one battle that count towards experience.
const COUNTED_OBJECTIVES: usize = 2;

#[derive(Clone)]
pub struct Campaign {
    pub(crate) definition: Arc<Definition>,
    pub(crate) state: State,
    /// That of the offer which has been taken.
    pub(crate) game: Option<Game>,
}

/// All that is stored, but for the file and the battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub difficulty: Difficulty,
    pub is_ironman: bool,
    pub seed: u64,
    pub roster: Vec<Soldier>,
    /// The items that nobody carries.
    pub stores: Vec<Name>,
    pub days: Vec<Fought>,
    pub taken: Option<usize>,
}

/// One day that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fought {
    pub mission: Name,
    pub passed_over: Option<Name>,
    pub is_won: bool,
    /// Each who went, by his place in the roster.
    pub squad: Vec<(usize, Toll)>,
    pub experience: u32,
    pub pay: Vec<Name>,
    /// The places of the replacements who came after it.
    pub joined: Vec<usize>,
}

impl Campaign {
    pub fn new(definition: Arc<Definition>, difficulty: Difficulty, is_ironman: bool, seed: u64) -> Self {
        let men = definition.file.soldier.iter().enumerate();
        let roster = men.map(|(number, man)| Soldier::new(&man.name, man.class.clone(), number)).collect();
        let state = State { difficulty, is_ironman, seed, roster, stores: Vec::new(), days: Vec::new(), taken: None };
        let mut campaign = Self { definition, state, game: None };
        campaign.pick_squad();
        campaign
    }

    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    pub fn file(&self) -> &CampaignFile {
        &self.definition.file
    }

    pub fn difficulty(&self) -> Difficulty {
        self.state.difficulty
    }

    pub fn is_ironman(&self) -> bool {
        self.state.is_ironman
    }

    pub fn days(&self) -> &[Fought] {
        &self.state.days
    }

    pub fn defeats(&self) -> usize {
        self.days().iter().filter(|day| !day.is_won).count()
    }

    /// Once it is over, whether it was won.
    pub fn ending(&self) -> Option<bool> {
        let is_lost = self.defeats() >= self.file().defeats;
        let last = self.days().last().filter(|_| is_lost || self.days().len() >= self.file().day.len());
        last.map(|last| last.is_won)
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Starts the battle of one of the day's offers. Its dice were settled when the campaign began.
    pub fn fight(&mut self, offer: usize) -> Result<&Game, CampaignError> {
        if self.game.is_some() {
            return Err(faulty("a battle is under way"));
        }
        let game = Game::new(self.battle(offer, self.dice(offer as u64))?);
        self.state.taken = Some(offer);
        Ok(self.game.insert(game))
    }

    /// Takes in how the battle under way now stands.
    pub fn follow(&mut self, game: &Game) {
        self.game.iter_mut().for_each(|own| own.clone_from(game));
    }

    /// Ends the day with its battle as it stands. One that is not won is lost.
    pub fn finish(&mut self) {
        let (offers, taken) = (self.offers(), self.state.taken.take());
        let Some((game, offer)) = self.game.take().zip(taken.and_then(|taken| offers.get(taken))) else { return };
        let (definition, day) = (self.definition.clone(), self.days().len());
        let (squad, is_won) = (self.tolls(&game), game.battle().winner() == Some(Side::PLAYER));
        let objectives = game.battle().view(Side::PLAYER).objectives();
        let done =
            objectives.filter(|(it, so_far)| it.side == Side::PLAYER && so_far.standing() == ObjectiveState::Done);
        let experience = 1 + done.take(COUNTED_OBJECTIVES).count() as u32 + u32::from(is_won && offer.is_harder);
        for (place, soldier) in self.state.roster.iter_mut().enumerate() {
            match squad.iter().find(|(own, _)| *own == place) {
                Some((_, toll)) => {
                    soldier.come_back(toll, day, &definition.rules);
                    soldier.experience = soldier.experience.saturating_add(experience);
                }
                None => soldier.rest(),
            }
        }
        let pay = if is_won { offer.pay.clone() } else { Vec::new() };
        self.state.stores.extend(pay.iter().cloned());
        let passed_over = offers.iter().map(|other| other.mission.clone()).find(|other| *other != offer.mission);
        let mission = offer.mission.clone();
        self.state.days.push(Fought { mission, passed_over, is_won, squad, experience, pay, joined: Vec::new() });
        if self.ending().is_none() {
            self.state.days[day].joined = self.call_up();
            self.pick_squad();
        }
    }

    fn tolls(&self, game: &Game) -> Vec<(usize, Toll)> {
        self.squad().map(|(place, soldier)| (place, Toll::of(game, &soldier.full_name(self.file())))).collect()
    }

    /// An offer's battle, with the squad as it now is.
    pub(crate) fn battle(&self, offer: usize, seed: u64) -> Result<Battle, CampaignError> {
        let layout = self.offers().get(offer).and_then(|offer| self.layout(offer));
        let layout = layout.ok_or_else(|| faulty("there is no such offer"))?;
        Battle::new(self.definition.rules.clone(), layout, self.difficulty(), seed).map_err(faulty)
    }

    /// A seed of the day's. Each stream gives another.
    pub(crate) fn dice(&self, stream: u64) -> u64 {
        let own = draw::seeded::<Pcg32>(self.state.seed).next_u64();
        draw::seeded::<Pcg32>(own ^ (stream << 8 | self.days().len() as u64)).next_u64()
    }
}
