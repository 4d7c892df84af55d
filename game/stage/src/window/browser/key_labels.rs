//! A page learns what is printed on a key only as it is pressed.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, PhysicalKey},
};

/// The key of an event, if it types a letter. Any other sign may be Shift's doing.
pub fn of_event(event: &KeyEvent) -> Option<(KeyCode, char)> {
    let (PhysicalKey::Code(code), Key::Character(text)) = (event.physical_key, &event.logical_key) else { return None };
    Some((code, text.to_lowercase().parse().ok().filter(|it: &char| it.is_alphabetic())?))
}

pub fn of_layout() -> Option<Vec<(KeyCode, char)>> {
    None
}
