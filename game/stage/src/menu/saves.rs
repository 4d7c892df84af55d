//! The pages that list saves.

use super::{Pages, Row};
use crate::intent::{Intent, Page};
use bocage_rules::{Message, Slot, SlotEntry, SlotKind, Summary};
use jiff::{Timestamp, tz::TimeZone};

impl Pages<'_> {
    pub(super) fn slot_name(&self, slot: &Slot) -> String {
        match slot.kind() {
            SlotKind::Named => slot.name().into(),
            SlotKind::Quick => self.words.say("slot-quick"),
            _ => self.words.say("slot-auto"),
        }
    }

    /// The newest save of a battle that has not since been finished. One that cannot be read is still offered, so
    /// that its previous copy can be.
    pub(super) fn continue_row(&self) -> Option<Row> {
        let is_finished = |at: usize, of: &Summary| {
            let mut newer = self.saves[..=at].iter().filter_map(|entry| entry.summary().ok());
            newer.any(|it| it.winner().is_some() && it.is_same_battle(of))
        };
        let (_, entry) =
            self.saves.iter().enumerate().find(|(at, it)| !it.summary().is_ok_and(|of| is_finished(*at, of)))?;
        let place = entry.summary().map(|summary| {
            let place = Message::new("saves-place").words("mission", self.words.title(summary.mission_title()));
            self.words.say(place.number("round", summary.round()))
        });
        Some(Row::Button(
            self.words.say("menu-continue"),
            place.unwrap_or_default(),
            Some(Intent::Load(entry.slot().clone())),
        ))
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
            Row::Paragraph(self.controls.say("saves-type".into())),
            Row::Button(self.typed.shown(), self.words.say("saves-new"), Some(Intent::SaveUnderTypedName)),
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
                    .message(
                        "difficulty",
                        summary.assisted().map_or("menu-two-players".into(), |_| {
                            Message::new(&format!("difficulty-{}", summary.difficulty()))
                        }),
                    )
                    .words("date", saved.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M"))
            },
        ))
    }
}
