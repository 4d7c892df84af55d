//! What the player asks of the menus.

use super::App;
use crate::{
    intent::{Dial, Intent},
    menu::{Ingredient, Page},
    play::Mode,
    settings::{Binding, Keys, Setting},
    words::Words,
};
use bocage_rules::{Battle, Game, Layout, Message, Slot};
use fyrox::{keyboard::KeyCode, scene::SceneContainer};
use std::time::{SystemTime, UNIX_EPOCH};

/// A seed for a battle that nobody asked to repeat.
pub fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_nanos() as u64)
}

impl App {
    pub(super) fn intend(&mut self, scenes: &mut SceneContainer, intent: Intent) {
        self.battlefield.iter_mut().for_each(|battlefield| battlefield.sound(scenes, "click", None));
        if let Err(cause) = self.carry_out(scenes, intent) {
            self.notice(Message::new("notice-level").words("cause", cause));
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        if matches!(page, Page::Main | Page::Load | Page::Save) {
            self.list_saves();
        }
        self.menus.open(page);
    }

    pub(super) fn rebind(&mut self, binding: Binding, key: KeyCode, repeat: bool) {
        if !repeat && self.settings.keys.bind(binding, key) {
            self.menus.back();
            self.store_settings();
        }
    }

    fn carry_out(&mut self, scenes: &mut SceneContainer, intent: Intent) -> Result<(), String> {
        match intent {
            Intent::Battle(order) => self.order(scenes, order),
            Intent::Open(page) => self.open(page),
            Intent::Back => self.menus.back(),
            Intent::IfSaved(next) if self.session.as_ref().is_some_and(|session| session.unsaved) => {
                let answers = vec![("menu-save-first", Intent::SaveThen(next.clone())), ("menu-discard", *next)];
                self.open(Page::Question("title-unsaved", "question-unsaved".into(), answers));
            }
            Intent::IfSaved(next) => self.carry_out(scenes, *next)?,
            Intent::SaveThen(next) => self.save_then(scenes, *next)?,
            Intent::Start(id) => {
                let layout = self.missions.iter().find(|layout| layout.mission.id == id).cloned();
                layout.map_or(Ok(()), |layout| self.start(scenes, layout))?;
            }
            Intent::StartSkirmish => {
                self.start(scenes, self.skirmish.layout().clone())?;
                self.skirmish.adjust(Ingredient::Seed, 1);
            }
            Intent::Restart => {
                if let Some(mut battle) = self.session.as_ref().map(|session| session.game().start().clone()) {
                    battle.reseed(fresh_seed());
                    self.begin(scenes, Game::new(battle), Mode::Player)?;
                }
            }
            Intent::WatchThisBattle => {
                let game = self.session.as_ref().map(|session| session.game().clone());
                game.map_or(Ok(()), |game| self.begin(scenes, game, Mode::Replay))?;
            }
            Intent::Save(slot) => self.save(&slot),
            Intent::SaveUnderTypedName => match Slot::named(self.typed_name.trim()) {
                slot if slot.name().is_empty() => self.toast("saves-unnamed"),
                slot if self.slots.contains(&slot) => self.open(Page::overwrite(&slot)),
                slot => self.save(&slot),
            },
            Intent::Load(_) | Intent::LoadPrevious(_) | Intent::Watch(_) => {
                self.read(&intent).map_or(Ok(()), |(game, mode)| self.begin(scenes, game, mode))?;
            }
            Intent::Delete(slot) => self.delete(&slot),
            Intent::Adjust(Dial::Skirmish(ingredient), by) => self.skirmish.adjust(ingredient, by),
            Intent::Adjust(Dial::Setting(setting), by) => {
                self.settings.adjust(setting, by);
                self.store_settings();
                match setting {
                    Setting::Language => self.words = Words::new(self.settings.language, &self.rules),
                    Setting::Quality => self.restage(scenes)?,
                    _ => {}
                }
            }
            Intent::ResetKeys => {
                self.settings.keys = Keys::default();
                self.store_settings();
            }
            Intent::ToMainMenu => self.show_main_menu(scenes)?,
            Intent::Quit => self.leaving = true,
        }
        Ok(())
    }

    /// A save that is about to be loaded is read first, since the autosave may take its slot.
    fn save_then(&mut self, scenes: &mut SceneContainer, next: Intent) -> Result<(), String> {
        if !matches!(next, Intent::Load(_) | Intent::Watch(_)) {
            return if self.autosave() { self.carry_out(scenes, next) } else { Ok(()) };
        }
        self.read(&next).filter(|_| self.autosave()).map_or(Ok(()), |(game, mode)| self.begin(scenes, game, mode))
    }

    fn start(&mut self, scenes: &mut SceneContainer, layout: Layout) -> Result<(), String> {
        bocage_ai::check_brains(&layout).map_err(|error| error.to_string())?;
        let battle = Battle::new(self.rules.clone(), layout, self.settings.difficulty, fresh_seed());
        self.begin(scenes, Game::new(battle.map_err(|error| error.to_string())?), Mode::Player)
    }

    fn store_settings(&mut self) {
        if let Err(cause) = self.settings_file.store(&self.settings) {
            self.toast(Message::new("notice-settings-not-kept").words("cause", cause));
        }
    }
}
