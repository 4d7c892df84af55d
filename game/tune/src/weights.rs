//! The weights of a brain file that are tuned, and the file with other values for them.

use bocage_rules::UnknownName;
use bocage_utility::{
    Error,
    edit::{Draft, List, Place},
    same_name,
};

/// A weight keeps its sign, and grows or shrinks by at most e to this power.
const MOST_CHANGE: f64 = 1.5;
/// It carries one option's score into another, so it sets the scale of the rest.
const FOLLOW_UP: &str = "follow_up";

pub struct Weights {
    draft: Draft,
    places: Vec<(Place, f64)>,
}

/// A weight that tuning has changed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The consideration's name, after its option's unless it is shared.
    pub name: String,
    /// What it was.
    pub from: f64,
    /// What it is.
    pub to: f64,
}

impl Weights {
    /// Those that count under some rule sets and that read one of some properties or, with none named, any.
    pub fn of(text: &str, sets: &[&str], properties: &[String]) -> Result<Self, Error> {
        let draft: Draft = text.parse()?;
        let counts = |option: &usize| {
            let place = Place::In(List::Options, *option);
            let own = draft.names(place, &["rules"]);
            draft.flag(place, &["calm"]) != Some(true)
                && (own.is_empty() || own.iter().any(|own| sets.iter().any(|set| same_name(own, set))))
        };
        let own = (0..draft.places(List::Options).count()).filter(counts).map(List::Considerations);
        let all = [List::Shared].into_iter().chain(own).flat_map(|list| draft.places(list));
        let all: Vec<_> = all.filter_map(|place| Some((place, draft.text(place, &["property"])?))).collect();
        if let Some(name) = properties.iter().find(|name| all.iter().all(|(_, read)| !same_name(name, read))) {
            let known = all.iter().map(|(_, read)| *read);
            return Err(Error::invalid(None, UnknownName::new("property of this brain", name, known)));
        }
        let is_wanted = |read: &str| match properties {
            [] => !same_name(read, FOLLOW_UP),
            _ => properties.iter().any(|name| same_name(name, read)),
        };
        let wanted = all.iter().filter(|(_, read)| is_wanted(read));
        let places = wanted.map(|(place, _)| (*place, draft.number(*place, &["weight"]).unwrap_or(1.0)));
        let places = places.filter(|(_, weight)| *weight != 0.0).collect();
        Ok(Self { draft, places })
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// The brain's text, with each weight multiplied by e to a power, and what that changes.
    pub fn moved(&self, powers: &[f64]) -> Result<(String, Vec<Change>), Error> {
        let (mut draft, mut changes) = (self.draft.clone(), Vec::new());
        for (&(place, from), power) in self.places.iter().zip(powers) {
            let to = readable(from * power.clamp(-MOST_CHANGE, MOST_CHANGE).exp());
            if to != readable(from) {
                draft.set(place, &["weight"], to)?;
                let name = match place {
                    Place::In(List::Considerations(option), _) => {
                        format!("{}: {}", draft.name(Place::In(List::Options, option)), draft.name(place))
                    }
                    _ => draft.name(place).into(),
                };
                changes.push(Change { name, from, to });
            }
        }
        Ok((draft.to_string(), changes))
    }
}

/// To two figures.
fn readable(weight: f64) -> f64 {
    format!("{weight:.1e}").parse().unwrap_or(weight)
}
