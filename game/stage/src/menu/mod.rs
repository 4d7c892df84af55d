//! The menus: a stack of pages, of which the top one is shown.

mod campaign;
mod chart;
mod debrief;
mod entry;
mod form;
mod manual;
mod missions;
mod mods;
mod pages;
mod review;
mod row;
mod saves;
mod set_up;
mod settings;
mod sketch;
mod text_box;

pub use campaign::{Campaigns, Running};
pub use form::{Form, Remark};
pub use mods::ModList;
pub use pages::Pages;
pub use review::Review;
pub use row::Row;
pub use set_up::{Leaders, SetUp};
pub use text_box::TextBox;

use crate::{intent::Page, ui::Painter};
use chart::Chart;
use entry::{Entry, Switch};
use form::Focus;
use sketch::Sketch;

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
        self.stack.pop_if(|(page, _)| !matches!(page, Page::Main | Page::HandOver(_)));
    }

    pub fn close(&mut self) {
        self.stack.clear();
    }

    pub fn move_focus(&mut self, form: &Form, by: i32) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| form.move_focus(focus, by));
    }

    pub fn scroll(&mut self, form: &Form, by: i32) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| form.scroll(focus, by));
    }

    /// Gives the keyboard to the first row.
    pub fn focus_top(&mut self) {
        self.stack.last_mut().into_iter().for_each(|(_, focus)| *focus = Focus::default());
    }

    pub fn focused<'a>(&mut self, form: &'a Form) -> Option<&'a Row> {
        self.move_focus(form, 0);
        form.rows.get(self.stack.last()?.1.row)
    }

    pub fn draw(&mut self, form: &Form, painter: &mut Painter, mouse_moved: bool, remark: Remark) {
        if let Some((_, focus)) = self.stack.last_mut() {
            form.draw(painter, focus, mouse_moved, remark);
        }
    }
}
