//! Shows events one after another, at a pace that the eye can follow. The rules never wait for it.

use super::chronicle::Chronicle;
use crate::{
    scene::{Battlefield, Flight, Pose},
    space::{self, Vec3},
    ui::theme,
};
use bocage_rules::{
    Cue, Direction, Event, Message, PropState, Role, Side, Standing, Tile, Unit, UnitId, UnitState, View,
};
use fyrox::{core::color::Color, scene::SceneContainer};
use std::collections::VecDeque;

const RUN_SPEED: f32 = 6.5;
/// The seconds that a weapon takes to come up, when a clip starts with its shot.
const TAKING_AIM: f32 = 0.3;
/// The metres by which a soldier rises to get over a wall or a fence.
const VAULT: f32 = 0.9;
const CAMERA_TRAVEL: f32 = 0.45;
const CAPTION_SECONDS: f32 = 1.8;

/// Words that rise from a place, or with no place, cross the screen.
pub struct Caption {
    pub message: Message,
    pub colour: Color,
    pub at: Option<Tile>,
    /// From 0 to 1.
    pub age: f32,
}

struct Stride {
    unit: UnitId,
    from: Vec3,
    to: Vec3,
    /// How high it goes at its middle.
    hop: f32,
    seconds: f32,
}

pub struct Director {
    /// The player's knowledge as of the last event shown. The screen is drawn from this alone.
    shown: View,
    queue: VecDeque<Event>,
    /// The seconds until the next event.
    wait: f32,
    /// The seconds that the action just shown needs to sink in, before another starts.
    linger: f32,
    stride: Option<Stride>,
    /// From the actor towards what it last faced.
    facing: Vec3,
    captions: Vec<Caption>,
    chronicle: Chronicle,
    /// Where the latest deed is done.
    scene_of_action: Option<Tile>,
    /// What it is aimed at.
    mark: Option<Tile>,
}

/// Where events are shown.
pub struct Stage<'a> {
    pub battlefield: &'a mut Battlefield,
    pub scenes: &'a mut SceneContainer,
}

impl Director {
    pub fn new(shown: View, chronicle: Chronicle) -> Self {
        let queue = VecDeque::new();
        Self {
            shown,
            queue,
            wait: 0.0,
            linger: 0.0,
            stride: None,
            facing: Vec3::zeros(),
            captions: Vec::new(),
            chronicle,
            scene_of_action: None,
            mark: None,
        }
    }

    /// Shows another view from now on, as after an undo.
    pub fn skip_to(&mut self, shown: View) {
        *self = Self::new(shown, std::mem::take(&mut self.chronicle));
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub fn scene_of_action(&self) -> Option<Tile> {
        self.scene_of_action
    }

    pub fn mark(&self) -> Option<Tile> {
        self.mark
    }

    pub fn shown(&self) -> &View {
        &self.shown
    }

    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.wait <= 0.0 && self.linger <= 0.0
    }

