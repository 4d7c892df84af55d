//! From the mouse and the keyboard to intents and the camera.

use super::App;
use crate::{
    intent::{Intent, Order},
    menu::{Page, Row},
    play::Mode,
    settings::Binding,
    space::{self, Vec2},
};
use bocage_rules::{Slot, TargetKind, Tile};
use fyrox::{event::MouseButton, keyboard::KeyCode, scene::SceneContainer};
use std::collections::BTreeSet;

const LONGEST_SAVE_NAME: usize = 200;
/// A press that travels further than this, in the interface's units, is a drag and not a click.
const DRAG: f32 = 6.0;

pub enum Input {
    /// The mouse is at this pixel, or has left the window.
    Pointer(Option<Vec2>),
    Button(MouseButton, bool),
    Wheel(f32),
    KeyDown {
        key: KeyCode,
        text: Option<String>,
        repeat: bool,
    },
    KeyUp(KeyCode),
    /// Whether Shift or Control is held.
    Modifier(bool),
    FocusLost,
}

/// What the player's hands are doing.
#[derive(Default)]
pub struct Hands {
    held: BTreeSet<Binding>,
    modifier: bool,
    /// The button that moves the camera, and how far it has travelled.
    drag: Option<(MouseButton, f32)>,
    /// Whether the cursor goes by the keys, until the mouse next moves.
    pub keyboard_cursor: bool,
    pub mouse_moved: bool,
}

impl App {
    pub fn input(&mut self, scenes: &mut SceneContainer, input: Input) {
        match input {
            Input::Pointer(pixel) => self.move_mouse(pixel),
            Input::Button(MouseButton::Left, true) => self.click(scenes),
            Input::Button(MouseButton::Left, false) => {}
            Input::Button(button, true) => self.hands.drag = Some((button, 0.0)),
            Input::Button(..) => {
                if self.hands.drag.take().is_some_and(|(button, travel)| button == MouseButton::Right && travel < DRAG)
                {
                    self.cancel(false);
                }
            }
            Input::Wheel(notches) => match (self.form(), &mut self.battlefield) {
                (Some(form), _) => self.menus.move_focus(&form, -notches.signum() as i32),
                (None, battlefield) => battlefield.iter_mut().for_each(|battlefield| battlefield.camera.zoom(notches)),
            },
            Input::KeyDown { key: KeyCode::Escape, repeat: false, .. } => self.cancel(true),
            Input::KeyDown { key, text, repeat } if self.menus.page().is_some() => {
                self.menu_key(scenes, key, text, repeat)
            }
            Input::KeyDown { key, repeat, .. } => {
                self.settings
                    .keys
                    .binding(key)
                    .into_iter()
                    .for_each(|binding| self.battle_key(scenes, binding, repeat));
            }
            Input::KeyUp(key) => self.hands.held.retain(|binding| self.settings.keys.key(*binding) != Some(key)),
            Input::Modifier(held) => self.hands.modifier = held,
            Input::FocusLost => self.hands = Hands::default(),
        }
    }

    pub(super) fn follow_held_keys(&mut self, seconds: f32) {
        let Some(battlefield) = self.battlefield.as_mut().filter(|_| self.menus.page().is_none()) else { return };
        let axis = |less, more| f32::from(self.hands.held.contains(&more)) - f32::from(self.hands.held.contains(&less));
        battlefield.camera.pan(
            Vec2::new(axis(Binding::PanLeft, Binding::PanRight), axis(Binding::PanUp, Binding::PanDown)) * seconds,
        );
    }

    /// Keeps the cursor on what lies under the mouse, which also changes as the camera moves.
    pub(super) fn follow_mouse(&mut self) {
        if self.hands.keyboard_cursor || self.menus.page().is_some() {
            return;
        }
        let tile = match self.painter.under_mouse() {
            Some(Some(Intent::Battle(Order::Point(tile)))) => Some(*tile),
            Some(_) => None,
            None => self.painter.mouse().and_then(|point| self.tile_under(point)),
        };
        if let Some(session) = &mut self.session {
            session.handle(|control, view| control.point(view, tile));
        }
    }

    fn move_mouse(&mut self, pixel: Option<Vec2>) {
        let before = self.painter.mouse();
        self.painter.point_at(pixel);
        let by = self.painter.mouse().zip(before).map_or(Vec2::zeros(), |(now, before)| now - before);
        self.hands.mouse_moved |= before != self.painter.mouse();
        // A cursor that was placed for the player stays while the mouse is still on the action bar.
        self.hands.keyboard_cursor &=
            by == Vec2::zeros() || matches!(self.painter.under_mouse(), Some(Some(Intent::Battle(Order::Choose(_)))));
        if let (Some((button, travel)), Some(battlefield), None) =
            (&mut self.hands.drag, &mut self.battlefield, self.menus.page())
        {
            *travel += by.norm();
            match button {
                MouseButton::Right => battlefield.camera.pan(-by / self.painter.size().y),
                _ => battlefield.camera.turn(-by.x / 120.0),
            }
        }
    }

    fn click(&mut self, scenes: &mut SceneContainer) {
        match self.painter.under_mouse().map(|intent| intent.cloned()) {
            Some(Some(intent)) => self.intend(scenes, intent),
            Some(None) => {}
            None => {
                self.hands.keyboard_cursor = false;
                self.follow_mouse();
                self.confirm(scenes, self.hands.modifier);
            }
        }
    }

