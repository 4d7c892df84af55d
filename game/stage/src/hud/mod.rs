//! What is drawn over a battle. All of it comes from the player's view and the registry's plans.

mod action_bar;
mod captions;
mod debug;
mod forecast;
mod ground;
mod kit;
mod log;
mod notes;
mod objectives;
mod squad;
mod tags;
mod tooltip;
mod trajectory;
mod turn;

pub use ground::marks;

use crate::{
    play::{Mode, Prospect, Session},
    scene::Battlefield,
    settings::{Binding, Settings},
    space::{self, Vec2},
    ui::Painter,
    window::FrameCost,
    words::Words,
};
use bocage_rules::{ActionInfo, Role, TargetKind, Tile, Unit, View};

/// The gap between the HUD and the screen's edge.
const MARGIN: f32 = 12.0;

/// What the HUD reads.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub session: &'a Session,
    pub battlefield: &'a Battlefield,
    pub words: &'a Words,
    pub settings: &'a Settings,
}

impl<'a> Hud<'a> {
    pub fn draw(&self, painter: &mut Painter, cost: FrameCost) {
        trajectory::draw(self, painter);
        tags::draw(self, painter);
        captions::draw(self, painter);
        objectives::draw(self, painter);
        notes::draw(self, painter);
        debug::draw(self, painter, cost);
        log::draw(self, painter);
        forecast::draw(self, painter);
        let mut tip = squad::draw(self, painter);
        tip = turn::draw(self, painter).or(tip);
        if matches!(self.session.mode(), Mode::Player | Mode::AfterHistory) {
            tip = action_bar::draw(self, painter).or(tip);
        }
        tip.into_iter().for_each(|tip| tip.draw(painter));
    }

    fn view(&self) -> &'a View {
        self.session.view()
    }

    /// The selected soldier, while the player can give orders.
    fn soldier(&self) -> Option<&'a Unit> {
        self.session.control.selected(self.view()).filter(|_| self.session.awaits_orders())
    }

    fn prospect(&self) -> Option<&'a Prospect> {
        self.soldier().and(self.session.control.prospect()?.as_ref().ok())
    }

    /// The selected soldier as it is or, with a walk under the cursor, as it would next act from there.
    fn soldier_to_be(&self) -> Option<Unit> {
        let soldier = self.soldier()?;
        let walk = self.prospect().filter(|prospect| !prospect.steps().is_empty());
        Some(walk.map_or(soldier.clone(), |walk| soldier.supposing(walk.tile, soldier.ap())))
    }

    /// The action whose odds and range are shown.
    fn attack(&self) -> Option<&'a ActionInfo> {
        match self.session.control.chosen(self.view()) {
            Some(chosen) => Some(chosen).filter(|chosen| chosen.target_kind() == TargetKind::Enemy),
            None => self.view().action_for(self.soldier()?, Role::Attack),
        }
    }

    /// Where a point so many metres above a tile is on the screen.
    fn above(&self, tile: Tile, metres: f32) -> Option<Vec2> {
        self.battlefield.camera.project(space::centre(tile) + space::up(metres))
    }

    fn key(&self, binding: Binding) -> String {
        self.settings.keys.key(binding).map(|key| self.words.key(key)).unwrap_or_default()
    }
}

/// A chance as a whole percentage that is 0 or 100 only when the chance is.
pub fn percent(chance: f64) -> String {
    let whole = (chance * 100.0).round();
    format!("{}%", if chance > 0.0 && chance < 1.0 { whole.clamp(1.0, 99.0) } else { whole })
}

#[cfg(test)]
#[test]
fn only_a_certainty_is_shown_as_one() {
    assert_eq!([0.0, 0.001, 0.4308, 0.999, 1.0].map(percent), ["0%", "1%", "43%", "99%", "100%"]);
}
