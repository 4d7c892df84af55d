//! The pages of a campaign's soldiers: who goes, with what, and each one's record and promotions.

use crate::{
    intent::{CampaignDial, CampaignIntent, CampaignPage, Dial, Intent, Page},
    menu::{Entry, Pages, Row, Switch},
    ui::{Picture, theme},
    words::with_rank,
};
use bocage_campaign::{Campaign, Soldier};
use bocage_rules::{Message, Name, Side};
use bocage_session::Topic;
use fyrox::core::color::Color;

pub(super) fn face(soldier: &Soldier) -> Picture {
    Picture::Portrait(Side::PLAYER, soldier.face.clone(), if soldier.is_fit() { Color::WHITE } else { theme::FADED })
}

impl Pages<'_> {
    pub(super) fn squad_button(&self, campaign: &Campaign) -> Row {
        let names = Vec::from_iter(campaign.squad().map(|(_, soldier)| &*soldier.name));
        let count = Message::new("squad-count")
            .number("going", names.len() as u32)
            .number("most", campaign.file().squad as u32);
        let remark =
            Some(names.join(", ")).filter(|all| all.chars().count() <= 60 && names.len() == campaign.file().squad);
        let remark = remark.unwrap_or_else(|| self.words.say(count));
        Row::Button(self.words.say("campaign-squad"), remark, Some(CampaignPage::Roster.into()))
    }

    pub(super) fn kit_button(&self, campaign: &Campaign) -> Row {
        let remark = Message::new("kit-count").number("count", campaign.stores().len() as u32);
        Row::Button(self.words.say("campaign-kit"), self.words.say(remark), Some(CampaignPage::Kit.into()))
    }

    pub(super) fn promotion_button(&self, campaign: &Campaign) -> Option<Row> {
        let mut due = campaign.roster().iter().enumerate().filter(|(_, it)| it.promotion(campaign.file()).is_some());
        let (place, _) = due.next()?;
        let remark = self.words.say(Message::new("promotion-count").number("count", due.count() as u32 + 1));
        Some(Row::Button(self.words.say("campaign-promote"), remark, Some(CampaignPage::Promotion(place).into())))
    }

    pub(super) fn roster(&self, campaign: &Campaign) -> (String, Vec<Row>) {
        let serving = campaign.roster().iter().enumerate().filter(|(_, soldier)| soldier.is_serving());
        let rows = serving.map(|(place, soldier)| {
            let value = self.words.say(if soldier.goes { "squad-goes" } else { "squad-stays" });
            let (state, colour) = self.state(soldier);
            let perks = soldier.perks.iter().map(|perk| self.words.name("perk", perk));
            let due = soldier.promotion(campaign.file()).map(|_| self.words.say("promotion-due"));
            let kit = soldier.kit.iter().map(|item| self.words.name("item", item));
            Row::Entry(Entry {
                picture: Some(face(soldier)),
                title: Vec::from_iter([self.name_and_class(campaign, soldier)].into_iter().chain(perks)).join("  ·  "),
                lines: vec![(Vec::from_iter([state].into_iter().chain(kit).chain(due)).join("  ·  "), colour)],
                switch: Some(Switch {
                    value,
                    is_lit: soldier.goes,
                    dial: Dial::Campaign(CampaignDial::Goes(place)),
                    width: 150.0,
                }),
                intent: CampaignPage::Soldier(place).into(),
            })
        });
        let title = Message::new("squad-count").number("going", campaign.squad().count() as u32);
        let title = self.words.say(title.number("most", campaign.file().squad as u32));
        (title, rows.chain([self.kit_button(campaign)]).collect())
    }

    pub(super) fn kit_rows(&self, campaign: &Campaign) -> Vec<Row> {
        let stores = match self.items(campaign.stores()).join(", ") {
            items if items.is_empty() => Message::new("kit-empty"),
            items => Message::new("kit-stores").words("items", items),
        };
        let holders =
            campaign.roster().iter().enumerate().filter(|(_, it)| it.is_serving() && (it.goes || it.kit.is_some()));
        let rows =
            holders.map(|(place, soldier)| self.kit_choice(self.name_and_class(campaign, soldier), soldier, place));
        Row::text(self.words.say(stores), None).into_iter().chain(rows).collect()
    }

    pub(super) fn soldier(&self, campaign: &Campaign, place: usize) -> (String, Vec<Row>) {
        let Some(soldier) = campaign.roster().get(place) else { return Default::default() };
        let experience = match soldier.next_promotion(campaign.file()) {
            Some((needed, _)) => Message::new("soldier-experience").number("needed", needed),
            None => Message::new("soldier-experience-full"),
        };
        let lines = [self.state(soldier).0, self.words.say(experience.number("experience", soldier.experience))];
        let (record, heads) = (&soldier.record, ["battles", "wounds", "shots", "hits", "felled", "healing"]);
        let figures = [record.battles, record.wounds, record.shots, record.hits, record.felled, record.healing];
        let table = vec![heads.map(|id| self.words.name("record", id)).into(), figures.map(|it| it.to_string()).into()];
        let mut rows = vec![Row::Pictured(face(soldier), lines.join("\n")), Row::Table(table)];
        let promote = self.button("campaign-promote", Intent::from(CampaignPage::Promotion(place)));
        rows.extend(soldier.promotion(campaign.file()).map(|_| promote));
        let goes = self.words.say(if soldier.goes { "squad-goes" } else { "squad-stays" });
        rows.push(Row::Choice(self.words.say("campaign-squad"), goes, Dial::Campaign(CampaignDial::Goes(place))));
        rows.push(self.kit_choice(self.words.say("campaign-kit"), soldier, place));
        rows.push(self.button("soldier-rename", Intent::from(CampaignPage::Rename(place))));
        let tired = campaign.file().tired.iter().filter(|_| soldier.is_tired && soldier.is_fit());
        let explained = |perk: &Name| Intent::Open(Page::Topic(Topic::Condition("perk", perk.clone())));
        rows.extend(
            soldier.perks.iter().chain(tired).filter_map(|perk| self.perk_row(campaign, perk, explained(perk))),
        );
        (self.name_and_class(campaign, soldier), rows)
    }

    pub(super) fn promotion(&self, campaign: &Campaign, place: usize) -> (String, Vec<Row>) {
        let Some(soldier) = campaign.roster().get(place) else { return Default::default() };
        let perks = soldier.promotion(campaign.file()).into_iter().flatten().enumerate();
        let rows =
            perks.filter_map(|(pick, perk)| self.perk_row(campaign, perk, CampaignIntent::Promote(place, pick).into()));
        let text = Row::Pictured(face(soldier), self.words.say("promotion-pick"));
        (self.name_and_class(campaign, soldier), [text].into_iter().chain(rows).collect())
    }

    pub(super) fn rename_rows(&self, place: usize) -> Vec<Row> {
        let intent = Some(CampaignIntent::Rename(place).into());
        vec![
            Row::Paragraph(self.words.say("rename-type")),
            Row::Button(self.typed.shown(), self.words.say("soldier-rename"), intent),
        ]
    }

    pub(super) fn full_name(&self, campaign: &Campaign, soldier: &Soldier) -> String {
        self.words.say(with_rank(&soldier.full_name(campaign.file())))
    }

    fn name_and_class(&self, campaign: &Campaign, soldier: &Soldier) -> String {
        format!("{}  ·  {}", self.full_name(campaign, soldier), self.words.name("class", &soldier.class))
    }

    fn state(&self, soldier: &Soldier) -> (String, Color) {
        let (state, colour) = match soldier.wounded_for {
            0 if soldier.is_tired => ("soldier-tired".into(), theme::WARNING),
            0 => ("soldier-rested".into(), theme::GOOD),
            days => (Message::new("soldier-wounded").number("days", days), theme::ENEMY),
        };
        (self.words.say(state), colour)
    }

    fn kit_choice(&self, label: String, soldier: &Soldier, place: usize) -> Row {
        let kit = soldier.kit.as_ref().map_or_else(|| self.words.say("kit-own"), |item| self.words.name("item", item));
        Row::Choice(label, kit, Dial::Campaign(CampaignDial::Kit(place)))
    }

    fn perk_row(&self, campaign: &Campaign, id: &Name, intent: Intent) -> Option<Row> {
        let perk = campaign.definition().rules().perk(id).ok()?;
        let picture = Some(Picture::Plugin(id.clone(), perk.icon(), theme::BRASS)).filter(|_| !perk.icon().is_empty());
        let lines = vec![(self.words.say(perk.help()), theme::PAPER)];
        Some(Row::Entry(Entry { picture, title: self.words.say(perk.label()), lines, switch: None, intent }))
    }
}
