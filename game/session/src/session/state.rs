//! What a session holds, and what the screen may read of it.

use super::{
    hot_seat::{Away, last_seen},
    order::{Halts, Order},
    playback::Playback,
};
use crate::{
    manual::ActionBar,
    seat::{Reasons, Seats, Thinker},
    selection::{self, Danger, NoticeGround, Patch, Selection},
    shown::{Hint, Hints, LogEntry, MessagePage, Messages, Timeline},
};
use bocage_content::background::Background;
use bocage_rules::{Command, Event, Game, Message, Refusal, Report, Side, Unit, View};
use std::sync::Arc;

/// How much of a game's history is shown, and what follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// None: the seats play on from where it ends.
    Play,
    /// All, and then the seats play on.
    ShowThenPlay,
    /// All, and nobody plays.
    Replay,
}

/// A fault that the player must be told of.
#[derive(Debug)]
pub struct Notice {
    pub message: Message,
    /// For the log file.
    pub details: String,
}

pub struct Session {
    pub(super) game: Game,
    pub(super) seats: Seats,
    pub(super) mode: Mode,
    pub(super) timeline: Timeline,
    pub(super) playback: Playback,
    pub(super) thinker: Option<Background<Thinker>>,
    /// What is left of the person's last order.
    pub(super) order: Order,
    /// The place in the history at which each order began. One is undone whole.
    pub(super) order_starts: Vec<usize>,
    /// Why the last order was cut short, until that has been told.
    pub(super) news: Option<Message>,
    /// The second person's side of the battle, if two share the screen.
    pub(super) away: Option<Box<Away>>,
    /// Whether anyone has yet taken the screen, if two share it.
    pub(super) is_seated: bool,
    pub(super) shows_danger: bool,
    pub(super) selection: Selection,
    /// Whether the selection has taken in the battle as it now stands.
    pub(super) selection_is_fresh: bool,
    pub(super) messages: Messages,
    pub(super) hints: Hints,
    pub(super) reading_log: bool,
    pub(super) explaining: bool,
    pub(super) reasons: Option<Reasons>,
    pub(super) unsaved: bool,
    pub(super) notices: Vec<Notice>,
    /// The brains' warnings that have been given.
    warnings: Vec<Message>,
}

impl Session {
    pub fn new(mut game: Game, seats: Seats, mode: Mode) -> Self {
        seats.store_in(&mut game);
        let is_shared = seats.is_hot_seat() && game.battle().winner().is_none();
        let side = if is_shared { game.battle().turn() } else { seats.person().unwrap_or(Side::PLAYER) };
        let shown = match mode {
            Mode::Play if is_shared => last_seen(&game, side),
            Mode::Play => game.history().len(),
            _ => 0,
        };
        let (timeline, bar) = (Timeline::at(&game, side, shown), Arc::new(ActionBar::of(game.battle().rules())));
        let away = || Box::new(Away::of(&game, side.opponent(), mode, Selection::new(bar.clone())));
        let mut session = Self {
            messages: Messages::unread_from(&timeline, game.is_practice() && mode == Mode::Play),
            away: (is_shared && mode != Mode::Replay).then(away),
            game,
            seats,
            mode,
            timeline,
            playback: Playback::default(),
            thinker: None,
            order: Order::default(),
            order_starts: Vec::new(),
            news: None,
            is_seated: false,
            shows_danger: false,
            selection: Selection::new(bar),
            selection_is_fresh: false,
            hints: Hints::default(),
            reading_log: false,
            explaining: false,
            reasons: None,
            unsaved: false,
            notices: Vec::new(),
            warnings: Vec::new(),
        };
        if !session.is_over() && mode != Mode::Replay {
            Side::BOTH.into_iter().for_each(|side| session.note_warnings(side));
        }
        session
    }

    /// The whole truth, for saves and the debrief. What is drawn comes from [`Self::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the seat on the screen knows, as of the last event shown.
    pub fn view(&self) -> &View {
        self.timeline.view()
    }

    /// The zones and the marked ground of that view.
    pub fn patches(&self) -> &[Patch] {
        self.timeline.patches()
    }

    /// Where the known enemies could strike next turn, while the person has asked to see that and can give orders.
    pub fn danger(&self) -> Option<&Danger> {
        (self.shows_danger && self.awaits_orders()).then(|| self.timeline.danger())
    }

