//! Passes intents to the session, and acts on how the battle stands.

use super::App;
use crate::{
    director::Director,
    intent::{BattleIntent, CameraIntent, Intent, Page},
    space,
};
use bocage_rules::Message;
use bocage_session::{Mode, Reply};
use fyrox::scene::SceneContainer;

impl App {
    /// Says whether the intent applied.
    pub(super) fn ask_session(&mut self, scenes: &mut SceneContainer, intent: BattleIntent) -> bool {
        let session = self.session.as_mut().filter(|_| self.menus.page().is_none());
        let (Some(session), Some(battlefield)) = (session, &mut self.battlefield) else { return false };
        match session.intend(intent) {
            Ok(Reply::Ignored) => return false,
            Ok(Reply::Done) => {}
            Ok(Reply::LookAt(tile)) => battlefield.camera.look_at(space::centre(tile)),
            Ok(Reply::KeepInView(tile)) => drop(battlefield.camera.keep_in_view(space::centre(tile))),
            Ok(Reply::Undone) => {
                self.director = Director::new(session, battlefield);
                battlefield.light(Some(session.view()));
            }
            Ok(Reply::Ask { title, question, yes }) => {
                self.open(Page::Question(title, question, vec![(title, Intent::Answer(yes))]));
            }
            Err(refusal) => {
                self.sound(scenes, "refuse");
                self.toast(refusal);
            }
        }
        true
    }

    pub(super) fn move_camera(&mut self, intent: CameraIntent) {
        let Some(camera) = self.battlefield.as_mut().map(|battlefield| &mut battlefield.camera) else { return };
        match intent {
            CameraIntent::Pan(by) => camera.pan(by),
            CameraIntent::Turn(eighths) => camera.turn(eighths),
            CameraIntent::Zoom(notches) => camera.zoom(notches),
            CameraIntent::LookAt(tile) => camera.look_at(space::centre(tile)),
        }
    }

    pub(super) fn follow_battle(&mut self) {
        let Some(session) = self.session.as_mut().filter(|_| self.menus.page().is_none()) else { return };
        let (notices, over, mode) = (session.take_notices(), session.is_over(), session.mode());
        let moment = (session.view().round(), over);
        if (session.awaits_orders() || over) && moment != self.autosaved {
            self.autosaved = moment;
            self.autosave();
        }
        notices.into_iter().for_each(|notice| self.report(notice));
        if over && self.closes_at_end {
            self.leaving = true;
        } else if over && self.menus.page().is_none() {
            self.open(Page::Debrief);
            if mode != Mode::Replay {
                self.keep_record();
            }
        }
    }

    fn keep_record(&mut self) {
        let Some(session) = &self.session else { return };
        if session.seats().ranked().is_some_and(|side| self.files.records.note(session.game().battle(), side)) {
            self.toast(self.files.store_records().map_or_else(
                |cause| Message::new("notice-records-not-kept").words("cause", cause),
                |()| "notice-best".into(),
            ));
        }
    }
}
