//! The day's missions: what each pays, and what the enemy has there.

use super::Campaign;
use crate::{field, file::Asset};
use bocage_rules::{Layout, Name};

/// The enemy has an asset in place so many days after its mission was passed over.
const ASSET_DAYS: usize = 2;
/// What each of an asset's men adds to the danger of a mission that is offered again.
const DANGER_A_MAN: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub mission: Name,
    /// Whether it is the more dangerous of two, and so pays more.
    pub is_harder: bool,
    pub pay: Vec<Name>,
    /// Whether it was passed over before.
    pub is_again: bool,
    /// The ids of the enemy's assets that are there.
    pub assets: Vec<Name>,
}

impl Campaign {
    /// None once the campaign is over.
    pub fn offers(&self) -> Vec<Offer> {
        let Some(day) = self.file().day.get(self.days().len()).filter(|_| self.ending().is_none()) else {
            return Vec::new();
        };
        let mut missions: Vec<&Name> = Vec::new();
        for list in &day.offers {
            let is_fought = |id: &Name| self.days().iter().any(|day| day.mission == *id);
            missions.extend(list.iter().filter(|id| !missions.contains(id)).min_by_key(|id| is_fought(id)));
        }
        let danger = |id: &Name| {
            let men = self.asset_of(id).filter(|_| self.was_passed_over(id)).map_or(0, |(_, it)| it.enemies.len());
            self.file().mission.get(id).map_or(0, |it| usize::from(it.danger)) + men * DANGER_A_MAN
        };
        let harder = missions.iter().copied().max_by_key(|id| danger(id)).filter(|_| missions.len() > 1);
        let offer = |id: &&Name| {
            let (is_harder, is_again) = (harder == Some(*id), self.was_passed_over(id));
            let own = Some(*id).filter(|_| is_again);
            let mut causes = Vec::from_iter(self.asset_due().into_iter().chain(own));
            causes.dedup();
            Offer {
                mission: (*id).clone(),
                is_harder,
                pay: day.pay.iter().chain(day.bonus.iter().filter(|_| is_harder)).cloned().collect(),
                is_again,
                assets: causes.into_iter().filter_map(|id| Some(self.asset_of(id)?.0.clone())).collect(),
            }
        };
        missions.iter().map(offer).collect()
    }

    /// The text of what the enemy gains if a mission is passed over today, if there is time for him to use it.
    pub fn price_of_passing(&self, mission: &Name) -> Option<&str> {
        let is_in_time = self.days().len() + ASSET_DAYS < self.file().day.len();
        self.asset_of(mission).filter(|_| is_in_time).map(|(_, asset)| &*asset.text)
    }

    /// Any level, with the squad on it in place of its own.
    pub fn deploy(&self, layout: &mut Layout) {
        let (file, rules) = (self.file(), &self.definition.rules);
        field::deploy(layout, rules, self.squad().map(|(_, it)| it.spawn(file, rules)).collect(), file.squad);
    }

    /// An offer's level as it would be fought.
    pub fn layout(&self, offer: &Offer) -> Option<Layout> {
        let (file, rules) = (self.file(), &self.definition.rules);
        let (mut layout, day) = (self.definition.layout(&offer.mission)?.clone(), file.day.get(self.days().len())?);
        let fewer = file.fewer.get(self.difficulty().id()).unwrap_or(&0);
        let fewer = fewer.saturating_add(file.mission.get(&offer.mission)?.fewer);
        field::thin(&mut layout, rules, fewer.try_into().unwrap_or(0));
        let assets = offer.assets.iter().filter_map(|id| file.asset.get(id)).flat_map(|asset| &asset.enemies);
        field::reinforce(&mut layout, rules, &Vec::from_iter(assets.chain(&day.enemies).cloned()));
        field::season(&mut layout, rules, day.veterans);
        self.deploy(&mut layout);
        Some(layout)
    }

    fn was_passed_over(&self, mission: &Name) -> bool {
        self.days().iter().any(|day| day.passed_over.as_ref() == Some(mission))
    }

    /// The mission whose asset comes today. Winning it meanwhile puts an end to that.
    fn asset_due(&self) -> Option<&Name> {
        let (first, since) = self.days().last_chunk::<ASSET_DAYS>()?.split_first()?;
        first.passed_over.as_ref().filter(|id| !since.iter().any(|day| day.is_won && day.mission == **id))
    }

    fn asset_of(&self, mission: &Name) -> Option<(&Name, &Asset)> {
        self.file().asset.get_key_value(self.file().mission.get(mission)?.asset.as_ref()?)
    }
}
