//! Controls that each show and set one key of a brain file.

use super::Open;
use crate::brains::{
    bench::{Bench, Outcome},
    form::{Cell, Row, Tone, field, label},
};
use bocage_utility::edit::{Draft, Place, Value};

/// A control's name, its path of keys, and its tooltip.
#[derive(Clone, Copy)]
pub struct Key<'k>(pub &'k str, pub &'k [&'k str], pub &'static str);

/// The rows for one part of a brain.
pub struct Fields<'a> {
    pub draft: &'a Draft,
    pub place: Place,
    pub rows: Vec<Row>,
}

impl<'a> Fields<'a> {
    pub fn new(open: Open<'a>, place: Place) -> Self {
        Self { draft: open.draft, place, rows: Vec::new() }
    }

    pub fn name(&mut self) {
        let place = self.place;
        let rename = move |bench: &mut Bench, name: &str| bench.edit(|draft| draft.rename(place, name));
        self.rows.push(field(
            "Name",
            "What refers to it follows a new name.",
            Cell::text(self.draft.name(place), rename),
        ));
    }

    pub fn text(&mut self, Key(name, path, help): Key) {
        let (set, value) = (self.setter(path), self.draft.text(self.place, path).unwrap_or_default());
        self.rows.push(field(name, help, Cell::text(value, move |bench, typed| set(bench, Some(typed.into())))));
    }

    /// An emptied box brings the default back.
    pub fn number(&mut self, Key(name, path, help): Key, default: f64) {
        let (set, value) = (self.setter(path), self.draft.number(self.place, path).unwrap_or(default));
        self.rows.push(field(name, help, Cell::number(value, move |bench, typed| set(bench, typed.map(Value::from)))));
    }

    pub fn flag(&mut self, Key(name, path, help): Key, default: bool) {
        let (set, value) = (self.setter(path), self.draft.flag(self.place, path).unwrap_or(default));
        self.rows.push(vec![Cell::check(name, value, move |bench, on| set(bench, Some(on.into()))).help(help)]);
    }

    pub fn choice<'i>(&mut self, Key(name, path, help): Key, default: &str, items: impl IntoIterator<Item = &'i str>) {
        let (set, value) = (self.setter(path), self.draft.text(self.place, path).unwrap_or(default));
        self.rows.push(field(name, help, Cell::choice(value, items, move |bench, item| set(bench, Some(item.into())))));
    }

    /// A tick box for each known name, and for each listed one that is not known.
    pub fn ticks<'i>(&mut self, heading: &str, key: &'static str, known: impl IntoIterator<Item = &'i str>) {
        let (place, listed) = (self.place, self.draft.names(self.place, &[key]));
        let is_written = |written: &str, name: &str| written.trim().eq_ignore_ascii_case(name);
        let mut names: Vec<&str> = known.into_iter().collect();
        let strangers: Vec<_> = listed.iter().filter(|it| !names.iter().any(|name| is_written(it, name))).collect();
        names.extend(strangers);
        let boxes = names.iter().map(|name| {
            let written = listed.iter().find(|it| *it == name || is_written(it, name));
            let item = written.unwrap_or(name).to_string();
            Cell::check(name, written.is_some(), move |bench, on| {
                bench.edit(|draft| draft.include(place, key, &item, on))
            })
        });
        let boxes: Vec<_> = boxes.collect();
        self.rows.push(vec![label(heading, Tone::Heading), label("With none ticked, all count.", Tone::Faint)]);
        let padded = |row: &[_]| row.iter().cloned().chain(std::iter::repeat(label("", Tone::Plain))).take(4).collect();
        self.rows.extend(boxes.chunks(4).map(padded));
    }

    fn setter(&self, path: &[&str]) -> impl Fn(&mut Bench, Option<Value>) -> Outcome + use<> {
        let (place, path) = (self.place, path.iter().map(|key| key.to_string()).collect::<Vec<_>>());
        move |bench, value| {
            let path: Vec<_> = path.iter().map(String::as_str).collect();
            bench.edit(|draft| match value {
                Some(value) => draft.set(place, &path, value),
                None => {
                    draft.unset(place, &path);
                    Ok(())
                }
            })
        }
    }
}
