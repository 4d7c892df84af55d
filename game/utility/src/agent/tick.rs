//! An agent's life from moment to moment.

use rand::RngCore;

use super::{Agent, Behaviour, Ending, Episode, Progress, Running, Senses};
use crate::{Candidate, Decision};

/// Ten ticks of 0.1 s add up to just under a second, and must still count as one.
const SLACK: f64 = 1e-9;

impl<H, B, O> Agent<H, B, O> {
    /// Lets `seconds` pass: updates the running behaviour, then decides if it is time to.
    ///
    /// It decides at most once a tick. A negative or non-finite time counts as 0.
    pub fn tick<W>(&mut self, seconds: f64, world: &mut W, dice: &mut dyn RngCore)
    where
        W: Senses + ?Sized,
        H: Behaviour<W>,
    {
        let seconds = if (self.now + seconds).is_finite() { seconds.max(0.0) } else { 0.0 };
        self.now += seconds;
        if let Some(Running { option, .. }) = self.running {
            let behaviour = &mut self.behaviours[self.behaviour_of[option]];
            if behaviour.update(world, self.evaluator.stored_mut(), seconds) == Progress::Finished {
                self.leave(world, Ending::Finished);
                self.reconsider();
            } else if !self.evaluator.brain().options[option].interruptible {
                return;
            }
        }
        let late = self.now - self.next_decision;
        if late < -SLACK {
            return;
        }
        // Keeps the beat when ticks do not divide the interval, without catching up after a pause.
        let interval = self.evaluator.brain().interval;
        self.next_decision = interval + if late < interval { self.next_decision } else { self.now };

        let choice = self.decide(world, dice);
        if choice != self.current() {
            self.leave(world, Ending::Interrupted);
            if let Some(option) = choice {
                self.running = Some(Running { option, since: self.now });
                self.behaviours[self.behaviour_of[option]].enter(world, self.evaluator.stored_mut());
            }
        }
    }

    /// Makes the next tick decide, unless an uninterruptible behaviour is running.
    pub fn reconsider(&mut self) {
        self.next_decision = f64::NEG_INFINITY;
    }

    /// Exits the running behaviour, even an uninterruptible one. A later tick decides afresh.
    pub fn stop<W: ?Sized>(&mut self, world: &mut W)
    where
        H: Behaviour<W>,
    {
        self.leave(world, Ending::Interrupted);
        self.reconsider();
    }

    fn leave<W: ?Sized>(&mut self, world: &mut W, ending: Ending)
    where
        H: Behaviour<W>,
    {
        let Some(Running { option, since }) = self.running.take() else {
            return;
        };
        self.behaviours[self.behaviour_of[option]].exit(world, self.evaluator.stored_mut());
        let brain = self.evaluator.brain();
        self.ready_at[option] = self.now + brain.options[option].cooldown;
        self.history.push_back(Episode { option, started: since, ended: self.now, ending });
        if self.history.len() > brain.history {
            self.history.pop_front();
        }
    }

    fn decide<W: Senses + ?Sized>(&mut self, world: &mut W, dice: &mut dyn RngCore) -> Option<usize> {
        let brain = self.evaluator.brain();
        let mut candidates = Vec::with_capacity(brain.options.len());
        let mut explanations = Vec::new();
        for (option, ready_at) in self.ready_at.iter().enumerate() {
            let (factor, note) = if self.current() == Some(option) {
                (1.0 + brain.inertia, Some("running"))
            } else if ready_at - self.now > SLACK {
                (0.0, Some("cooling down"))
            } else {
                (1.0, None)
            };
            let read = |property| world.read(property);
            let score = if self.explains {
                let mut explanation = self.evaluator.explain(option, read);
                let score = explanation.candidate().score() * factor;
                if let Some(note) = note {
                    explanation = explanation.with_note(format!("{note}, score x {factor}"));
                }
                explanations.push(explanation.with_score(score));
                score
            } else if factor > 0.0 {
                self.evaluator.score(option, read) * factor
            } else {
                0.0
            };
            candidates.push(Candidate::new(option, brain.options[option].rank, score));
        }
        let choice = self.selector.select(&candidates, dice).filter(|&index| index < candidates.len());
        if self.explains {
            self.last_decision = Some(Decision::new(explanations, &*self.selector, choice));
        }
        choice
    }
}
