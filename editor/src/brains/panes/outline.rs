//! The open brain's options, considerations and properties.

use super::Open;
use crate::brains::{
    bench::{Bench, Kind, Outcome, Tab},
    form::{Cell, Row, Tone, Width, brief, label},
};
use bocage_level::life::Habit;
use bocage_utility::edit::{Folder, List, Place};

pub fn rows(open: Open) -> Vec<Row> {
    let Open { bench, draft, review } = open;
    let kind = review.kind;
    let templates = bench.templates().into_iter().map(|file| Folder::name_of(&file));
    let mut rows = vec![
        vec![part(open, Place::Top, "Name and settings".into())],
        switch(bench),
        vec![
            label("Options", Tone::Heading),
            Cell::choice("From a template", templates, Bench::add_template).width(Width::Pixels(140.0)),
            Cell::button("Add", move |bench| add_option(bench, kind)),
        ],
    ];
    for (index, option) in draft.places(List::Options).enumerate() {
        rows.push(vec![part(open, option, draft.name(option).into())]);
        let is_unfolded = index == bench.option() || !bench.view.only_used;
        let entries = draft.places(List::Considerations(index));
        let shown = entries.filter(|place| is_unfolded || review.problems_at(*place).next().is_some());
        rows.extend(shown.map(|place| vec![indent(), consideration(open, place)]));
        if index == bench.option() {
            let share = move |bench: &mut Bench, name: &str| bench.edit_and_show(|it| it.add_reference(index, name));
            let shared = Cell::choice("Use shared", open.names(List::Shared), share).width(Width::Pixels(110.0));
            rows.push(vec![indent(), adder(open, "Add consideration", List::Considerations(index)), shared]);
        }
    }

    // The selection and whatever has a warning are shown whatever the switch says.
    let is_shown = |place: &Place| {
        !bench.view.only_used
            || *place == bench.place()
            || draft.uses(bench.option(), *place)
            || review.problems_at(*place).next().is_some()
    };
    let add_shared = adder(open, "Add shared", List::Shared).width(Width::Pixels(110.0));
    rows.push(vec![label("Shared considerations", Tone::Heading), add_shared]);
    rows.extend(draft.places(List::Shared).filter(is_shown).map(|place| vec![consideration(open, place)]));
    rows.push(vec![label("Properties", Tone::Heading), Cell::button("Add stored", add_property)]);
    let properties = draft.places(List::Properties).filter(is_shown);
    rows.extend(properties.map(|place| vec![part(open, place, draft.name(place).into())]));
    rows
}

fn switch(bench: &Bench) -> Row {
    let set = |bench: &mut Bench, on| bench.prefer(|view| view.only_used = on);
    vec![Cell::check("Only what the selected option uses", bench.view.only_used, set)]
}

fn indent() -> Cell {
    label("", Tone::Plain).width(Width::Pixels(14.0))
}

fn part(open: Open, place: Place, text: String) -> Cell {
    let (text, tone) = match open.review.problems_at(place).next() {
        Some(_) => (format!("! {text}"), Tone::Warning),
        None => (text, Tone::Plain),
    };
    let select = move |bench: &mut Bench| match (bench.view.tab, place) {
        (Tab::WhatIf, Place::In(List::Options, _)) => bench.follow(place),
        _ => bench.inspect(place),
    };
    Cell::entry(text, tone, select).lit(open.bench.place() == place)
}

fn consideration(open: Open, place: Place) -> Cell {
    let (draft, definition) = (open.draft, open.draft.definition(place));
    let weight = definition.and_then(|it| draft.number(it, &["weight"])).filter(|weight| *weight != 0.0);
    let notes = [
        weight.map(|weight| format!("× {}", brief(weight))),
        definition.filter(|it| draft.flag(*it, &["veto"]) == Some(true)).map(|_| "veto".into()),
        (definition != Some(place)).then(|| "shared".into()),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    part(open, place, format!("{}   {}", draft.name(place), notes.join(", ")).trim_end().into())
}

/// Adds a consideration of the property picked.
fn adder(open: Open, prompt: &str, list: List) -> Cell {
    Cell::choice(prompt, open.properties(), move |bench, property| {
        bench.edit_and_show(|draft| {
            let name = ("name", draft.unused_name(list, property).as_str().into());
            let keys = [name, ("property", property.into())];
            draft.add(list, &keys[usize::from(list != List::Shared)..])
        })
    })
}

fn add_option(bench: &mut Bench, kind: Kind) -> Outcome {
    bench.edit_and_show(|draft| {
        let mut keys = vec![("name", draft.unused_name(List::Options, "option").as_str().into())];
        let behaviour = Habit::all().into_iter().next().filter(|_| kind == Kind::RealTime);
        keys.extend(behaviour.map(|habit| ("behaviour", habit.name().into())));
        draft.add(List::Options, &keys)
    })
}

fn add_property(bench: &mut Bench) -> Outcome {
    bench.edit_and_show(|draft| {
        let name = draft.unused_name(List::Properties, "mood");
        draft.add(
            List::Properties,
            &[("name", name.as_str().into()), ("range", [0.0, 100.0].into()), ("initial", 50.0.into())],
        )
    })
}
