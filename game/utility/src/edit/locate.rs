//! From a problem's line to the part of the brain that it is about.

use std::ops::Range;

use toml_edit::Item;

use super::{Draft, List, Place, tree};
use crate::Error;

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

impl Draft {
    /// The place of each of some problems that were found in this draft's text.
    pub fn locate(&self, problems: &[Error]) -> Vec<Place> {
        let text = self.to_string();
        // Only a document that cannot be changed knows where its parts are.
        let Ok(document) = toml_edit::Document::parse(&text) else { return vec![Place::Top; problems.len()] };
        let line_starts: Vec<_> = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let line_of = |offset| line_starts.partition_point(|&start| start <= offset);
        let on_line = |list, line| -> Vec<Place> {
            let covers = |bytes: Range<usize>| (line_of(bytes.start)..=line_of(bytes.end - 1)).contains(&line);
            self.places(list)
                .filter(|place| place.find(document.as_item()).and_then(extent).is_some_and(covers))
                .collect()
        };
        let place_of = |problem: &Error| {
            let (line, words) = (problem.line()?, problem.to_string());
            // A line may hold several, so the one that the message names is taken.
            let is_named = |place: &Place| {
                let names = [Some(self.name(*place)), self.text(*place, &["property"]), self.text(*place, &["curve"])];
                let complaint = words.split(';').next().unwrap_or_default();
                names.into_iter().flatten().any(|name| complaint.contains(&format!("`{name}`")))
            };
            let sections = [List::Options, List::Shared, List::Properties].map(|list| on_line(list, line)).concat();
            let entries = sections.iter().flat_map(|section| match *section {
                Place::In(List::Options, option) => on_line(List::Considerations(option), line),
                _ => Vec::new(),
            });
            entries.chain(sections.iter().copied()).find(is_named).or(sections.first().copied())
        };
        problems.iter().map(|problem| place_of(problem).unwrap_or_default()).collect()
    }
}

/// The bytes from an item's start to the end of the last thing in it.
fn extent(item: &Item) -> Option<Range<usize>> {
    let values = item.as_table_like().into_iter().flat_map(|table| table.iter().map(|(_, value)| value));
    let spans = values.chain(tree::elements(item)).filter_map(extent).chain(item.span());
    spans.filter(|span| !span.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
}
