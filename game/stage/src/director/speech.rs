//! Lets one soldier speak at a time, and keeps small talk rare.

use bocage_rules::{Message, UnitId};
use bocage_session::Line;

const SECONDS: f32 = 2.0;
/// The silence that a line needs before it: one that matters, and one that does not.
const PAUSES: (f32, f32) = (1.0, 7.0);
const WORDINGS: u32 = 2;

pub struct Said {
    pub speaker: UnitId,
    /// Such as `contact-2`.
    pub id: String,
}

impl Said {
    pub fn message(&self) -> Message {
        Message::new(&format!("line-{}", self.id))
    }
}

#[derive(Default)]
pub struct Speech {
    /// With its age, and whether it matters.
    last: Option<(Said, f32, bool)>,
    count: u32,
    is_unheard: bool,
}

impl Speech {
    pub fn current(&self) -> Option<&Said> {
        self.last.as_ref().filter(|(_, age, _)| *age < SECONDS).map(|(said, ..)| said)
    }

    /// The line that has begun since this was last asked.
    pub fn take_unheard(&mut self) -> Option<&Said> {
        std::mem::take(&mut self.is_unheard).then(|| self.current()).flatten()
    }

    pub fn age(&mut self, seconds: f32) {
        self.last.iter_mut().for_each(|(_, age, _)| *age += seconds);
    }

    pub fn offer(&mut self, line: Line) {
        let pause = |was_urgent: bool| match line.is_urgent {
            true if was_urgent => PAUSES.0,
            true => 0.0,
            false => PAUSES.1,
        };
        if self.last.as_ref().is_none_or(|(_, age, was_urgent)| *age >= pause(*was_urgent)) {
            self.count += 1;
            // Not in strict turn, or lines that come in pairs would each keep one wording.
            let wording = 1 + self.count.count_ones() % WORDINGS;
            let said = Said { speaker: line.speaker, id: format!("{}-{wording}", line.id) };
            (self.last, self.is_unheard) = (Some((said, 0.0, line.is_urgent)), true);
        }
    }
}
