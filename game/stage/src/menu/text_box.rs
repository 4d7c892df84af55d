//! A line of text that the player types.

const MOST_LETTERS: usize = 200;
/// How much of its end is shown.
const LETTERS_SHOWN: usize = 40;

#[derive(Default)]
pub struct TextBox {
    text: String,
    /// What an input method is still working on, which is shown and is not yet part of the text.
    composing: String,
}

impl TextBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn add(&mut self, letters: &str) {
        let room = MOST_LETTERS.saturating_sub(self.text.chars().count());
        self.text.extend(letters.chars().filter(|letter| !letter.is_control()).take(room));
    }

    pub fn compose(&mut self, letters: String) {
        self.composing = letters;
    }

    pub fn erase(&mut self) {
        self.text.pop();
    }

    pub fn shown(&self) -> String {
        let letters = self.text.chars().chain(self.composing.chars());
        let hidden = letters.clone().count().saturating_sub(LETTERS_SHOWN);
        (hidden > 0).then_some('…').into_iter().chain(letters.skip(hidden)).chain(['_']).collect()
    }
}
