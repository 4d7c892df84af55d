//! What is drawn over a battle. All of it comes from the player's view and the registry's plans.

mod action_bar;
mod button;
mod captions;
mod conditions;
mod corner;
mod debug;
mod enemies;
mod forecast;
mod forecast_lines;
mod ground;
mod kit;
mod labels;
mod log;
mod markers;
mod notes;
mod notices;
mod objectives;
mod odds;
mod prompts;
mod replay;
mod squad;
mod tags;
mod tooltip;
mod trajectory;
mod turn;
mod vehicles;
mod zones;

pub use debug::FrameCost;
pub use enemies::in_order as enemies_in_order;
pub use ground::marks;

use crate::{
    controls::Controls,
    director::Director,
    scene::Battlefield,
    settings::{Binding, Settings},
    space::{self, Vec2, Vec3},
    ui::{Area, Painter, area},
    words::{Words, percent},
};
use bocage_rules::{ActionInfo, Message, Objective, Role, Side, TargetKind, Tile, Unit, View};
use bocage_session::{Case, Change, Manual, Mode, Preview, Session, Topic};
use tooltip::Tooltip;

/// How far a thing goes out of its way, at most, not to hide a figure, and one that is part of the action.
const FIGURE_WORTH: f32 = 45.0;
const ACTION_WORTH: f32 = 2000.0;
/// What a unit's tag needs round its figure.
const TAG_ROOM: f32 = 40.0;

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
    pub controls: Controls<'a>,
    pub manual: &'a Manual,
    pub toast: Option<&'a Message>,
    /// The offer that a gamepad points at.
    pub bar_focus: Option<usize>,
}

impl<'a> Hud<'a> {
    /// Each thing is laid out in its turn, clear of all before it. So what must stay still or be read comes first.
    pub fn draw(&self, painter: &mut Painter, cost: FrameCost) {
        trajectory::draw_lines(self, painter);
        painter.mark_ground();
        let mut tips = Vec::new();
        let (bar_top, log_top) = self.draw_panels(painter, &mut tips);
        painter.space.mark_panels();

        self.spare_figures(painter);
        self.spare_action(painter, TAG_ROOM);
        let is_pointing = !tips.is_empty();
        tips.into_iter().for_each(|tip| tip.draw(painter));
        // No line may lead to what a tooltip hides.
        painter.space.mark_panels();
        forecast::draw(self, painter, bar_top);
        // What can be clicked must not shy away from the cursor.
        painter.space.forget_spared();
        self.spare_figures(painter);
        tags::draw(self, painter);
        markers::draw_buttons(self, painter);
        self.spare_action(painter, 0.0);
        captions::toast(self, painter);
        captions::banner(self, painter);
        captions::draw(self, painter);
        trajectory::draw_labels(self, painter);
        captions::speech(self, painter);
        markers::draw_rest(self, painter);
        if let Some((place, topic @ (Topic::Mark(_) | Topic::Condition(..)))) = painter.link_under_mouse().cloned()
            && !is_pointing
        {
            Tooltip::of_topic(self, place, &topic).draw(painter);
        }
        if !self.session.is_reading_log() {
            log::draw(self, painter, log_top);
        }
        debug::draw(self, painter, cost);
    }

    /// Says where the action bar begins, and where the log does.
    fn draw_panels(&self, painter: &mut Painter, tips: &mut Vec<Tooltip>) -> (f32, f32) {
        let squad_top = squad::draw(self, painter, tips);
        let objectives_end = objectives::draw(self, painter, squad_top);
        corner::draw(self, painter, tips);
        let log_top = enemies::draw(self, painter, tips);
        notes::draw(self, painter);
        let mut bar_top = painter.size().y - MARGIN;
        if self.session.mode() == Mode::Replay {
            replay::draw(self, painter, tips);
        } else if self.session.is_led_by_person() {
            turn::draw(self, painter, tips);
            bar_top = action_bar::draw(self, painter, tips);
        }
        if self.session.is_reading_log() {
            log::draw(self, painter, log_top);
        }
        prompts::draw(self, painter, bar_top - 3.0);
        notices::draw(self, painter, objectives_end);
        (bar_top, log_top)
    }

    fn spare_figures(&self, painter: &mut Painter) {
        let figures = self.view().units().filter(|unit| !unit.is_out() && !unit.is_aboard());
        figures.filter_map(|unit| self.figure(unit)).for_each(|place| painter.space.spare(place, FIGURE_WORTH));
    }

    /// Keeps what comes after it off the two ends of the action, and off the cursor, by some margin.
    fn spare_action(&self, painter: &mut Painter, margin: f32) {
        let tiles = match self.soldier() {
            Some(soldier) => {
                [Some(soldier.at()), self.session.selection().cursor(), self.soldier_to_be().map(|it| it.at())]
            }
            None => self.director.action(),
        };
        for tile in tiles.into_iter().flatten() {
            let ground = || self.above(tile, 0.0).map(|at| labels::around(at, 30.0, 22.0));
            let place = self.view().standing_at(tile).map_or_else(ground, |unit| self.figure(unit));
            place.into_iter().for_each(|place| painter.space.spare(place.inflate(margin, margin), ACTION_WORTH));
        }
    }

    /// What a unit takes up of the screen.
    pub fn figure(&self, unit: &Unit) -> Option<Area> {
        let [feet, head] =
            [0.0, tags::height(unit) - 0.3].map(|up| self.battlefield.camera.project(self.feet(unit) + space::up(up)));
        let (feet, head) = (feet?, head?);
        let width = (feet.y - head.y) * if unit.is_vehicle() { 1.6 } else { 0.6 };
        Some(area(feet.x.midpoint(head.x) - width / 2.0, head.y, width, feet.y - head.y))
    }

    fn feet(&self, unit: &Unit) -> Vec3 {
        self.battlefield.position(unit.id()).unwrap_or(space::middle(unit.spot()))
    }

    /// Where a point is on the screen, unless it is off it or under a panel.
    fn in_view(&self, painter: &Painter, point: Vec3) -> Option<Vec2> {
        self.battlefield.camera.project(point).filter(|at| painter.space.shows(*at))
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
        let moved = self.preview().and_then(|preview| preview.moved(soldier));
        Some(moved.unwrap_or_else(|| self.session.selection().at_waypoint().unwrap_or(soldier).clone()))
    }

    /// The action whose odds and range are shown.
    fn attack(&self) -> Option<&'a ActionInfo> {
        match self.session.selection().chosen(self.view()) {
            Some(chosen) => Some(chosen).filter(|chosen| chosen.target_kind() == TargetKind::Enemy),
            None => self.view().action_for(self.soldier()?, Role::Attack),
        }
    }

    /// The action whose range is outlined, who would take it, and that range. It matters once he is taking aim.
    fn reach(&self) -> Option<(&'a ActionInfo, Unit, u32)> {
        let (view, selection) = (self.view(), self.session.selection());
        let enemy = selection.cursor().and_then(|tile| view.standing_at(tile)).filter(|it| it.side() != self.side());
        let action = selection.chosen(view).or(enemy.and(self.attack()));
        let (action, shooter) = action.filter(|it| it.target_kind() != TargetKind::Tile).zip(self.soldier_to_be())?;
        let range = view.range(&shooter, action).filter(|range| *range > 1 && view.ready(&shooter, action).is_ok())?;
        Some((action, shooter, range))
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
        self.controls.name(binding)
    }
}
