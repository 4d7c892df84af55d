//! The pages that list the saved campaigns, and set up a new one.

use crate::{
    intent::{CampaignDial, CampaignIntent, CampaignPage, Dial, Intent, Page},
    menu::{Pages, Row},
    settings::Setting,
};
use bocage_campaign::{CampaignError, Kept, Label};
use bocage_rules::Message;
use jiff::{Timestamp, tz::TimeZone};

impl Pages<'_> {
    pub(in crate::menu) fn campaign_button(&self) -> Row {
        let saved = &self.campaigns.saved;
        let open = saved.iter().filter_map(|(_, label)| label.as_ref().ok()).find(|label| label.ending.is_none());
        let remark = open.map_or("campaign-begin-here".into(), |it| Message::new("campaign-day").number("day", it.day));
        let page = if saved.is_empty() { CampaignPage::New } else { CampaignPage::Saved };
        Row::Button(self.words.say("menu-campaign"), self.words.say(remark), Some(page.into()))
    }

    pub(super) fn saved_campaign_rows(&self) -> Vec<Row> {
        let rows = self.campaigns.saved.iter().map(|(number, label)| {
            let title =
                label.as_ref().map_or_else(|_| self.words.say("menu-campaign"), |it| self.words.title(&it.title));
            Row::Button(format!("{number}. {title}"), self.standing(label), Some(CampaignPage::Slot(*number).into()))
        });
        rows.chain([self.button("campaign-new", Intent::from(CampaignPage::New))]).collect()
    }

    pub(super) fn campaign_slot_rows(&self, number: u32) -> Vec<Row> {
        let label = self.campaigns.saved.iter().find(|(own, _)| *own == number).map(|(_, label)| label);
        let answer = ("menu-delete", CampaignIntent::Delete(number).into());
        let delete = Page::Question("menu-delete", "question-delete-campaign".into(), vec![answer]);
        vec![
            Row::Paragraph(label.map(|label| self.standing(label)).unwrap_or_default()),
            self.button("menu-continue", Intent::from(CampaignIntent::Load(number, Kept::Latest))),
            self.button("menu-delete", Intent::Open(delete)),
        ]
    }

    pub(super) fn new_campaign_rows(&self) -> Vec<Row> {
        let (campaigns, say) = (self.campaigns, |id: &str| self.words.say(id));
        let Some(file) = campaigns.installed.get(campaigns.which).map(|definition| &definition.file) else {
            return vec![Row::Paragraph(say("campaign-none-installed"))];
        };
        let mut rows = Row::text(self.words.say_or_quote(&file.opening), None);
        let title = self.words.title(&file.title);
        rows.push(Row::Button(say("campaign-begin"), title.clone(), Some(CampaignIntent::Begin.into())));
        let which = Row::Choice(say("menu-campaign"), title, Dial::Campaign(CampaignDial::Which));
        rows.extend((campaigns.installed.len() > 1).then_some(which));
        let (value, help) = if campaigns.is_ironman { ("mods-on", "ironman-on") } else { ("mods-off", "ironman-off") };
        rows.extend([
            self.choice(Setting::Difficulty),
            Row::Paragraph(say(&format!("difficulty-{}-help", self.settings.difficulty))),
            Row::Choice(say("ironman"), say(value), Dial::Campaign(CampaignDial::Ironman)),
            Row::Paragraph(say(help)),
        ]);
        rows
    }

    fn standing(&self, label: &Result<Label, CampaignError>) -> String {
        let label = match label {
            Ok(label) => label,
            Err(error) => return self.words.say(error.message()),
        };
        let id = label.ending.map_or("campaign-day", |is_won| if is_won { "campaign-won" } else { "campaign-lost" });
        let terms =
            [Message::new(id).number("day", label.day), Message::new(&format!("difficulty-{}", label.difficulty))];
        let terms = terms.into_iter().chain(label.is_ironman.then(|| "ironman".into())).map(|it| self.words.say(it));
        let saved = Timestamp::from_millisecond(label.saved_at.try_into().unwrap_or(0)).unwrap_or_default();
        let date = saved.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
        Vec::from_iter(terms.chain([date])).join("  ·  ")
    }
}
