//! Names match whatever their letter case, spaces, hyphens and underscores, and however their accents are encoded.

use crate::ErrorKind;
use unicode_normalization::UnicodeNormalization;

/// Edit distance is quadratic, so longer names are compared by their start.
const LONGEST_COMPARED: usize = 64;

const MOST_CHOICES: usize = 100;

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).flat_map(char::to_lowercase).nfc()
}

pub(crate) fn fold(name: &str) -> String {
    letters(name).collect()
}

/// Whether two names match, whatever their letter case, spaces, hyphens and underscores.
pub fn same(a: &str, b: &str) -> bool {
    a == b || letters(a).eq(letters(b))
}

/// Whether Windows takes a file or folder of this name, with any ending, for a device.
pub fn is_device(name: &str) -> bool {
    let name = name.trim().to_lowercase();
    let port = ["com", "lpt"].iter().find_map(|kind| name.strip_prefix(kind)?.parse::<char>().ok());
    ["con", "prn", "aux", "nul"].contains(&&*name) || port.is_some_and(char::is_numeric)
}

/// The most similar of `known`, the first on a tie, if any could be a slip for the name.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let start = |name| letters(name).take(LONGEST_COMPARED).collect::<String>();
    let holds = |whole: &str, part: &str| part.len() >= 3 && whole.contains(part);
    let wanted: String = letters(name).take(LONGEST_COMPARED).collect();
    known
        .into_iter()
        .map(|other| (start(other), other))
        .map(|(start, other)| (strsim::normalized_damerau_levenshtein(&wanted, &start), start, other))
        .filter(|(likeness, start, _)| *likeness >= 0.6 || holds(start, &wanted) || holds(&wanted, start))
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(.., other)| other.to_owned())
}

pub(crate) fn unknown<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> ErrorKind {
    let known: Vec<_> = known.into_iter().collect();
    let nearest = nearest(name, known.iter().copied());
    ErrorKind::Unknown { what, name: name.to_owned(), choices: choices(&nearest, known), nearest }
}

/// What a message lists when no name is near.
pub(crate) fn choices<'a>(nearest: &Option<String>, known: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    known.into_iter().take(if nearest.is_none() { MOST_CHOICES } else { 0 }).map(String::from).collect()
}

pub(crate) fn look_up<T: Copy>(what: &'static str, name: &str, known: &[(&str, T)]) -> Result<T, ErrorKind> {
    known
        .iter()
        .find(|(other, _)| same(name, other))
        .map(|&(_, value)| value)
        .ok_or_else(|| unknown(what, name, known.iter().map(|&(other, _)| other)))
}

/// `stem`, or else the first of `stem-2`, `stem-3` and so on that is not taken.
pub(crate) fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
