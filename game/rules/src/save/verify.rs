use super::{codec::alike, record::Snapshot};
use crate::{Game, Language, Phrasebook, Report};

/// Where playing a game's commands again departs from its history. Commands are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Divergence {
    /// This command is now refused, for this reason.
    #[error("command {0} is now refused: {1}")]
    Refused(usize, String),
    /// This command now gives other events.
    #[error("command {0} does not give the stored events")]
    Events(usize),
    /// Every command gives its events, and yet the battle ends up otherwise.
    #[error("the commands do not lead to the stored battle")]
    Battle,
}

impl Game {
    /// Plays every command again from the start, and compares the events and the battle with those stored.
    /// A game that was once saved in an older format is compared in all that this format stored.
    pub fn verify(&self) -> Result<(), Divergence> {
        let (mut battle, format) = (self.start().clone(), self.first_format);
        for (number, (command, stored)) in (1..).zip(self.history()) {
            let report = battle.execute(command).map_err(|refusal| {
                Divergence::Refused(number, Phrasebook::new(Language::English, battle.rules()).say(refusal))
            })?;
            if report != *stored && !alike(format, &stored_in(format, &report), &stored_in(format, stored)) {
                return Err(Divergence::Events(number));
            }
        }
        let same = alike(format, &Snapshot::of(&battle), &Snapshot::of(self.battle()));
        if same { Ok(()) } else { Err(Divergence::Battle) }
    }
}

/// A report without the kinds of event that are newer than a format.
fn stored_in(format: u32, report: &Report) -> Report {
    let mut report = report.clone();
    report.events.retain(|(_, event)| event.first_format() <= format);
    report
}
