//! The little language of a scenario's orders.

use super::values::tile_of;
use crate::{Direction, InputError, Name, Rulebook, Scenario, Tile};
use toml::Spanned;

pub(super) struct Written {
    pub text: String,
    pub line: usize,
    pub order: Order,
}

pub(super) enum Order {
    Act {
        unit: Name,
        action: Name,
        named: Option<NamedTarget>,
        waypoints: Vec<Tile>,
    },
    End,
    Undo,
    Auto,
    /// Words after `auto`: a brain, unless the battle has a unit of that name and they are an order for it.
    AutoOrAct(String, Result<Box<Order>, String>),
    Path(Tile, Tile),
    Sees(Tile, Tile),
}

pub(super) enum NamedTarget {
    Unit(Name),
    Tile(Tile),
    Facing(Tile, Direction),
}

pub(super) const AUTO: &str = "auto";

const FORMS: &str = "an order is `UNIT ACTION [UNIT|x,y [FACING]] [via x,y ...]`, `end`, `undo`, `auto [BRAIN]`, \
                     `path x,y x,y` or `sees x,y x,y`";

pub(super) fn parse_all(text: &str, orders: &[Spanned<String>], rules: &Rulebook) -> Result<Vec<Written>, InputError> {
    if let Some(extra) = orders.get(Scenario::MAX_ORDERS) {
        let cause = format!("there are {} orders; the limit is {}", orders.len(), Scenario::MAX_ORDERS);
        return Err(InputError::at(text, extra.span().start, cause));
    }
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let written = orders.iter().filter(|order| !order.get_ref().trim().is_empty()).map(|spanned| {
        let line = line_ends.partition_point(|end| *end < spanned.span().start) + 1;
        let text = spanned.get_ref().trim().to_owned();
        match parse(&text, rules) {
            Ok(order) => Ok(Written { text, line, order }),
            Err(cause) => Err(fault(line, &text, cause)),
        }
    });
    written.collect()
}

pub(super) fn fault(line: usize, order: &str, cause: impl std::fmt::Display) -> InputError {
    InputError::on_line(line, format!("in the order `{order:.80}`: {cause}"))
}

fn parse(text: &str, rules: &Rulebook) -> Result<Order, String> {
    let tidy = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let names: Vec<Name> = tidy.split_whitespace().map(Name::from).collect();
    let words: Vec<&str> = names.iter().map(|name| &**name).collect();
    match words[..] {
        ["end"] => Ok(Order::End),
        ["undo"] => Ok(Order::Undo),
        [AUTO] => Ok(Order::Auto),
        // A brain may be a file, whose name keeps its case and its spaces.
        [AUTO, ..] => {
            let brain = text.split_once(char::is_whitespace).unwrap_or_default().1.trim();
            Ok(Order::AutoOrAct(brain.into(), act(&words, rules).map(Box::new)))
        }
        ["path", a, b] if a.contains(',') => Ok(Order::Path(tile(a)?, tile(b)?)),
        ["sees", a, b] if a.contains(',') => Ok(Order::Sees(tile(a)?, tile(b)?)),
        _ => act(&words, rules),
    }
}

fn act(words: &[&str], rules: &Rulebook) -> Result<Order, String> {
    match *words {
        [unit, action, ref rest @ ..] if !action.contains(',') => {
            rules.action(action).map_err(|unknown| unknown.to_string())?;
            let (aim, stops) = match rest.iter().skip(1).position(|word| *word == "via") {
                Some(index) => (&rest[..=index], Some(&rest[index + 2..]).filter(|it| !it.is_empty()).ok_or(FORMS)?),
                None => (rest, &[][..]),
            };
            let waypoints = stops.iter().map(|stop| tile(stop)).collect::<Result<_, _>>()?;
            let named = match *aim {
                [] => None,
                [word] if word.contains(',') => Some(NamedTarget::Tile(tile(word)?)),
                [word] => Some(NamedTarget::Unit(word.into())),
                [word, facing] if word.contains(',') && !facing.contains(',') => {
                    let facing = facing.parse().map_err(|unknown| format!("{unknown}; {FORMS}"))?;
                    Some(NamedTarget::Facing(tile(word)?, facing))
                }
                _ => return Err(FORMS.into()),
            };
            Ok(Order::Act { unit: unit.into(), action: action.into(), named, waypoints })
        }
        _ => Err(FORMS.into()),
    }
}

fn tile(word: &str) -> Result<Tile, String> {
    let numbers: Option<Vec<i32>> = word.split(',').map(|number| number.parse().ok()).collect();
    numbers.as_deref().and_then(tile_of).ok_or_else(|| format!("`{word:.40}` is no tile; write x,y or x,y,floor"))
}
