//! Plays a campaign: each choice is saved as it is made, and its battles are saved inside it.

use super::{App, fresh_seed};
use crate::{
    intent::{CampaignDial, CampaignIntent, CampaignPage, Intent, Page},
    menu::Running,
};
use bocage_campaign::{Campaign, CampaignError, Definition, Forecast, Kept, Slots};
use bocage_rules::{Layout, Message, Side};
use bocage_session::{Mode, Seats};
use fyrox::scene::SceneContainer;
use std::sync::Arc;

impl App {
    /// Puts a campaign on the screen: its battle, if one is under way. With no number, it is a new one.
    pub fn play_campaign(
        &mut self,
        scenes: &mut SceneContainer,
        campaign: Campaign,
        number: Option<u32>,
    ) -> Result<(), String> {
        let slots = self.campaign_slots();
        let (number, game) = (number.unwrap_or_else(|| slots.free_number()), campaign.game().cloned());
        let (has_checkpoint, is_on_field) = (slots.label(number, Kept::Checkpoint).is_ok(), game.is_some());
        match game {
            Some(game) => {
                self.begin(scenes, game, Seats::person_leads(Side::PLAYER).map_err(|it| it.to_string())?, Mode::Play)?
            }
            None => {
                self.show_main_menu_unless_shown(scenes)?;
                self.menus.open(Page::Campaign(CampaignPage::Day));
            }
        }
        self.campaigns.running = Some(Running { number, campaign, forecast: None, is_on_field, has_checkpoint });
        self.keep_campaign();
        Ok(())
    }

    pub(super) fn list_campaigns(&mut self) {
        self.campaigns.saved = self.campaign_slots().list();
    }

    /// Reads those that can be begun, and tells of any that cannot.
    pub(super) fn find_campaigns(&mut self) {
        let (mut found, mut faults) = (Vec::new(), Vec::new());
        for (id, file) in bocage_campaign::installed() {
            match Definition::find(&id, &self.rules, &|id| self.level(id)) {
                Ok(definition) => found.push(Arc::new(definition)),
                Err(error) => faults.push(format!("{}: {error}", file.display())),
            }
        }
        (self.campaigns.installed, self.campaigns.which) = (found, 0);
        if !faults.is_empty() {
            self.notice(CampaignError::Faulty(self.mods.shorten(&faults.join("\n"))).message());
        }
    }

    /// What an intent to save, load or leave means in a campaign's battle, which has no save of its own.
    pub(super) fn in_campaign(&mut self, intent: Intent) -> Option<Intent> {
        let Some(running) = self.campaigns.running.as_ref().filter(|it| it.is_on_field) else { return Some(intent) };
        let (is_ironman, checkpoint) =
            (running.campaign.is_ironman(), running.has_checkpoint.then(|| running.ask_for_checkpoint()));
        match intent {
            Intent::IfSaved(next) => self.autosave().then(|| self.in_campaign(*next))?,
            Intent::Save(_) | Intent::Load(_) | Intent::Restart if is_ironman => {
                self.toast("ironman-saved");
                None
            }
            Intent::Save(_) => Some(CampaignIntent::Checkpoint.into()),
            Intent::Load(_) => checkpoint.or_else(|| Some(Intent::Open(Page::notice("checkpoint-none".into())))),
            intent => Some(intent),
        }
    }

    pub(super) fn work_campaign(&mut self, scenes: &mut SceneContainer, intent: CampaignIntent) -> Result<(), String> {
        match intent {
            CampaignIntent::Begin => {
                let Some(definition) = self.campaigns.installed.get(self.campaigns.which).cloned() else {
                    return Ok(());
                };
                let (difficulty, is_ironman) = (self.files.settings.difficulty, self.campaigns.is_ironman);
                self.play_campaign(scenes, Campaign::new(definition, difficulty, is_ironman, fresh_seed()), None)?;
            }
            CampaignIntent::Load(number, kept) => self.load_campaign(scenes, number, kept)?,
            CampaignIntent::Delete(number) => {
                // Past the question and the campaign's own page, to the list.
                (0..2).for_each(|_| self.menus.back());
                self.campaign_slots().delete(number).unwrap_or_else(|error| self.notice(error.message()));
                self.list_campaigns();
            }
            CampaignIntent::Fight(offer) => {
                let Some((mut campaign, number)) = self.current_campaign() else { return Ok(()) };
                bocage_ai::check_brains(campaign.fight(offer).map_err(|it| it.to_string())?.battle().field().layout())
                    .map_err(|error| error.to_string())?;
                self.play_campaign(scenes, campaign, Some(number))?;
            }
            CampaignIntent::Finish => {
                let Some((mut campaign, number)) = self.current_campaign() else { return Ok(()) };
                campaign.finish();
                self.play_campaign(scenes, campaign, Some(number))?;
                if self.menus.page() == Some(&Page::Campaign(CampaignPage::Day)) {
                    self.menus.open(Page::Campaign(CampaignPage::Report));
                }
            }
            CampaignIntent::Checkpoint => match self.store_campaign(Kept::Checkpoint) {
                Ok(()) => {
                    self.campaigns.running.iter_mut().for_each(|running| running.has_checkpoint = true);
                    self.toast("checkpoint-done");
                }
                Err(error) => self.open(Page::Question("title-not-saved", error.message(), Vec::new())),
            },
            CampaignIntent::Promote(place, pick) => {
                self.change_campaign(true, |campaign| campaign.promote(place, pick));
                let campaign = self.campaigns.running.as_ref().map(|running| &running.campaign);
                let next =
                    campaign.and_then(|it| it.roster().iter().position(|man| man.promotion(it.file()).is_some()));
                // From one soldier's page, only he is promoted.
                if self.menus.page() != Some(&Page::Campaign(CampaignPage::Soldier(place))) {
                    next.into_iter().for_each(|next| self.menus.open(Page::Campaign(CampaignPage::Promotion(next))));
                }
            }
            CampaignIntent::Rename(place) => {
                let name = self.typed.text().to_owned();
                self.change_campaign(true, |campaign| campaign.rename(place, &name));
            }
        }
        Ok(())
    }

