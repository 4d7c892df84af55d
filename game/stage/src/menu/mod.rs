//! The menus: a stack of pages, of which the top one is shown.

mod form;
mod pages;
mod saves;
mod sketch;
mod skirmish;

pub use form::{Form, Row};
pub use pages::Facts;
pub use skirmish::{Ingredient, Recipe};

use crate::{intent::Intent, settings::Binding, ui::Painter};
use bocage_rules::{Message, Slot};
use form::Focus;
use sketch::Sketch;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    Missions,
    Briefing(String),
    Skirmish,
    Load,
    Save,
    /// What can be done with one save.
    Saved(Slot),
    Settings,
    Keys,
    /// Waits for the key to bind.
    Rebinding(Binding),
    Credits,
    Pause,
    Debrief,
    /// A title, what the player is told, and the answers besides going back.
    Question(&'static str, Message, Vec<(&'static str, Intent)>),
}

impl Page {
    pub fn notice(message: Message) -> Self {
        Self::Question("title-notice", message, Vec::new())
    }
}

#[derive(Default)]
pub struct Menus {
    stack: Vec<(Page, Focus)>,
}

impl Menus {
    pub fn page(&self) -> Option<&Page> {
        self.stack.last().map(|(page, _)| page)
    }

    pub fn open(&mut self, page: Page) {
        self.stack.push((page, Focus::default()));
    }

    /// Goes back a page, unless there is nothing behind this one.
    pub fn back(&mut self) {
        self.stack.pop_if(|(page, _)| !matches!(page, Page::Main | Page::Debrief));
    }

    pub fn close(&mut self) {
        self.stack.clear();
    }

    pub fn move_focus(&mut self, form: &Form, by: i32) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| form.move_focus(focus, by));
    }

    /// Gives the keyboard to the first row.
    pub fn focus_top(&mut self) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| *focus = Focus::default());
    }

    pub fn focused<'a>(&mut self, form: &'a Form) -> Option<&'a Row> {
        self.move_focus(form, 0);
        form.rows.get(self.stack.last()?.1.row)
    }

    pub fn draw(&mut self, form: &Form, painter: &mut Painter, mouse_moved: bool) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| form.draw(painter, focus, mouse_moved));
    }
}
