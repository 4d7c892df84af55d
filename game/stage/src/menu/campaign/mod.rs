//! The pages of the campaigns: those that are saved, and the one that is being played.

mod advance;
mod day;
mod ending;
mod roster;
mod saved;

pub use advance::Advance;

use super::{Form, Pages, Row, pages::WIDEST};
use crate::intent::{CampaignIntent, CampaignPage, Intent, Page};
use bocage_campaign::{Campaign, CampaignError, Definition, Forecast, Kept, Label};
use bocage_rules::{Layout, Name};
use std::sync::Arc;

#[derive(Default)]
pub struct Campaigns {
    /// The newest first.
    pub saved: Vec<(u32, Result<Label, CampaignError>)>,
    pub installed: Vec<Arc<Definition>>,
    /// How a new one is set up.
    pub which: usize,
    pub is_ironman: bool,
    pub running: Option<Running>,
}

pub struct Running {
    pub number: u32,
    pub campaign: Campaign,
    /// With the fields that it is for.
    pub forecast: Option<(Vec<Layout>, Forecast)>,
    /// Whether the battle on the screen is the campaign's own, and not a replay of it or practice.
    pub is_on_field: bool,
    pub has_checkpoint: bool,
}

impl Pages<'_> {
    pub(super) fn campaign_form(&self, page: CampaignPage) -> Form {
        let say = |id| self.words.say(id);
        let (title, mut rows) = match (page, &self.campaigns.running) {
            (CampaignPage::New, _) => (say("campaign-new"), self.new_campaign_rows()),
            (CampaignPage::Slot(number), _) => (say("menu-campaign"), self.campaign_slot_rows(number)),
            (CampaignPage::Saved, _) | (_, None) => (say("menu-campaign"), self.saved_campaign_rows()),
            (CampaignPage::Day, Some(it)) if it.campaign.ending().is_some() => return self.ending(&it.campaign),
            (CampaignPage::Day, Some(running)) => return self.day(running),
            (CampaignPage::Report, Some(running)) => return self.report(&running.campaign),
            (CampaignPage::Offer(index), Some(running)) => self.offer(running, index),
            (CampaignPage::Roster, Some(running)) => self.roster(&running.campaign),
            (CampaignPage::Kit, Some(running)) => (say("campaign-kit"), self.kit_rows(&running.campaign)),
            (CampaignPage::Soldier(place), Some(running)) => self.soldier(&running.campaign, place),
            (CampaignPage::Promotion(place), Some(running)) => self.promotion(&running.campaign, place),
            (CampaignPage::Rename(place), Some(_)) => (say("soldier-rename"), self.rename_rows(place)),
            (CampaignPage::Memorial, Some(it)) => (say("campaign-memorial"), self.memorial_rows(&it.campaign)),
        };
        rows.push(self.button("menu-back", Intent::Back));
        Form { title, width: WIDEST, aside: false, rows }
    }

    /// What the pause menu has for saving and loading, if the battle is a campaign's.
    pub(super) fn campaign_pause(&self) -> Option<Vec<Row>> {
        let running = self.campaigns.running.as_ref().filter(|running| running.is_on_field)?;
        let ask = |label, question: &str, intent| {
            self.button(label, Intent::Open(Page::Question(label, question.into(), vec![(label, intent)])))
        };
        let mut rows = self.checkpoint_rows(running);
        rows.extend((!running.campaign.is_ironman()).then(|| ask("menu-restart", "question-restart", Intent::Restart)));
        rows.push(match self.session.and_then(|session| session.game().battle().winner()) {
            Some(_) => self.button("campaign-go-on", Intent::from(CampaignIntent::Finish)),
            None => ask("campaign-give-up", "question-give-up", CampaignIntent::Finish.into()),
        });
        Some(rows)
    }

    fn checkpoint_rows(&self, running: &Running) -> Vec<Row> {
        let load = running.has_checkpoint.then(|| running.ask_for_checkpoint());
        let rows = [
            self.button("checkpoint-save", Intent::from(CampaignIntent::Checkpoint)),
            self.button("checkpoint-load", load),
        ];
        rows.into_iter().filter(|_| !running.campaign.is_ironman()).collect()
    }
}

impl Running {
    /// By the names that the squad's units bear.
    pub fn faces(&self) -> impl Iterator<Item = (String, Name)> {
        self.campaign.squad().map(|(_, soldier)| (soldier.full_name(self.campaign.file()), soldier.face.clone()))
    }

    /// Going back to it loses all that has happened since.
    pub fn ask_for_checkpoint(&self) -> Intent {
        let answer = ("checkpoint-load", CampaignIntent::Load(self.number, Kept::Checkpoint).into());
        Intent::Open(Page::Question("checkpoint-load", "question-checkpoint".into(), vec![answer]))
    }
}
