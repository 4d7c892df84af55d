//! The game in its window: a battle or the main menu's scene, with menus over it.

mod input;
mod intents;
mod orders;
mod rescue;
mod saving;
#[cfg(test)]
mod tests;

pub use input::Input;
pub use intents::fresh_seed;

use crate::{
    assets::Assets,
    hud::{self, Hud},
    kept::KeptFile,
    level::Levels,
    menu::{Facts, Form, Menus, Page, Recipe},
    mods::skipped_mods,
    play::{Leaders, Mode, Session, Stage},
    records::Records,
    scene::{Battlefield, Frame, Volumes},
    settings::Settings,
    ui::{Painter, area, theme},
    window::FrameCost,
    words::Words,
};
use bocage_rules::{Battle, Difficulty, Game, Layout, Message, Rulebook, Side, SlotEntry, Slots, View};
use fyrox::scene::SceneContainer;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

const TOAST_SECONDS: f32 = 3.0;
/// The missions that are listed first, in the order that they are meant to be played. The first stands behind the main menu.
pub const CAMPAIGN: [&str; 3] = ["glider", "village", "bridge"];

pub struct App {
    rules: Arc<Rulebook>,
    assets: Assets,
    leaders: Leaders,
    pub settings: Settings,
    settings_file: KeptFile<Settings>,
    records: Records,
    records_file: KeptFile<Records>,
    /// The player's data folder.
    data: PathBuf,
    words: Words,
    pub painter: Painter,
    menus: Menus,
    slots: Slots,
    saves: Vec<SlotEntry>,
    missions: Vec<Layout>,
    typed_name: String,
    skirmish: Recipe,
    battlefield: Option<Battlefield>,
    session: Option<Session>,
    /// What the battlefield shows when there is no session.
    backdrop: Option<View>,
    /// The round that was last saved automatically, and whether the battle was over then.
    autosaved: (u32, bool),
    toast: Option<(Message, f32)>,
    hands: input::Hands,
    /// Set when the game should close.
    pub leaving: bool,
}

