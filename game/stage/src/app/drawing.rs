//! Puts a frame together: the scene, the HUD, a page and a toast.

use super::App;
use crate::{
    hud::{self, FrameCost, Hud},
    menu::{Form, Pages},
    scene::Battlefield,
    ui::{area, theme},
};
use bocage_rules::Message;

impl App {
    pub fn draw(&mut self, cost: FrameCost) {
        self.battlefield.iter().filter_map(Battlefield::picture).for_each(|picture| self.painter.scene(picture));
        if let (Some(session), Some(battlefield)) = (&self.session, &mut self.battlefield) {
            let (director, words, settings) = (&self.director, &self.words, &self.files.settings);
            let hud = Hud { session, director, battlefield, words, settings };
            let marks = hud::marks(&hud);
            if self.menus.page().is_none() {
                hud.draw(&mut self.painter, cost);
            }
            battlefield.mark(marks);
        }
        let mouse_moved = self.devices.take_mouse_moved();
        if let Some(form) = self.form() {
            self.menus.draw(&form, &mut self.painter, mouse_moved);
        }
        if let Some((message, _)) = &self.toast {
            let (text, screen) = (self.words.say(message.clone()), self.painter.size());
            let width = (self.painter.width_of(&text, theme::BODY) + 32.0).min(screen.x - 620.0);
            let place = area((screen.x - width) / 2.0, screen.y - 160.0, width, 34.0);
            self.painter.fill(place, theme::BRASS);
            self.painter.text(&text, theme::BODY.centred().colour(theme::INK), place.deflate(8.0, 0.0));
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
            side: self.usual_seats.on_screen(),
            missions: &self.missions,
            saves: &self.saves,
            session: self.session.as_ref(),
            save_name: &self.save_name,
            skirmish: &self.skirmish,
            mods: &self.mods,
        };
        self.menus.page().map(|page| pages.form(page))
    }
}
