//! How far the mission's messages have been read. A long one is read a page at a time.

use super::Timeline;
use bocage_content::words::first_page;
use bocage_rules::{Unit, View};

const PAGE_LETTERS: usize = 600;
const PAGE_LINES: usize = 8;

pub struct MessagePage<'a> {
    /// A message's id, or else the words themselves.
    pub text: &'a str,
    pub speaker: Option<&'a Unit>,
    /// Whether the message goes on after it.
    pub has_more: bool,
}

#[derive(Default)]
pub struct Messages {
    read: usize,
    /// How many bytes of the next one have been read.
    place: usize,
}

impl Messages {
    /// What was said before a timeline's place has been read, unless that is the very start of a new battle.
    pub fn unread_from(timeline: &Timeline, is_practice: bool) -> Self {
        Self {
            read: if timeline.commands() == 0 && !is_practice { 0 } else { timeline.view().messages().count() },
            place: 0,
        }
    }

    pub fn unread<'a>(&self, view: &'a View) -> Option<MessagePage<'a>> {
        let (text, rest) = self.split(view)?;
        Some(MessagePage { text, speaker: view.speaker(self.read), has_more: !rest.is_empty() })
    }

    /// Goes on to the next page, or the next message.
    pub fn turn_page(&mut self, view: &View) {
        match self.split(view).zip(view.messages().nth(self.read)) {
            Some(((_, ""), _)) => (self.read, self.place) = (self.read + 1, 0),
            Some(((_, rest), whole)) => self.place = whole.len() - rest.len(),
            None => {}
        }
    }

    fn split<'a>(&self, view: &'a View) -> Option<(&'a str, &'a str)> {
        Some(first_page(view.messages().nth(self.read)?.get(self.place..)?, PAGE_LETTERS, PAGE_LINES))
    }
}
