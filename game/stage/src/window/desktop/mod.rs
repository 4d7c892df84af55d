//! A window of the desktop's.

mod console;
pub(super) mod key_labels;

#[doc(hidden)]
pub use console::{join_console, show_if_unheard};

use super::{Context, Opening, Seating, WindowError, failures, meter::Meter, monitor, start};
use crate::{app::App, assets};
use bocage_content::guard;
use bocage_rules::{Game, Rulebook};
use bocage_session::{Player, Seats};
use fyrox::{
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Icon, Window, WindowAttributes},
};
use std::sync::Arc;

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
    let mut host = start(assets::start_engine(Default::default())?, rules, opening, seating, meter)?;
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

pub(super) fn attributes(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let first = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    monitor::fit(WindowAttributes::default().with_title("Bocage").with_window_icon(icon()), first)
}

fn icon() -> Option<Icon> {
    let picture =
        assets::brought::decode_picture(include_bytes!("../../../../../assets/portraits/allies-infantry.png"));
    let picture = picture.ok()?;
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size()?;
    Icon::from_rgba(picture.mip_level_data(0).into(), size.x, size.y).ok()
}

pub(super) fn show_title(window: &Window, app: &App) {
    window.set_title(&app.title());
}

/// A desktop's window keeps what it draws with.
pub(super) fn prepare_frame(_: &Window) -> Context {
    Context::Ready
}

/// [`open`] gives the cause back.
pub(super) fn show_failure(_: &str) {}

/// The system says before it ends a program.
pub(super) const MAY_END_WHEN_HIDDEN: bool = false;
