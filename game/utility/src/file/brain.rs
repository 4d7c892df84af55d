//! The top of a brain file, and its options.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::{
    FORMAT_VERSION, game_keys,
    parts::{self, HUGE},
    table::{Lines, Table, Value},
};
use crate::{Brain, BrainOption, Combine, Consideration, Error, ErrorKind, Rule, Selection, names};

const MAX_WARNINGS: usize = 100;

pub(super) fn read<B: DeserializeOwned, O: DeserializeOwned>(text: &str) -> Result<(Brain<B, O>, Vec<Error>), Error> {
    let lines = Lines::of(text);
    let document = DeTable::parse(text).map_err(|error| {
        let line = lines.at(error.span().map_or(0, |span| span.start));
        Error::at(line, crate::error::syntax(text, error.span().map_or(0, |span| span.start), error.message()))
    })?;
    let mut top = Table::new(document.get_ref(), 0, &lines);

    // First, because a newer file may hold anything.
    let version = top.require("version")?;
    let number = version.whole(1, i64::MAX)?.unsigned_abs();
    if number > FORMAT_VERSION {
        return Err(version.locate(ErrorKind::NewerVersion(number)));
    }

    let description = top.get("description")?.map_or(Ok(""), Value::text)?.replace("\r\n", "\n");
    let selector = top.get("selector")?.map_or(Ok(Selection::new(Rule::Highest)), parts::selector)?;
    let combine = parts::combine(&mut top)?.unwrap_or(Combine::Product);
    let interval = top.number("interval", 0.0, HUGE)?.unwrap_or(1.0);
    let inertia = top.number("inertia", 0.0, HUGE)?.unwrap_or(0.0);
    let history = top.whole("history", 0, 100_000)?.unwrap_or(32) as usize;
    let property_tables = top.sections("property")?;
    let shared_tables = top.sections("consideration")?;
    let option_tables = top.sections("option")?;
    let keys = game_keys::read(top)?;

    let property_lines: Vec<_> = property_tables.iter().map(Table::line).collect();
    let properties: Vec<_> = property_tables.into_iter().map(parts::property).collect::<Result<_, _>>()?;
    index("property", properties.iter().map(|p| p.name()).zip(property_lines.iter().copied()))?;

    let considerations: Vec<_> =
        shared_tables.into_iter().map(|table| parts::consideration(table, true)).collect::<Result<_, _>>()?;
    let shared = index("consideration", considerations.iter().map(|c| (c.name(), c.line)))?;

    let mut reader = OptionReader { combine, shared, considerations, warnings: Vec::new() };
    let options: Vec<_> = option_tables.into_iter().map(|table| reader.option(table)).collect::<Result<_, _>>()?;
    index("option", options.iter().map(|option| (option.name(), option.line)))?;

    let OptionReader { considerations, warnings, .. } = reader;
    let brain = Brain {
        description,
        selector,
        interval,
        inertia,
        history,
        properties,
        property_lines,
        considerations,
        options,
        keys,
    };
    Ok((brain, warnings))
}

/// Maps folded names to positions, and refuses a repeat.
fn index<'a>(
    what: &'static str,
    names_and_lines: impl Iterator<Item = (&'a str, usize)>,
) -> Result<BTreeMap<String, usize>, Error> {
    let mut positions = BTreeMap::new();
    for (position, (name, line)) in names_and_lines.enumerate() {
        if positions.insert(names::fold(name), position).is_some() {
            return Err(Error::at(line, ErrorKind::Duplicate { what, name: name.into() }));
        }
    }
    Ok(positions)
}

struct OptionReader {
    combine: Combine,
    shared: BTreeMap<String, usize>,
    considerations: Vec<Consideration>,
    warnings: Vec<Error>,
}

impl OptionReader {
    fn option<O: DeserializeOwned>(&mut self, mut table: Table<'_>) -> Result<BrainOption<O>, Error> {
        let name = table.require("name")?.name()?;
        let combine = parts::combine(&mut table)?.unwrap_or(self.combine);
        let entries = table.get("considerations")?.map_or(Ok(Vec::new()), Value::list)?;
        let needs_sum = |line, what: &str| {
            let cause = format!("option `{name}` has {what}, which needs `combine = \"sum\"`");
            Err(Error::at(line, ErrorKind::Invalid(cause)))
        };

        let mut considerations = Vec::new();
        for entry in entries {
            let Some(position) = self.consideration(entry)? else {
                continue;
            };
            let consideration = &self.considerations[position];
            if consideration.weight < 0.0 && combine != Combine::Sum {
                return needs_sum(entry.line(), &format!("a negative weight on `{}`", consideration.name));
            }
            considerations.push(position);
        }
        let base = table.number("base", -HUGE, HUGE)?;
        if combine != Combine::Sum
            && let Some(given) = table.get("base")?
        {
            return needs_sum(given.line(), "a `base`");
        }
        // With nothing to add up, an option scores its weight, as it does in a mean or product.
        let has_no_terms = considerations.iter().all(|&c| self.considerations[c].weight == 0.0);

        Ok(BrainOption {
            name: name.into(),
            base: base.unwrap_or(f64::from(combine == Combine::Sum && has_no_terms)),
            considerations,
            combine,
            weight: table.number("weight", 0.0, HUGE)?.unwrap_or(1.0),
            rank: table.whole("rank", i32::MIN.into(), i32::MAX.into())?.unwrap_or(0) as i32,
            behaviour: table.name("behaviour")?.unwrap_or(name).into(),
            interruptible: table.flag("interruptible")?.unwrap_or(true),
            cooldown: table.number("cooldown", 0.0, HUGE)?.unwrap_or(0.0),
            line: table.line(),
            keys: game_keys::read(table)?,
        })
    }

    /// The position of a named or inline consideration; `None` for a dangling name.
    fn consideration(&mut self, entry: Value<'_>) -> Result<Option<usize>, Error> {
        if !entry.is_text() {
            let table = entry.table().map_err(|_| entry.must_be("a list of names or tables"))?;
            self.considerations.push(parts::consideration(table, false)?);
            return Ok(Some(self.considerations.len() - 1));
        }
        let name = entry.name()?;
        let position = self.shared.get(&names::fold(name)).copied();
        if position.is_none() && self.warnings.len() < MAX_WARNINGS {
            let known = self.considerations[..self.shared.len()].iter().map(Consideration::name);
            self.warnings.push(entry.locate(names::unknown("consideration", name, known)));
        }
        Ok(position)
    }
}
