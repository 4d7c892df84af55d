//! The pages that list saves.

use super::{Pages, Row};
use crate::intent::{Intent, Page};
use bocage_rules::{Message, Slot, SlotEntry, SlotKind};
use jiff::{Timestamp, tz::TimeZone};

impl Pages<'_> {
    pub(super) fn slot_name(&self, slot: &Slot) -> String {
        match slot.kind() {
            SlotKind::Named => slot.name().into(),
            SlotKind::Quick => self.words.say("slot-quick"),
            _ => self.words.say("slot-auto"),
        }
    }

    pub(super) fn load_rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> =
            self.saves.iter().map(|entry| self.entry(entry, Intent::Open(Page::Saved(entry.slot().clone())))).collect();
        rows.extend(rows.is_empty().then(|| Row::Paragraph(self.words.say("saves-none"))));
        rows
    }

    pub(super) fn save_rows(&self) -> Vec<Row> {
        let named = self.saves.iter().filter(|entry| entry.slot().kind() == SlotKind::Named);
        let new = [
            Row::Paragraph(self.words.say("saves-type")),
            Row::Button(self.save_name.shown(), self.words.say("saves-new"), Some(Intent::SaveUnderTypedName)),
        ];
        new.into_iter()
            .chain(named.map(|entry| self.entry(entry, Intent::Open(Page::overwrite(entry.slot())))))
            .collect()
    }

    pub(super) fn slot_rows(&self, slot: &Slot) -> Vec<Row> {
        let entry = self.saves.iter().find(|entry| entry.slot() == slot);
        let question = Message::new("question-delete").words("name", self.slot_name(slot));
        let delete = Page::Question("menu-delete", question, vec![("menu-delete", Intent::Delete(slot.clone()))]);
        vec![
            Row::Paragraph(entry.map(|entry| self.summary(entry)).unwrap_or_default()),
            self.button("menu-load", Intent::Load(slot.clone()).if_saved()),
            self.button("menu-watch", Intent::Watch(slot.clone()).if_saved()),
            self.button("menu-delete", Intent::Open(delete)),
        ]
    }

    fn entry(&self, entry: &SlotEntry, intent: Intent) -> Row {
        Row::Button(self.slot_name(entry.slot()), self.summary(entry), Some(intent))
    }

    fn summary(&self, entry: &SlotEntry) -> String {
        let saved = Timestamp::from_second(entry.saved_at().try_into().unwrap_or(0)).unwrap_or_default();
        self.words.say(entry.summary().map_or_else(
            |error| error.message(),
            |summary| {
                Message::new(if summary.winner().is_some() { "saves-finished" } else { "saves-summary" })
                    .words("mission", self.words.title(summary.mission_title()))
                    .number("round", summary.round())
                    .message("difficulty", Message::new(&format!("difficulty-{}", summary.difficulty())))
                    .words("date", saved.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M"))
            },
        ))
    }
}
