//! The game in its window: a battle or the main menu's scene, with menus over it.

mod battle;
mod campaign;
mod drawing;
mod faults;
mod intents;
mod mods;
mod saving;
#[cfg(test)]
mod tests;

pub use intents::fresh_seed;

use crate::{
    assets::Assets,
    director::Director,
    input::{self, Devices, Input, Screen},
    intent::{Intent, Page},
    menu::{Campaigns, Leaders, Menus, ModList, Review, SetUp, TextBox},
    scene::{Battlefield, Frame, OverheadCamera, Volumes},
    settings::Settings,
    ui::Painter,
    words::Words,
};
use bocage_content::{NEWEST_RULES, user::UserFiles};
use bocage_rules::{Battle, Difficulty, Game, Language, Layout, Message, Rulebook, Side, SlotEntry, View};
use bocage_session::{Manual, Mode, Seats, Session};
use fyrox::{keyboard::KeyCode, scene::SceneContainer};
use std::sync::Arc;

const TOAST_SECONDS: f32 = 3.0;

pub struct App {
    rules: Arc<Rulebook>,
    mods: ModList,
    has_told_of_faults: bool,
    assets: Assets,
    files: UserFiles,
    words: Words,
    pub painter: Painter,
    devices: Devices,
    menus: Menus,
    saves: Vec<SlotEntry>,
    missions: Vec<Layout>,
    /// The name of a save, or of a soldier.
    typed: TextBox,
    campaigns: Campaigns,
    skirmish: SetUp,
    two_players: SetUp,
    /// Who plays a mission or a skirmish that is started from the menus.
    leaders: Leaders,
    /// Of the rules in play.
    manual: Manual,
    session: Option<Session>,
    director: Director,
    battlefield: Option<Battlefield>,
    /// What the battlefield shows when there is no session.
    backdrop: Option<View>,
    /// Where the person who is away from the screen left the camera.
    other_camera: Option<OverheadCamera>,
    /// The turn that was last saved automatically, and whether the battle was over then.
    autosaved: (u32, Side, bool),
    /// Whether the battle's end has been shown, and was the player's best.
    ending: Option<bool>,
    review: Option<Review>,
    toast: Option<(Message, f32)>,
    /// The faults that have stopped play once, and do not again.
    reported: Vec<Message>,
    /// Whether the window closes when the battle ends.
    pub closes_at_end: bool,
    /// Set when the game should close.
    pub leaving: bool,
}

