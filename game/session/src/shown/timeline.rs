//! Hands a side's events to the screen one after another, at the screen's pace. The rules never wait for it.

use super::log::{self, Log, LogEntry};
use bocage_rules::{Event, Game, Message, Objective, Side, Tile, Unit, View};
use std::collections::VecDeque;

/// An event at the moment that it is shown.
pub struct ShownEvent<'a> {
    pub event: &'a Event,
    /// The side's knowledge, with the event taken in.
    pub view: &'a View,
    /// Where the event's unit was before it.
    pub from: Option<Tile>,
    /// Whether it is a status that a unit took on by its own action, which has been named already.
    pub is_implied: bool,
}

impl<'a> ShownEvent<'a> {
    /// The side's own objective that the event says is done.
    pub fn objective_done(&self) -> Option<&'a Objective> {
        log::achieved(self.view, self.event)
    }

    /// The side's own objective that the event brings to light.
    pub fn objective_revealed(&self) -> Option<&'a Objective> {
        log::revealed(self.view, self.event)
    }
}

/// Decides how events look, and how long each takes.
pub trait Presenter {
    /// Whether it is time for the next event or, with none left, whether the last has had its time.
    fn is_ready_for(&mut self, next: Option<&Event>) -> bool;

    fn show(&mut self, shown: &ShownEvent);
}

/// Shows nothing, and takes no time.
pub struct Instantly;

impl Presenter for Instantly {
    fn is_ready_for(&mut self, _: Option<&Event>) -> bool {
        true
    }

    fn show(&mut self, _: &ShownEvent) {}
}

pub struct Timeline {
    /// The side's knowledge as of the last event shown. The screen is drawn from this alone.
    view: View,
    /// How many of the history's commands have had their events queued.
    commands: usize,
    queue: VecDeque<Event>,
    /// Whether the presenter is still at the last event.
    busy: bool,
    log: Log,
}

impl Timeline {
    /// With nothing of a game shown yet.
    pub fn at_start(game: &Game, side: Side) -> Self {
        let view = game.start().view(side).clone();
        Self { view, commands: 0, queue: VecDeque::new(), busy: false, log: Log::default() }
    }

    /// With all of a game taken as shown.
    pub fn at_end(game: &Game, side: Side) -> Self {
        let mut timeline = Self::at_start(game, side);
        while timeline.queue_next(game) {
            timeline.play(&mut Instantly);
        }
        timeline.skip_to_end(game);
        timeline
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn log(&self) -> &[LogEntry] {
        self.log.entries()
    }

    /// Adds to the log something that is no event.
    pub fn remark(&mut self, message: Message) {
        self.log.remark(message);
    }

    pub fn commands(&self) -> usize {
        self.commands
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && !self.busy
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        self.commands < game.history().len()
    }

    /// Shows a game as it now stands, as after an undo.
    pub fn skip_to_end(&mut self, game: &Game) {
        (self.view, self.commands) = (game.battle().view(self.view.side()).clone(), game.history().len());
        self.queue.clear();
    }

    /// Queues what the side was told of the next command, and says whether there was one.
    pub fn queue_next(&mut self, game: &Game) -> bool {
        let Some((_, report)) = game.history().nth(self.commands) else { return false };
        self.queue.extend(report.told(self.view.side()).cloned());
        self.commands += 1;
        true
    }

    /// Shows queued events for as long as the presenter is ready for them.
    pub fn play(&mut self, presenter: &mut dyn Presenter) {
        loop {
            self.busy = !presenter.is_ready_for(self.queue.front());
            let Some(event) = self.queue.pop_front_if(|_| !self.busy) else { return };
            let from = event.unit().and_then(|unit| self.view.unit(unit)).map(Unit::at);
            self.view.apply(&event);
            let is_implied = self.log.is_implied(&event);
            presenter.show(&ShownEvent { event: &event, view: &self.view, from, is_implied });
            self.log.note(&self.view, &event);
        }
    }
}
