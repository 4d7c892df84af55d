//! Adds, removes and reorders a list's elements, each with the comments above and beside it.

use toml_edit::{Array, ArrayOfTables, Item, RawString, Table};

const INDENT: &str = "    ";
/// A list that grows longer than this is given a line for each element.
const LONGEST_LINE: usize = 90;

pub struct Row {
    pub item: Item,
    /// The whole lines and the indent before it.
    above: String,
    /// What follows its comma on the same line.
    beside: String,
}

impl Row {
    pub fn new(item: impl Into<Item>) -> Self {
        Self { item: item.into(), above: INDENT.into(), beside: String::new() }
    }
}

/// Lets `change` rearrange a list. Gives `None` if the item is not one.
pub fn rearrange<T>(list: &mut Item, change: impl FnOnce(&mut Vec<Row>) -> T) -> Option<T> {
    match list {
        Item::ArrayOfTables(sections) => Some(in_sections(sections, change)),
        _ => list.as_array_mut().map(|array| in_brackets(array, change)),
    }
}

fn in_sections<T>(sections: &mut ArrayOfTables, change: impl FnOnce(&mut Vec<Row>) -> T) -> T {
    // A table is written at its position in the file, whatever its index, so positions are dealt out afresh.
    let mut positions = Vec::new();
    sections.iter_mut().for_each(|section| each_table(section, &mut |table| positions.extend(table.position())));
    positions.sort_unstable();
    let mut rows = std::mem::take(sections).into_iter().map(Row::new).collect();
    let result = change(&mut rows);

    sections.extend(rows.into_iter().filter_map(|row| row.item.into_table().ok()));
    let mut positions = positions.into_iter();
    let mut deal = |table: &mut Table| table.set_position(positions.next());
    sections.iter_mut().for_each(|section| each_table(section, &mut deal));
    result
}

fn each_table(table: &mut Table, visit: &mut impl FnMut(&mut Table)) {
    if !table.is_dotted() {
        visit(table);
    }
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => each_table(inner, visit),
            Item::ArrayOfTables(sections) => sections.iter_mut().for_each(|inner| each_table(inner, visit)),
            _ => {}
        }
    }
}

fn in_brackets<T>(array: &mut Array, change: impl FnOnce(&mut Vec<Row>) -> T) -> T {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let mut gaps = vec![String::new(); array.len() + 1];
    for (index, value) in array.iter().enumerate() {
        gaps[index] += &text(value.decor().prefix());
        gaps[index + 1] += &text(value.decor().suffix());
    }
    gaps[array.len()] += &text(Some(array.trailing()));
    let was_tall = gaps.iter().any(|gap| gap.contains('\n'));
    // Each gap is the end of one element's line, then the start of the next one's.
    let gaps: Vec<_> = gaps.iter().map(|gap| gap.split_once('\n').unwrap_or(("", INDENT))).collect();
    let rows = array.iter().zip(gaps.windows(2));
    let rows = rows.map(|(value, gap)| Row { item: value.into(), above: gap[0].1.into(), beside: gap[1].0.into() });
    let mut rows: Vec<_> = rows.collect();
    let (count, closing) = (rows.len(), if was_tall { gaps[rows.len()].1 } else { "" });
    let result = change(&mut rows);

    array.clear();
    let (has_grown, mut line_end) = (rows.len() > count, gaps[0].0.to_owned());
    for Row { item, above, beside } in rows {
        if let Ok(value) = item.into_value() {
            array.push_formatted(value.decorated(format!("{line_end}\n{above}"), ""));
            line_end = beside;
        }
    }
    array.set_trailing_comma(true);
    array.set_trailing(format!("{line_end}\n{closing}"));
    let mut flat = array.clone();
    flat.fmt();
    let is_too_long = has_grown && flat.to_string().len() > LONGEST_LINE;
    if !was_tall && !is_too_long {
        *array = flat;
    }
    result
}
