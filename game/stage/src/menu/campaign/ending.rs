//! What became of the soldiers: after a battle, on the memorial, and at the campaign's end.

use super::roster::face;
use crate::{
    intent::{CampaignPage, Intent},
    menu::{Form, Pages, Row, pages::WIDEST},
    ui::{Picture, theme},
};
use bocage_campaign::{Campaign, Fate, Soldier, Toll};
use bocage_rules::Message;

const CARDS_IN_A_ROW: usize = 6;

impl Pages<'_> {
    pub(super) fn report(&self, campaign: &Campaign) -> Form {
        let Some(day) = campaign.days().last() else { return self.campaign_form(CampaignPage::Day) };
        let (say, soldier) =
            (|message: Message| self.words.say(message), |place: &usize| campaign.roster().get(*place));
        let outcome = Message::new(if day.is_won { "report-won" } else { "report-lost" });
        let outcome = outcome.words("place", self.place(campaign, &day.mission)).number("experience", day.experience);
        let mut rows = vec![Row::Paragraph(say(outcome))];
        let cards = Vec::from_iter(day.squad.iter().filter_map(|(place, toll)| Some((soldier(place)?, toll))));
        rows.extend(cards.chunks(CARDS_IN_A_ROW).map(|cards| {
            let cards = cards.iter().map(|(soldier, toll)| {
                let due = soldier.promotion(campaign.file()).map(|_| say("promotion-due".into()));
                let lines = [self.full_name(campaign, soldier), say(hurt(toll))].into_iter().chain(due);
                (face(soldier), lines.collect())
            });
            Row::Cards(cards.collect())
        }));
        let joined = Vec::from_iter(day.joined.iter().filter_map(soldier).map(|it| self.full_name(campaign, it)));
        for (id, names) in [("report-pay", self.items(&day.pay)), ("report-joined", joined)] {
            rows.extend(
                (!names.is_empty()).then(|| Row::Paragraph(say(Message::new(id).words("names", names.join(", "))))),
            );
        }
        rows.extend(campaign.ending().is_none().then(|| Row::Paragraph(say("report-squad".into()))));
        let left = campaign.file().defeats.saturating_sub(campaign.defeats()) as u32;
        let warning = say(Message::new("report-defeats-left").number("left", left));
        let warning = Row::Bullet(Picture::Named("warning", theme::WARNING), warning);
        rows.extend((!day.is_won && campaign.ending().is_none()).then_some(warning));
        rows.extend(self.promotion_button(campaign).filter(|_| campaign.ending().is_none()));
        rows.push(self.button("menu-continue", Intent::Back));
        Form { title: self.date(campaign, campaign.days().len() - 1), width: WIDEST, aside: false, rows }
    }

    pub(super) fn memorial_button(&self, campaign: &Campaign) -> Option<Row> {
        let gone = campaign.roster().iter().filter(|soldier| !soldier.is_serving()).count();
        let remark = self.words.say(Message::new("memorial-count").number("count", gone as u32));
        (gone > 0)
            .then(|| Row::Button(self.words.say("campaign-memorial"), remark, Some(CampaignPage::Memorial.into())))
    }

    pub(super) fn memorial_rows(&self, campaign: &Campaign) -> Vec<Row> {
        let gone = campaign.roster().iter().filter(|soldier| !soldier.is_serving());
        gone.map(|soldier| self.story(campaign, soldier, None)).collect()
    }

    pub(super) fn ending(&self, campaign: &Campaign) -> Form {
        let (file, is_won) = (campaign.file(), campaign.ending() == Some(true));
        let text = self.words.say_or_quote(if is_won { &file.victory } else { &file.defeat });
        let mut rows = vec![Row::Advance(self.advance(campaign, &[]))];
        rows.extend(Row::text(text, None));
        let mut epilogues = file.epilogues.iter().cycle();
        rows.extend(campaign.roster().iter().filter(|soldier| soldier.record.battles > 0 || soldier.is_serving()).map(
            |soldier| {
                let later = if soldier.is_serving() {
                    epilogues.next().map(|text| self.words.say_or_quote(text))
                } else {
                    None
                };
                self.story(campaign, soldier, later)
            },
        ));
        rows.push(self.button("menu-main", Intent::ToMainMenu));
        let title = Message::new(if is_won { "campaign-won" } else { "campaign-lost" });
        Form {
            title: self.words.say(title.number("day", campaign.days().len() as u32)),
            width: WIDEST,
            aside: false,
            rows,
        }
    }

    fn story(&self, campaign: &Campaign, soldier: &Soldier, later: Option<String>) -> Row {
        let fell = |id, day: usize| {
            let place = campaign.days().get(day).map(|day| self.place(campaign, &day.mission)).unwrap_or_default();
            Some(self.words.say(Message::new(id).words("place", place).words("date", self.date(campaign, day))))
        };
        let fate = match soldier.fate {
            Fate::Killed(day) => fell("fate-killed", day),
            Fate::Captured(day) => fell("fate-captured", day),
            Fate::Serving => later,
        };
        let record = Message::new("fate-record").words("name", self.full_name(campaign, soldier));
        let record = record.number("battles", soldier.record.battles).number("wounds", soldier.record.wounds);
        let record = self.words.say(record.words("class", self.words.name("class", &soldier.class)));
        Row::Passage(Box::new(Row::Pictured(face(soldier), format!("{record}\n{}", fate.unwrap_or_default()))))
    }
}

fn hurt(toll: &Toll) -> Message {
    match toll {
        Toll { is_killed: true, .. } => "toll-killed".into(),
        Toll { is_captured: true, .. } => "toll-captured".into(),
        Toll { wounded_for: 0, .. } => "soldier-tired".into(),
        _ => Message::new("soldier-wounded").number("days", toll.wounded_for),
    }
}