    pub(super) fn turn_campaign_dial(&mut self, dial: CampaignDial, by: i32) {
        let campaigns = &mut self.campaigns;
        match dial {
            CampaignDial::Which => {
                campaigns.which =
                    (campaigns.which as i32 + by).rem_euclid(campaigns.installed.len().max(1) as i32) as usize;
            }
            CampaignDial::Ironman => campaigns.is_ironman ^= true,
            CampaignDial::Goes(place) => self.change_campaign(false, |campaign| campaign.toggle(place)),
            CampaignDial::Kit(place) => self.change_campaign(false, |campaign| campaign.change_kit(place, by)),
        }
    }

    /// An Ironman battle is saved after every order, before anything that came of it is drawn.
    pub(super) fn follow_campaign(&mut self) {
        let (Some(running), Some(session)) = (&self.campaigns.running, &self.session) else { return };
        let orders = running.campaign.game().map(|game| game.history().len());
        if running.is_on_field && running.campaign.is_ironman() && orders != Some(session.game().history().len()) {
            self.keep_campaign();
        }
    }

    /// With its battle as it stands on the screen.
    pub(super) fn store_campaign(&mut self, kept: Kept) -> Result<(), CampaignError> {
        let Some((campaign, number)) = self.current_campaign() else { return Ok(()) };
        let saved = self.campaign_slots().save(number, kept, &campaign);
        self.campaigns.running.iter_mut().for_each(|running| running.campaign.clone_from(&campaign));
        saved
    }

    pub(super) fn is_on_campaign_field(&self) -> bool {
        self.campaigns.running.as_ref().is_some_and(|running| running.is_on_field)
    }

    pub(super) fn current_campaign(&self) -> Option<(Campaign, u32)> {
        let running = self.campaigns.running.as_ref()?;
        let mut campaign = running.campaign.clone();
        self.session.iter().filter(|_| running.is_on_field).for_each(|session| campaign.follow(session.game()));
        Some((campaign, running.number))
    }

    pub(super) fn campaign_slots(&self) -> Slots {
        Slots::new(self.files.campaigns_folder())
    }

    /// Saves it, and starts the forecast afresh if the squad is another.
    pub(super) fn keep_campaign(&mut self) {
        if let Err(error) = self.store_campaign(Kept::Latest) {
            self.open(Page::Question("title-not-saved", error.message(), Vec::new()));
        }
        let Some(Running { campaign, forecast, is_on_field: false, .. }) = &mut self.campaigns.running else { return };
        let fields = Vec::from_iter(campaign.offers().iter().filter_map(|offer| campaign.layout(offer)));
        if forecast.as_ref().is_none_or(|(old, _)| *old != fields) {
            *forecast = Some((fields, Forecast::start(campaign)));
        }
    }

    fn change_campaign(&mut self, closes_page: bool, change: impl FnOnce(&mut Campaign) -> Result<(), Message>) {
        match self.campaigns.running.as_mut().map(|running| change(&mut running.campaign)) {
            Some(Err(refusal)) => self.toast(refusal),
            _ => {
                if closes_page {
                    self.menus.back();
                }
                self.keep_campaign();
            }
        }
    }

    fn load_campaign(&mut self, scenes: &mut SceneContainer, number: u32, kept: Kept) -> Result<(), String> {
        let slots = self.campaign_slots();
        match slots.read(number, kept).and_then(|bytes| Campaign::from_save(&bytes, &self.rules, &|id| self.level(id)))
        {
            Ok(campaign) => return self.play_campaign(scenes, campaign, Some(number)),
            Err(error) => {
                let is_damaged = kept == Kept::Latest && matches!(error, CampaignError::Save(_));
                let previous = (is_damaged && slots.label(number, Kept::Previous).is_ok())
                    .then(|| ("menu-load-previous", CampaignIntent::Load(number, Kept::Previous).into()));
                self.open(Page::Question("title-not-loaded", error.message(), previous.into_iter().collect()));
            }
        }
        Ok(())
    }

    fn level(&self, id: &str) -> Result<Layout, String> {
        let known = self.missions.iter().find(|layout| layout.mission.id.eq_ignore_ascii_case(id));
        let load = || crate::level::Levels::with(&self.assets).load(id.as_ref()).map_err(|error| error.to_string());
        known.cloned().map_or_else(load, Ok)
    }

    fn show_main_menu_unless_shown(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        if self.backdrop.is_none() {
            return self.show_main_menu(scenes);
        }
        self.menus.close();
        self.open(Page::Main);
        Ok(())
    }
}
