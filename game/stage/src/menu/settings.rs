//! The pages of settings.

use super::{Pages, Row};
use crate::{
    intent::{Dial, Intent, Page},
    settings::{Binding, Setting},
};
use bocage_rules::Message;

impl Pages<'_> {
    pub(super) fn choice(&self, setting: Setting) -> Row {
        let (label, value) = self.settings.describe(setting);
        Row::Choice(self.words.say(label), self.words.say(value), Dial::Setting(setting))
    }

    pub(super) fn settings_rows(&self) -> Vec<Row> {
        use Setting::*;
        let language = Row::Choice(self.words.say("setting-language"), self.words.language_name(), Dial::Language);
        let choices = [MusicVolume, EffectsVolume, Speech, AnimationSpeed, EnemyTurn, EdgeScrolling, Hints];
        let pages = [("menu-picture", Page::Picture), ("menu-access", Page::Access), ("menu-keys", Page::Keys)];
        let pages = pages.map(|(label, page)| self.button(label, Intent::Open(page)));
        [language].into_iter().chain(choices.map(|setting| self.choice(setting))).chain(pages).collect()
    }

    pub(super) fn picture_rows(&self) -> Vec<Row> {
        [Setting::Window, Setting::Tier, Setting::Quality, Setting::RenderScale].map(|it| self.choice(it)).into()
    }

    pub(super) fn access_rows(&self) -> Vec<Row> {
        let choices = [Setting::TextSize, Setting::InterfaceScale, Setting::LessMotion, Setting::Colours];
        choices.map(|it| self.choice(it)).into_iter().chain([self.swatches()]).collect()
    }

    /// The colours that carry a meaning, to try a palette by.
    fn swatches(&self) -> Row {
        use crate::ui::{Picture, theme::*};
        let colours = [("friend", FRIEND), ("enemy", ENEMY), ("objective", BRASS), ("good", GOOD)];
        Row::Cards(
            colours.map(|(id, colour)| (Picture::Named("disc", colour), vec![self.words.name("colour", id)])).into(),
        )
    }

    pub(super) fn binding_name(&self, binding: Binding) -> String {
        match (binding, Binding::all().find(|(own, _)| *own == binding)) {
            (Binding::Action(place), _) => {
                self.words.say(Message::new("control-action").number("place", place as u32 + 1))
            }
            (_, found) => self.words.name("control", found.map_or("", |(_, id)| id)),
        }
    }

    pub(super) fn keys_rows(&self) -> Vec<Row> {
        let row = |(binding, _)| {
            let rebind = Intent::Open(Page::Rebinding(binding));
            Row::Button(self.binding_name(binding), self.controls.name(binding), Some(rebind))
        };
        Binding::all().map(row).chain([self.button("keys-reset", Intent::ResetKeys)]).collect()
    }
}
