use crate::{
    app::App,
    assets,
    input::Input,
    intent::Intent,
    scene::Frame,
    space::{self, Vec2},
    ui::interface_scale,
};
use bocage_actions as _;
use bocage_content::user::UserFiles;
use bocage_rules::{Disk, Game, Rulebook, Scenario, Tile, Unit};
use bocage_session::{Mode, Seats, Session};
use fyrox::{engine::Engine, event::MouseButton, keyboard::KeyCode};
use std::{rc::Rc, sync::Arc};
use tempfile::TempDir;

pub const DUEL: &str = r#"
    difficulty = "hard"
    map = """
    ................
    ......h.........
    ................
    """
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [3, 1] },
        { id = "fritz", side = "axis", class = "infantry", at = [7, 1] },
    ]"#;

pub const SQUAD: &str = include_str!("../../../../../tests/fixtures/squad.toml");

pub const SPECIALISTS: &str = include_str!("../../../../../tests/fixtures/specialists.toml");

pub fn game_of(scenario: &str) -> Game {
    Game::new(Scenario::parse(scenario, Rulebook::standard().unwrap()).unwrap().battle().clone())
}

/// A player at the game, with a home folder of their own.
pub struct Harness {
    engine: Engine,
    pub app: App,
    pub home: Rc<TempDir>,
    pub pixels: Vec2,
}

impl Harness {
    pub fn at_the_menu(home: Rc<TempDir>) -> Self {
        let mut player = Self::new(home);
        player.app.show_main_menu(&mut player.engine.scenes).unwrap();
        player.settle();
        player
    }

    pub fn playing(scenario: &str) -> Self {
        let mut player = Self::new(Rc::new(tempfile::tempdir().unwrap()));
        player.begin(scenario);
        player
    }

    fn new(home: Rc<TempDir>) -> Self {
        let (engine, assets) = assets::start_engine(Default::default()).unwrap();
        let (files, _) = UserFiles::open(Arc::new(Disk), home.path(), home.path());
        let mut app = App::new(&assets, Rulebook::standard().unwrap(), files).unwrap();
        (app.files.settings.animation_speed, app.files.settings.high_quality) = (0, false);
        Self { engine, app, home, pixels: Vec2::new(1280.0, 720.0) }
    }

    pub fn begin(&mut self, scenario: &str) {
        self.begin_game(game_of(scenario));
    }

    pub fn begin_game(&mut self, game: Game) {
        let seats = Seats::of(&game).unwrap();
        self.begin_seated(game, seats);
    }

    pub fn begin_seated(&mut self, game: Game, seats: Seats) {
        self.start(game, seats);
        self.settle();
    }

    /// As [`Self::begin_seated`], and lets no time pass.
    pub fn start(&mut self, game: Game, seats: Seats) {
        self.app.begin(&mut self.engine.scenes, game, seats, Mode::Play).unwrap();
    }

    pub fn frame(&mut self, seconds: f32) {
        let scale = interface_scale(self.pixels, 1.0, self.app.files.settings.interface_scale);
        let screen = self.pixels / scale;
        let frame = Frame {
            seconds,
            screen,
            target_size: self.pixels,
            tier: Default::default(),
            volumes: Default::default(),
            still: false,
        };
        self.app.update(&mut self.engine.scenes, frame);
        self.app.painter.begin(self.pixels, scale);
        self.app.draw(Default::default());
    }

    /// Runs frames until the game waits for the player, and the camera has come to rest.
    pub fn settle(&mut self) {
        self.frame(2.0);
        while !self.app.is_waiting() && !self.session().playback().is_paused() && !self.session().is_over() {
            std::thread::yield_now();
            self.frame(2.0);
        }
        self.frame(0.5);
    }

    pub fn input(&mut self, input: Input) {
        self.app.input(&mut self.engine.scenes, input);
    }

    /// Presses a key, and lets no time pass.
    pub fn tap(&mut self, key: KeyCode) {
        self.input(Input::KeyDown { key, text: None, repeat: false });
        self.input(Input::KeyUp(key));
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        for key in keys {
            self.tap(*key);
            self.settle();
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.input(Input::KeyDown { key: KeyCode::KeyA, text: Some(text.into()), repeat: false });
        self.settle();
    }

    pub fn point(&mut self, pixel: Vec2) {
        self.input(Input::Pointer(Some(pixel)));
        self.frame(0.0);
    }

    /// The shortest text that starts with these words, and of several the topmost.
    #[track_caller]
    pub fn point_at(&mut self, words: &str) {
        let found = self.app.painter.texts().filter(|(text, _)| text.starts_with(words));
        let found = found.max_by_key(|(text, _)| std::cmp::Reverse(text.len()));
        self.point(found.unwrap_or_else(|| panic!("`{words}` is not among {:?}", self.texts())).1);
    }

    #[track_caller]
    pub fn point_at_button(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        self.point(self.app.painter.pixel_of(&intent).unwrap_or_else(|| panic!("nothing offers {intent:?}")));
    }

    /// Pans to it first, as a player would, if it is out of view.
    pub fn point_at_tile(&mut self, tile: Tile) {
        let pixel = |app: &App| app.battlefield.as_ref().unwrap().camera.project(space::centre(tile));
        if !pixel(&self.app).is_some_and(|at| self.app.painter.space.shows(at)) {
            self.app.battlefield.as_mut().unwrap().camera.look_at(space::centre(tile));
            self.frame(2.0);
        }
        self.point(pixel(&self.app).unwrap());
    }

    pub fn click_here(&mut self) {
        self.input(Input::Button(MouseButton::Left, true));
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        self.point_at(words);
        self.click_here();
    }

    pub fn click_tile(&mut self, x: i32, y: i32) {
        self.point_at_tile(Tile::new(x, y));
        self.click_here();
    }

    pub fn texts(&self) -> Vec<String> {
        self.app.painter.texts().map(|(text, _)| text).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "`{words}` is not among {:?}", self.texts());
    }

    /// Nothing is cut short, untranslated or written over.
    #[track_caller]
    pub fn assert_legible(&self) {
        let (painter, at) = (&self.app.painter, (self.pixels, self.app.settings().text_size));
        assert_eq!(painter.clipped(), [""; 0], "at {at:?}");
        assert_eq!(painter.overlapping(), [[""; 2]; 0], "at {at:?}");
        let is_an_id = |text: &String| {
            text.contains('-') && text.len() > 4 && text.chars().all(|c| c == '-' || c.is_ascii_lowercase())
        };
        assert_eq!(self.texts().into_iter().find(|text| is_an_id(text) || text.contains('{')), None);
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn unit(&self, name: &str) -> &Unit {
        self.game().battle().units().find(|unit| unit.name().eq_ignore_ascii_case(name)).unwrap()
    }
}
