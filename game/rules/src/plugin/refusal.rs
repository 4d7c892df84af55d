use crate::Message;

/// Why a command cannot be carried out, as a message for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(Message);

impl Refusal {
    const FAULT: &str = "refusal-fault";
    pub(crate) const NO_STOCK: &str = "refusal-no-stock";

    /// A refusal with a message, or the id of one.
    pub fn new(message: impl Into<Message>) -> Self {
        Self(message.into())
    }

    /// Refuses with a message unless a condition holds.
    pub fn unless(condition: bool, message: &str) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::new(message)) }
    }

    /// What to tell the player.
    pub fn message(&self) -> &Message {
        &self.0
    }

    /// Whether a plugin is at fault, and not the order.
    pub fn is_fault(&self) -> bool {
        self.0.id() == Self::FAULT
    }

    /// The refusal of what a status, a perk or a zone does not allow, by the message of its name.
    pub fn forbidden_by(condition: impl Into<Message>) -> Self {
        Self::new(Message::new("refusal-forbidden").message("condition", condition.into()))
    }

    pub(crate) fn no_stock(name: &str) -> Self {
        Self::new(Message::new(Self::NO_STOCK).message("stock", Message::new(&format!("stock-{name}"))))
    }

    pub(crate) fn fault(plugin: &str, cause: impl ToString) -> Self {
        Self::new(Message::new(Self::FAULT).words("plugin", plugin).words("cause", cause))
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}
