//! Gives each action one place on the action bar, and so one key, whoever has it.

use super::sheet::Sheet;
use bocage_rules::{ActionInfo, Name, Rulebook};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// On the bar itself, from 0.
    Main(usize),
    /// Among those that are offered only when they apply.
    Occasional(usize),
}

/// What most classes have comes first. The rest share the places after it, where no class has two of them.
#[derive(Default)]
pub struct ActionBar {
    places: BTreeMap<Name, Place>,
    width: usize,
}

impl ActionBar {
    pub fn of(rules: &Arc<Rulebook>) -> Self {
        let sheets = Sheet::all(rules);
        let holders = |action: &ActionInfo| sheets.iter().filter(|it| it.actions.contains(action.id())).count();
        let soldiers = sheets.iter().filter(|sheet| !sheet.is_vehicle).count();
        let clash = |a: &ActionInfo, b: &ActionInfo| {
            sheets.iter().any(|sheet| [a, b].iter().all(|action| sheet.actions.contains(action.id())))
        };
        let (mut occasional, mut main): (Vec<_>, Vec<_>) = rules.actions().iter().partition(|it| it.is_occasional());
        occasional.sort_by_key(|action| action.order());
        main.retain(|action| holders(action) > 0);
        main.sort_by_key(|action| (Reverse(holders(action)), action.order()));

        let mut columns: Vec<Vec<&ActionInfo>> = Vec::new();
        for action in main {
            let free = columns.iter_mut().filter(|column| column.iter().all(|other| !clash(action, other)));
            let unlikeness =
                |first: &ActionInfo| (first.role() != action.role(), first.order().abs_diff(action.order()));
            match free.min_by_key(|column| unlikeness(column[0])) {
                Some(column) => column.push(action),
                None => columns.push(vec![action]),
            }
        }
        columns.sort_by_key(|column| (2 * holders(column[0]) <= soldiers, column[0].order()));

        let main = columns.iter().enumerate();
        let main = main.flat_map(|(index, column)| column.iter().map(move |action| (*action, Place::Main(index))));
        let all = main.chain(occasional.into_iter().zip((0..).map(Place::Occasional)));
        Self { places: all.map(|(action, place)| (action.id().into(), place)).collect(), width: columns.len() }
    }

    /// How many places the bar has, unless a soldier needs more.
    pub fn width(&self) -> usize {
        self.width
    }

    pub fn place(&self, action: &str) -> Option<Place> {
        self.places.get(action).copied()
    }

    /// The places of one soldier's actions, in order. An action from a weapon that he picked up or from a perk
    /// may have no place, or find it taken, and gets the first that is free.
    pub(crate) fn arrange<'a>(&self, actions: Vec<&'a ActionInfo>) -> Vec<(Place, &'a ActionInfo)> {
        let mut taken = BTreeSet::new();
        let own: Vec<_> = actions.iter().map(|it| self.place(it.id()).filter(|place| taken.insert(*place))).collect();
        let mut free = (0..).map(Place::Main).filter(|place| !taken.contains(place));
        let places = own.into_iter().filter_map(|place| place.or_else(|| free.next()));
        places.zip(actions).collect::<BTreeMap<_, _>>().into_iter().collect()
    }
}
