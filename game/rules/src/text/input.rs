use super::{UnknownName, printable, typography};
use serde::de::DeserializeOwned;
use std::{fmt, fs::File, io::Read, path::Path};

/// The largest file of text that the game reads.
pub const MAX_TYPED_FILE_BYTES: u64 = 16 << 20;

/// What is wrong with a file that someone typed, and where. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    line: Option<usize>,
    cause: String,
}

impl InputError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: printable(&cause.to_string()).into() }
    }

    /// An error on the line that holds a byte of `text`.
    pub(crate) fn at(text: &str, offset: usize, cause: impl ToString) -> Self {
        Self::on_line(text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1, cause)
    }

    pub(crate) fn on_line(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(crate) fn lines_later(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// Reads a file of text, in UTF-8 or as its byte-order mark says, up to [`MAX_TYPED_FILE_BYTES`].
pub fn read_typed_file(path: &Path) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_TYPED_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(InputError::new)?;
    decode_typed_file(&bytes)
}

/// As [`read_typed_file`], for a file's bytes.
#[doc(hidden)]
pub fn decode_typed_file(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() as u64 > MAX_TYPED_FILE_BYTES {
        return Err(InputError::new(format!("the file is over the limit of {} MiB", MAX_TYPED_FILE_BYTES >> 20)));
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(InputError::at(&text, offset, "this is not UTF-8 text; save the file as UTF-8"))
        }
    }
}

/// Parses a typed file's TOML. An error gives the line and, for a misspelt key, the nearest match.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, InputError> {
    let place = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    let document = toml::de::Deserializer::parse(text).map_err(|error| {
        let (at, cause) =
            typography::behind_syntax_error(text, place(&error)).unwrap_or((place(&error), explain(&error)));
        InputError::at(text, at, cause)
    })?;
    T::deserialize(document).map_err(|error| InputError::at(text, place(&error), explain(&error)))
}

/// An error in one of a file's tables that was read apart from its text, on the line of the key that it names.
pub(crate) fn explain_in_table(text: &str, table: &str, error: &toml::de::Error) -> InputError {
    let (cause, said) = (explain(error), error.to_string());
    let Ok(document) = toml::de::DeTable::parse(text) else { return InputError::new(cause) };
    let Some((header, keys)) = document.get_ref().get_key_value(table) else { return InputError::new(cause) };
    let is_named =
        |key: &str| said.starts_with(&format!("unknown field `{key}`")) || said.contains(&format!("in `{key}`"));
    let key = keys.get_ref().as_table().and_then(|keys| keys.keys().find(|key| is_named(key.get_ref())));
    InputError::at(text, key.unwrap_or(header).span().start, cause)
}

fn explain(error: &toml::de::Error) -> String {
    // Serde lists the unknown key and then the known ones, each between backticks.
    let mut quoted = error.message().split('`').skip(1).step_by(2);
    match quoted.next().filter(|_| error.message().starts_with("unknown field")) {
        Some(key) => UnknownName::new("key", key, quoted).to_string(),
        // With no text to point into, the error itself names the key.
        None if error.span().is_none() => error.to_string().trim_end().replace('\n', " "),
        None => error.message().to_owned(),
    }
}