impl App {
    pub fn new(
        assets: &Assets,
        rules: Arc<Rulebook>,
        config: &Path,
        data: &Path,
    ) -> Result<(Self, Vec<Message>), String> {
        let mut settings_file = KeptFile::<Settings>::new(config.join("settings.toml"));
        let (settings, notice) = settings_file.load();
        let mut records_file = KeptFile::new(data.join("records.toml"));
        let (records, second_notice) = records_file.load();
        let app = Self {
            records,
            records_file,
            data: data.into(),
            words: Words::new(settings.language, &rules),
            rules,
            assets: assets.clone(),
            leaders: Leaders::new().map_err(|error| error.to_string())?,
            settings,
            settings_file,
            painter: Painter::new(assets),
            menus: Menus::default(),
            slots: Slots::new(data.join("saves")),
            saves: Vec::new(),
            missions: Vec::new(),
            typed_name: String::new(),
            skirmish: Recipe::new(fresh_seed()),
            battlefield: None,
            session: None,
            backdrop: None,
            autosaved: (0, false),
            toast: None,
            hands: Default::default(),
            leaving: false,
        };
        Ok((app, notice.into_iter().chain(second_notice).collect()))
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn say(&self, message: Message) -> String {
        self.words.say(message)
    }

    pub fn notice(&mut self, message: Message) {
        self.menus.open(Page::notice(message));
    }

    /// Puts a game on the screen, in place of whatever was there.
    pub fn begin(&mut self, scenes: &mut SceneContainer, game: Game, mode: Mode) -> Result<(), String> {
        self.autosaved = (game.battle().round(), game.battle().winner().is_some());
        let session = Session::new(game, mode, self.leaders.clone());
        self.stage(scenes, session.view())?;
        (self.session, self.backdrop) = (Some(session), None);
        self.menus.close();
        Ok(())
    }

    pub fn show_main_menu(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (levels, mut faults) = (Levels::with(&self.assets), Vec::new());
        let loaded = Levels::mission_ids().into_iter().map(|id| levels.load(id.as_ref()));
        self.missions = loaded.filter_map(|level| level.map_err(|error| faults.push(error)).ok()).collect();
        self.missions
            .sort_by_key(|layout| CAMPAIGN.iter().position(|id| *id == layout.mission.id).unwrap_or(CAMPAIGN.len()));
        let field = self.missions.first().cloned().unwrap_or(Layout::new(12, 12));
        let battle =
            Battle::new(self.rules.clone(), field, Difficulty::Normal, 0).map_err(|error| error.to_string())?;
        self.stage(scenes, battle.view(Side::PLAYER))?.light(None);
        (self.session, self.backdrop) = (None, Some(battle.view(Side::PLAYER).clone()));
        self.menus.close();
        self.open(Page::Main);
        faults.into_iter().for_each(|fault| self.notice(Message::new("notice-level").words("cause", fault)));
        skipped_mods().iter().for_each(|fault| self.notice(Message::new("notice-mod").words("cause", fault)));
        Ok(())
    }

    pub fn update(&mut self, scenes: &mut SceneContainer, mut frame: Frame) {
        let seconds = frame.seconds;
        self.toast = self.toast.take().map(|(message, left)| (message, left - seconds)).filter(|(_, left)| *left > 0.0);
        self.follow_held_keys(seconds);
        let Some(battlefield) = &mut self.battlefield else { return };
        match (&mut self.session, &self.backdrop) {
            (Some(session), _) if self.menus.page().is_none() => {
                session.update(&mut Stage { battlefield, scenes }, seconds, self.settings.pace());
            }
            (Some(session), _) => session.show(&mut Stage { battlefield, scenes }, 0.0),
            (None, Some(view)) => {
                battlefield.camera.turn(seconds * 0.04);
                battlefield.act(scenes, view, None, &[], seconds);
                battlefield.live(scenes, view, seconds);
            }
            (None, None) => {}
        }
        let (music, looping) = self.session.as_ref().map_or(("menu", true), music_for);
        battlefield.music(music, looping);
        frame.volumes = Volumes::of(self.settings.music_volume, self.settings.effects_volume);
        battlefield.update(scenes, &frame);
        self.follow_mouse();
        self.follow_battle();
    }

    /// Whether a menu has stopped the battle.
    pub fn is_paused(&self) -> bool {
        self.session.is_some() && self.menus.page().is_some()
    }

    /// Whether nothing of note will happen until the player does something.
    pub fn is_waiting(&self) -> bool {
        self.menus.page().is_some() || self.session.as_ref().is_some_and(Session::awaits_orders)
    }

    pub fn draw(&mut self, cost: FrameCost) {
        self.battlefield.iter().filter_map(Battlefield::picture).for_each(|picture| self.painter.scene(picture));
        if let (Some(session), Some(battlefield)) = (&self.session, &mut self.battlefield) {
            let hud = Hud { session, battlefield, words: &self.words, settings: &self.settings };
            let marks = hud::marks(&hud);
            if self.menus.page().is_none() {
                hud.draw(&mut self.painter, cost);
            }
            battlefield.mark(marks);
        }
        if let Some(form) = self.form() {
            self.menus.draw(&form, &mut self.painter, std::mem::take(&mut self.hands.mouse_moved));
        }
        if let Some((message, _)) = &self.toast {
            let (text, screen) = (self.words.say(message.clone()), self.painter.size());
            let width = (self.painter.width_of(&text, theme::BODY) + 32.0).min(screen.x - 620.0);
            let place = area((screen.x - width) / 2.0, screen.y - 160.0, width, 34.0);
            self.painter.fill(place, theme::BRASS);
            self.painter.text(&text, theme::BODY.centred().colour(theme::INK), place.deflate(8.0, 0.0));
        }
    }

    /// The window's title, which says when the game is waiting for the player.
    pub fn title(&self) -> String {
        let waiting = self.session.as_ref().filter(|session| session.awaits_orders());
        let state = self.form().map(|form| form.title).or(waiting
            .map(|session| self.words.say(Message::new("window-your-turn").number("round", session.view().round()))));
        let name = self.words.say("game-title");
        state.filter(|state| *state != name).map_or(name.clone(), |state| format!("{name}: {state}"))
    }

    fn stage(&mut self, scenes: &mut SceneContainer, view: &View) -> Result<&mut Battlefield, String> {
        let battlefield = Battlefield::new(&self.assets, scenes, view, self.settings.high_quality)?;

        self.battlefield.take().into_iter().for_each(|old| old.close(scenes));
        Ok(self.battlefield.insert(battlefield))
    }

    /// Builds the scene again, as a change of quality needs, leaving the camera where it is.
    fn restage(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (Some(session), Some(camera)) =
            (&self.session, self.battlefield.as_ref().map(|battlefield| battlefield.camera.clone()))
        else {
            let view = self.backdrop.clone();
            return view.map_or(Ok(()), |view| self.stage(scenes, &view).map(|battlefield| battlefield.light(None)));
        };
        let view = session.view().clone();
        self.stage(scenes, &view).map(|battlefield| battlefield.camera = camera)
    }

    fn follow_battle(&mut self) {
        let Some(session) = self.session.as_mut().filter(|_| self.menus.page().is_none()) else { return };
        let (notices, over, mode) = (std::mem::take(&mut session.notices), session.is_over(), session.mode());

        let moment = (session.view().round(), over);
        if (session.awaits_orders() || over) && moment != self.autosaved {
            self.autosaved = moment;
            self.autosave();
        }
        notices.into_iter().for_each(|message| self.toast(message));
        if over && mode == Mode::Computer {
            self.leaving = true;
        } else if over && self.menus.page().is_none() {
            self.open(Page::Debrief);
            if mode != Mode::Replay {
                self.keep_record();
            }
        }
    }

    fn keep_record(&mut self) {
        let battle = self.session.as_ref().map(|session| session.game().battle());
        if battle.is_some_and(|battle| !battle.field().layout().mission.id.is_empty() && self.records.note(battle)) {
            let stored = self.records_file.store(&self.records);
            self.toast(stored.map_or_else(
                |cause| Message::new("notice-records-not-kept").words("cause", cause),
                |()| "notice-best".into(),
            ));
        }
    }

    fn form(&self) -> Option<Form> {
        let facts = Facts {
            words: &self.words,
            settings: &self.settings,
            missions: &self.missions,
            saves: &self.saves,
            records: &self.records,
            session: self.session.as_ref(),
            typed_name: &self.typed_name,
            skirmish: &self.skirmish,
        };
        self.menus.page().map(|page| facts.form(page))
    }

    fn toast(&mut self, message: impl Into<Message>) {
        self.toast = Some((message.into(), TOAST_SECONDS));
    }
}

/// The music that suits a battle as it stands, and whether it loops.
fn music_for(session: &Session) -> (&str, bool) {
    let own = &session.view().field().layout().mission.music;
    match session.view().winner() {
        Some(Side::PLAYER) => ("victory", false),
        Some(_) => ("defeat", false),
        None if !own.is_empty() => (own, true),
        None => (if session.is_fighting() { "battle" } else { "calm" }, true),
    }
}
