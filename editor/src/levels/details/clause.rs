//! The rows of one kind and its details: only those that the kind asks for.

use super::{Cell, Draft, Row, button};
use crate::{
    forms::{Input, Tone, Width, field, label},
    levels::{
        edit::{Area, Slot, Tool, zone_of},
        open::OpenLevel,
        panels::Request,
        titles,
    },
};
use bocage_level::{
    Layer, Thing,
    scripts::{Parameter, SideKind, StoredClause, storable},
};
use bocage_rules::{Detail, Name, Side};
use fyrox::scene::graph::Graph;
use std::collections::BTreeSet;

/// The highest count that a drop-down offers.
const MOST: u32 = 30;
const NOBODY_NAMED: &str = "(the whole side)";

pub struct Clauses<'a> {
    pub open: &'a OpenLevel,
    pub graph: &'a Graph,
    pub thing: &'a Thing,
    pub draft: &'a Draft,
}

/// A drop-down of values, each in words. The present one heads them if it is not among them.
fn one_of<T: Clone + PartialEq + 'static>(
    value: T,
    values: impl IntoIterator<Item = T>,
    words: impl Fn(&T) -> String,
    choose: impl Fn(&mut Draft, T) + 'static,
) -> Cell {
    let mut values = Vec::from_iter(values);
    if !values.contains(&value) {
        values.insert(0, value.clone());
    }
    Cell::choice(&words(&value), values.iter().map(words), |_, _| Ok(())).on(move |draft, input| {
        if let Input::Choice(index) = input {
            values.get(index).into_iter().for_each(|value| choose(draft, value.clone()));
        }
        Ok(())
    })
}

pub fn count(value: u32, least: u32, words: fn(u32) -> String, choose: impl Fn(&mut Draft, u32) + 'static) -> Cell {
    one_of(value, least..=MOST, |count| words(*count), choose)
}

