//! From a person's intents to commands.

use super::{
    intent::{Intent, Reply},
    state::{Mode, Session},
};
use bocage_rules::{Command, Message, Refusal, Unit};

impl Session {
    /// The one way in which a person changes anything here.
    pub fn intend(&mut self, intent: Intent) -> Result<Reply, Refusal> {
        let replay = self.mode == Mode::Replay;
        match intent {
            Intent::Dismiss => {
                self.dismiss();
                self.hints.consider(self.timeline.view());
            }
            Intent::ToggleLog => self.reading_log ^= true,
            Intent::ToggleReasons => self.explaining ^= true,
            Intent::PauseReplay if replay => self.playback.toggle_pause(),
            Intent::StepReplay if replay => self.playback.step(),
            Intent::ChangeReplaySpeed if replay => self.playback.change_speed(),
            intent if self.awaits_orders() => return self.lead(intent),
            Intent::Select(unit) => {
                return Ok(self.view().unit(unit).map(Unit::at).map_or(Reply::Ignored, Reply::LookAt));
            }
            _ => return Ok(Reply::Ignored),
        }
        Ok(Reply::Done)
    }

    /// The intents that need it to be the person's move.
    fn lead(&mut self, intent: Intent) -> Result<Reply, Refusal> {
        let (selection, view) = (&mut self.selection, self.timeline.view());
        match intent {
            Intent::Select(unit) => {
                let Some(unit) = view.unit(unit) else { return Ok(Reply::Ignored) };
                selection.select(view, unit);
                return Ok(Reply::LookAt(unit.at()));
            }
            Intent::Next => {
                selection.next(view);
                return Ok(self.follow_cursor());
            }
            Intent::Step(direction) => {
                selection.step(view, direction);
                return Ok(self.follow_cursor());
            }
            Intent::Point(tile) => selection.point(view, tile),
            Intent::ChangeFloor(by) => selection.change_floor(view, by),
            Intent::Face(facing) => selection.face(view, facing),
            Intent::NextFacing => selection.next_facing(view),
            Intent::Waypoint => selection.add_waypoint(view)?,
            Intent::Cancel => return Ok(if selection.cancel(view) { Reply::Done } else { Reply::Ignored }),
            Intent::Choose(action) => {
                let command = selection.choose(view, &action)?;
                self.order(command.into_iter().collect())?;
            }
            Intent::ActOn(tile) => {
                selection.point(view, Some(tile));
                return self.lead(Intent::Confirm);
            }
            Intent::ActOnUnit(unit) => {
                selection.point_at(view, unit);
                return self.lead(Intent::Confirm);
            }
            Intent::Confirm => {
                let commands = selection.confirm(view)?;
                self.order(commands)?;
            }
            Intent::Undo => return self.undo(),
            Intent::EndTurn if let idle @ 1.. = view.standing(view.side()).filter(is_idle).count() => {
                let question = Message::new("question-end-turn").number("soldiers", idle as u32);
                return Ok(Reply::Ask { title: "hud-end-turn", question, yes: Intent::EndTurnAnyway });
            }
            Intent::EndTurn | Intent::EndTurnAnyway => self.order(vec![Command::EndTurn])?,
            _ => return Ok(Reply::Ignored),
        }
        Ok(Reply::Done)
    }

    fn follow_cursor(&self) -> Reply {
        self.selection.cursor().map_or(Reply::Done, Reply::KeepInView)
    }

    /// Giving an order shows that the hint, or the end of the message, has been read.
    fn order(&mut self, commands: Vec<Command>) -> Result<(), Refusal> {
        if !commands.is_empty() {
            self.carry_out(commands)?;
            if !self.unread_message().is_some_and(|page| page.has_more) {
                self.dismiss();
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let mover = self.game.history().last().and_then(|(_, report)| report.events().next()?.unit());
        self.game.undo()?;
        self.timeline.skip_to_end(&self.game);
        (self.unsaved, self.selection_is_fresh) = (true, false);
        let view = self.timeline.view();
        mover.and_then(|unit| view.unit(unit)).into_iter().for_each(|unit| self.selection.select(view, unit));
        Ok(Reply::Undone)
    }

    fn dismiss(&mut self) {
        if self.unread_message().is_some() {
            self.messages.turn_page(self.timeline.view());
        } else {
            self.hints.dismiss();
        }
    }
}

/// A passenger who stays aboard has wasted nothing.
fn is_idle(unit: &&Unit) -> bool {
    unit.ap() > 0 && !unit.is_aboard()
}
