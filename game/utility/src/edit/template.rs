//! Carrying an option from one brain to another.

use super::{Draft, List, Place, draft::gone};
use crate::{Combine, Error};

impl Draft {
    /// This brain cut down to the option at an index, and what that uses.
    pub fn template(&self, option: usize) -> Result<Self, Error> {
        let (mut template, kept) = (self.clone(), Place::In(List::Options, option));
        // The brain that takes it may combine in another way by default.
        let combine = self.text(kept, &["combine"]).or(self.text(Place::Top, &["combine"]));
        template.set(kept, &["combine"], combine.unwrap_or(Combine::Product.name()))?;
        template.unset(Place::Top, &["description"]);
        let all = [List::Options, List::Shared, List::Properties].into_iter().flat_map(|list| self.places(list));
        let unused: Vec<_> = all.filter(|&place| place != kept && !self.uses(option, place)).collect();
        unused.into_iter().rev().try_for_each(|place| template.remove(place))?;
        Ok(template)
    }

    /// Adds a template's option and what it uses. A property of a name that this brain has stays as
    /// it is here; a shared consideration that differs from its namesake here is given a new name.
    pub fn add_template(&mut self, template: &Self) -> Result<Place, Error> {
        let mut template = template.clone();
        for place in template.places(List::Properties) {
            if self.find(List::Properties, template.name(place)).is_none() {
                self.copy(List::Properties, &template, place)?;
            }
        }
        for place in template.places(List::Shared) {
            let namesake = self.find(List::Shared, template.name(place));
            if namesake.is_none_or(|own| self.meaning(own) != template.meaning(place)) {
                self.name_apart(List::Shared, &mut template, place)?;
                self.copy(List::Shared, &template, place)?;
            }
        }
        let option = Place::In(List::Options, 0);
        self.name_apart(List::Options, &mut template, option)?;
        self.copy(List::Options, &template, option)
    }

    fn name_apart(&self, list: List, template: &mut Self, place: Place) -> Result<(), Error> {
        let is_taken = |name: &str| {
            self.find(list, name).is_some() || template.find(list, name).is_some_and(|other| other != place)
        };
        let name = crate::names::unused(template.name(place), is_taken);
        template.rename(place, &name)
    }

    fn copy(&mut self, list: List, from: &Self, place: Place) -> Result<Place, Error> {
        self.push(list, from.item(place, &[]).ok_or_else(gone)?.clone())
    }

    fn meaning(&self, place: Place) -> impl PartialEq + use<> {
        let property = self.text(place, &["property"]).map(crate::names::fold);
        (property, self.curve(place), self.number(place, &["weight"]), self.flag(place, &["veto"]))
    }
}
