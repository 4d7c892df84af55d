use super::InputError;
use fluent_syntax::{ast::Entry, parser};

/// Fluent's parser recurses, and would overflow the stack on a file of nothing but brackets.
const DEEPEST: usize = 100;

/// Readies a Fluent file that someone typed: gives its text for a phrasebook, and its syntax errors.
#[doc(hidden)]
pub fn review_fluent(typed: &str) -> (String, Vec<InputError>) {
    if let Some(line) = too_deep(typed) {
        return (String::new(), vec![InputError::on_line(line, "the brackets are nested too deeply")]);
    }
    let (resource, errors) = parser::parse(typed).map_or_else(|partial| partial, |resource| (resource, Vec::new()));
    let errors = errors.iter().map(|error| {
        // An unclosed bracket is noticed only on a later line, so the line is the one where the message starts.
        let start = error.slice.as_ref().map_or(error.pos.start, |slice| slice.start);
        InputError::at(typed, start, format!("this message is left out: {error}"))
    });
    // The game asks for every id in lower case.
    let aliases = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) if message.id.name.contains(char::is_uppercase) && message.value.is_some() => {
            Some(format!("{} = {{ {} }}\n", message.id.name.to_lowercase(), message.id.name))
        }
        _ => None,
    });
    // An indented first line must not run on into the last alias.
    (format!("{}# As typed\n{typed}", aliases.collect::<String>()), errors.collect())
}

fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let lines = text.lines().map(|line| if line.starts_with('#') { "" } else { line });
    let mut marks = lines.zip(1..).flat_map(|(line, number)| line.bytes().map(move |byte| (number, byte)));
    let found = marks.find(|(_, byte)| {
        depth = match byte {
            b'{' | b'(' => depth + 1,
            b'}' | b')' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > DEEPEST
    });
    found.map(|(line, _)| line)
}
