//! Opens the game's window.

mod events;
mod host;
mod meter;
mod resolution;

pub use meter::FrameCost;
#[cfg(test)]
pub use resolution::interface_scale;

use crate::{app::App, assets, guard, play::Mode};
use bocage_rules::{Game, Rulebook};
use fyrox::{dpi::LogicalSize, engine::GraphicsContextParams, event_loop::EventLoop, window::WindowAttributes};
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
}

/// Why the window could not open, or had to close.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WindowError(String);

/// Runs the game until its window closes, and gives back the game that was on the screen then.
pub fn open(rules: Arc<Rulebook>, opening: Opening) -> Result<Option<Game>, WindowError> {
    run(rules, opening).map_err(WindowError)
}

fn run(rules: Arc<Rulebook>, opening: Opening) -> Result<Option<Game>, String> {
    let meter = Meter::start();
    let event_loop = EventLoop::new().map_err(|_| {
        "there is no display to open a window on; run the game from a desktop, or use `sim` and `run`, which need none"
    })?;
    let folders = bocage_content::player_folders()?;
    let window_attributes = WindowAttributes::default()
        .with_title("Bocage")
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(640, 360));
    let (mut engine, assets) = assets::start_engine(GraphicsContextParams { window_attributes, ..Default::default() })?;

    let (mut app, notices) = App::new(&assets, rules, folders.config_dir(), folders.data_dir())?;
    let attended = !matches!(opening, Opening::Auto(_));
    match opening {
        Opening::Menu => app.show_main_menu(&mut engine.scenes),
        Opening::Play(game) => app.begin(&mut engine.scenes, game, Mode::Player),
        Opening::ShowThenPlay(game) => app.begin(&mut engine.scenes, game, Mode::AfterHistory),
        Opening::Auto(game) => app.begin(&mut engine.scenes, game, Mode::Computer),
    }?;
    notices
        .into_iter()
        .for_each(|message| if attended { app.notice(message) } else { eprintln!("{}", app.say(message)) });

    let mut host = Host::new(engine, app, meter);
    let ended = guard::catch(|| event_loop.run_app(&mut host)).map_err(|panic| host.app.rescue(&panic.report()))?;
    ended.map_err(|error| error.to_string())?;
    if std::env::var_os("BOCAGE_STATS").is_some() {
        eprintln!("{}", host.meter);
    }
    host.failure.map_or_else(|| Ok(host.app.session().map(|session| session.game().clone())), Err)
}
