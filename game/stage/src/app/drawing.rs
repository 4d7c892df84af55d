//! Puts a frame together: the scene, the HUD, a page and a toast.

use super::App;
use crate::{
    controls::Controls,
    hud::{self, FrameCost, Hud},
    menu::{Form, Pages, Remark, Running},
    scene::Battlefield,
    ui::theme,
};
use bocage_rules::Message;

impl App {
    pub fn draw(&mut self, cost: FrameCost) {
        self.words.faces = self.campaigns.running.iter().flat_map(Running::faces).collect();
        let Self { painter, files, words, .. } = self;
        (painter.text_size, painter.colours) = (files.settings.text_size as f32 / 100.0, files.settings.colours);
        let controls = Controls { keys: &files.settings.keys, words, is_pad: self.devices.is_pad() };
        let toast = self.toast.as_ref().map(|(message, _)| message);
        if self.session.as_ref().is_some_and(|session| session.awaits_player().is_some()) {
            painter.fill(painter.screen(), theme::INK);
        } else {
            self.battlefield.iter().filter_map(Battlefield::picture).for_each(|picture| painter.scene(picture));
            if let (Some(session), Some(battlefield)) = (&self.session, &mut self.battlefield) {
                let (director, manual, settings, bar_focus) =
                    (&self.director, &self.manual, &files.settings, self.devices.bar_focus());
                let hud = Hud { session, director, battlefield, words, settings, controls, manual, toast, bar_focus };
                let marks = hud::marks(&hud);
                if self.menus.page().is_none() {
                    hud.draw(painter, cost);
                }
                battlefield.mark(marks);
            }
        }
        let remark = match toast {
            Some(toast) => Remark::Toast(words.say(toast.clone())),
            None if controls.is_pad => Remark::Prompts(words.say("prompts-menu")),
            None => Remark::None,
        };
        let mouse_moved = self.devices.take_mouse_moved();
        if let Some(form) = self.form() {
            self.menus.draw(&form, &mut self.painter, mouse_moved, remark);
        }
    }

    /// The window's title, which says when the game is waiting for the player.
    pub fn title(&self) -> String {
        let waiting = self.session.as_ref().filter(|session| session.awaits_orders());
        let state = self.form().map(|form| form.title).or(waiting
            .map(|session| self.words.say(Message::new("window-your-turn").number("round", session.view().round()))));
        let name = self.words.say("game-title");
        state.filter(|state| *state != name).map_or(name.clone(), |state| format!("{name}: {state}"))
    }

    pub(super) fn form(&self) -> Option<Form> {
        let pages = Pages {
            words: &self.words,
            settings: &self.files.settings,
            records: &self.files.records,
            controls: Controls { keys: &self.files.settings.keys, words: &self.words, is_pad: self.devices.is_pad() },
            manual: &self.manual,
            leaders: &self.leaders,
            is_best: self.ending == Some(true),
            review: self.review.as_ref(),
            two_players: &self.two_players,
            missions: &self.missions,
            saves: &self.saves,
            session: self.session.as_ref(),
            typed: &self.typed,
            skirmish: &self.skirmish,
            mods: &self.mods,
            campaigns: &self.campaigns,
        };
        self.menus.page().map(|page| pages.form(page))
    }
}
