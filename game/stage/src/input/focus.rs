//! Tells the click that gives the window the focus from one that is meant for the game.

/// The seconds after the focus comes in which a click is taken to have brought it.
const GRACE: f32 = 0.25;
/// A frame counts for no more than this, since a slow one may fall between the focus and its click.
const LONGEST_FRAME: f32 = 0.1;
/// A window that gets the focus this soon got it by opening.
const OPENING: f32 = 1.0;

#[derive(Default)]
pub struct WindowFocus {
    state: State,
    age: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// The system has said nothing yet, and without a window manager never will.
    #[default]
    Unknown,
    Away,
    /// It came at this age.
    Returned(f32),
    Here,
}

impl WindowFocus {
    pub fn change(&mut self, focused: bool) {
        self.state = match self.state {
            _ if !focused => State::Away,
            State::Unknown if self.age < OPENING => State::Here,
            State::Unknown | State::Away => State::Returned(self.age),
            state => state,
        };
    }

    pub fn pass(&mut self, seconds: f32) {
        self.age += seconds.min(LONGEST_FRAME);
        if matches!(self.state, State::Returned(at) if self.age - at > GRACE) {
            self.state = State::Here;
        }
    }

    pub fn is_away(&self) -> bool {
        self.state == State::Away
    }

    /// Whether a click only brings the window forward. Systems differ in which of the two they report first.
    pub fn takes_click(&mut self) -> bool {
        let taken = matches!(self.state, State::Away | State::Returned(_));
        if taken {
            self.state = State::Here;
        }
        taken
    }
}
