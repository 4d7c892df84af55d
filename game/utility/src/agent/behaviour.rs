use crate::Stored;

/// The world, as far as an [`Agent`](crate::Agent) reads it.
pub trait Senses {
    /// The value of the computed property at this index of the list given to the evaluator.
    /// The default suits a brain whose properties are all stored.
    fn read(&mut self, _property: usize) -> f64 {
        0.0
    }
}

impl Senses for () {}

/// Whether a behaviour has more to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It goes on.
    Running,
    /// It is done, and the agent decides again at once.
    Finished,
}

/// What an agent does in a world `W` while an option is chosen.
pub trait Behaviour<W: ?Sized> {
    /// Called when the option is chosen.
    fn enter(&mut self, _world: &mut W, _stored: &mut Stored) {}

    /// Called on each later tick, with the seconds that have passed.
    fn update(&mut self, _world: &mut W, _stored: &mut Stored, _seconds: f64) -> Progress {
        Progress::Running
    }

    /// Called once for each `enter`, when it finishes or is interrupted.
    fn exit(&mut self, _world: &mut W, _stored: &mut Stored) {}
}

impl<W: ?Sized, T: Behaviour<W> + ?Sized> Behaviour<W> for Box<T> {
    fn enter(&mut self, world: &mut W, stored: &mut Stored) {
        (**self).enter(world, stored);
    }

    fn update(&mut self, world: &mut W, stored: &mut Stored, seconds: f64) -> Progress {
        (**self).update(world, stored, seconds)
    }

    fn exit(&mut self, world: &mut W, stored: &mut Stored) {
        (**self).exit(world, stored);
    }
}
