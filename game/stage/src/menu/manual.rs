//! The pages of the field manual.

use super::{Pages, Row};
use crate::{
    intent::{Intent, Page},
    ui::{Picture, theme},
};
use bocage_session::{Chapter, Topic};

impl Pages<'_> {
    pub(super) fn contents_rows(&self) -> Vec<Row> {
        let row = |chapter: Chapter| {
            let count = self.manual.topics(chapter, self.words).len().to_string();
            Row::Button(self.words.say(chapter.title()), count, Some(Intent::Open(Page::Chapter(chapter))))
        };
        Chapter::ALL.map(row).into()
    }

    pub(super) fn chapter_rows(&self, chapter: Chapter) -> Vec<Row> {
        self.manual.topics(chapter, self.words).into_iter().map(|topic| self.link(topic)).collect()
    }

    pub(super) fn topic_rows(&self, topic: &Topic) -> Vec<Row> {
        let article = self.manual.article(topic, self.words);
        let text = Vec::from_iter(article.text.into_iter().map(|text| self.controls.say(text))).join("\n\n");
        let (heads, values) = article.facts.into_iter().unzip();
        let facts = Some(vec![heads, values]).filter(|lines: &Vec<Vec<_>>| !lines[0].is_empty()).map(Row::Table);
        let links = article.see_also.into_iter().map(|topic| self.link(topic));
        let contents = self.button("manual-contents", Intent::Open(Page::Manual));
        [Row::Pictured(self.picture(topic), text)].into_iter().chain(facts).chain(links).chain([contents]).collect()
    }

    fn link(&self, topic: Topic) -> Row {
        let help = self.manual.article(&topic, self.words).text.into_iter().next().map(|text| self.controls.say(text));
        let (picture, title) = (self.picture(&topic), self.words.say(topic.title()));
        Row::Link(picture, title, help.unwrap_or_default(), Intent::Open(Page::Topic(topic)))
    }

    fn picture(&self, topic: &Topic) -> Picture {
        let found = match topic {
            Topic::Guide(_) => None,
            Topic::Mark(id) => Some(mark(id)),
            Topic::Class(id) => Some(Picture::Class(id.clone())),
            Topic::Item(id) => Some(Picture::Item(id.clone())),
            Topic::Action(id) => {
                self.manual.rules().action(id).ok().map(|it| Picture::Plugin(id.clone(), it.icon(), theme::PAPER))
            }
            Topic::Condition(kind, id) => self.manual.condition(kind, id).map(|it| match it.icon() {
                [] => Picture::Named("star", theme::of(it)),
                png => Picture::Plugin(id.clone(), png, theme::of(it)),
            }),
        };
        found.unwrap_or(Picture::Named("book", theme::BRASS))
    }
}

/// A mark as the field shows it.
fn mark(id: &'static str) -> Picture {
    let (icon, colour) = match id {
        "ap" | "objective" | "flanked" | "lit" => (id, theme::BRASS),
        "noticed" => (id, theme::NOTICED),
        "health" | "dark" => (id, theme::FRIEND),
        "range" => ("zone", theme::FRIEND),
        "reach" => ("zone", theme::ENEMY),
        "exit" => ("zone", theme::GOOD),
        "fog" => ("disc", theme::GREYED),
        "odds" => ("target", theme::PAPER),
        "calm" => ("speech", theme::PAPER),
        "seen" => ("eye", theme::WARNING),
        "item" => ("ammo", theme::GOOD),
        "alert" | "danger" | "downed" => (id, theme::ENEMY),
        "last-seen" | "heard" | "warning" => (id, theme::WARNING),
        _ => (id, theme::PAPER),
    };
    Picture::Named(icon, colour)
}
