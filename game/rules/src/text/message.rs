use super::Name;

/// Words for the player, in no language yet: a Fluent message id and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Name,
    /// The id to use where no file has its own.
    pub(super) fallback: Option<Name>,
    pub(super) arguments: Vec<(Name, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Argument {
    Number(f64),
    Words(String),
    Message(Message),
}

impl Message {
    /// The message with this id in the game's or a plugin's `.ftl` files.
    pub fn new(id: &str) -> Self {
        Self { id: id.into(), fallback: None, arguments: Vec::new() }
    }

    pub(crate) fn or(self, id: &str) -> Self {
        Self { fallback: Some(id.into()), ..self }
    }

    /// Its Fluent id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Fills `{ $name }` with a number.
    pub fn number(self, name: &str, value: impl Into<f64>) -> Self {
        self.with(name, Argument::Number(value.into()))
    }

    /// Fills `{ $name }` with words that are shown as they are.
    pub fn words(self, name: &str, value: impl ToString) -> Self {
        self.with(name, Argument::Words(value.to_string()))
    }

    /// Fills `{ $name }` with another message.
    pub fn message(self, name: &str, value: Message) -> Self {
        self.with(name, Argument::Message(value))
    }

    fn with(mut self, name: &str, argument: Argument) -> Self {
        self.arguments.push((name.into(), argument));
        self
    }
}

impl From<&str> for Message {
    fn from(id: &str) -> Self {
        Self::new(id)
    }
}