impl App {
    pub fn new(assets: &Assets, rules: Arc<Rulebook>, files: UserFiles) -> Result<Self, String> {
        let mut app = Self {
            words: Words::new(Language::English, &rules),
            skirmish: SetUp::skirmish(fresh_seed(), &rules),
            two_players: SetUp::for_two(fresh_seed(), &rules),
            manual: newest_manual(&rules),
            rules,
            mods: ModList::new(bocage_content::mods::current().map_err(|error| error.to_string())?),
            has_told_of_faults: false,
            assets: assets.clone(),
            files,
            painter: Painter::new(assets),
            devices: Devices::default(),
            menus: Menus::default(),
            saves: Vec::new(),
            missions: Vec::new(),
            typed: TextBox::default(),
            campaigns: Campaigns::default(),
            leaders: Leaders::default(),
            session: None,
            director: Director::default(),
            battlefield: None,
            backdrop: None,
            other_camera: None,
            autosaved: (0, Side::Allies, false),
            ending: None,
            review: None,
            toast: None,
            reported: Vec::new(),
            closes_at_end: false,
            leaving: false,
        };
        app.speak();
        Ok(app)
    }

    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page never hands its game back"))]
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.files.settings
    }

    /// Takes in what a key types with no modifier, to name it by.
    pub fn label_key(&mut self, code: KeyCode, letter: char) {
        input::bindable(code).into_iter().for_each(|key| self.words.label_key(key, letter));
    }

    /// Puts a game on the screen, in place of whatever was there.
    pub fn begin(&mut self, scenes: &mut SceneContainer, game: Game, seats: Seats, mode: Mode) -> Result<(), String> {
        self.autosaved = battle::moment(&game);
        self.manual = Manual::of(game.battle().rules());
        let session = Session::new(game, seats, mode);
        let director = Director::new(&session, self.build_scene(scenes, session.view())?);
        (self.director, self.session, self.backdrop) = (director, Some(session), None);
        (self.other_camera, self.ending, self.review, self.toast) = (None, None, None, None);
        self.campaigns.running.iter_mut().for_each(|running| running.is_on_field = false);
        self.menus.close();
        Ok(())
    }

    /// As [`Self::begin`], with the seats that the game was last played with.
    pub fn resume(&mut self, scenes: &mut SceneContainer, game: Game, mode: Mode) -> Result<(), String> {
        let seats = Seats::of(&game).map_err(|error| error.to_string())?;
        self.begin(scenes, game, seats, mode)
    }

    pub fn show_main_menu(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        if self.missions.is_empty() {
            self.list_missions();
        }
        let field = self.missions.first().cloned().unwrap_or(Layout::new(12, 12));
        let battle =
            Battle::new(self.rules.clone(), field, Difficulty::Normal, 0).map_err(|error| error.to_string())?;
        let view = battle.view(Side::PLAYER);
        self.build_scene(scenes, view)?.show_sight(None);
        (self.session, self.review, self.backdrop) = (None, None, Some(view.clone()));
        self.campaigns.running = None;
        self.manual = newest_manual(&self.rules);
        self.menus.close();
        self.open(Page::Main);
        if !std::mem::replace(&mut self.has_told_of_faults, true) {
            self.tell_of_faults();
        }
        Ok(())
    }

    pub fn input(&mut self, scenes: &mut SceneContainer, input: Input) {
        self.ask_devices(scenes, |devices, screen| devices.read(input, screen));
    }

    pub fn update(&mut self, scenes: &mut SceneContainer, mut frame: Frame) {
        let seconds = frame.seconds;
        self.toast = self.toast.take().map(|(message, left)| (message, left - seconds)).filter(|(_, left)| *left > 0.0);
        let (Some(battlefield), settings) = (&mut self.battlefield, &self.files.settings) else { return };
        match (&mut self.session, &self.backdrop) {
            (Some(session), _) if self.menus.page().is_none() => {
                self.director.update(session, battlefield, scenes, seconds, settings);
            }
            (Some(session), _) => self.director.pose(session, battlefield, scenes, 0.0),
            (None, Some(view)) => {
                battlefield.camera.turn(if settings.less_motion { 0.0 } else { seconds * 0.04 });
                battlefield.act(scenes, view, None, seconds);
                battlefield.live(scenes, view, seconds);
            }
            (None, None) => {}
        }
        // Between two people's turns, nothing of the battle is heard.
        let is_hidden = self.session.as_ref().is_some_and(|session| session.awaits_player().is_some());
        let (music, looping) = self.session.as_ref().filter(|_| !is_hidden).map_or(("menu", true), music_for);
        battlefield.music(music, looping);
        frame.volumes = Volumes::of(settings.music_volume, if is_hidden { 0 } else { settings.effects_volume });
        battlefield.camera.cuts = settings.less_motion;
        battlefield.update(scenes, &frame);
        self.ask_devices(scenes, |devices, screen| devices.poll(seconds, screen));
        self.follow_campaign();
        self.follow_battle();
    }

    pub fn battlefield(&self) -> Option<&Battlefield> {
        self.battlefield.as_ref()
    }

    pub fn is_in_menu(&self) -> bool {
        self.menus.page().is_some()
    }

    /// Whether a menu has stopped the battle.
    pub fn is_paused(&self) -> bool {
        self.session.is_some() && self.is_in_menu()
    }

    /// Whether nothing of note will happen until the player does something.
    pub fn is_waiting(&self) -> bool {
        self.menus.page().is_some() || self.session.as_ref().is_some_and(Session::awaits_orders)
    }

    /// Whether a text box takes the keyboard.
    pub fn is_typing(&self) -> bool {
        self.menus.page().is_some_and(Page::has_text_box)
    }

    fn ask_devices(&mut self, scenes: &mut SceneContainer, ask: impl FnOnce(&mut Devices, &mut Screen) -> Vec<Intent>) {
        let (page, camera) = (self.menus.page(), self.battlefield.as_ref().map(|battlefield| &battlefield.camera));
        let battle = self.session.as_ref().zip(camera).filter(|_| page.is_none());
        let Settings { keys, edge_scrolling, .. } = &self.files.settings;
        let mut screen = Screen { painter: &mut self.painter, keys, edge_scrolling: *edge_scrolling, page, battle };
        for intent in ask(&mut self.devices, &mut screen) {
            self.intend(scenes, intent);
        }
    }

    fn build_scene(&mut self, scenes: &mut SceneContainer, view: &View) -> Result<&mut Battlefield, String> {
        let battlefield = Battlefield::new(&self.assets, scenes, view, self.files.settings.high_quality)?;
        self.battlefield.take().into_iter().for_each(|old| old.close(scenes));
        Ok(self.battlefield.insert(battlefield))
    }

    /// Builds the scene again, as a change of quality needs, leaving the camera where it is.
    fn rebuild_scene(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let camera = self.battlefield.as_ref().map(|battlefield| battlefield.camera.clone());
        let (Some(session), Some(camera)) = (&self.session, camera) else {
            let view = self.backdrop.clone();
            return view.map_or(Ok(()), |view| self.build_scene(scenes, &view).map(|built| built.show_sight(None)));
        };
        let (view, past) = (session.view().clone(), Vec::from_iter(session.past_events().cloned()));
        let built = self.build_scene(scenes, &view)?;
        built.camera = camera;
        built.recall(&past);
        Ok(())
    }

    fn sound(&mut self, scenes: &mut SceneContainer, name: &str) {
        self.battlefield.iter_mut().for_each(|battlefield| battlefield.sound(scenes, name, None));
    }

    fn toast(&mut self, message: impl Into<Message>) {
        self.toast = Some((message.into(), TOAST_SECONDS));
    }
}

fn newest_manual(rules: &Arc<Rulebook>) -> Manual {
    Manual::of(&rules.under(NEWEST_RULES).unwrap_or_else(|_| rules.clone()))
}

/// The music that suits a battle as it stands, and whether it loops.
fn music_for(session: &Session) -> (&str, bool) {
    let (view, own) = (session.view(), &session.view().field().layout().mission.music);
    match view.winner() {
        Some(winner) => (if winner == view.side() { "victory" } else { "defeat" }, false),
        None if !own.is_empty() => (own, true),
        None => (if session.is_fighting() { "battle" } else { "calm" }, true),
    }
}