/// Makes a change to a slot's clause out of one to any clause.
fn setting<T>(slot: Slot, change: impl Fn(&mut StoredClause, T) + 'static) -> impl Fn(&mut Draft, T) + 'static {
    move |draft, value| slot.change(&mut draft.objective, &mut draft.trigger, |clause| change(clause, value))
}

fn typed(value: &str, keep: impl Fn(&mut Draft, String) + 'static) -> Cell {
    Cell::text(value, move |draft, text| {
        keep(draft, storable(text));
        Ok(())
    })
}

fn ticked(name: &str, value: bool, keep: impl Fn(&mut Draft, bool) + 'static) -> Cell {
    Cell::check(name, value, move |draft, value| {
        keep(draft, value);
        Ok(())
    })
}

/// Gives a clause a kind, and a first value for each number that the kind asks for.
fn choose_kind(clause: &mut StoredClause, kind: &str, slot: Slot, first_order: u32) {
    let details = slot.asks(kind).0;
    clause.kind = kind.into();
    if clause.round == 0 && details.contains(&Detail::Round) && !details.contains(&Detail::Prop) {
        clause.round = 2;
    }
    if clause.objective == 0 && details.contains(&Detail::Objective) {
        clause.objective = first_order;
    }
}

impl Clauses<'_> {
    fn first_order(&self) -> u32 {
        self.open.orders.first().copied().unwrap_or(0)
    }

    /// A drop-down of a slot's kinds, which adds a clause of the one that is chosen.
    pub fn adding(&self, prompt: &str, slot: Slot, add: fn(&mut Draft, StoredClause)) -> Row {
        let first_order = self.first_order();
        let choice = Cell::choice(prompt, slot.kinds(), move |draft, kind| {
            let mut clause = StoredClause::default();
            choose_kind(&mut clause, kind, slot, first_order);
            add(draft, clause);
            Ok(())
        });
        field("", "", choice)
    }

    pub fn rows(&self, heading: &str, slot: Slot) -> Vec<Row> {
        let Some(clause) = slot.read(&self.draft.objective, &self.draft.trigger) else { return Vec::new() };
        let ((details, declared), first_order) = (slot.asks(&clause.kind), self.first_order());
        let has = |detail| details.contains(&detail);
        let choose = setting(slot, move |clause, kind: String| choose_kind(clause, &kind, slot, first_order));
        let kind = one_of(clause.kind.clone(), slot.kinds().into_iter().map(String::from), String::clone, choose);
        let mut rows = vec![vec![label(heading, Tone::Heading).width(Width::Pixels(120.0)), kind]];
        if matches!(slot, Slot::Condition(_)) {
            rows.push(field(
                "",
                "",
                ticked("is not so", clause.negated, setting(slot, |it, value| it.negated = value)),
            ));
        }
        if has(Detail::Group) {
            rows.push(field("Who", "A group, or a unit by its name", self.who(&clause, slot)));
        }
        // A group has a side of its own.
        if slot == Slot::Objective || has(Detail::Side) && (!has(Detail::Group) || clause.group.is_empty()) {
            let sides = Side::BOTH.map(SideKind::of);
            rows.push(field(
                "Side",
                "",
                one_of(clause.side, sides, |it| format!("{it:?}"), setting(slot, |it, side| it.side = side)),
            ));
        }
        if has(Detail::Round) {
            let rounds = count(clause.round, 1, |count| count.to_string(), setting(slot, |it, round| it.round = round));
            rows.push(field(if slot == Slot::Objective { "Rounds" } else { "Round" }, "", rounds));
        }
        if has(Detail::Objective) {
            let orders = &self.open.orders;
            let title = |order: &u32| {
                titles::objective(self.open.layout(), orders.iter().position(|it| it == order).unwrap_or(usize::MAX))
            };
            rows.push(field(
                "Objective",
                "",
                one_of(clause.objective, orders.clone(), title, setting(slot, |it, order| it.objective = order)),
            ));
        }
        if has(Detail::Zone) || has(Detail::Prop) {
            rows.push(self.place(&clause, slot, has(Detail::Prop)));
        }
        if has(Detail::Text) {
            rows.push(field(
                "Text",
                "Words, or the id of a message",
                typed(&clause.text, setting(slot, |it, text| it.text = text)),
            ));
        }
        rows.extend(declared.iter().map(|(name, default)| self.parameter(&clause, slot, name, default)));
        rows
    }

    fn who(&self, clause: &StoredClause, slot: Slot) -> Cell {
        let spawns = &self.open.layout().spawns;
        let groups = BTreeSet::from_iter(spawns.iter().filter_map(|spawn| spawn.group.as_deref()));
        let units = spawns
            .iter()
            .map(|spawn| &*spawn.name)
            .filter(|name| !name.is_empty() && !groups.contains(&*Name::from(*name)));
        let names = Vec::from_iter(
            [""].into_iter().chain(groups.iter().copied()).chain(BTreeSet::from_iter(units)).map(String::from),
        );
        let chosen = names
            .iter()
            .find(|name| *Name::from(&***name) == *Name::from(&*clause.group))
            .unwrap_or(&clause.group)
            .clone();
        let words = |name: &String| if name.is_empty() { NOBODY_NAMED.into() } else { name.clone() };
        one_of(chosen, names, words, setting(slot, |it, name: String| it.group = storable(&name)))
    }

    fn place(&self, clause: &StoredClause, slot: Slot, is_of_prop: bool) -> Row {
        let zone = match slot {
            Slot::Objective | Slot::Event if self.thing.layer != Layer::Goal => {
                return field("Place", "", label("this prop", Tone::Plain));
            }
            Slot::Objective | Slot::Event => zone_of(self.thing, self.graph),
            _ => clause.zone(),
        };
        let words = zone.map(Area::of).map(|area| {
            let is_there = |it: &&Thing| is_of_prop && it.layer == Layer::Prop && it.spot.contains(area.first);
            self.open
                .level
                .things
                .iter()
                .find(is_there)
                .map_or(area.to_string(), |prop| format!("{} at {area}", self.graph[prop.node].name()))
        });
        let mut row = field("Place", "", words.map_or(label("none", Tone::Faint), |words| label(words, Tone::Plain)));
        row.push(
            button("Pick", Request::Use(Tool::Place(self.thing.node, slot))).help("Then click or drag on the map"),
        );
        row
    }

    /// Words come with a drop-down of what the level's other clauses have under that name, such as its counters.
    fn parameter(&self, clause: &StoredClause, slot: Slot, name: &str, default: &str) -> Row {
        let value = clause.parameters.iter().find(|it| it.name == name).map_or(default, |it| &it.value);
        let keep = || {
            let name = name.to_owned();
            setting(slot, move |clause, value: String| {
                clause.parameters.retain(|it| it.name != name);
                clause.parameters.push(Parameter { name: name.clone(), value });
            })
        };
        let words = name.replace('_', " ");
        if default.parse::<bool>().is_ok() {
            let keep = keep();
            return field(
                "",
                "",
                ticked(&words, value.trim() == "true", move |draft, value| keep(draft, value.to_string())),
            );
        }
        let title: String = words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect();
        let mut row = field(&title, "", typed(value, keep()));
        let clauses = Vec::from_iter(self.open.layout().triggers.iter().flat_map(|trigger| trigger.clauses()));
        let used =
            clauses.iter().flat_map(|it| it.parameters.iter()).filter(|(own, used)| *own == name && *used != value);
        let used = BTreeSet::from_iter(used.map(|(_, used)| used.to_owned()));
        if default.parse::<f64>().is_err() && !used.is_empty() {
            row.push(one_of(value.to_owned(), used, String::clone, keep()));
        }
        row
    }
}
