//! What is drawn over a battle. All of it comes from the player's view and the registry's plans.

mod action_bar;
mod captions;
mod conditions;
mod debug;
mod forecast;
mod ground;
mod kit;
mod log;
mod notes;
mod notices;
mod objectives;
mod squad;
mod tags;
mod tooltip;
mod trajectory;
mod turn;
mod vehicles;
mod zones;

pub use debug::FrameCost;
pub use ground::marks;

use crate::{
    director::Director,
    scene::Battlefield,
    settings::{Binding, Settings},
    space::{self, Vec2},
    ui::Painter,
    words::{Words, percent},
};
use bocage_rules::{ActionInfo, Message, Objective, Role, Side, TargetKind, Tile, Unit, View};
use bocage_session::{Case, Change, Preview, Session};

/// The gap between the HUD and the screen's edge.
const MARGIN: f32 = 12.0;

/// What the HUD reads.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub session: &'a Session,
    pub director: &'a Director,
    pub battlefield: &'a Battlefield,
    pub words: &'a Words,
    pub settings: &'a Settings,
}

impl<'a> Hud<'a> {
    pub fn draw(&self, painter: &mut Painter, cost: FrameCost) {
        trajectory::draw(self, painter);
        zones::draw(self, painter);
        tags::draw(self, painter);
        captions::draw(self, painter);
        let bottom = objectives::draw(self, painter);
        notices::draw(self, painter, bottom);
        notes::draw(self, painter);
        debug::draw(self, painter, cost);
        log::draw(self, painter);
        forecast::draw(self, painter);
        let mut tip = squad::draw(self, painter);
        tip = turn::draw(self, painter).or(tip);
        if self.session.is_led_by_person() {
            tip = action_bar::draw(self, painter).or(tip);
        }
        tip.into_iter().for_each(|tip| tip.draw(painter));
    }

    fn view(&self) -> &'a View {
        self.session.view()
    }

    /// The side whose knowledge is shown.
    fn side(&self) -> Side {
        self.view().side()
    }

    fn soldier(&self) -> Option<&'a Unit> {
        self.session.soldier()
    }

    fn preview(&self) -> Option<&'a Preview> {
        self.soldier().and(self.session.selection().preview()?.as_ref().ok())
    }

    /// Each way in which the plan under the cursor could change a unit at once.
    fn changes(&self, unit: &Unit) -> impl Iterator<Item = &'a Change> + use<'a> {
        let (id, outcomes) = (unit.id(), self.preview().into_iter().flat_map(|preview| &preview.outcomes));
        outcomes.filter(move |outcome| outcome.unit == id && outcome.case != Case::Later).map(|outcome| &outcome.change)
    }

    /// The selected soldier as it is or, with a walk under the cursor, as it would next act from there.
    fn soldier_to_be(&self) -> Option<Unit> {
        let soldier = self.soldier()?;
        Some(self.preview().and_then(|preview| preview.moved(soldier)).unwrap_or_else(|| soldier.clone()))
    }

    /// The action whose odds and range are shown.
    fn attack(&self) -> Option<&'a ActionInfo> {
        match self.session.selection().chosen(self.view()) {
            Some(chosen) => Some(chosen).filter(|chosen| chosen.target_kind() == TargetKind::Enemy),
            None => self.view().action_for(self.soldier()?, Role::Attack),
        }
    }

    /// Where a point so many metres above a tile is on the screen.
    fn above(&self, tile: Tile, metres: f32) -> Option<Vec2> {
        self.battlefield.camera.project(space::centre(tile) + space::up(metres))
    }

    /// Says a message whose `$goal` is an objective's text.
    fn say_of(&self, message: &Message, objective: Option<&Objective>) -> String {
        let goal = objective.map(|objective| self.words.objective(objective));
        self.words.say(message.clone().words("goal", goal.unwrap_or_default()))
    }

    fn key(&self, binding: Binding) -> String {
        self.settings.keys.key(binding).map(|key| self.words.key(key)).unwrap_or_default()
    }
}
