//! The game in its window: a battle or the main menu's scene, with menus over it.

mod input;
mod intents;
mod orders;
mod saving;

pub use input::Input;
pub use intents::fresh_seed;

use crate::{
    assets::Assets,
    hud::{self, Hud},
    level::Levels,
    menu::{Facts, Form, Menus, Page},
    play::{Mode, Session, Stage},
    scene::{Frame, Theatre, Volumes},
    settings::{Settings, SettingsFile},
    ui::{Painter, area, theme},
    words::Words,
};
use bocage_ai::Captain;
use bocage_rules::{Battle, Difficulty, Game, Layout, Message, Rulebook, Side, SlotEntry, Slots, View};
use fyrox::scene::SceneContainer;
use std::{path::Path, sync::Arc};

const TOAST_SECONDS: f32 = 3.0;
/// The mission whose field stands behind the main menu.
const BACKDROP: &str = "glider";

pub struct App {
    rules: Arc<Rulebook>,
    assets: Assets,
    captain: Captain,
    pub settings: Settings,
    settings_file: SettingsFile,
    words: Words,
    pub painter: Painter,
    menus: Menus,
    slots: Slots,
    saves: Vec<SlotEntry>,
    missions: Vec<Layout>,
    typed_name: String,
    theatre: Option<Theatre>,
    session: Option<Session>,
    /// What the theatre shows when there is no session.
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
    ) -> Result<(Self, Option<Message>), String> {
        let mut settings_file = SettingsFile::new(config.join("settings.toml"));
        let (settings, notice) = settings_file.load();
        let app = Self {
            words: Words::new(settings.language, &rules),
            rules,
            assets: assets.clone(),
            captain: Captain::new(None).map_err(|error| error.to_string())?,
            settings,
            settings_file,
            painter: Painter::new(assets),
            menus: Menus::default(),
            slots: Slots::new(data.join("saves")),
            saves: Vec::new(),
            missions: Vec::new(),
            typed_name: String::new(),
            theatre: None,
            session: None,
            backdrop: None,
            autosaved: (0, false),
            toast: None,
            hands: Default::default(),
            leaving: false,
        };
        Ok((app, notice))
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
        let session = Session::new(game, mode, self.captain.clone());
        self.stage(scenes, session.view(), "battle")?;
        (self.session, self.backdrop) = (Some(session), None);
        self.menus.close();
        Ok(())
    }

    pub fn show_main_menu(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (levels, mut faults) = (Levels { assets: self.assets.clone() }, Vec::new());
        let loaded = Levels::mission_ids().into_iter().map(|id| levels.load(id.as_ref()));
        self.missions = loaded.filter_map(|level| level.map_err(|error| faults.push(error)).ok()).collect();
        self.missions.sort_by_key(|layout| layout.mission.id != BACKDROP);
        let field = self.missions.first().cloned().unwrap_or(Layout::new(12, 12));
        let battle =
            Battle::new(self.rules.clone(), field, Difficulty::Normal, 0).map_err(|error| error.to_string())?;
        self.stage(scenes, battle.view(Side::PLAYER), "menu")?.light(None);
        (self.session, self.backdrop) = (None, Some(battle.view(Side::PLAYER).clone()));
        self.menus.close();
        self.open(Page::Main);
        faults.into_iter().for_each(|fault| self.notice(Message::new("notice-level").words("cause", fault)));
        Ok(())
    }

    pub fn update(&mut self, scenes: &mut SceneContainer, mut frame: Frame) {
        let seconds = frame.seconds;
        self.toast = self.toast.take().map(|(message, left)| (message, left - seconds)).filter(|(_, left)| *left > 0.0);
        self.follow_held_keys(seconds);
        let Some(theatre) = &mut self.theatre else { return };
        match (&mut self.session, &self.backdrop) {
            (Some(session), _) if self.menus.page().is_none() => {
                session.update(&mut Stage { theatre, scenes }, seconds, self.settings.pace());
            }
            (Some(session), _) => theatre.act(scenes, session.view(), session.director.pose(), 0.0),
            (None, Some(view)) => {
                theatre.rig.turn(seconds * 0.04);
                theatre.act(scenes, view, None, seconds);
            }
            (None, None) => {}
        }
        let share = |percent: u32| (percent as f32 / 100.0).powi(2);
        frame.volumes =
            Volumes { music: share(self.settings.music_volume), effects: share(self.settings.effects_volume) };
        theatre.film(scenes, &frame);
        self.follow_mouse();
        self.follow_battle(scenes);
    }

    pub fn draw(&mut self, frames_a_second: f32) {
        if let (Some(session), Some(theatre)) = (&self.session, &mut self.theatre) {
            let hud = Hud { session, theatre, words: &self.words, keys: &self.settings.keys };
            let marks = hud::marks(&hud);
            if self.menus.page().is_none() {
                hud.draw(&mut self.painter, frames_a_second);
            }
            theatre.mark(marks);
        }
        if let Some(form) = self.form() {
            self.menus.draw(&form, &mut self.painter, std::mem::take(&mut self.hands.mouse_moved));
        }
        if let Some((message, _)) = &self.toast {
            let (text, screen) = (self.words.say(message.clone()), self.painter.size());
            let width = (self.painter.width_of(&text, theme::BODY) + 32.0).min(screen.x - 500.0);
            let place = area((screen.x - width) / 2.0, 88.0, width, 34.0);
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

    fn stage(&mut self, scenes: &mut SceneContainer, view: &View, music: &str) -> Result<&mut Theatre, String> {
        let mut theatre = Theatre::new(&self.assets, scenes, view, self.settings.high_quality)?;
        theatre.music(scenes, music, true);
        self.theatre.take().into_iter().for_each(|old| old.close(scenes));
        Ok(self.theatre.insert(theatre))
    }

    /// Builds the scene again, as a change of quality needs, leaving the camera where it is.
    fn restage(&mut self, scenes: &mut SceneContainer) -> Result<(), String> {
        let (Some(session), Some(rig)) = (&self.session, self.theatre.as_ref().map(|theatre| theatre.rig.clone()))
        else {
            let view = self.backdrop.clone();
            return view.map_or(Ok(()), |view| self.stage(scenes, &view, "menu").map(|theatre| theatre.light(None)));
        };
        let view = session.view().clone();
        self.stage(scenes, &view, "battle").map(|theatre| theatre.rig = rig)
    }

    fn follow_battle(&mut self, scenes: &mut SceneContainer) {
        let Some(session) = self.session.as_mut().filter(|_| self.menus.page().is_none()) else { return };
        let (notices, over, mode) = (std::mem::take(&mut session.notices), session.is_over(), session.mode());
        let won = session.view().winner().map(|winner| winner == Side::PLAYER);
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
            if let Some((theatre, won)) = self.theatre.as_mut().zip(won) {
                theatre.music(scenes, if won { "victory" } else { "defeat" }, false);
            }
        }
    }

    fn form(&self) -> Option<Form> {
        let facts = Facts {
            words: &self.words,
            settings: &self.settings,
            missions: &self.missions,
            saves: &self.saves,
            session: self.session.as_ref(),
            typed_name: &self.typed_name,
        };
        self.menus.page().map(|page| facts.form(page))
    }

    fn toast(&mut self, message: impl Into<Message>) {
        self.toast = Some((message.into(), TOAST_SECONDS));
    }
}
