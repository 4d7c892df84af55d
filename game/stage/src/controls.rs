//! Names the key, or the gamepad's button, that does a thing.

use crate::{
    settings::{Binding, Keys},
    words::Words,
};
use bocage_rules::Message;
use bocage_session::Place;

#[derive(Clone, Copy)]
pub struct Controls<'a> {
    pub keys: &'a Keys,
    pub words: &'a Words,
    /// Whether the player last used a gamepad.
    pub is_pad: bool,
}

impl Controls<'_> {
    pub fn name(&self, binding: Binding) -> String {
        match self.is_pad {
            true => self.words.name("pad", on_pad(binding)),
            false => self.keys.key(binding).map(|key| self.words.key(key)).unwrap_or_default(),
        }
    }

    /// The key of a place on the action bar. A gamepad goes along the bar, and has none.
    pub fn of_place(&self, place: Place) -> String {
        match place {
            _ if self.is_pad => String::new(),
            Place::Main(place) => self.name(Binding::Action(place)),
            Place::Occasional(place) => match self.name(Binding::Action(place)) {
                key if key.is_empty() => key,
                key => self.words.say(Message::new("key-with-shift").words("key", key)),
            },
        }
    }

    /// Says a message that may name any key by its control, and may go by the `$device`.
    pub fn say(&self, message: Message) -> String {
        let message = message.words("device", if self.is_pad { "pad" } else { "mouse" });
        self.words.say(Binding::all().fold(message, |message, (binding, id)| message.words(id, self.name(binding))))
    }
}

/// What has no button of its own is on the page of orders.
fn on_pad(binding: Binding) -> &'static str {
    use Binding::*;
    match binding {
        Confirm | Skip => "south",
        Dismiss => "east",
        Waypoint => "west",
        NextSoldier => "bumpers",
        NextEnemy => "up",
        Undo => "down",
        Action(_) => "sideways",
        Danger => "right-trigger",
        EndTurn => "select",
        Manual => "right-thumb",
        CursorUp | CursorDown | CursorLeft | CursorRight => "left-stick",
        PanUp | PanDown | PanLeft | PanRight => "right-stick",
        TurnLeft | TurnRight | ZoomIn | ZoomOut => "trigger-and-stick",
        FloorUp => "trigger-and-up",
        FloorDown => "trigger-and-down",
        Together | WatchAll | Face | Log | North | Quicksave | Quickload | Debug => "north",
    }
}