    pub fn notice_ground(&self) -> &NoticeGround {
        self.timeline.notice_ground()
    }

    pub fn shows_danger(&self) -> bool {
        self.shows_danger
    }

    /// Whether an order to the whole squad is being carried out, which would be tedious at the usual pace.
    pub fn is_hurried(&self) -> bool {
        self.order.halts != Halts::OnSurprise && !self.awaits_orders() && self.view().turn() == self.view().side()
    }

    pub fn can_move_together(&self) -> bool {
        self.awaits_orders() && !selection::is_fighting(self.view())
    }

    pub fn can_watch(&self) -> bool {
        self.awaits_orders() && !selection::watch_orders(self.view()).is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.awaits_orders() && self.game.can_undo()
    }

    /// Why the last order was cut short, once all that came of it has been shown.
    pub fn take_news(&mut self) -> Option<Message> {
        let is_due = self.awaits_orders();
        self.news.take_if(|_| is_due)
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The selected soldier, while the person can give orders.
    pub fn soldier(&self) -> Option<&Unit> {
        self.selection.selected(self.view()).filter(|_| self.awaits_orders())
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn log(&self) -> &[LogEntry] {
        self.timeline.log()
    }

    pub fn is_reading_log(&self) -> bool {
        self.reading_log
    }

    pub fn is_explaining(&self) -> bool {
        self.explaining
    }

    /// Why the computer made its last decision, if that is being explained.
    pub fn reasons(&self) -> Option<&Reasons> {
        self.reasons.as_ref().filter(|_| self.explaining)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hints.shown()
    }

    /// The oldest of the mission's messages that the person has not put away.
    pub fn unread_message(&self) -> Option<MessagePage<'_>> {
        self.messages.unread(self.view()).filter(|_| self.is_led_by_person())
    }

    /// How many commands have been shown, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.timeline.commands(), self.game.history().len())
    }

    /// The events of the commands that have been shown.
    pub fn past_events(&self) -> impl Iterator<Item = &Event> {
        self.game.history().take(self.timeline.commands()).flat_map(|(_, report)| report.told(self.view().side()))
    }

    /// Whether a person gives the orders of the side on the screen, and does not only watch.
    pub fn is_led_by_person(&self) -> bool {
        self.mode != Mode::Replay && self.seats.person().is_some()
    }

    pub fn awaits_orders(&self) -> bool {
        self.selection_is_fresh && self.is_persons_turn()
    }

    /// Whether all has been shown and no more will happen.
    pub fn is_over(&self) -> bool {
        let battle = self.game.battle();
        let drawn = self.seats.person().is_none() && battle.round() > battle.rules().round_limit();
        self.is_caught_up() && (battle.winner().is_some() || drawn || self.mode == Mode::Replay)
    }

    /// Whether the side knows of an enemy that is aware of it.
    pub fn is_fighting(&self) -> bool {
        selection::is_fighting(self.view())
    }

    /// Whether the person has done anything that no save holds.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = false;
    }

    /// The faults since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn note_warnings(&mut self, side: Side) {
        let warnings = self.seats.player(side).brain().map(|brain| brain.warnings(self.game.battle().view(side)));
        for message in warnings.into_iter().flatten() {
            if !self.warnings.contains(&message) {
                self.warnings.push(message.clone());
                self.notices.push(Notice { message, details: String::new() });
            }
        }
    }

    /// Every command, a person's or a brain's, reaches the rules here.
    pub(super) fn execute(&mut self, command: Command) -> Result<&Report, Refusal> {
        let report = self.game.execute(command)?;
        let notice = |fault: &Refusal| Notice { message: fault.clone().into(), details: String::new() };
        self.notices.extend(report.faults().iter().map(notice));
        self.selection_is_fresh = false;
        Ok(report)
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        let view = self.view();
        let is_here = self.is_led_by_person() && self.awaits_player().is_none();
        is_here && self.is_caught_up() && view.turn() == view.side() && view.winner().is_none()
    }

    /// A hint waits until the mission's messages have been read, so that one is never spent unseen.
    pub(super) fn consider_hints(&mut self) {
        if self.unread_message().is_none() && self.is_persons_turn() {
            self.hints.consider(self.timeline.view());
        }
    }

    pub(super) fn is_caught_up(&self) -> bool {
        !self.timeline.is_behind(&self.game) && self.timeline.is_idle() && self.order.commands.is_empty()
    }
}
