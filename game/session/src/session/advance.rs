//! What a session does by itself: it shows what has happened, and then finds the next command.

use super::state::{Notice, Session};
use crate::{
    seat::{Brain, BrainFault, Thinker},
    shown::Presenter,
};
use bocage_content::background::Background;
use bocage_rules::{Command, Message, Refusal};
use std::sync::Arc;

/// Where the next thing to show comes from.
enum Source {
    History,
    RestOfOrder,
    Brain(Arc<dyn Brain>),
    /// The battle is over, or waits for the person.
    Nowhere,
}

impl Session {
    /// Shows as much as the presenter is ready for. Says whether the person's move has just come round.
    pub fn advance(&mut self, presenter: &mut dyn Presenter) -> bool {
        self.timeline.play(presenter);
        while self.timeline.is_idle() && self.take_from(self.source()) {
            self.timeline.play(presenter);
        }
        let comes_round = !self.selection_is_fresh && self.is_persons_turn();
        if comes_round {
            self.selection.refresh(self.timeline.view());
            self.selection_is_fresh = true;
            self.consider_hints();
        }
        comes_round
    }

    fn source(&self) -> Source {
        if self.awaits_player().is_some() {
            return Source::Nowhere;
        }
        if self.timeline.is_behind(&self.game) {
            return Source::History;
        }
        if !self.order.commands.is_empty() {
            return Source::RestOfOrder;
        }
        let brain = self.seats.player(self.game.battle().turn()).brain().filter(|_| !self.is_over());
        brain.cloned().map_or(Source::Nowhere, Source::Brain)
    }

    /// Says whether anything came.
    fn take_from(&mut self, source: Source) -> bool {
        match source {
            Source::History => self.queue_history(),
            Source::RestOfOrder => self.carry_on().map_err(|refusal| self.news = Some(refusal.into())).is_ok(),
            Source::Brain(brain) => self.ask_brain(brain),
            Source::Nowhere => false,
        }
    }

    fn queue_history(&mut self) -> bool {
        let queued = self.playback.is_running() && self.timeline.queue_next(&self.game);
        if !self.timeline.is_idle() {
            self.playback.end_step();
        }
        queued
    }

    fn ask_brain(&mut self, brain: Arc<dyn Brain>) -> bool {
        if self.thinker.is_none() {
            // Reserves may have come since the last turn, with brains of their own.
            self.note_warnings(self.game.battle().turn());
        }
        let start = || Background::start(Thinker { brain, game: self.game.clone(), explain: self.explaining });
        let Some(decision) = self.thinker.get_or_insert_with(start).poll() else { return false };
        let obeyed = decision.map_err(BrainFault::Failed).and_then(|(command, reasons)| {
            self.reasons = reasons.or(self.reasons.take());
            self.thinker.take_if(|_| command == Command::EndTurn);
            self.execute(command.clone()).map(drop).map_err(|refusal| BrainFault::Refused(command.into(), refusal))
        });
        obeyed.or_else(|fault| self.forfeit_turn(&fault)).is_ok()
    }

    fn forfeit_turn(&mut self, fault: &BrainFault) -> Result<(), Refusal> {
        let side = self.game.battle().turn();
        self.thinker = None;
        self.notices.push(Notice { message: fault.message(side), details: fault.details() });
        self.timeline.remark(Message::new("log-brain-fault").words("side", side));
        self.execute(Command::EndTurn).map(drop)
    }
}
