//! The keys of a consideration.

use super::{
    Open, curve,
    fields::{Fields, Key},
    warnings,
};
use crate::brains::form::{Cell, Tone, field, line};
use bocage_utility::edit::{List, Place};

pub fn describe(open: Open, fields: &mut Fields) {
    let (draft, entry) = (open.draft, fields.place);
    let definition = draft.definition(entry);
    if definition != Some(entry) {
        let shared = Cell::choice(draft.name(entry), open.names(List::Shared), move |bench, name| {
            bench.edit(|draft| draft.set(entry, &[], name))
        });
        fields.rows.push(field("Uses shared", "", shared));
        fields.rows.extend(definition.into_iter().flat_map(|place| warnings(open.review, place)));
    }
    let Some(place) = definition else { return };
    if let Place::In(List::Shared, _) = place {
        let users = open.names(List::Options).enumerate().filter(|(option, _)| draft.uses(*option, place));
        let users: Vec<_> = users.map(|(_, name)| name).collect();
        let words = if users.is_empty() { "no option yet".into() } else { users.join(", ") };
        fields.rows.push(line(format!("A change here affects: {words}."), Tone::Faint));
    }

    fields.place = place;
    fields.name();
    fields.choice(Key("Property", &["property"], "The number that it reads."), "", open.properties());
    let property = draft.text(place, &["property"]).unwrap_or_default().to_owned();
    let range = open.range(&property);
    if let (Some(range), Some(row)) = (range, fields.rows.last_mut()) {
        row.push(Cell::button("Range", move |bench| {
            let keys = [("name", property.as_str().into()), ("range", range.into())];
            bench.edit_and_show(|it| {
                it.find(List::Properties, &property).map_or_else(|| it.add(List::Properties, &keys), Ok)
            })
        }));
    }
    fields.number(Key("Weight", &["weight"], "In a sum, what the top of the curve is worth. It may be negative."), 1.0);
    fields.flag(Key("Veto: rule the option out where the curve is at 0", &["veto"], ""), false);
    fields.rows.extend(curve::rows(open, place, range.unwrap_or([0.0, 1.0])));
}
