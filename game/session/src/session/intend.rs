//! From a person's intents to commands.

use super::{
    intent::{Intent, Reply},
    order::{Halts, Order},
    state::{Mode, Session},
};
use crate::selection::{can_open_ambush, has_turn_left, watch_orders};
use bocage_rules::{Command, Message, Refusal, Unit};

impl Session {
    /// The one way in which a person changes anything here.
    pub fn intend(&mut self, intent: Intent) -> Result<Reply, Refusal> {
        match (intent, self.awaits_player()) {
            (Intent::TakeSeat, Some(side)) => {
                self.take_seat(side);
                return Ok(Reply::ChangedSide);
            }
            (_, Some(_)) => return Ok(Reply::Ignored),
            (Intent::Dismiss, _) => {
                if self.unread_message().is_none() && self.hint().is_none() {
                    return Ok(Reply::Ignored);
                }
                let was_message = self.unread_message().is_some();
                self.dismiss();
                // One hint does not follow straight on another: the player tries it out first.
                if was_message {
                    self.consider_hints();
                }
            }
            (Intent::ToggleLog, _) => self.reading_log ^= true,
            (Intent::ToggleReasons, _) => self.explaining ^= true,
            (Intent::ToggleDanger, _) => self.shows_danger ^= true,
            (intent, _) if self.awaits_orders() => return self.lead(intent),
            (Intent::Select(unit) | Intent::Aim(unit), _) => {
                return Ok(self.view().unit(unit).map(Unit::at).map_or(Reply::Ignored, Reply::LookAt));
            }
            (intent, _) if self.mode == Mode::Replay => return Ok(self.watch(&intent)),
            _ => return Ok(Reply::Ignored),
        }
        Ok(Reply::Done)
    }

