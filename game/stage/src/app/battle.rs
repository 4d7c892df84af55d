//! Passes intents to the session, and acts on how the battle stands.

use super::App;
use crate::{
    director::{Director, with_enemies},
    intent::{BattleIntent, CameraIntent, Intent, Page},
    space,
};
use bocage_rules::{Game, Message, Side};
use bocage_session::{Mode, Reply};
use fyrox::scene::SceneContainer;

const MOST_NAMES: usize = 12;

/// The turn that a game is in, and whether it is over.
pub(super) fn moment(game: &Game) -> (u32, Side, bool) {
    (game.battle().round(), game.battle().turn(), game.battle().winner().is_some())
}

impl App {
    /// Says whether the intent applied.
    pub(super) fn ask_session(&mut self, scenes: &mut SceneContainer, intent: BattleIntent) -> bool {
        let session = self.session.as_mut().filter(|_| self.menus.page().is_none());
        let (Some(session), Some(battlefield)) = (session, &mut self.battlefield) else { return false };
        let side = session.view().side();
        let is_early = intent == BattleIntent::EndTurn && session.view().turn() == side;
        match session.intend(intent) {
            // The key must do something, and ending a turn unseen is not safe.
            Ok(Reply::Ignored) if is_early && session.is_led_by_person() => self.director.skip(session),
            Ok(Reply::Ignored) => return false,
            Ok(Reply::Done) => {}
            Ok(Reply::Ordered) => battlefield.camera.release(),
            Ok(Reply::LookAt(tile)) => {
                // The enemies are worth framing too, but not worth a move of their own.
                let points = with_enemies(session, tile);
                if !battlefield.camera.shows(&points[..points.len().min(2)]) {
                    battlefield.camera.frame(&points);
                }
            }
            Ok(Reply::KeepInView(tile)) => drop(battlefield.camera.frame(&[space::centre(tile)])),
            Ok(Reply::Jumped) => {
                self.director = Director::new(session, battlefield);
                battlefield.show_sight(Some(session.view()));
                let squad = Vec::from_iter(session.view().standing(side).map(|unit| space::centre(unit.at())));
                if session.mode() == Mode::Replay && !squad.iter().any(|at| battlefield.camera.shows(&[*at])) {
                    battlefield.camera.frame(&squad);
                }
            }
            Ok(Reply::ChangedSide) if session.view().side() == side => {}
            Ok(Reply::ChangedSide) => {
                if let Err(cause) = self.change_side(scenes) {
                    self.notice(Message::new("notice-level").words("cause", cause));
                }
            }
            Ok(Reply::Ask { title, question, about, answers }) => {
                let mut names = Vec::from_iter(
                    about.into_iter().filter_map(|id| session.view().unit(id)).map(|it| self.words.unit(it)),
                );
                let more = self.words.shorten(&mut names, MOST_NAMES);
                let question = question.words("names", Vec::from_iter(names.into_iter().chain(more)).join(", "));
                let answers = answers.into_iter().map(|(label, intent)| (label, Intent::answer(intent)));
                self.open(Page::Question(title, question, answers.collect()));
            }
            Err(refusal) => {
                self.sound(scenes, "refuse");
                self.toast(refusal);
            }
        }
        true
    }

    /// The scene is made anew, so that nothing that the other side saw is left in it. Each person keeps his own camera.
    fn change_side(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (Some(session), Some(old)) = (&self.session, &self.battlefield) else { return Ok(()) };
        let (view, left) = (session.view().clone(), old.camera.clone());
        let camera = if session.mode() == Mode::Replay { Some(left) } else { self.other_camera.replace(left) };
        self.build_scene(scenes, &view)?;
        if let (Some(session), Some(battlefield)) = (&self.session, &mut self.battlefield) {
            camera.into_iter().for_each(|camera| battlefield.camera = camera);
            battlefield.camera.release();
            self.director = Director::new(session, battlefield);
        }
        Ok(())
    }

    pub(super) fn move_camera(&mut self, intent: CameraIntent) {
        let Some(camera) = self.battlefield.as_mut().map(|battlefield| &mut battlefield.camera) else { return };
        match intent {
            CameraIntent::Pan(by) => camera.pan(by),
            CameraIntent::Turn(eighths) => camera.turn(eighths),
            CameraIntent::Zoom(notches) => camera.zoom(notches),
            CameraIntent::FaceNorth => camera.face_north(),
            CameraIntent::LookAt(tile) => camera.look_at(space::centre(tile)),
        }
    }

    pub(super) fn follow_battle(&mut self) {
        let Some(session) = self.session.as_mut().filter(|_| self.menus.page().is_none()) else { return };
        let (notices, over, mode) = (session.take_notices(), session.is_over(), session.mode());
        let (now, next_player, news) = (moment(session.game()), session.awaits_player(), session.take_news());
        if (session.awaits_orders() || next_player.is_some() || over) && now != self.autosaved {
            self.autosaved = now;
            self.autosave();
        }
        news.into_iter().for_each(|news| self.toast(news));
        notices.into_iter().for_each(|notice| self.report(notice));
        match next_player {
            _ if over && self.closes_at_end => self.leaving = true,
            _ if self.menus.page().is_some() => {}
            Some(side) => self.open(Page::HandOver(side)),
            // A replay stays at its end, for the player to go back in.
            None if over && self.ending.is_none() && mode != Mode::Replay => {
                self.open(Page::Debrief);
                self.ending = Some(self.keep_record());
            }
            None => {}
        }
    }

    /// Says whether the battle was the player's best.
    fn keep_record(&mut self) -> bool {
        let Some(session) = &self.session else { return false };
        let is_best = !session.game().is_practice()
            && self.campaigns.running.is_none()
            && !session.view().field().layout().mission.revealed
            && session.seats().ranked().is_some_and(|side| self.files.records.note(session.game().battle(), side));
        if is_best && let Err(cause) = self.files.store_records() {
            self.toast(Message::new("notice-records-not-kept").words("cause", cause));
        }
        is_best
    }
}
