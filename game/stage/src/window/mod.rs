//! Opens the game's window.

mod auto_scale;
mod auto_tier;
mod events;
mod failures;
mod gamepads;
mod host;
mod key_labels;
mod meter;
mod monitor;

use crate::{app::App, assets};
use bocage_content::{guard, user::UserFiles};
use bocage_rules::{Game, Rulebook};
use bocage_session::{Mode, Player, Seats};
use fyrox::{engine::GraphicsContextParams, event_loop::EventLoop, window::WindowAttributes};
use host::Host;
use meter::Meter;
use std::sync::Arc;

/// What the window opens on.
#[non_exhaustive]
pub enum Opening {
    /// The main menu.
    Menu,
    /// A game for the player to go on with.
    Play(Game),
    /// A game whose history is shown from its start, and which the player then goes on with.
    ShowThenPlay(Game),
    /// A game that the computer plays for both sides. The window closes at its end.
    Auto(Game),
    /// A game to watch as a replay.
    Replay(Game),
    /// A campaign, which is saved as a new one.
    #[doc(hidden)]
    Campaign(Box<bocage_campaign::Campaign>),
}

/// Who plays the game that the window opens on, in place of those whom its [`Opening`] implies.
#[doc(hidden)]
pub struct Seating {
    pub seats: Seats,
    pub closes_at_end: bool,
}

/// Why the window could not open, or had to close.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WindowError(String);

/// Runs the game until its window closes, and gives back the game that was on the screen then.
pub fn open(rules: Arc<Rulebook>, opening: Opening) -> Result<Option<Game>, WindowError> {
    let seating = matches!(opening, Opening::Auto(_)).then(automatic).transpose();
    run(rules, opening, seating.map_err(|error| WindowError(error.to_string()))?).map_err(WindowError)
}

/// As [`open`], with other seats.
#[doc(hidden)]
pub fn open_with(rules: Arc<Rulebook>, opening: Opening, seating: Seating) -> Result<Option<Game>, WindowError> {
    run(rules, opening, Some(seating)).map_err(WindowError)
}

fn automatic() -> Result<Seating, Box<dyn std::error::Error>> {
    Ok(Seating { seats: Seats::new(Player::stand_in()?, Player::computer()?), closes_at_end: true })
}

fn run(rules: Arc<Rulebook>, opening: Opening, seating: Option<Seating>) -> Result<Option<Game>, String> {
    let meter = Meter::start();
    // Winit panics where a library that it loads is missing.
    let event_loop = guard::without_panic(EventLoop::new).and_then(|made| made.map_err(|error| error.to_string()));
    let event_loop = event_loop.map_err(|cause| failures::no_window_system(&cause))?;
    let (files, notices) = UserFiles::on_disk()?;
    let window_attributes = WindowAttributes::default().with_title("Bocage");
    let (mut engine, assets) = assets::start_engine(GraphicsContextParams { window_attributes, ..Default::default() })?;

    let mut app = App::new(&assets, rules, files)?;
    app.print_art_faults();
    app.closes_at_end = seating.as_ref().is_some_and(|seating| seating.closes_at_end);
    let mode = match opening {
        Opening::ShowThenPlay(_) => Mode::ShowThenPlay,
        Opening::Replay(_) => Mode::Replay,
        _ => Mode::Play,
    };
    match (opening, seating) {
        (Opening::Campaign(campaign), _) => app.play_campaign(&mut engine.scenes, *campaign, None),
        (Opening::Menu, _) => app.show_main_menu(&mut engine.scenes),
        (Opening::Play(game) | Opening::Auto(game) | Opening::ShowThenPlay(game) | Opening::Replay(game), seating) => {
            match seating {
                Some(seating) => app.begin(&mut engine.scenes, game, seating.seats, mode),
                None => app.resume(&mut engine.scenes, game, mode),
            }
        }
    }?;
    notices.into_iter().for_each(|message| app.notice(message));

    let mut host = Host::new(engine, app, meter);
    let ended = guard::catch(|| event_loop.run_app(&mut host));
    let ended = ended.map_err(|panic| format!("the game has crashed; {}", host.app.rescue(&panic.report())))?;
    if std::env::var_os("BOCAGE_STATS").is_some() {
        eprintln!("{}", host.meter);
    }
    match host.failure.or(ended.err().map(|error| error.to_string())) {
        Some(failure) => Err(failure),
        None => Ok(host.app.session().map(|session| session.game().clone())),
    }
}
