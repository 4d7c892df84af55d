//! The open brain's weights improved by self-play, on another thread.

use super::{Bench, Outcome, refusal};
use bocage_rules::{Battle, Difficulty};
use bocage_tune::{Journal, TuneError, Tuned, Tuning};
use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError, channel},
};

const MOST_GENERATIONS: u32 = 1_000;

enum News {
    Tried(Journal),
    Ended(Result<Tuned, TuneError>),
}

/// Dropping it stops the thread after the candidate in hand.
pub struct Tuner {
    /// The brain's file, and its text as it was.
    of: (PathBuf, String),
    pub planned: u32,
    pub journal: Journal,
    pub result: Option<Result<Tuned, TuneError>>,
    news: Option<Receiver<News>>,
}

impl Tuner {
    pub fn is_running(&self) -> bool {
        self.news.is_some()
    }

    pub fn stop(&mut self) {
        self.news = None;
    }

    /// Takes in the candidates that have been tried, and says whether anything changed.
    pub fn poll(&mut self) -> bool {
        let before = (self.journal.tried(), self.is_running());
        while let Some(news) = &self.news {
            match news.try_recv() {
                Ok(News::Tried(journal)) => self.journal = journal,
                Ok(News::Ended(result)) => self.result = Some(result),
                Err(TryRecvError::Disconnected) => self.stop(),
                Err(TryRecvError::Empty) => break,
            }
        }
        before != (self.journal.tried(), self.is_running())
    }
}

impl Bench {
    /// Tunes the open brain as edited, from where the last tuning of it was stopped.
    pub fn start_tuning(&mut self) -> Outcome {
        if !(1..=MOST_GENERATIONS).contains(&self.view.bout.generations) {
            return Err(refusal(format_args!("tuning takes 1 to {MOST_GENERATIONS} generations")));
        }
        self.blueprint().map_err(refusal)?;
        let ground = Battle::new(self.rules.clone(), self.ground()?, Difficulty::Hard, 0).map_err(refusal)?;
        let of = self.document_mut().map(|document| (document.path().to_owned(), document.text().to_owned()))?;
        let mut tuning = Tuning::new(of.1.clone(), vec![ground]);
        tuning.generations = self.view.bout.generations;
        let journal = self.tuner.take().map(|old| old.journal).filter(|it| tuning.goes_on_from(it)).unwrap_or_default();
        let (planned, from, (sender, news)) = (tuning.candidates(), journal.clone(), channel());
        std::thread::spawn(move || {
            let result = tuning.run(from, |journal| sender.send(News::Tried(journal.clone())).is_ok());
            sender.send(News::Ended(result)).ok();
        });
        self.tuner = Some(Tuner { of, planned, journal, result: None, news: Some(news) });
        Ok(())
    }

    /// Puts the tuned weights in the brain that they were tuned for, as one step that Undo takes back.
    pub fn use_tuned_weights(&mut self) -> Outcome {
        let Some(Tuner { of: (file, old), result: Some(Ok(tuned)), .. }) = &self.tuner else { return Ok(()) };
        if self.document().is_none_or(|document| document.path() != file || document.text() != old) {
            return Err(refusal("these weights are for another brain, or for this one as it was"));
        }
        let text = tuned.text.clone();
        self.edit(|draft| text.parse().map(|tuned| *draft = tuned))
    }
}
