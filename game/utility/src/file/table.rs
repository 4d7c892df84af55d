//! Typed access to parsed TOML that remembers lines and which keys were asked for.

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use crate::{Error, ErrorKind, error::within, names};

/// The offset of every line break in the text.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&line_break| line_break < offset) + 1
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    key: &'static str,
    node: &'a Spanned<DeValue<'a>>,
    lines: &'a Lines,
}

impl<'a> Value<'a> {
    pub fn new(key: &'static str, node: &'a Spanned<DeValue<'a>>, lines: &'a Lines) -> Self {
        Self { key, node, lines }
    }

    pub fn line(self) -> usize {
        self.lines.at(self.node.span().start)
    }

    pub fn locate(self, error: impl Into<Error>) -> Error {
        error.into().or_at(self.line())
    }

    pub fn must_be(self, expected: &str) -> Error {
        self.locate(ErrorKind::Invalid(format!("`{}` must be {expected}", self.key)))
    }

    pub fn is_text(self) -> bool {
        self.node.get_ref().is_str()
    }

    pub fn text(self) -> Result<&'a str, Error> {
        self.node.get_ref().as_str().map(str::trim).ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn name(self) -> Result<&'a str, Error> {
        let name = self.text()?;
        if names::same(name, "") || name.chars().count() > 200 {
            return Err(self.must_be("a name of 1 to 200 characters"));
        }
        Ok(name)
    }

    pub fn one_of<T: Copy>(self, what: &'static str, known: &[(&str, T)]) -> Result<T, Error> {
        names::look_up(what, self.text()?, known).map_err(|error| self.locate(error))
    }

    fn read<T: Deserialize<'a>>(self, expected: &str) -> Result<T, Error> {
        T::deserialize(ValueDeserializer::from(self.node.clone())).map_err(|_| self.must_be(expected))
    }

    pub fn number(self) -> Result<f64, Error> {
        self.read("a number")
    }

    pub fn whole(self, min: i64, max: i64) -> Result<i64, Error> {
        let number = self.read("a whole number")?;
        if !(min..=max).contains(&number) {
            return Err(self.must_be(&format!("from {min} to {max}, not {number}")));
        }
        Ok(number)
    }

    pub fn pair(self) -> Result<[f64; 2], Error> {
        match self.list().as_deref() {
            Ok([first, second]) => Ok([first.number()?, second.number()?]),
            _ => Err(self.must_be("written with two numbers in brackets, such as [0, 1]")),
        }
    }

    pub fn list(self) -> Result<Vec<Self>, Error> {
        let nodes = self.node.get_ref().as_array().ok_or_else(|| self.must_be("a list"))?;
        Ok(nodes.iter().map(|node| Self { node, ..self }).collect())
    }

    pub fn table(self) -> Result<Table<'a>, Error> {
        let entries = self.node.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        Ok(Table::new(entries, self.node.span().start, self.lines))
    }
}

pub(super) struct Table<'a> {
    pub entries: &'a DeTable<'a>,
    pub start: usize,
    pub lines: &'a Lines,
    pub asked: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub fn new(entries: &'a DeTable<'a>, start: usize, lines: &'a Lines) -> Self {
        Self { entries, start, lines, asked: Vec::new() }
    }

    pub fn line(&self) -> usize {
        self.lines.at(self.start)
    }

    pub fn get(&mut self, key: &'static str) -> Result<Option<Value<'a>>, Error> {
        self.asked.push(key);
        let mut found = self
            .entries
            .iter()
            .filter(|(written, _)| names::same(written.get_ref(), key))
            .map(|(_, node)| Value { key, node, lines: self.lines });
        match (found.next(), found.next()) {
            (Some(one), Some(other)) => {
                Err(Error::at(one.line().max(other.line()), ErrorKind::Duplicate { what: "key", name: key.into() }))
            }
            (value, _) => Ok(value),
        }
    }

    pub fn require(&mut self, key: &'static str) -> Result<Value<'a>, Error> {
        self.get(key)?.ok_or_else(|| {
            // A misspelling is the likelier fault, and has a better line to point at.
            let is_close = |written: &str| {
                written.len() <= 2 * key.len()
                    && strsim::damerau_levenshtein(&names::fold(written), key) <= key.len() / 3
            };
            match self.entries.keys().find(|written| is_close(written.get_ref())) {
                Some(written) => {
                    Error::at(self.lines.at(written.span().start), names::unknown("key", written.get_ref(), [key]))
                }
                None => Error::at(self.line(), ErrorKind::MissingKey(key)),
            }
        })
    }

    pub fn number(&mut self, key: &'static str, min: f64, max: f64) -> Result<Option<f64>, Error> {
        self.get(key)?
            .map(|value| within(key, value.number()?, min, max).map_err(|error| value.locate(error)))
            .transpose()
    }

    pub fn whole(&mut self, key: &'static str, min: i64, max: i64) -> Result<Option<i64>, Error> {
        self.get(key)?.map(|value| value.whole(min, max)).transpose()
    }

    pub fn flag(&mut self, key: &'static str) -> Result<Option<bool>, Error> {
        self.get(key)?.map(|value| value.read("true or false")).transpose()
    }

    pub fn name(&mut self, key: &'static str) -> Result<Option<&'a str>, Error> {
        self.get(key)?.map(Value::name).transpose()
    }

    /// The `[[key]]` sections.
    pub fn sections(&mut self, key: &'static str) -> Result<Vec<Table<'a>>, Error> {
        let Some(value) = self.get(key)? else {
            return Ok(Vec::new());
        };
        let list = value.list().map_err(|_| value.must_be(&format!("written as [[{key}]]")))?;
        list.into_iter().map(Value::table).collect()
    }

    pub fn was_asked(&self, written: &str) -> bool {
        self.asked.iter().any(|key| names::same(key, written))
    }

    /// Refuses the first key that nobody asked for.
    pub fn finish(&self) -> Result<(), Error> {
        let strays = self.entries.keys().filter(|key| !self.was_asked(key.get_ref()));
        match strays.min_by_key(|key| key.span().start) {
            Some(key) => Err(Error::at(
                self.lines.at(key.span().start),
                names::unknown("key", key.get_ref(), self.asked.iter().copied()),
            )),
            None => Ok(()),
        }
    }
}
