//! The keys that can be bound. They go by their position, whatever the keyboard's layout prints on them.

/// A place on the keyboard, known by what a US keyboard has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub(super) &'static str);

/// Escape is not among them, since it always goes back.
const NAMES: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
    f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 enter tab backspace space insert delete home end pageup pagedown \
    arrowup arrowdown arrowleft arrowright \
    minus equal backquote bracketleft bracketright backslash intlbackslash semicolon quote comma period slash \
    numpad0 numpad1 numpad2 numpad3 numpad4 numpad5 numpad6 numpad7 numpad8 numpad9 \
    numpadadd numpadsubtract numpadmultiply numpaddivide numpaddecimal numpadenter";

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.split(' ').map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.0 == name)
    }

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        self.0
    }
}
