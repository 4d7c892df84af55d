//! How the parts of a brain refer to each other by name.

use super::{Draft, List, Place, tree};
use crate::{Error, names::same};

impl Draft {
    /// Where a place's keys are: for the name of a shared consideration, that one, if it exists.
    pub fn definition(&self, place: Place) -> Option<Place> {
        self.text(place, &[]).map_or(Some(place), |name| self.find(List::Shared, name))
    }

    /// Whether the option at an index uses a shared consideration or a declared property. It uses a
    /// property that it reads, or that is a key in one of the game's own tables on it.
    pub fn uses(&self, option: usize, place: Place) -> bool {
        let mut definitions = self.places(List::Considerations(option)).filter_map(|entry| self.definition(entry));
        let Place::In(List::Properties, _) = place else { return definitions.any(|used| used == place) };
        let name = self.name(place);
        definitions.any(|used| self.reads(used, name)) || !self.tables_keyed_by(option, name).is_empty()
    }

    /// Renames an element, and whatever refers to it.
    pub fn rename(&mut self, place: Place, name: &str) -> Result<(), Error> {
        let old = self.name(place).to_owned();
        let options = 0..self.places(List::Options).count();
        let entries: Vec<_> = options.clone().flat_map(|option| self.places(List::Considerations(option))).collect();
        match place {
            Place::In(List::Shared, _) => {
                for entry in entries {
                    if self.definition(entry) == Some(place) {
                        self.set(entry, &[], name)?;
                    }
                }
            }
            Place::In(List::Properties, _) => {
                for reader in self.places(List::Shared).chain(entries) {
                    if self.reads(reader, &old) {
                        self.set(reader, &["property"], name)?;
                    }
                }
                options.for_each(|option| self.rename_keys(option, &old, name));
            }
            _ => {}
        }
        self.set(place, &["name"], name)
    }

    fn reads(&self, consideration: Place, property: &str) -> bool {
        self.text(consideration, &["property"]).is_some_and(|read| same(read, property))
    }

    fn tables_keyed_by(&self, option: usize, property: &str) -> Vec<String> {
        let place = Place::In(List::Options, option);
        self.names(place, &[]).into_iter().filter(|table| self.has(place, &[table, property])).map(Into::into).collect()
    }

    fn rename_keys(&mut self, option: usize, old: &str, new: &str) {
        for key in self.tables_keyed_by(option, old) {
            if let Some(table) = self.item_mut(Place::In(List::Options, option), &[&key])
                && let Some(value) = tree::remove(table, old)
            {
                tree::child_or(table, new, value);
            }
        }
    }
}