    pub fn tell<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        self.queue.extend(events.into_iter().cloned());
    }

    pub fn pose(&self) -> Option<Pose> {
        let Stride { unit, from, to, hop, seconds } = self.stride.as_ref()?;
        let left = (self.wait / seconds).clamp(0.0, 1.0);
        Some(Pose::Running(*unit, to.lerp(from, left) + space::up(hop * 4.0 * left * (1.0 - left))))
    }

    pub fn age_captions(&mut self, seconds: f32) {
        self.captions.iter_mut().for_each(|caption| caption.age += seconds / CAPTION_SECONDS);
        self.captions.retain(|caption| caption.age < 1.0);
    }

    /// Shows as many events as fit in `seconds`, which it uses up. Says whether it showed any.
    pub fn advance(&mut self, stage: &mut Stage, seconds: &mut f32) -> bool {
        let mut showed = false;
        loop {
            let spent = self.wait.min(*seconds);
            (self.wait, self.linger, *seconds) = (self.wait - spent, self.linger - spent, *seconds - spent);
            if self.wait > 0.0 {
                return showed;
            }
            self.stride = None;
            let starts_anew =
                |event: &Event| matches!(event, Event::Acted { .. } | Event::Stepped { .. } | Event::Ended { .. });
            if self.linger > 0.0 && self.queue.front().is_none_or(starts_anew) {
                self.wait = self.linger;
                continue;
            }
            let Some(event) = self.queue.pop_front() else { return showed };
            let before = event.unit().and_then(|unit| self.shown.unit(unit)).map(Unit::at);
            self.shown.apply(&event);
            self.wait = self.show(stage, &event, before);
            self.caption(&event);
            self.chronicle.note(&self.shown, &event);
            if let Event::Acted { unit, .. } | Event::Reacted { unit, .. } | Event::Stepped { unit, .. } = event {
                self.scene_of_action = self.shown.unit(unit).map(Unit::at).or(self.scene_of_action);
                self.mark = None;
            }
            showed = true;
        }
    }

    /// Starts an event off, and says how long to give it. `before` is where its unit was.
    fn show(&mut self, stage: &mut Stage, event: &Event, before: Option<Tile>) -> f32 {
        let here = before.map(space::centre);
        match event {
            Event::TurnBegan { side, .. } => {
                if *side == Side::PLAYER {
                    stage.battlefield.sound(stage.scenes, "turn", None);
                }
                return 0.6;
            }
            Event::ObjectiveChanged { progress, .. } if progress.standing() == Standing::Done => {
                stage.battlefield.sound(stage.scenes, "objective", None)
            }
            Event::Ended { .. } => return 0.8,
            Event::Acted { .. } => return self.follow(stage, here),
            Event::Reacted { .. } => return self.follow(stage, here).max(0.3),
            Event::Cued { unit, cue, .. } => return self.cue(stage, *unit, cue),
            Event::Stepped { unit, to, .. } => {
                let vaults = |side: &Direction| {
                    before == Some(to.toward(*side)) && self.shown.field().cover_toward(*to, *side).is_some()
                };
                let hop = if Direction::ALL.iter().any(vaults) { VAULT } else { 0.0 };
                let (from, to) = (here.unwrap_or_default(), space::centre(*to));
                let seconds = ((to - from).norm() + 2.0 * hop) / RUN_SPEED;
                self.stride = Some(Stride { unit: *unit, from, to, hop, seconds });
                stage.battlefield.camera.keep_in_view(to);
                stage.battlefield.sound(stage.scenes, "step", Some(to));
                return seconds;
            }
            Event::Shot { .. } | Event::StatusApplied { .. } => self.linger = self.linger.max(0.5),
            Event::Damaged { unit, .. } => {
                self.gesture(stage, *unit, "hit");
                self.follow(stage, here);
            }
            Event::Fell { unit, .. } => self.gesture(stage, *unit, "fall"),
            Event::Revived { unit, .. } => self.gesture(stage, *unit, "rise"),
            Event::Alerted { .. } => stage.battlefield.sound(stage.scenes, "alert", here),
            Event::PropChanged { prop, state: PropState::Open | PropState::Intact, .. } => {
                let place = self.shown.field().layout().prop(*prop).and_then(|prop| prop.spot.tiles().next());
                stage.battlefield.sound(stage.scenes, "door", place.map(space::centre));
            }
            _ => {}
        }
        0.0
    }

    fn cue(&mut self, stage: &mut Stage, actor: Option<UnitId>, cue: &Cue) -> f32 {
        let soldier = actor.and_then(|unit| stage.battlefield.soldier(stage.scenes, &self.shown, unit));
        match (cue, soldier) {
            (Cue::Face { toward, .. }, Some(soldier)) => {
                let (from, to) = (soldier.position, space::centre(*toward));
                soldier.face(to);
                self.mark = Some(*toward);
                self.facing = (to - from).try_normalize(1e-3).unwrap_or_default();
                return self.follow(stage, Some(from.lerp(&to, 0.5))).max(0.12);
            }
            (Cue::Clip { name, release, .. }, Some(soldier)) => {
                let (length, held) = (soldier.gesture(name), if *release > 0.0 { 0.0 } else { TAKING_AIM });
                soldier.hold(held);
                self.linger = self.linger.max(held + length * 0.8);
                return held + length * if *release > 0.0 { release.min(1.0) } else { 0.0 };
            }
            (Cue::Projectile { model, .. }, _) => {
                return Flight::of(cue).map_or(0.0, |flight| stage.battlefield.launch(stage.scenes, model, flight));
            }
            (Cue::Sound { name, at, .. }, _) => stage.battlefield.sound(stage.scenes, name, Some(space::centre(*at))),
            (Cue::Particles { name, at, .. }, _) => {
                stage.battlefield.burst(stage.scenes, name, space::centre(*at), self.facing);
                self.linger = self.linger.max(0.5);
            }
            _ => {}
        }
        0.0
    }

    fn gesture(&mut self, stage: &mut Stage, unit: UnitId, clip: &str) {
        if let Some(soldier) = stage.battlefield.soldier(stage.scenes, &self.shown, unit) {
            self.linger = self.linger.max(soldier.gesture(clip));
        }
    }

    fn follow(&self, stage: &mut Stage, point: Option<Vec3>) -> f32 {
        if point.is_some_and(|point| stage.battlefield.camera.keep_in_view(point)) { CAMERA_TRAVEL } else { 0.0 }
    }

    fn caption(&mut self, event: &Event) {
        let (rules, message) = (self.shown.rules(), Message::new);
        let subject = if let Event::Shot { target, .. } = event { Some(*target) } else { event.unit() };
        let unit = subject.and_then(|unit| self.shown.unit(unit));
        let said = match event {
            Event::TurnBegan { side: Side::PLAYER, .. } => Some((message("banner-your-turn"), theme::FRIEND)),
            Event::TurnBegan { .. } => Some((message("banner-enemy-turn"), theme::ENEMY)),
            Event::ObjectiveChanged { index, progress, .. } if progress.standing() == Standing::Done => {
                let own = self.shown.objectives().nth(*index as usize).filter(|(goal, _)| goal.side == Side::PLAYER);
                own.map(|_| (message("banner-objective-done"), theme::GOOD))
            }
            Event::ObjectiveRevealed { .. } => Some((message("banner-new-objective"), theme::BRASS)),
            Event::Acted { action, .. } if self.shown.turn() != Side::PLAYER => {
                let action = rules.action(action).ok().filter(|action| action.role() != Some(Role::Walk));
                action.map(|action| (action.label(), theme::PAPER))
            }
            Event::Reacted { condition, .. } => {
                rules.status(condition).ok().map(|status| (status.label(), theme::BRASS))
            }
            Event::StatusApplied { .. } if self.shown.turn() != Side::PLAYER && self.chronicle.is_implied(event) => {
                None
            }
            Event::StatusApplied { status, .. } => {
                rules.status(status).ok().map(|status| (status.label(), theme::BRASS))
            }
            Event::Shot { hit: false, .. } => Some((message("caption-miss"), theme::PAPER)),
            Event::Damaged { amount, .. } => Some((message("caption-damage").number("amount", *amount), theme::ENEMY)),
            Event::Healed { amount, .. } | Event::Revived { health: amount, .. } => {
                Some((message("caption-healing").number("amount", *amount), theme::GOOD))
            }
            Event::ApChanged { change, .. } => {
                Some((message("caption-ap").words("change", format!("{change:+}")), theme::BRASS))
            }
            Event::Fell { state: UnitState::Downed, .. } => Some((message("caption-downed"), theme::ENEMY)),
            Event::Fell { .. } => Some((message("caption-killed"), theme::ENEMY)),
            Event::Alerted { .. } => Some((message("caption-alerted"), theme::BRASS)),
            _ => None,
        };
        if let Some((message, colour)) = said.filter(|_| subject.is_some() == unit.is_some()) {
            // One banner at a time.
            self.captions.retain(|caption| caption.at.is_some() || unit.is_some());
            self.captions.push(Caption { message, colour, at: unit.map(Unit::at), age: 0.0 });
        }
    }
}
