//! The pages of the field manual. Every number on them is read from the rules.

use super::{
    sheet::Sheet,
    topic::{Chapter, GUIDES, MARKS, Topic},
};
use bocage_content::words::{Words, cost_of, percent};
use bocage_rules::{ConditionInfo, Cover, ItemKind, Message, Name, Rulebook};
use std::sync::Arc;

/// The distances at which a weapon's odds are listed.
const DISTANCES: [u32; 4] = [1, 4, 8, 12];

#[derive(Default)]
pub struct Article {
    /// Each may name a key by its control.
    pub text: Vec<Message>,
    /// Headings, each with its value.
    pub facts: Vec<(String, String)>,
    pub see_also: Vec<Topic>,
}

pub struct Manual {
    rules: Arc<Rulebook>,
    sheets: Vec<Sheet>,
}

impl Manual {
    pub fn of(rules: &Arc<Rulebook>) -> Self {
        Self { rules: rules.clone(), sheets: Sheet::all(rules) }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn topics(&self, chapter: Chapter, words: &Words) -> Vec<Topic> {
        let rules = &self.rules;
        let applies = |id: &&str| match *id {
            "ambush" | "noticed" | "heard" => rules.notice_range() > 0,
            "night" | "lit" | "dark" => rules.night_sight() > 0,
            _ => true,
        };
        let mut topics: Vec<_> = match chapter {
            Chapter::Guides => return GUIDES.into_iter().filter(applies).map(Topic::Guide).collect(),
            Chapter::Marks => return MARKS.into_iter().filter(applies).map(Topic::Mark).collect(),
            Chapter::Actions => rules.actions().iter().map(Topic::from).collect(),
            Chapter::Conditions => rules.conditions().filter(|it| !it.is_helper()).map(Topic::from).collect(),
            Chapter::Classes => rules.class_ids().map(|id| Topic::Class(id.into())).collect(),
            Chapter::Items => {
                let weapons = rules.item_ids().filter(|id| rules.item(id).is_ok_and(|it| it.capacity().is_some()));
                weapons.map(|id| Topic::Item(id.into())).collect()
            }
        };
        topics.sort_by_cached_key(|topic| words.say(topic.title()));
        topics
    }

    pub fn condition(&self, kind: &str, id: &str) -> Option<&ConditionInfo> {
        self.rules.conditions().find(|it| it.kind() == kind && it.id() == id)
    }

    pub fn article(&self, topic: &Topic, words: &Words) -> Article {
        let help = self.with_numbers(Message::new(&format!("{}-help", topic.message_id())));
        let mut article = match topic {
            Topic::Action(id) => return self.action(id, words).unwrap_or_default(),
            Topic::Condition(kind, id) => {
                let text = self.condition(kind, id).map(ConditionInfo::help).into_iter().collect();
                return Article { text, ..Default::default() };
            }
            Topic::Class(id) => self.class(id, words).unwrap_or_default(),
            Topic::Item(id) => self.rules.item(id).map(|kind| self.weapon(id, kind, words)).unwrap_or_default(),
            Topic::Guide(id) | Topic::Mark(id) => {
                return Article { text: vec![help], facts: Vec::new(), see_also: related(id) };
            }
        };
        let advice = Message::new(&format!("{}-advice", topic.message_id()));
        article.text.extend([help, advice].into_iter().filter(|text| words.find(text).is_some()));
        article
    }

    /// Lets a guide or a mark quote the rules.
    pub fn with_numbers(&self, message: Message) -> Message {
        let points = |share: f64| (share.abs() * 100.0).round();
        let [half, full] = [Cover::Half, Cover::Full].map(|cover| points(self.rules.cover_worth(cover)));
        let message = message.number("half", half).number("full", full);
        let message = message.number("notice", self.rules.notice_range()).number("behind", self.rules.notice_behind());
        let message = message.number("night-sight", self.rules.night_sight());
        message.number("ap", self.rules.action_points()).number("sight", self.rules.sight_range())
    }

    fn action(&self, id: &Name, words: &Words) -> Option<Article> {
        let action = self.rules.action(id).ok()?;
        let holders = Vec::from_iter(self.sheets.iter().filter(|sheet| sheet.actions.contains(id)));
        let is_common = 2 * holders.len() > self.sheets.len();
        let holders = holders.into_iter().filter(|_| !is_common).map(|sheet| Topic::Class(sheet.class.clone()));
        let same_name = self.rules.conditions().filter(|it| *id == *it.id() && !it.is_helper()).map(Topic::from);
        let mut see_also: Vec<_> = same_name.chain(holders).collect();
        see_also.sort_by_cached_key(|topic| words.say(topic.title()));
        Some(Article { text: vec![action.help(), cost_of(action.cost())], facts: Vec::new(), see_also })
    }

    fn class(&self, id: &Name, words: &Words) -> Option<Article> {
        let (sheet, class) = (self.sheets.iter().find(|sheet| sheet.class == *id)?, self.rules.class(id).ok()?);
        let stats = sheet.stats.iter().map(|(label, value)| (words.say(*label), value.to_string()));
        let stocks = sheet.stocks.iter().map(|(stock, amount)| (words.stock(stock), amount.to_string()));
        let is_weapon = |item: &&Name| self.rules.item(item).is_ok_and(|kind| kind.capacity().is_some());
        let is_special = |action: &&Name| {
            2 * self.sheets.iter().filter(|it| it.actions.contains(*action)).count() <= self.sheets.len()
        };
        let weapons = class.items().iter().filter(is_weapon).cloned().map(Topic::Item);
        let actions = sheet.actions.iter().filter(is_special).cloned().map(Topic::Action);
        let perks = sheet.perks.iter().map(|id| Topic::Condition("perk", id.clone()));
        let see_also = weapons.chain(actions).chain(perks).collect();
        Some(Article { text: Vec::new(), facts: stats.chain(stocks).collect(), see_also })
    }

    fn weapon(&self, id: &Name, kind: &ItemKind, words: &Words) -> Article {
        let numbers = [("manual-damage", Some(kind.damage()).filter(|it| *it > 0)), ("manual-ammo", kind.capacity())];
        let numbers = numbers.into_iter().chain([("manual-range", kind.range())]);
        let numbers = numbers.filter_map(|(label, value)| Some((words.say(label), value?.to_string())));
        let within = DISTANCES.into_iter().filter(|tiles| kind.range().is_some_and(|range| *tiles <= range));
        let odds = within.filter_map(|tiles| {
            Some((words.say(Message::new("manual-odds").number("tiles", tiles)), percent(kind.odds(tiles)?)))
        });
        let carries = |sheet: &&Sheet| self.rules.class(&sheet.class).is_ok_and(|class| class.items().contains(id));
        let see_also = self.sheets.iter().filter(carries).map(|sheet| Topic::Class(sheet.class.clone())).collect();
        Article { text: Vec::new(), facts: numbers.chain(odds).collect(), see_also }
    }
}

/// A guide leads to its marks, and a mark to its guide.
fn related(id: &str) -> Vec<Topic> {
    const GROUPS: [(&str, &[&str]); 9] = [
        ("turns", &["ap", "health", "downed"]),
        ("moving", &["range", "waypoint", "warning", "item"]),
        ("cover", &["cover-half", "cover-full", "flanked"]),
        ("shooting", &["odds", "reach"]),
        ("sight", &["alert", "calm", "last-seen", "seen", "fog"]),
        ("ambush", &["noticed"]),
        ("night", &["lit", "dark", "heard"]),
        ("orders", &["danger"]),
        ("winning", &["objective", "exit", "captured"]),
    ];
    let links = GROUPS.into_iter().flat_map(|(guide, marks)| {
        let to_marks = marks.iter().filter(move |_| guide == id).map(|mark| Topic::Mark(mark));
        to_marks.chain(marks.contains(&id).then_some(Topic::Guide(guide)))
    });
    links.collect()
}