    /// Backs out of a menu or a choice. With nothing to back out of, it may pause.
    pub(super) fn cancel(&mut self, or_pause: bool) {
        if self.menus.page().is_some() {
            return self.menus.back();
        }
        let cancelled = self.session.as_mut().and_then(|session| session.handle(|control, view| control.cancel(view)));
        if or_pause && cancelled != Some(true) {
            self.open(Page::Pause);
        }
    }

    fn menu_key(&mut self, scenes: &mut SceneContainer, key: KeyCode, text: Option<String>, repeat: bool) {
        let (Some(form), page) = (self.form(), self.menus.page().cloned()) else { return };
        let row = self.menus.focused(&form);
        let typing = page == Some(Page::Save);
        let intent = match (key, row) {
            _ if let Some(Page::Rebinding(binding)) = page => return self.rebind(binding, key, repeat),
            (KeyCode::ArrowUp, _) => return self.menus.move_focus(&form, -1),
            (KeyCode::ArrowDown, _) => return self.menus.move_focus(&form, 1),
            (KeyCode::Tab, _) => return self.menus.move_focus(&form, if self.hands.modifier { -1 } else { 1 }),
            (KeyCode::ArrowLeft, Some(Row::Choice(_, _, setting))) => Some(Intent::Adjust(*setting, -1)),
            (KeyCode::ArrowRight, Some(Row::Choice(_, _, setting))) => Some(Intent::Adjust(*setting, 1)),
            (KeyCode::Enter | KeyCode::NumpadEnter, Some(row)) if !repeat => row.intent(),
            (KeyCode::Backspace, _) if typing => {
                self.typed_name.pop();
                None
            }
            _ if typing => {
                let room = LONGEST_SAVE_NAME.saturating_sub(self.typed_name.chars().count());
                self.typed_name
                    .extend(text.iter().flat_map(|text| text.chars()).filter(|c| !c.is_control()).take(room));
                return text.into_iter().for_each(|_| self.menus.focus_top());
            }
            (KeyCode::Space, Some(row)) if !repeat => row.intent(),
            _ => None,
        };
        intent.into_iter().for_each(|intent| self.intend(scenes, intent));
    }

    fn battle_key(&mut self, scenes: &mut SceneContainer, binding: Binding, repeat: bool) {
        let (Some(session), Some(battlefield)) = (&mut self.session, &mut self.battlefield) else { return };
        let replay = session.mode() == Mode::Replay;
        self.hands.held.insert(binding);
        let intent = match binding {
            Binding::CursorRight if replay => Order::StepReplay.into(),
            Binding::CursorUp if replay => Order::ChangeReplaySpeed.into(),
            Binding::CursorUp => return self.step_cursor(-Vec2::y()),
            Binding::CursorDown => return self.step_cursor(Vec2::y()),
            Binding::CursorLeft => return self.step_cursor(-Vec2::x()),
            Binding::CursorRight => return self.step_cursor(Vec2::x()),
            Binding::ZoomIn => return battlefield.camera.zoom(1.0),
            Binding::ZoomOut => return battlefield.camera.zoom(-1.0),
            _ if repeat => return,
            Binding::PanUp | Binding::PanDown | Binding::PanLeft | Binding::PanRight => {
                // A tap between two slow frames would otherwise do nothing.
                return self.follow_held_keys(0.04);
            }
            Binding::TurnLeft => return battlefield.camera.turn(-1.0),
            Binding::TurnRight => return battlefield.camera.turn(1.0),
            Binding::Debug => return session.explaining ^= true,
            Binding::Confirm if replay => Order::PauseReplay.into(),
            Binding::Confirm => return self.confirm(scenes, false),
            Binding::Waypoint => return self.confirm(scenes, true),
            Binding::NextSoldier => return self.next(),
            Binding::FloorUp => Order::ChangeFloor(1).into(),
            Binding::FloorDown => Order::ChangeFloor(-1).into(),
            Binding::Log => Order::ToggleLog.into(),
            Binding::Dismiss => Order::Dismiss.into(),
            Binding::Undo => Order::Undo.into(),
            Binding::EndTurn => Order::EndTurn.into(),
            Binding::Quicksave => Intent::Save(Slot::quick()),
            Binding::Quickload => Intent::Load(Slot::quick()).if_saved(),
            Binding::Action(place) => match session.control.offers().get(place) {
                Some(offer) => Order::Choose(offer.action.clone()).into(),
                None => return,
            },
        };
        self.intend(scenes, intent);
    }

    /// The tile of the unit under a point of the screen, or else the ground's.
    fn tile_under(&self, point: Vec2) -> Option<Tile> {
        let (session, camera) = (self.session.as_ref()?, &self.battlefield.as_ref()?.camera);
        let view = session.view();
        let aims_at_ground =
            session.control.chosen(view).is_some_and(|action| action.target_kind() == TargetKind::Tile);
        let bodies = view.units().filter(|unit| unit.is_standing() && !aims_at_ground).filter_map(|unit| {
            let [feet, head] = [0.0, 2.2].map(|height| camera.project(space::centre(unit.at()) + space::up(height)));
            let (feet, head) = (feet?, head?);
            let along = ((point - feet).dot(&(head - feet)) / (head - feet).norm_squared()).clamp(0.0, 1.0);
            let off = (feet.lerp(&head, along) - point).norm();
            (off < (head - feet).norm() * 0.28).then_some((off, unit.at()))
        });
        let ground = || {
            let tile = session.control.topmost(view, |floor| camera.tile_under(point, floor));
            tile.filter(|tile| session.control.looks_on(view, *tile))
        };
        bodies.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile)| tile).or_else(ground)
    }
}
