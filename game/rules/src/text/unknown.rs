use super::{Name, printable};
use std::collections::BTreeSet;

/// The most choices that a message lists.
const LISTED: usize = 24;

/// A name that matches nothing, with the nearest that would have or, if none is near, the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{name}`{hint}")]
pub struct UnknownName {
    what: &'static str,
    name: String,
    hint: String,
}

impl UnknownName {
    /// Reports that `name` is not among the `known` names of some kind of thing.
    pub fn new<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        // Cut short, so that a huge name is neither slow to compare nor echoed whole.
        let name: String = name.chars().take(64).collect();
        let hint = hint(&name, known.into_iter().collect());
        Self { what, name: printable(&name).into(), hint: printable(&hint).into() }
    }

    /// Picks from values that each have an id, whatever the letter case.
    pub fn among<T: Copy>(what: &'static str, name: &str, all: &[T], id: fn(T) -> &'static str) -> Result<T, Self> {
        Self::choose(what, name, &all.iter().map(|value| (id(*value), *value)).collect::<Vec<_>>())
    }

    /// Picks from named values, whatever the letter case.
    pub fn choose<T: Copy>(what: &'static str, name: &str, choices: &[(&str, T)]) -> Result<T, Self> {
        let name = Name::from(name);
        let found = choices.iter().find(|(known, _)| name == **known).map(|(_, value)| *value);
        found.ok_or_else(|| Self::new(what, &name, choices.iter().map(|(known, _)| *known)))
    }
}

/// Whether one name could be a slip for another: a third of its letters are off, or it is cut short or runs on.
fn is_near(name: &str, known: &str) -> bool {
    let [shorter, longer] = if name.len() < known.len() { [name, known] } else { [known, name] };
    strsim::damerau_levenshtein(name, known)
        <= longer.chars().count().div_ceil(3).min(shorter.chars().count() / 2).max(1)
        || shorter.len() >= 3 && longer.contains(shorter)
}

fn hint(name: &str, known: BTreeSet<&str>) -> String {
    let name = Name::from(name);
    let near = known.iter().filter(|known| is_near(&name, &Name::from(**known)));
    if let Some(nearest) = near.min_by_key(|known| strsim::damerau_levenshtein(&name, known)) {
        // Such a letter may be invisible, or look just like another.
        let odd = name.chars().find(|letter| !letter.is_ascii() && !nearest.contains(*letter));
        let odd = odd.map(|letter| format!(", which has no `{letter}` (U+{:04X})", u32::from(letter)));
        return format!("; the nearest is `{nearest}`{}", odd.unwrap_or_default());
    }
    let listed: Vec<_> = known.iter().take(LISTED).map(|known| format!("`{known:.64}`")).collect();
    match known.len() - listed.len() {
        _ if listed.is_empty() => String::new(),
        0 => format!("; the choices are {}", listed.join(", ")),
        more => format!("; the choices are {} and {more} more", listed.join(", ")),
    }
}
