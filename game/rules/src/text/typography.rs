//! What word processors and chat programs put in place of the characters that were typed.

/// What to say of such a character.
pub fn lookalike(found: char) -> Option<String> {
    let (name, plain) = match found {
        '“' | '”' | '„' | '«' | '»' => ("curly quote", "a straight `\"`"),
        '‘' | '’' | '‚' => ("curly quote", "a straight `'`"),
        '…' => ("one character for three dots", "`...`"),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ("long dash", "`-`"),
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ("special space", "a plain space"),
        _ => return None,
    };
    Some(format!("{name} `{found}` (U+{:04X}): type {plain}, in a plain-text editor", u32::from(found)))
}

/// The place of such a character that may be why a text is not TOML, and what to say of it.
pub(super) fn behind_syntax_error(text: &str, error: usize) -> Option<(usize, String)> {
    let line = text.get(..error)?.rfind('\n').map_or(0, |end| end + 1);
    let on_line = || text[line..].lines().next().unwrap_or_default().char_indices().map(|(at, c)| (line + at, c));
    let at_fault = on_line()
        .find(|(at, c)| *at >= error && lookalike(*c).is_some())
        .filter(|(at, _)| !text[error..*at].contains(['"', '\'', '#']));
    // A string that a curly quote should have closed runs on to the end of its line, or of the file.
    let is_quote = |c: char| "“”‘’".contains(c);
    let is_unclosed = text[error..].lines().next().is_none_or(|rest| rest.trim().is_empty());
    let closing = || on_line().rfind(|(_, c)| is_unclosed && is_quote(*c));
    let triple =
        || text.char_indices().find(|(at, _)| text[*at..].chars().take(3).filter(|c| is_quote(*c)).count() == 3);
    let (at, found) = at_fault.or_else(closing).or_else(triple)?;
    Some((at, lookalike(found)?))
}
