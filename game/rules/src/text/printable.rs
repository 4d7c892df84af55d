use std::borrow::Cow;

/// Someone's text as one line that is safe to print: nothing in it can start another line, steer the
/// terminal or turn the words round. A line break becomes `\n`, and any other such character `\uXXXX`.
///
/// ```
/// assert_eq!(bocage_rules::printable("día\n\x1b[2J"), r"día\n\u001b[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_harmful = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_harmful) {
        return text.into();
    }
    let escaped = text.chars().map(|c| match c {
        '\n' => r"\n".into(),
        c if is_harmful(c) => format!(r"\u{:04x}", u32::from(c)),
        c => c.to_string(),
    });
    escaped.collect::<String>().into()
}
