//! The faults in a brain that only this game can see.

use super::{File, Subject};
use crate::property;
use bocage_rules::Rulebook;
use bocage_utility::Error;

/// Each costs a search for the nearest name, so a huge file must not have them all listed.
const MOST_PROBLEMS: usize = 100;

pub fn problems(file: &File, rules: Option<&Rulebook>) -> Vec<Error> {
    let unknown_names = rules.into_iter().flat_map(|rules| unknown_names(file, rules));
    search_faults(file).chain(unknown_names).take(MOST_PROBLEMS).collect()
}

fn search_faults(file: &File) -> impl Iterator<Item = Error> {
    let turn_options = || file.options().iter().filter(|option| option.keys().scores == Subject::Turn);
    let mismatch = match (turn_options().next(), &file.keys().search) {
        (Some(option), None) => {
            Some(Error::invalid(Some(option.line()), "an option that scores turns needs a `[search]` table"))
        }
        (None, Some(_)) => Some(Error::invalid(None, "`[search]` needs an option with `scores = \"turn\"`")),
        _ => None,
    };
    let read = turn_options().flat_map(|option| option.considerations()).map(|&index| &file.considerations()[index]);
    mismatch.into_iter().chain(read.filter_map(|consideration| {
        Some(Error::invalid(Some(consideration.line()), property::check_of_turn(consideration.property()).err()?))
    }))
}

fn unknown_names(file: &File, rules: &Rulebook) -> impl Iterator<Item = Error> {
    file.options().iter().flat_map(move |option| {
        let actions = option.keys().actions.iter().filter_map(|id| rules.action(id).err());
        let classes = option.keys().classes.iter().filter_map(|id| rules.class(id).err());
        actions.chain(classes).map(|unknown| Error::invalid(Some(option.line()), unknown))
    })
}
