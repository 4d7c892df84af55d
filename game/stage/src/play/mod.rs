//! A battle on the screen: whose turn it is to give commands, and when they are shown.

mod chronicle;
mod control;
mod director;
pub mod figures;
mod hints;
mod prospect;

mod thinker;

pub use control::{Control, Offer};
pub use director::{Director, Stage};
pub use prospect::{Prospect, flankers};
pub use thinker::Leaders;

use crate::{
    scene::{Gaze, Pose},
    space,
};
use bocage_rules::{Command, Game, Message, Refusal, Side, View};
use chronicle::Chronicle;
use hints::Hints;
use std::collections::VecDeque;
use thinker::{Reasons, Thinker};

const REPLAY_SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];
/// The pace of idling and of effects when events are shown instantly.
const BRISK: f32 = 3.0;

/// Who gives the squad's commands.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Player,
    /// The player, once the history so far has been shown.
    AfterHistory,
    Computer,
    /// Nobody: the history is shown, and that is all.
    Replay,
}

#[derive(Default)]
pub struct Playback {
    pub paused: bool,
    stepping: bool,
    speed: usize,
}

impl Playback {
    pub fn speed(&self) -> f32 {
        REPLAY_SPEEDS[self.speed % REPLAY_SPEEDS.len()]
    }

    pub fn change_speed(&mut self) {
        self.speed += 1;
    }

    /// Shows the next command that the player could see anything of, and stops.
    pub fn step(&mut self) {
        (self.paused, self.stepping) = (true, true);
    }
}

pub struct Session {
    game: Game,
    mode: Mode,
    leaders: Leaders,
    thinker: Option<Thinker>,
    /// How many of the history's commands have gone to the director.
    told: usize,
    /// The player's commands that wait their turn: the second half of a long move.
    queued: VecDeque<Command>,
    /// Whether the control has yet to take in the battle as it now stands.
    stale: bool,
    /// How many of the mission's messages have been put away.
    messages_read: usize,
    pub director: Director,
    pub hints: Hints,
    pub reading_log: bool,
    pub control: Control,
    pub playback: Playback,
    /// Whether the player has done anything that no save holds.
    pub unsaved: bool,
    pub explaining: bool,
    pub reasons: Option<Reasons>,
    /// What the player must be told, such as a plugin's fault.
    pub notices: Vec<Message>,
}

