use std::{fmt, str::FromStr};

use toml_edit::{DocumentMut, Item};

use super::{
    Value,
    rows::{Row, rearrange},
    tree, value,
};
use crate::{Curve, CurveKind, Error, Rule, names};

/// One of a brain file's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum List {
    /// The options.
    Options,
    /// The considerations of the option at this index: tables, and the names of shared ones.
    Considerations(usize),
    /// The considerations that options share by name.
    Shared,
    /// The properties that the file declares.
    Properties,
}

impl List {
    /// The place that holds it, and its key there.
    pub(super) fn home(self) -> (Place, &'static str) {
        match self {
            Self::Options => (Place::Top, "option"),
            Self::Considerations(option) => (Place::In(Self::Options, option), "considerations"),
            Self::Shared => (Place::Top, "consideration"),
            Self::Properties => (Place::Top, "property"),
        }
    }
}

/// A part of a brain file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The keys at the top.
    #[default]
    Top,
    /// The element of a list at an index.
    In(List, usize),
}

impl Place {
    pub(super) fn find(self, root: &Item) -> Option<&Item> {
        let Self::In(list, index) = self else { return Some(root) };
        let (home, key) = list.home();
        tree::child(home.find(root)?, key)?.get(index)
    }

    fn find_mut(self, root: &mut Item) -> Option<&mut Item> {
        let Self::In(list, index) = self else { return Some(root) };
        let (home, key) = list.home();
        tree::child_mut(home.find_mut(root)?, key)?.get_mut(index)
    }
}

/// A brain's text, open to change. It need only be TOML, so a faulty brain can be mended.
///
/// A value is addressed by a [`Place`] and a path of keys, such as `["selector", "margin"]`.
/// Readers give `None` for a key that is absent or of another type.
#[derive(Debug, Clone, Default)]
pub struct Draft(DocumentMut);

impl FromStr for Draft {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|error: toml_edit::TomlError| {
            let line = super::locate::line_at(text, error.span().map_or(0, |span| span.start));
            Error::at(line, crate::error::syntax(text, error.span().map_or(0, |span| span.start), error.message()))
        })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn gone() -> Error {
    Error::invalid(None, "that part of the brain is missing, or is not written as a table")
}

impl Draft {
    pub(super) fn item(&self, place: Place, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(place.find(self.0.as_item())?, |item, key| tree::child(item, key))
    }

    pub(super) fn item_mut(&mut self, place: Place, path: &[&str]) -> Option<&mut Item> {
        path.iter().try_fold(place.find_mut(self.0.as_item_mut())?, |item, key| tree::child_mut(item, key))
    }

    /// Whether a place, or with a path a key in it, exists.
    pub fn has(&self, place: Place, path: &[&str]) -> bool {
        self.item(place, path).is_some()
    }

    /// A number.
    pub fn number(&self, place: Place, path: &[&str]) -> Option<f64> {
        value::number(self.item(place, path)?)
    }

    /// Some text.
    pub fn text(&self, place: Place, path: &[&str]) -> Option<&str> {
        self.item(place, path)?.as_str().map(str::trim)
    }

    /// True or false.
    pub fn flag(&self, place: Place, path: &[&str]) -> Option<bool> {
        self.item(place, path)?.as_bool()
    }

    /// Two numbers.
    pub fn pair(&self, place: Place, path: &[&str]) -> Option<[f64; 2]> {
        let list = self.item(place, path)?;
        Some([value::number(list.get(0)?)?, value::number(list.get(1)?)?])
    }

    /// The names in a list, or the keys of a table.
    pub fn names(&self, place: Place, path: &[&str]) -> Vec<&str> {
        let Some(item) = self.item(place, path) else { return Vec::new() };
        let keys = item.as_table_like().into_iter().flat_map(|table| table.iter().map(|(key, _)| key));
        keys.chain(tree::elements(item).filter_map(Item::as_str)).collect()
    }

    /// A consideration's curve; `None` if it is faulty.
    pub fn curve(&self, place: Place) -> Option<Curve> {
        let Some(item) = self.item(place, &["curve"]) else { return Some(Curve::new(CurveKind::Linear)) };
        item.clone().into_value().ok()?.decorated("", "").to_string().parse().ok()
    }

    /// The name of the selector's kind.
    pub fn selector(&self) -> &str {
        let written = self.text(Place::Top, &["selector"]).or(self.text(Place::Top, &["selector", "kind"]));
        written.unwrap_or(Rule::Highest.name())
    }

    /// Changes the selector's kind, and drops the keys that belonged to the old one.
    pub fn set_selector(&mut self, kind: &str) -> Result<(), Error> {
        if !self.has(Place::Top, &["selector", "kind"]) {
            return self.set(Place::Top, &["selector"], kind);
        }
        if !names::same(self.selector(), kind) {
            ["threshold", "margin", "relative"].iter().for_each(|key| self.unset(Place::Top, &["selector", key]));
        }
        self.set(Place::Top, &["selector", "kind"], kind)
    }

    /// Sets a value where it stands, or else after the last key of its table.
    pub fn set(&mut self, place: Place, path: &[&str], value: impl Into<Value>) -> Result<(), Error> {
        self.item_mut(place, &[]).and_then(|item| tree::set(item, path, value.into().to_toml())).ok_or_else(gone)
    }

    /// Removes a key, so that its default holds.
    pub fn unset(&mut self, place: Place, path: &[&str]) {
        if let [parents @ .., key] = path
            && let Some(parent) = self.item_mut(place, parents)
        {
            tree::remove(parent, key);
        }
    }

    /// Adds a name to a list of names, or takes it out.
    pub fn include(&mut self, place: Place, key: &str, name: &str, included: bool) -> Result<(), Error> {
        let list = self.item_mut(place, &[]).and_then(|item| tree::child_or(item, key, toml_edit::Array::new()));
        let change = |rows: &mut Vec<Row>| {
            rows.retain(|row| row.item.as_str() != Some(name));
            rows.extend(included.then(|| Row::new(name)));
        };
        list.and_then(|list| rearrange(list, change)).ok_or_else(gone)
    }
}
