//! Saving and loading. Whatever fails is shown, and the battle in progress goes on.

use super::App;
use crate::intent::{Intent, Page};
use bocage_campaign::{CampaignError, Kept};
use bocage_rules::{Game, Message, Slot};
use bocage_session::Mode;

impl App {
    /// The window was asked to close. If the battle cannot be saved, the player is asked first.
    pub fn close(&mut self) {
        let asked = matches!(self.menus.page(), Some(Page::Question("title-not-saved", ..)));
        match self.write(None) {
            Err(error) if !asked => {
                self.open(Page::Question("title-not-saved", error.message(), vec![("menu-quit", Intent::Quit)]));
            }
            _ => self.leaving = true,
        }
    }

    /// The system is ending the game, and nothing can be asked. A player who chose to leave has been asked already.
    pub fn save_before_exit(&mut self) -> Result<(), CampaignError> {
        if self.leaving { Ok(()) } else { self.write(None) }
    }

    /// Says whether the player's progress is now safe.
    pub fn autosave(&mut self) -> bool {
        self.write(None).map_err(|error| self.failed(&error)).is_ok()
    }

    pub(super) fn save(&mut self, slot: &Slot) {
        match self.write(Some(slot)) {
            Ok(()) => {
                self.menus.close();
                self.toast("saves-done");
            }
            Err(error) => self.failed(&error),
        }
    }

    /// A save that the player has not named, as one with a gamepad cannot, is called after its mission and round.
    pub(super) fn save_unnamed(&mut self) {
        let Some(battle) = self.session.as_ref().map(|session| session.game().battle()) else { return };
        let name =
            Message::new("saves-place").words("mission", self.words.title(&battle.field().layout().mission.title));
        match Slot::named(&self.words.say(name.number("round", battle.round()))) {
            slot if self.files.slots.contains(&slot) => self.open(Page::overwrite(&slot)),
            slot => self.save(&slot),
        }
    }

    pub(super) fn delete(&mut self, slot: &Slot) {
        // Past the question and the save's own page, to the list.
        self.menus.back();
        self.menus.back();
        self.files.slots.delete(slot).unwrap_or_else(|error| self.notice(error.message()));
        self.list_saves();
    }

    pub(super) fn list_saves(&mut self) {
        self.saves = self.files.slots.list().map_err(|error| self.toast(error.message())).unwrap_or_default();
    }

    /// The game that an intent to load or watch names. If it is unreadable, the previous copy is offered.
    pub(super) fn read(&mut self, intent: &Intent) -> Option<(Game, Mode)> {
        let (slot, game, mode) = match intent {
            Intent::Load(slot) | Intent::Watch(slot)
                if !self.files.slots.contains(slot) && !self.files.slots.has_previous(slot) =>
            {
                self.notice("saves-none".into());
                return None;
            }
            Intent::Load(slot) => (Some(slot), self.files.slots.load(slot, &self.rules), Mode::Play),
            Intent::Watch(slot) => (Some(slot), self.files.slots.load(slot, &self.rules), Mode::Replay),
            Intent::LoadPrevious(slot) => (None, self.files.slots.load_previous(slot, &self.rules), Mode::Play),
            _ => return None,
        };
        let game = game.map_err(|error| {
            let previous = slot.filter(|slot| self.files.slots.has_previous(slot));
            let answers = previous.map(|slot| ("menu-load-previous", Intent::LoadPrevious(slot.clone())));
            self.menus.open(Page::Question("title-not-loaded", error.message(), answers.into_iter().collect()));
        });
        game.ok().inspect(|_| self.campaigns.running = None).map(|game| (game, mode))
    }

    /// Writes a slot or, with none, an autosave if the player has done anything since the last save.
    fn write(&mut self, slot: Option<&Slot>) -> Result<(), CampaignError> {
        if self.is_on_campaign_field() {
            return self.store_campaign(Kept::Latest);
        }
        let Some(session) = self.session.as_mut().filter(|session| session.is_unsaved() || slot.is_some()) else {
            return Ok(());
        };
        slot.map_or_else(
            || self.files.slots.autosave(session.game()),
            |slot| self.files.slots.save(slot, session.game()),
        )?;
        session.mark_saved();
        Ok(())
    }

    fn failed(&mut self, error: &CampaignError) {
        self.open(Page::Question("title-not-saved", error.message(), Vec::new()));
    }
}
