//! Hands a side's events to the screen one after another, at the screen's pace. The rules never wait for it.

use super::{
    event::ShownEvent,
    log::{Log, LogEntry},
};
use crate::selection::{Danger, NoticeGround, Patch};
use bocage_rules::{Event, Game, Message, Side, Unit, UnitId, View};
use std::{cell::OnceCell, collections::VecDeque};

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
    /// Worked out when first asked for, and kept until the view changes.
    patches: OnceCell<Vec<Patch>>,
    danger: OnceCell<Danger>,
    notice: OnceCell<NoticeGround>,
    actor: Option<UnitId>,
}

impl Timeline {
    /// With so many of a game's commands taken as shown.
    pub fn at(game: &Game, side: Side, commands: usize) -> Self {
        let (view, (queue, log, patches, danger, notice)) = (game.start().view(side).clone(), Default::default());
        let mut timeline = Self { view, commands: 0, queue, busy: false, log, patches, danger, notice, actor: None };
        while timeline.commands < commands && timeline.queue_next(game) {
            timeline.play(&mut Instantly);
        }
        if !timeline.is_behind(game) {
            timeline.skip_to_end(game);
        }
        timeline
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn patches(&self) -> &[Patch] {
        self.patches.get_or_init(|| Patch::all(&self.view))
    }

    pub fn danger(&self) -> &Danger {
        self.danger.get_or_init(|| Danger::of(&self.view))
    }

    pub fn notice_ground(&self) -> &NoticeGround {
        self.notice.get_or_init(|| NoticeGround::of(&self.view))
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
        (self.patches, self.danger, self.notice) = Default::default();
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
            let before = event.unit().and_then(|unit| self.view.unit(unit)).cloned();
            let is_sighting =
                matches!(&event, Event::Appeared { unit, .. } if before.is_none() && self.is_stranger(unit));
            self.actor = match event {
                Event::Acted { unit, .. } | Event::Shot { shooter: unit, .. } => Some(unit),
                Event::TurnBegan { .. } | Event::ZoneActed { .. } => None,
                _ => self.actor,
            };
            self.view.apply(&event);
            (self.patches, self.danger, self.notice) = Default::default();
            let (next, is_implied) = (self.queue.front(), self.log.is_implied(&event));
            let shown = ShownEvent {
                event: &event,
                view: &self.view,
                before: before.as_ref(),
                next,
                is_implied,
                is_sighting,
                actor: self.actor,
            };
            presenter.show(&shown);
            self.log.note(&shown);
        }
    }

    fn is_stranger(&self, unit: &Unit) -> bool {
        let is_recent = |(known, round): (&Unit, u32)| known.id() == unit.id() && round + 1 >= self.view.round();
        unit.side() != self.view.side() && unit.is_standing() && !self.view.last_seen().any(is_recent)
    }
}
