//! What a gamepad's buttons and sticks mean, in a menu and in a battle.

use super::{devices::Screen, keyboard};
use crate::{
    intent::{BattleIntent, CameraIntent, Intent, MenuIntent, Page},
    settings::Binding,
    space::Vec2,
};
use bocage_session::{Mode, Session};
use gilrs::{Axis, Button, EventType};

/// How far a stick must lean to count, and to step.
const SLACK: f32 = 0.2;
const LEAN: f32 = 0.5;
/// The seconds until a held direction first repeats, and between repeats.
const REPEAT: (f32, f32) = (0.3, 0.09);
/// Eighths of a turn, and notches of zoom, in a second.
const TURNING: f32 = 3.0;
const ZOOMING: f32 = 5.0;

#[derive(Default)]
pub struct Gamepad {
    /// Both go right and down the screen.
    left: Vec2,
    right: Vec2,
    /// The arrow that is held.
    arrow: Vec2,
    /// The left trigger gives the right stick and the arrows a second meaning.
    is_shifted: bool,
    /// The way that last stepped, and the seconds until it does again.
    stepping: Option<(Vec2, f32)>,
    /// The offer on the action bar that is pointed at.
    pub bar_focus: Option<usize>,
}

impl Gamepad {
    /// Whether an event shows that the player has taken up the gamepad, and is not only a stick's drift.
    pub fn is_deliberate(event: &EventType) -> bool {
        matches!(event, EventType::ButtonPressed(..))
            || matches!(event, EventType::AxisChanged(_, value, _) if value.abs() > LEAN)
    }

    pub fn read(&mut self, event: EventType, screen: &Screen) -> Vec<Intent> {
        match event {
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.left.x = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.left.y = -value,
            EventType::AxisChanged(Axis::RightStickX, value, _) => self.right.x = value,
            EventType::AxisChanged(Axis::RightStickY, value, _) => self.right.y = -value,
            EventType::ButtonPressed(Button::LeftTrigger2, _) => self.is_shifted = true,
            EventType::ButtonReleased(Button::LeftTrigger2, _) => self.is_shifted = false,
            EventType::ButtonPressed(button, _) if let Some(way) = way_of(button) => self.arrow = way,
            EventType::ButtonReleased(button, _) if way_of(button) == Some(self.arrow) => self.arrow = Vec2::zeros(),
            EventType::ButtonPressed(button, _) => return self.press(button, screen).into_iter().collect(),
            EventType::Disconnected => *self = Self::default(),
            _ => {}
        }
        self.step(0.0, screen)
    }

    /// What the sticks and a held arrow ask for in a frame.
    pub fn poll(&mut self, seconds: f32, screen: &Screen) -> Vec<Intent> {
        self.bar_focus.take_if(|_| screen.battle.is_some_and(|(session, _)| !session.awaits_orders()));
        let lean = Some(self.right * seconds).filter(|_| self.right.norm() > SLACK && screen.battle.is_some());
        let camera = lean.into_iter().flat_map(|lean| match self.is_shifted {
            true => vec![CameraIntent::Turn(lean.x * TURNING), CameraIntent::Zoom(-lean.y * ZOOMING)],
            false => vec![CameraIntent::Pan(lean)],
        });
        let mut intents = Vec::from_iter(camera.map(Intent::Camera));
        intents.extend(self.step(seconds, screen));
        intents
    }

