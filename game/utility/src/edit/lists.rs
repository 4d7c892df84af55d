//! Adding, removing and reordering options, considerations and properties.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item};

use super::{
    Draft, List, Place, Value,
    draft::gone,
    rows::{Row, rearrange},
    tree,
};
use crate::{Error, names};

impl Draft {
    /// The place of each element of a list.
    pub fn places(&self, list: List) -> impl Iterator<Item = Place> + use<> {
        let (home, key) = list.home();
        let count = self.item(home, &[key]).map_or(0, |list| tree::elements(list).count());
        (0..count).map(move |index| Place::In(list, index))
    }

    /// What an element is called: its name, the shared consideration's, or else its property's.
    pub fn name(&self, place: Place) -> &str {
        [&["name"][..], &[], &["property"]].iter().find_map(|path| self.text(place, path)).unwrap_or_default()
    }

    /// The element of a list with this name.
    pub fn find(&self, list: List, name: &str) -> Option<Place> {
        self.places(list).find(|&place| names::same(self.name(place), name))
    }

    /// `stem`, with a number after it if the list already has that name.
    pub fn unused_name(&self, list: List, stem: &str) -> String {
        names::unused(stem, |name| self.find(list, name).is_some())
    }

    /// Adds a table with these keys to the end of a list.
    pub fn add(&mut self, list: List, keys: &[(&str, Value)]) -> Result<Place, Error> {
        self.push(list, keys.iter().map(|(key, value)| (*key, value.to_toml())).collect::<InlineTable>().into())
    }

    /// Has an option use the shared consideration of this name.
    pub fn add_reference(&mut self, option: usize, name: &str) -> Result<Place, Error> {
        let list = List::Considerations(option);
        // A list of `[[sections]]` cannot hold a name.
        if let Some(item) = self.item_mut(list.home().0, &[list.home().1]) {
            item.make_value();
        }
        self.push(list, name.into())
    }

    pub(super) fn push(&mut self, list: List, item: Item) -> Result<Place, Error> {
        self.change(list, |rows| {
            rows.push(Row::new(item));
            Place::In(list, rows.len() - 1)
        })
    }

    /// Removes an element with its comments. What referred to it is left dangling.
    pub fn remove(&mut self, place: Place) -> Result<(), Error> {
        let (list, index) = self.element(place)?;
        self.change(list, |rows| drop(rows.remove(index)))
    }

    /// Moves an element, with its comments, as far along its list as asked or possible.
    pub fn shift(&mut self, place: Place, by: isize) -> Result<Place, Error> {
        let (list, from) = self.element(place)?;
        self.change(list, |rows| {
            let row = rows.remove(from);
            let to = from.saturating_add_signed(by).min(rows.len());
            rows.insert(to, row);
            Place::In(list, to)
        })
    }

    fn element(&self, place: Place) -> Result<(List, usize), Error> {
        match place {
            Place::In(list, index) if self.has(place, &[]) => Ok((list, index)),
            _ => Err(gone()),
        }
    }

    fn change<T>(&mut self, list: List, change: impl FnOnce(&mut Vec<Row>) -> T) -> Result<T, Error> {
        let (home, key) = list.home();
        let blank: Item = if home == Place::Top { ArrayOfTables::new().into() } else { Array::new().into() };
        let list = self.item_mut(home, &[]).and_then(|home| tree::child_or(home, key, blank));
        list.and_then(|list| rearrange(list, change)).ok_or_else(gone)
    }
}
