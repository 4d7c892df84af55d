//! Opens the game's window.

mod auto_scale;
mod auto_tier;
mod events;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no window system to miss"))]
mod failures;
mod gamepads;
mod host;
mod meter;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no monitor to fit"))]
mod monitor;
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
pub mod platform;

use crate::{app::App, assets::Assets};
use bocage_content::user::UserFiles;
use bocage_rules::{Game, Rulebook};
use bocage_session::{Mode, Seats};
use fyrox::engine::Engine;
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

/// How things stand with what a window draws with.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser takes it away"))]
enum Context {
    Ready,
    Lost,
    /// It is back, with nothing in it.
    Restored,
}

/// The game as it opens, ready for its first frame.
fn start(
    (mut engine, assets): (Engine, Assets),
    rules: Arc<Rulebook>,
    opening: Opening,
    seating: Option<Seating>,
    meter: Meter,
) -> Result<Host, String> {
    let (files, notices) = UserFiles::own()?;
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
    Ok(Host::new(engine, app, meter))
}