    fn step(&mut self, seconds: f32, screen: &Screen) -> Vec<Intent> {
        let is_arrow = self.arrow != Vec2::zeros();
        let leans = |part: f32| if part.abs() > LEAN { part.signum() } else { 0.0 };
        let way = if is_arrow { self.arrow } else { self.left.map(leans) };
        let repeat = match &mut self.stepping {
            _ if way == Vec2::zeros() => {
                self.stepping = None;
                return Vec::new();
            }
            Some((last, wait)) if last.dot(&way) > 0.0 => {
                *wait -= seconds;
                if *wait > 0.0 {
                    return Vec::new();
                }
                true
            }
            _ => false,
        };
        self.stepping = Some((way, if repeat { REPEAT.1 } else { REPEAT.0 }));
        match (screen.page, screen.battle) {
            (Some(_), _) if way.y != 0.0 => vec![MenuIntent::Move(way.y as i32).into()],
            // As for a held key, the mods are not read again and again.
            (Some(Page::Mods | Page::Mod(_)), _) if repeat => Vec::new(),
            (Some(_), _) => vec![MenuIntent::Adjust(way.x as i32).into()],
            (None, Some((session, _))) if is_arrow && session.mode() != Mode::Replay => {
                self.arrow(way, repeat, session, screen).into_iter().collect()
            }
            (None, _) => {
                self.bar_focus = None;
                let across = [Binding::CursorLeft, Binding::CursorRight][usize::from(way.x > 0.0)];
                let down = [Binding::CursorUp, Binding::CursorDown][usize::from(way.y > 0.0)];
                let bindings = [(way.x, across), (way.y, down)].into_iter().filter(|(part, _)| *part != 0.0);
                bindings.filter_map(|(_, binding)| keyboard::in_battle(binding, repeat, false, screen)).collect()
            }
        }
    }

    fn arrow(&mut self, way: Vec2, repeat: bool, session: &Session, screen: &Screen) -> Option<Intent> {
        if way.x != 0.0 {
            let count =
                session.soldier().map(|_| session.selection().offers().len()).filter(|count| *count > 0)? as i32;
            // The first place is the move, which needs no choosing.
            self.bar_focus = Some((self.bar_focus.unwrap_or(0) as i32 + way.x as i32).rem_euclid(count) as usize);
            return None;
        }
        self.bar_focus = None;
        let [up, down] =
            if self.is_shifted { [Binding::FloorUp, Binding::FloorDown] } else { [Binding::NextEnemy, Binding::Undo] };
        keyboard::in_battle(if way.y < 0.0 { up } else { down }, repeat, false, screen)
    }

    fn press(&mut self, button: Button, screen: &Screen) -> Option<Intent> {
        let Some((session, _)) = screen.battle else {
            return match button {
                Button::South => Some(MenuIntent::Activate.into()),
                Button::East => Some(Intent::Cancel),
                Button::Start => Some(Intent::CancelOrPause),
                _ => None,
            };
        };
        let (is_replay, bound) =
            (session.mode() == Mode::Replay, |binding| keyboard::in_battle(binding, false, false, screen));
        let focused = self.bar_focus.take().and_then(|index| session.selection().offers().get(index));
        let has_note = session.unread_message().is_some() || session.hint().is_some();
        match button {
            Button::South if let Some(offer) = focused => Some(BattleIntent::Choose(offer.action.clone()).into()),
            Button::South if !is_replay && !session.awaits_orders() => bound(Binding::Skip),
            Button::South => bound(Binding::Confirm),
            Button::East if focused.is_some() => None,
            Button::East if has_note && !session.selection().has_in_hand() => bound(Binding::Dismiss),
            Button::East => Some(Intent::Cancel),
            Button::West if is_replay => bound(Binding::NextSoldier),
            Button::West => bound(Binding::Waypoint),
            Button::North if is_replay || session.is_over() => Some(Intent::Open(Page::Debrief)),
            Button::North => Some(Intent::Open(Page::Orders)),
            Button::LeftTrigger if is_replay => bound(Binding::FloorUp),
            Button::RightTrigger if is_replay => bound(Binding::FloorDown),
            Button::LeftTrigger => Some(BattleIntent::Previous.into()),
            Button::RightTrigger => bound(Binding::NextSoldier),
            Button::RightTrigger2 => bound(Binding::Danger),
            Button::Select => bound(Binding::EndTurn),
            Button::Start => Some(Intent::Open(Page::Pause)),
            Button::RightThumb if let Some(offer) = focused => {
                Some(Intent::Open(Page::Topic(bocage_session::Topic::Action(offer.action.clone()))))
            }
            Button::RightThumb => bound(Binding::Manual),
            _ => None,
        }
    }
}

fn way_of(button: Button) -> Option<Vec2> {
    Some(match button {
        Button::DPadUp => -Vec2::y(),
        Button::DPadDown => Vec2::y(),
        Button::DPadLeft => -Vec2::x(),
        Button::DPadRight => Vec2::x(),
        _ => return None,
    })
}
