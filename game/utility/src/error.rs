use std::fmt;

/// A fault in a brain or in how it meets the game, with its line where it has one.
///
/// ```
/// let error = "version = 1\nselecter = 'highest'".parse::<bocage_utility::Brain>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: unknown key `selecter`; did you mean `selector`?");
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    line: Option<usize>,
    kind: ErrorKind,
}

impl Error {
    /// A fault that the game finds, such as a name in one of its own keys that matches nothing.
    pub fn invalid(line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { line, kind: ErrorKind::Invalid(cause.to_string()) }
    }

    pub(crate) fn at(line: usize, kind: ErrorKind) -> Self {
        Self { line: Some(line), kind }
    }

    pub(crate) fn or_at(self, line: usize) -> Self {
        Self::at(self.line.unwrap_or(line), self.kind)
    }

    /// The line of the brain file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { line: None, kind }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}

/// The cause of an [`Error`].
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file could not be read.
    #[error("cannot read the brain: {0}")]
    Unreadable(String),
    /// The file could not be written.
    #[error("cannot write the brain: {0}")]
    Unwritable(String),
    /// Saving would overwrite what another program wrote.
    #[error("the file has been changed by another program")]
    ChangedOutside,
    /// The file is over the size limit.
    #[error("the brain is larger than the limit of 16 MiB")]
    TooLarge,
    /// The text is not TOML.
    #[error("not valid TOML: {0}")]
    Syntax(String),
    /// The file's `version`, which is above [`FORMAT_VERSION`](crate::FORMAT_VERSION).
    #[error("this brain is version {0}, but this program reads up to version {known}; update the program", known = crate::FORMAT_VERSION)]
    NewerVersion(u64),
    /// A required key is absent.
    #[error("the key `{0}` is missing")]
    MissingKey(&'static str),
    /// A key, kind or name that does not exist.
    #[error("unknown {what} `{name}`{}", hint(nearest, choices))]
    #[non_exhaustive]
    Unknown {
        /// The sort of thing sought, such as "key" or "curve".
        what: &'static str,
        /// The name as written.
        name: String,
        /// The most similar name that exists, if one is near.
        nearest: Option<String>,
        /// Otherwise the names that exist, up to 100.
        choices: Vec<String>,
    },
    /// A consideration names a property that neither the game nor the brain provides.
    #[error("consideration `{consideration}` names the missing property `{property}`{}", hint(nearest, choices))]
    #[non_exhaustive]
    MissingProperty {
        /// The consideration's name.
        consideration: String,
        /// The property's name as written.
        property: String,
        /// The most similar property that exists, if one is near.
        nearest: Option<String>,
        /// Otherwise the properties that exist, up to 100.
        choices: Vec<String>,
    },
    /// Two things of one sort share a name.
    #[error("the {what} `{name}` is given twice")]
    #[non_exhaustive]
    Duplicate {
        /// The sort of thing, such as "option".
        what: &'static str,
        /// The shared name.
        name: String,
    },
    /// A value of the wrong type, or out of bounds.
    #[error("{0}")]
    Invalid(String),
}

fn hint(nearest: &Option<String>, choices: &[String]) -> String {
    match nearest {
        Some(name) => format!("; did you mean `{name}`?"),
        None if choices.is_empty() => String::new(),
        None => format!("; the choices are `{}`", choices.join("`, `")),
    }
}

/// Why a text is not TOML. A word processor's stand-in for a plain character is named, since it is hard to see.
pub(crate) fn syntax(text: &str, offset: usize, message: &str) -> ErrorKind {
    let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
    let (before, after) = (before.rsplit('\n').next().unwrap_or_default(), after.lines().next().unwrap_or_default());
    // A string that a curly quote should have closed runs on to the end of its line.
    let suspects =
        if after.trim().is_empty() { before } else { after.split(['"', '\'', '#']).next().unwrap_or_default() };
    let advice = suspects.chars().find_map(|found| match found {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => {
            Some(format!("curly quote `{found}`: type a straight `\"`"))
        }
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(format!("long dash `{found}`: type `-`")),
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' => Some("special space: type a plain one".into()),
        _ => None,
    });
    ErrorKind::Syntax(advice.unwrap_or_else(|| message.into()))
}

/// Passes a number within `min..=max`, which NaN never is.
pub(crate) fn within(name: &str, value: f64, min: f64, max: f64) -> Result<f64, Error> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(ErrorKind::Invalid(format!("`{name}` must be from {min} to {max}, not {value:?}")).into())
    }
}