    /// The intents of a replay.
    fn watch(&mut self, intent: &Intent) -> Reply {
        let side = self.view().side();
        let place = match *intent {
            Intent::PauseReplay if self.is_over() => {
                self.playback = Default::default();
                0
            }
            Intent::StepReplayBack => {
                self.playback.pause();
                self.previous_step()
            }
            Intent::Seek(commands) => commands,
            Intent::SeekTurn(way) => self.turn_from_here(way > 0),
            Intent::SwitchSide if self.can_switch_side() => {
                self.seek(side.opponent(), self.progress().0);
                return Reply::ChangedSide;
            }
            _ => {
                match intent {
                    Intent::PauseReplay => self.playback.toggle_pause(),
                    Intent::StepReplay => self.playback.step(),
                    Intent::ChangeReplaySpeed => self.playback.change_speed(),
                    _ => return Reply::Ignored,
                }
                return Reply::Done;
            }
        };
        self.seek(side, place);
        Reply::Jumped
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
            Intent::Next | Intent::Previous => {
                selection.next(view, if intent == Intent::Next { 1 } else { -1 });
                return Ok(selection.cursor().map_or(Reply::Done, Reply::LookAt));
            }
            Intent::Aim(unit) if selection.meant() == Some(unit) => return self.lead(Intent::Confirm),
            Intent::Aim(unit) => {
                selection.point_at(view, unit);
                return Ok(selection.cursor().map_or(Reply::Done, Reply::LookAt));
            }
            Intent::Step(direction) => {
                selection.step(view, direction);
                return Ok(selection.cursor().map_or(Reply::Done, Reply::KeepInView));
            }
            Intent::Point(tile) => selection.point(view, tile),
            Intent::ChangeFloor(by) => selection.change_floor(view, by),
            Intent::Face(facing) => selection.face(view, facing),
            Intent::NextFacing => selection.next_facing(view),
            Intent::Waypoint => selection.add_waypoint(view)?,
            Intent::ToggleTogether => selection.toggle_together(view)?,
            Intent::Cancel => return Ok(if selection.cancel(view) { Reply::Done } else { Reply::Ignored }),
            Intent::Choose(action) => {
                let before = selection.cursor();
                return match selection.choose(view, &action)? {
                    Some(preview) => self.give((&preview).into()),
                    None => {
                        Ok(selection.cursor().filter(|now| Some(*now) != before).map_or(Reply::Done, Reply::LookAt))
                    }
                };
            }
            Intent::ActOn(tile) => {
                selection.point(view, Some(tile));
                return self.lead(Intent::Confirm);
            }
            Intent::ActOnUnit(unit) => {
                selection.point_at(view, unit);
                return self.lead(Intent::Confirm);
            }
            Intent::Confirm | Intent::ConfirmAnyway => return self.confirm(intent == Intent::Confirm),
            Intent::Undo => return self.undo(),
            Intent::EndTurn => return self.end_turn(),
            Intent::EndTurnAnyway => return self.give(Order::of(vec![Command::EndTurn], Halts::OnSurprise)),
            Intent::WatchAll | Intent::WatchAllAndEndTurn => {
                let mut commands = watch_orders(view);
                // An ambush needs one man to open it.
                let opener = selection.selected(view).filter(|it| can_open_ambush(view, it)).map(Unit::id);
                if let Some(opener) = opener.filter(|_| intent == Intent::WatchAll && commands.len() > 1) {
                    commands.retain(|order| !matches!(order, Command::Act { unit, .. } if *unit == opener));
                }
                commands.extend((intent == Intent::WatchAllAndEndTurn).then_some(Command::EndTurn));
                Refusal::unless(!commands.is_empty(), "refusal-nobody-can-watch")?;
                return self.give(Order::of(commands, Halts::Never));
            }
            _ => return Ok(Reply::Ignored),
        }
        Ok(Reply::Done)
    }

    fn confirm(&mut self, asks: bool) -> Result<Reply, Refusal> {
        let preview = match self.selection.preview() {
            Some(preview) => preview.as_ref().map_err(Refusal::clone)?,
            None => return self.selection.pick(self.timeline.view()).map(|()| Reply::Done),
        };
        match preview.friends_hurt(self.view()) {
            about if asks && !about.is_empty() => Ok(Reply::Ask {
                title: "title-friendly-fire",
                question: Message::new("question-friendly-fire"),
                about,
                answers: vec![("answer-fire", Intent::ConfirmAnyway)],
            }),
            _ => self.give(preview.into()),
        }
    }

    fn end_turn(&mut self) -> Result<Reply, Refusal> {
        let about: Vec<_> = self.view().standing(self.view().side()).filter(has_turn_left).map(Unit::id).collect();
        if about.is_empty() {
            return self.lead(Intent::EndTurnAnyway);
        }
        let watch = self.can_watch().then_some(("answer-watch", Intent::WatchAllAndEndTurn));
        Ok(Reply::Ask {
            title: "hud-end-turn",
            question: Message::new("question-end-turn").number("soldiers", about.len() as u32),
            about,
            answers: [("hud-end-turn", Intent::EndTurnAnyway)].into_iter().chain(watch).collect(),
        })
    }

    /// Giving an order shows that the hint, or the end of the message, has been read.
    fn give(&mut self, order: Order) -> Result<Reply, Refusal> {
        let first = self.game.history().len();
        self.order_starts.retain(|start| *start < first);
        self.order_starts.push(first);
        (self.order, self.news) = (order, None);
        self.carry_on()?;
        if !self.unread_message().is_some_and(|page| page.has_more) {
            self.dismiss();
        }
        Ok(Reply::Ordered)
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let last = self.game.history().len().saturating_sub(1);
        let first = self.order_starts.iter().copied().rfind(|start| *start <= last).unwrap_or(last);
        let mover = self.game.history().nth(first).and_then(|(_, report)| report.events().next()?.unit());
        self.game.undo()?;
        while self.game.history().len() > first && self.game.undo().is_ok() {}
        self.news = (self.game.history().len() > first).then(|| Message::new("news-partly-undone"));
        self.timeline.skip_to_end(&self.game);
        (self.unsaved, self.selection_is_fresh) = (true, false);
        let view = self.timeline.view();
        mover.and_then(|unit| view.unit(unit)).into_iter().for_each(|unit| self.selection.select(view, unit));
        Ok(Reply::Jumped)
    }

    fn dismiss(&mut self) {
        if self.unread_message().is_some() {
            self.messages.turn_page(self.timeline.view());
        } else {
            self.hints.dismiss();
        }
    }
}
