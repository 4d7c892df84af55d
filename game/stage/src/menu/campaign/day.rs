//! The page of a campaign's day, and the briefing of each of its offers.

use super::{Advance, Running, advance::Mark};
use crate::{
    intent::{CampaignIntent, CampaignPage, Intent},
    menu::{Entry, Form, Leaders, Pages, Row, pages::WIDEST},
    ui::{Picture, theme},
};
use bocage_campaign::{Campaign, Offer};
use bocage_rules::{Message, Name};
use fyrox::core::color::Color;

/// Fewer trials than this say too little to show.
const FEWEST_TRIALS: u32 = 5;
/// The least share of wins for each word.
const VERDICTS: [(f64, &str, Color); 5] = [
    (0.85, "odds-good", theme::GOOD),
    (0.65, "odds-fair", theme::GOOD),
    (0.45, "odds-even", theme::WARNING),
    (0.25, "odds-poor", theme::ENEMY),
    (0.0, "odds-grim", theme::ENEMY),
];

impl Pages<'_> {
    pub(super) fn day(&self, running: &Running) -> Form {
        let (campaign, say) = (&running.campaign, |message: Message| self.words.say(message));
        let (offers, file, day) = (campaign.offers(), campaign.file(), campaign.days().len());
        let mut rows = vec![Row::Advance(self.advance(campaign, &offers))];
        rows.extend(offers.iter().enumerate().map(|(index, offer)| {
            let teaches = campaign.definition().layout(&offer.mission).filter(|layout| layout.mission.teaches);
            let terms = teaches
                .map(|_| say("offer-teaches".into()))
                .into_iter()
                .chain([self.pay(offer)])
                .chain(offer.is_again.then(|| say("offer-again".into())));
            let terms = (Vec::from_iter(terms.chain(self.price(campaign, offer))).join(" "), theme::FADED);
            Row::Entry(Entry {
                picture: None,
                title: format!(
                    "{}.  {}  ·  {}",
                    index + 1,
                    self.mission_title(campaign, &offer.mission),
                    self.place(campaign, &offer.mission)
                ),
                lines: vec![self.odds(running, index), terms],
                switch: None,
                intent: CampaignPage::Offer(index).into(),
            })
        }));
        rows.extend(self.promotion_button(campaign));
        rows.push(self.squad_button(campaign));
        rows.extend(self.memorial_button(campaign));
        rows.extend(self.checkpoint_rows(running));
        rows.push(self.button("menu-main", Intent::ToMainMenu));
        let title =
            Message::new("campaign-day-title").number("day", day as u32 + 1).number("days", file.day.len() as u32);
        Form { title: say(title.words("date", self.date(campaign, day))), width: WIDEST, aside: false, rows }
    }

    pub(super) fn offer(&self, running: &Running, index: usize) -> (String, Vec<Row>) {
        let (campaign, offers) = (&running.campaign, running.campaign.offers());
        let found = offers.get(index).and_then(|offer| Some((offer, campaign.definition().layout(&offer.mission)?)));
        let Some((offer, layout)) = found else { return Default::default() };
        let mut rows = self.situation(layout, &Leaders::default());
        let assets = offer.assets.iter().filter_map(|id| campaign.file().asset.get(id));
        rows.extend(assets.map(|asset| {
            let warning = Message::new("offer-asset").words("asset", self.words.say_or_quote(&asset.text));
            Row::Bullet(Picture::Named("warning", theme::WARNING), self.words.say(warning))
        }));
        let (odds, colour) = self.odds(running, index);
        rows.push(Row::Bullet(Picture::Named("target", colour), odds));
        rows.push(self.button("menu-start", Intent::from(CampaignIntent::Fight(index))));
        rows.extend(self.promotion_button(campaign));
        rows.extend([self.squad_button(campaign), self.kit_button(campaign)]);
        (format!("{}  ·  {}", self.mission_title(campaign, &offer.mission), self.place(campaign, &offer.mission)), rows)
    }

    pub(super) fn advance(&self, campaign: &Campaign, offers: &[Offer]) -> Advance {
        let (file, say) = (campaign.file(), |message: Message| self.words.say(message));
        let mark = |id: &Name, label, colour| Some(Mark { at: file.mission.get(id)?.at, label, colour });
        let colour = |is_won| if is_won { theme::FRIEND } else { theme::ENEMY };
        let route = campaign.days().iter().filter_map(|day| mark(&day.mission, String::new(), colour(day.is_won)));
        let offers = (1..).zip(offers).filter_map(|(number, offer)| {
            mark(&offer.mission, format!("{number}. {}", self.place(campaign, &offer.mission)), theme::BRASS)
        });
        let lost = Message::new("campaign-defeats")
            .number("lost", campaign.defeats() as u32)
            .number("most", file.defeats as u32);
        let notes = [lost, "campaign-choose".into()].into_iter().filter(|_| campaign.ending().is_none());
        Advance {
            map: file.map.clone(),
            bounds: file.mission.values().map(|mission| mission.at).collect(),
            route: route.collect(),
            offers: offers.collect(),
            notes: Vec::from_iter(notes.map(say)).join("\n\n"),
        }
    }

    fn odds(&self, running: &Running, index: usize) -> (String, Color) {
        let odds = running.forecast.as_ref().and_then(|(_, forecast)| forecast.odds(index));
        let Some(odds) = odds.filter(|odds| odds.trials >= FEWEST_TRIALS) else {
            return (self.words.say("odds-working"), theme::FADED);
        };
        let (_, verdict, colour) = VERDICTS.into_iter().find(|it| odds.wins.rate() >= it.0).unwrap_or(VERDICTS[4]);
        let [low, high] = odds.wins.interval().map(|share| (share * 100.0).round());
        let range =
            |[least, most]: [u32; 2]| if least == most { least.to_string() } else { format!("{least}–{most}") };
        let line = Message::new("odds-line").message("verdict", verdict.into()).number("trials", odds.trials);
        let line = line.number("low", low).number("high", high);
        (self.words.say(line.words("lost", range(odds.lost)).words("wounded", range(odds.wounded))), colour)
    }

    fn pay(&self, offer: &Offer) -> String {
        let extra = offer.is_harder.then(|| self.words.say("offer-experience"));
        let all = Vec::from_iter(self.items(&offer.pay).into_iter().chain(extra));
        if all.is_empty() {
            String::new()
        } else {
            self.words.say(Message::new("offer-pays").words("pay", all.join(", ")))
        }
    }

    fn price(&self, campaign: &Campaign, offer: &Offer) -> Option<String> {
        let asset = campaign.price_of_passing(&offer.mission).filter(|_| campaign.offers().len() > 1)?;
        Some(self.words.say(Message::new("offer-passed").words("asset", self.words.say_or_quote(asset))))
    }

    /// Each kind once, with its count.
    pub(super) fn items(&self, items: &[Name]) -> Vec<String> {
        let mut items = items.to_vec();
        items.sort();
        let name = |run: &[Name]| match (self.words.name("item", &run[0]), run.len()) {
            (name, 1) => name,
            (name, count) => format!("{name} ×{count}"),
        };
        items.chunk_by(PartialEq::eq).map(name).collect()
    }

    pub(super) fn date(&self, campaign: &Campaign, day: usize) -> String {
        campaign.file().day.get(day).map(|day| self.words.say_or_quote(&day.date)).unwrap_or_default()
    }

    pub(super) fn place(&self, campaign: &Campaign, mission: &Name) -> String {
        campaign.file().mission.get(mission).map(|it| self.words.say_or_quote(&it.place)).unwrap_or_default()
    }

    pub(super) fn mission_title(&self, campaign: &Campaign, mission: &Name) -> String {
        self.words.title(campaign.definition().layout(mission).map_or("", |layout| &layout.mission.title))
    }
}
