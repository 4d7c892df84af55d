//! The small tables of a brain file: properties, curves, considerations and the selector.

use std::num::NonZeroUsize;

use super::table::{Table, Value};
use crate::{Combine, Consideration, Curve, CurveKind, Error, Property, Rule, Selection};

/// Bounds weights and times, so that no score can overflow.
pub(super) const HUGE: f64 = 1e9;

pub(super) fn property(mut table: Table<'_>) -> Result<Property, Error> {
    let name = table.require("name")?.name()?;
    let range = table.require("range")?;
    let initial = table.get("initial")?;
    table.finish()?;
    let [min, max] = range.pair()?;
    let property = Property::new(name, min, max).map_err(|error| range.locate(error))?;
    match initial {
        Some(initial) => property.stored(initial.number()?).map_err(|error| initial.locate(error)),
        None => Ok(property),
    }
}

pub(super) fn consideration(mut table: Table<'_>, shared: bool) -> Result<Consideration, Error> {
    let property = table.require("property")?;
    let name = if shared { table.require("name")? } else { table.get("name")?.unwrap_or(property) };
    let consideration = Consideration {
        property: property.name()?.into(),
        name: name.name()?.into(),
        curve: table.get("curve")?.map_or(Ok(Curve::new(CurveKind::Linear)), curve)?,
        weight: table.number("weight", -HUGE, HUGE)?.unwrap_or(1.0),
        veto: table.flag("veto")?.unwrap_or(false),
        line: property.line(),
    };
    table.finish()?;
    Ok(consideration)
}

pub(super) fn curve(value: Value<'_>) -> Result<Curve, Error> {
    let named = |name: Value<'_>| Curve::named(name.text()?).map_err(|error| name.locate(error));
    if value.is_text() {
        return named(value);
    }
    let mut table = value.table().map_err(|_| value.must_be("a name or a table"))?;
    let mut curve = named(table.require("kind")?)?;
    if curve.kind() == CurveKind::Piecewise {
        let list = table.require("points")?;
        let points: Vec<_> = list.list()?.into_iter().map(Value::pair).collect::<Result<_, _>>()?;
        curve = Curve::through(points).map_err(|error| list.locate(error))?;
    }
    for parameter in curve.kind().parameters() {
        if let Some(given) = table.get(parameter.name())? {
            curve = curve.with(parameter.name(), given.number()?).map_err(|error| given.locate(error))?;
        }
    }
    table.finish()?;
    Ok(curve)
}

pub(super) fn combine(table: &mut Table<'_>) -> Result<Option<Combine>, Error> {
    let known: Vec<_> = Combine::ALL.iter().map(|&way| (way.name(), way)).collect();
    table.get("combine")?.map(|value| value.one_of("way to combine", &known)).transpose()
}

pub(super) fn selector(value: Value<'_>) -> Result<Selection, Error> {
    let known: Vec<_> = Rule::ALL.iter().map(|&rule| (rule.name(), rule)).collect();
    if value.is_text() {
        return Ok(Selection::new(value.one_of("selector", &known)?));
    }
    let mut table = value.table().map_err(|_| value.must_be("a name or a table"))?;
    let mut rule = table.require("kind")?.one_of("selector", &known)?;
    match &mut rule {
        Rule::Highest | Rule::RiskTaker => {}
        Rule::FirstAbove { threshold } => {
            *threshold = table.number("threshold", 0.0, HUGE)?.unwrap_or(*threshold);
        }
        Rule::DualUtility { margin, relative } => {
            *relative = table.flag("relative")?.unwrap_or(*relative);
            let widest = if *relative { 1.0 } else { HUGE };
            *margin = table.number("margin", 0.0, widest)?.unwrap_or(*margin);
        }
    }
    let shortlist = table.whole("shortlist", 1, 1_000_000)?;
    let selection = Selection::new(rule)
        .with_by_option(table.flag("by_option")?.unwrap_or(false))
        .with_shortlist(shortlist.and_then(|length| NonZeroUsize::new(length as usize)));
    table.finish()?;
    Ok(selection)
}
