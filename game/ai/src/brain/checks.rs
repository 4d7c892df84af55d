//! The faults in a brain that only this game can see.

use super::{File, Subject};
use crate::property;
use bocage_rules::{Rulebook, UnknownName};
use bocage_utility::{Error, same_name};

/// Each costs a search for the nearest name, so a huge file must not have them all listed.
const MOST_PROBLEMS: usize = 100;
/// A turn's thinking must end in a time that a player will wait for.
const MOST_PLAY_OUTS: usize = 10_000;
const MOST_TURNS: usize = 8;
const MOST_STANCES: usize = 32;

pub fn problems(file: &File, rules: Option<&Rulebook>) -> Vec<Error> {
    let unknown_names = rules.into_iter().flat_map(|rules| unknown_names(file, rules));
    search_faults(file).chain(plan_faults(file)).chain(unknown_names).take(MOST_PROBLEMS).collect()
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

fn plan_faults(file: &File) -> Vec<Error> {
    let Some(plan) = &file.keys().plan else { return Vec::new() };
    let mut faults = Vec::from_iter(file.keys().search.is_none().then(|| "`[plan]` needs a `[search]` table".into()));
    let counts = [
        ("play_outs", plan.play_outs, MOST_PLAY_OUTS),
        ("turns", plan.turns, MOST_TURNS),
        ("stance", plan.stance.len(), MOST_STANCES),
        ("trials", plan.trials, MOST_STANCES),
        ("expects", plan.expects, MOST_STANCES),
    ];
    let under = plan.play_outs_under.values().map(|count| ("play_outs_under", *count, MOST_PLAY_OUTS));
    let sets = plan.play_outs_under.keys().take(MOST_PROBLEMS);
    let unknown = sets.filter_map(|id| UnknownName::among("rule set", id, &Rulebook::SETS, |set| set).err());
    faults.extend(unknown.map(|unknown| unknown.to_string()));
    let over = counts.into_iter().chain(under).filter(|(_, count, most)| count > most);
    faults.extend(over.map(|(key, count, most)| format!("`plan.{key}` is {count}, and the most is {most}")));
    let factors = || plan.stance.iter().take(MOST_STANCES).flat_map(|stance| &stance.times).chain(&plan.reply);
    let worths =
        [plan.discount, plan.last_word, plan.margin, plan.errors, plan.life, plan.stock, plan.objective, plan.victory];
    if !factors().map(|(_, factor)| factor).chain(&worths).all(|number| number.abs() <= 1e6) {
        faults.push("a number in `[plan]` must lie within a million of 0".into());
    }
    let read = || file.considerations().iter().map(|it| it.property());
    let unread = factors().filter(|(name, _)| !read().any(|it| same_name(it, name))).take(MOST_PROBLEMS);
    faults.extend(unread.map(|(name, _)| UnknownName::new("property of this brain", name, read()).to_string()));
    faults.into_iter().map(|fault| Error::invalid(None, fault)).collect()
}

fn unknown_names(file: &File, rules: &Rulebook) -> impl Iterator<Item = Error> {
    file.options().iter().flat_map(move |option| {
        let in_none =
            |find: &dyn Fn(&Rulebook) -> Option<UnknownName>| rules.under_each_set().map(find).reduce(Option::and)?;
        let keys = option.keys();
        let actions = keys.actions.iter().chain(&keys.except).filter_map(|id| in_none(&|rules| rules.action(id).err()));
        let classes = keys.classes.iter().filter_map(|id| in_none(&|rules| rules.class(id).err()));
        let sets =
            keys.rules.iter().filter_map(|id| UnknownName::among("rule set", id, &Rulebook::SETS, |set| set).err());
        actions
            .chain(classes)
            .chain(sets)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|unknown| Error::invalid(Some(option.line()), unknown))
    })
}
