//! One man of the roster.

use crate::{file::CampaignFile, toll::Toll};
use bocage_rules::{Battle, Difficulty, Layout, Name, Rulebook, Side, Spawn, Tile, Unit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The portraits `face-1` and so on.
const FACES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Soldier {
    pub name: String,
    pub class: Name,
    pub face: Name,
    pub experience: u32,
    /// One for each promotion.
    pub perks: Vec<Name>,
    /// The days for which he cannot fight.
    pub wounded_for: u32,
    pub is_tired: bool,
    /// Whether he is in the squad.
    pub goes: bool,
    /// What he carries from the stores, beside his class's kit.
    pub kit: Option<Name>,
    pub fate: Fate,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Serving,
    /// On a day, counted from 0.
    Killed(usize),
    Captured(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub battles: u32,
    pub wounds: u32,
    pub shots: u32,
    pub hits: u32,
    pub felled: u32,
    pub healing: u32,
}

impl Soldier {
    /// `number` is how many have enlisted before him.
    pub(crate) fn new(name: &str, class: Name, number: usize) -> Self {
        Self {
            name: name.trim().into(),
            class,
            face: Name::from(&*format!("face-{}", number % FACES + 1)),
            experience: 0,
            perks: Vec::new(),
            wounded_for: 0,
            is_tired: false,
            goes: false,
            kit: None,
            fate: Fate::Serving,
            record: Record::default(),
        }
    }

    pub fn is_serving(&self) -> bool {
        self.fate == Fate::Serving
    }

    pub fn is_fit(&self) -> bool {
        self.is_serving() && self.wounded_for == 0
    }

    /// With his rank, as a unit bears it. A name that the player typed never stands alone, so it cannot pass
    /// for one that a level's triggers use.
    pub fn full_name(&self, file: &CampaignFile) -> String {
        let ranks = file.class.get(&self.class).map_or(&[][..], |career| &career.ranks);
        let rank = ranks.get(self.perks.len()).or(ranks.last()).filter(|rank| !rank.trim().is_empty());
        format!("{} {}", rank.map_or("Pvt.", |rank| rank.trim()), self.name)
    }

    /// The experience that his next promotion takes, and the perks that it offers.
    pub fn next_promotion<'a>(&self, file: &'a CampaignFile) -> Option<(u32, &'a [Name; 2])> {
        let step = self.perks.len();
        Some((*file.experience.get(step)?, file.class.get(&self.class)?.promotions.get(step)?))
    }

    /// The perks that he can now pick between.
    pub fn promotion<'a>(&self, file: &'a CampaignFile) -> Option<&'a [Name; 2]> {
        self.next_promotion(file).filter(|(needed, _)| self.is_serving() && self.experience >= *needed).map(|it| it.1)
    }

    /// A weapon from the stores is in his hands, and the first of his own is on his back.
    pub(crate) fn spawn(&self, file: &CampaignFile, rules: &Arc<Rulebook>) -> Spawn {
        let mut spawn = self.bare_spawn(file);
        match self.kit.as_ref().and_then(|id| Some((id, rules.item(id).ok()?.stock()))) {
            Some((_, Some(stock))) => {
                let issued = self.as_issued(file, rules).map_or(0, |unit| unit.stock(stock));
                spawn.stock.push((stock.into(), issued.saturating_add(1)));
            }
            Some((item, None)) => {
                let own = rules.class(&self.class).map(|class| class.items()).unwrap_or_default();
                spawn.items = Some([item].into_iter().chain(own).take(rules.carried_items()).cloned().collect());
            }
            None => {}
        }
        spawn
    }

    /// A supply is of use to one who is issued some, and anything else to one who has not got it.
    pub(crate) fn can_use(&self, item: &str, file: &CampaignFile, rules: &Arc<Rulebook>) -> bool {
        self.as_issued(file, rules).is_some_and(|unit| match rules.item(item).ok().and_then(|kind| kind.stock()) {
            Some(stock) => unit.stock(stock) > 0,
            None => unit.items().iter().all(|own| own.kind() != item),
        })
    }

    fn as_issued(&self, file: &CampaignFile, rules: &Arc<Rulebook>) -> Option<Unit> {
        let mut layout = Layout::new(1, 1);
        layout.spawns.push(self.bare_spawn(file));
        Battle::new(rules.clone(), layout, Difficulty::default(), 0).ok()?.units().next().cloned()
    }

    fn bare_spawn(&self, file: &CampaignFile) -> Spawn {
        let mut spawn = Spawn::new(Side::PLAYER, &self.class, Tile::default());
        let tired = file.tired.iter().filter(|_| self.is_tired);
        (spawn.name, spawn.perks) = (self.full_name(file), self.perks.iter().chain(tired).cloned().collect());
        spawn
    }

    pub(crate) fn come_back(&mut self, toll: &Toll, day: usize, rules: &Rulebook) {
        let Record { battles, wounds, shots, hits, felled, healing } = &mut self.record;
        let done = &toll.record;
        let sums = [(battles, 1), (wounds, done.wounds), (shots, done.shots), (hits, done.hits)];
        for (sum, more) in sums.into_iter().chain([(felled, done.felled), (healing, done.healing)]) {
            *sum = sum.saturating_add(more);
        }
        self.fate = match toll {
            Toll { is_killed: true, .. } => Fate::Killed(day),
            Toll { is_captured: true, .. } => Fate::Captured(day),
            _ => Fate::Serving,
        };
        (self.wounded_for, self.is_tired) = (toll.wounded_for, true);
        let is_kept = |id: &Name| rules.item(id).is_ok_and(|kind| kind.stock().is_none());
        self.kit = self.kit.take().filter(|id| self.fate == Fate::Serving && is_kept(id));
    }

    pub(crate) fn rest(&mut self) {
        (self.wounded_for, self.is_tired) = (self.wounded_for.saturating_sub(1), false);
    }
}