impl Session {
    pub fn new(game: Game, mode: Mode, leaders: Leaders) -> Self {
        let from_start = matches!(mode, Mode::AfterHistory | Mode::Replay);
        let (battle, told) = if from_start { (game.start(), 0) } else { (game.battle(), game.history().len()) };
        let view = battle.view(Side::PLAYER);
        Self {
            director: Director::new(view.clone(), if from_start { Chronicle::default() } else { Chronicle::of(&game) }),
            messages_read: if told == 0 { 0 } else { view.messages().count() },
            hints: Hints::default(),
            reading_log: false,
            game,
            mode,
            leaders,
            thinker: None,
            told,
            queued: VecDeque::new(),
            stale: true,
            control: Control::default(),
            playback: Playback::default(),
            unsaved: false,
            explaining: false,
            reasons: None,
            notices: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the screen shows, which lags behind the game while events play out.
    pub fn view(&self) -> &View {
        self.director.shown()
    }

    /// How many commands have been shown, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.told, self.game.history().len())
    }

    pub fn awaits_orders(&self) -> bool {
        self.is_players_turn() && !self.stale
    }

    /// Whether all has been shown and no more will happen.
    pub fn is_over(&self) -> bool {
        let battle = self.game.battle();
        let drawn = self.mode == Mode::Computer && battle.round() > battle.rules().round_limit();
        self.is_caught_up() && (battle.winner().is_some() || drawn || self.mode == Mode::Replay)
    }

    /// The oldest of the mission's messages that the player has not put away.
    pub fn unread_message(&self) -> Option<&str> {
        self.view()
            .messages()
            .nth(self.messages_read)
            .filter(|_| matches!(self.mode, Mode::Player | Mode::AfterHistory))
    }

    /// Puts away the message on the screen, or else the hint.
    pub fn dismiss(&mut self) {
        if self.unread_message().is_some() {
            self.messages_read += 1;
        } else {
            self.hints.dismiss();
        }
    }

    /// Whether the squad knows of an enemy that is aware of it.
    pub fn is_fighting(&self) -> bool {
        let view = self.view();
        let lately = view.last_seen().filter(|(_, round)| round + 1 >= view.round()).map(|(unit, _)| unit);
        view.standing(Side::PLAYER.opponent()).chain(lately).any(|enemy| enemy.is_standing() && !enemy.is_calm())
    }

    /// Lets the player's hand work on the view, if it is their turn.
    pub fn handle<T>(&mut self, hand: impl FnOnce(&mut Control, &View) -> T) -> Option<T> {
        self.awaits_orders().then(|| hand(&mut self.control, self.director.shown()))
    }

    /// Carries out the player's commands. Those after the first are dropped if it turns up anything new.
    pub fn order(&mut self, commands: impl IntoIterator<Item = Command>) -> Result<(), Refusal> {
        let mut commands = commands.into_iter();
        let Some(first) = commands.next().filter(|_| self.awaits_orders()) else { return Ok(()) };
        self.execute(first)?;
        self.dismiss();
        self.unsaved = true;
        self.queued = commands.filter(|_| self.game.can_undo()).collect();
        Ok(())
    }

    pub fn undo(&mut self, stage: &mut Stage) -> Result<(), Refusal> {
        if self.awaits_orders() {
            let mover = self.game.history().last().and_then(|(_, report)| report.events().next()?.unit());
            self.game.undo()?;
            self.director.skip_to(self.game.battle().view(Side::PLAYER).clone());
            (self.told, self.unsaved, self.stale) = (self.game.history().len(), true, true);
            mover.into_iter().for_each(|unit| self.control.select(self.director.shown(), unit));
            stage.battlefield.light(Some(self.view()));
        }
        Ok(())
    }

    /// Moves on by some of the player's seconds, in each of which `pace` of the battle's pass.
    pub fn update(&mut self, stage: &mut Stage, seconds: f32, pace: f32) {
        let pace = if self.mode == Mode::Replay { pace.min(BRISK) * self.playback.speed() } else { pace };
        let mut left = if pace.is_finite() { seconds * pace } else { pace };
        let mut changed = self.director.advance(stage, &mut left);
        while self.director.is_idle() && self.feed() {
            changed |= self.director.advance(stage, &mut left);
        }
        if changed {
            stage.battlefield.light(Some(self.view()));
        }
        if self.stale && self.is_players_turn() {
            self.stale = false;
            self.control.refresh(self.director.shown());
            self.hints.consider(self.director.shown());
            if let Some(unit) = self.control.selected(self.view()) {
                stage.battlefield.camera.keep_in_view(space::centre(unit.at()));
            }
        }
        self.director.age_captions(seconds);
        stage.battlefield.live(stage.scenes, self.view(), seconds);
        let seconds = seconds * if pace.is_finite() { pace } else { BRISK };
        stage.battlefield.gaze = self.gaze();
        self.show(stage, seconds);
    }

    /// Makes the scene agree with what has been shown, moving it on by some seconds of the battle.
    pub fn show(&self, stage: &mut Stage, seconds: f32) {
        let pose = self.director.pose().or(self.aiming());
        stage.battlefield.act(stage.scenes, self.view(), pose, &self.director.chronicle().scars, seconds);
    }

    fn gaze(&self) -> Gaze {
        let selected = self.control.selected(self.view()).map(|unit| unit.at());
        match self.director.scene_of_action().filter(|_| !self.awaits_orders()) {
            Some(tile) => {
                let tiles = [tile].into_iter().chain(self.director.mark()).chain(selected).collect();
                Gaze { tiles, floor: tile.floor() }
            }
            None => {
                // Pointing at someone upstairs, or at the head of the stairs, gives a look at that floor.
                let (cursor, floor) = (self.control.cursor(), self.control.floor());
                let floor = cursor.map_or(floor, |tile| tile.floor().max(floor));
                Gaze { tiles: selected.into_iter().chain(cursor).collect(), floor }
            }
        }
    }

    /// Gives the director the next command's events, if there is a next command yet.
    fn feed(&mut self) -> bool {
        if let Some((_, report)) = self.game.history().nth(self.told) {
            if self.playback.paused && !self.playback.stepping {
                return false;
            }
            self.director.tell(report.told(Side::PLAYER));
            self.playback.stepping &= self.director.is_idle();
            self.told += 1;
            return true;
        }
        if self.is_over() || self.is_players_turn() {
            return false;
        }
        if let Some(command) = self.queued.pop_front() {
            return self.execute(command).is_ok();
        }
        let start = || Thinker::start(&self.leaders, self.game.battle().clone(), self.explaining);
        let Some((command, reasons)) = self.thinker.get_or_insert_with(start).poll() else { return false };
        self.reasons = reasons.or(self.reasons.take());
        if command == Command::EndTurn {
            self.thinker = None;
        }
        self.execute(command).is_ok()
    }

    fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        let report = self.game.execute(command)?;
        self.notices.extend(report.faults().iter().cloned().map(Message::from));
        self.stale = true;
        Ok(())
    }

    fn is_caught_up(&self) -> bool {
        self.told == self.game.history().len() && self.director.is_idle() && self.queued.is_empty()
    }

    fn is_players_turn(&self) -> bool {
        matches!(self.mode, Mode::Player | Mode::AfterHistory)
            && self.is_caught_up()
            && self.view().turn() == Side::PLAYER
            && self.view().winner().is_none()
    }

    fn aiming(&self) -> Option<Pose> {
        let shot =
            self.control.prospect()?.as_ref().ok().filter(|shot| shot.plans().any(|plan| plan.chance().is_some()))?;
        let shooter = self.control.selected(self.view()).filter(|_| self.awaits_orders())?;
        Some(Pose::Aiming(shooter.id(), space::centre(shot.tile)))
    }
}
