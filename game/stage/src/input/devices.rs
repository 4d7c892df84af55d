//! The state of the mouse, the keyboard and the gamepad, and the intents that their events stand for.

use super::{focus::WindowFocus, gamepad::Gamepad, keyboard, picking};
use crate::{
    intent::{BattleIntent, CameraIntent, Dial, Intent, MenuIntent, Page},
    scene::OverheadCamera,
    settings::{Binding, Keys, Setting},
    space::Vec2,
    ui::Painter,
};
use bocage_session::Session;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use std::collections::BTreeSet;

/// A press that travels further than this, in the interface's units, is a drag and not a click.
const DRAG: f32 = 6.0;
/// The mouse scrolls the field from within so many units of the window's edge.
const EDGE: f32 = 4.0;

pub enum Input {
    /// The mouse is at this pixel, or has left the window.
    Pointer(Option<Vec2>),
    Button(MouseButton, bool),
    /// In notches. A trackpad gives many small parts of one.
    Wheel(f32),
    KeyDown {
        key: KeyCode,
        text: Option<String>,
        repeat: bool,
    },
    KeyUp(KeyCode),
    Modifiers(Modifiers),
    /// Letters that an input method is still working on.
    Composing(String),
    /// Letters that come from no one key.
    Text(String),
    Focus(bool),
    Pad(gilrs::EventType),
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    /// Shift or Control.
    pub shift: bool,
    pub alt: bool,
    /// The Windows or Command key.
    pub logo: bool,
}

/// What gives an input its meaning.
pub struct Screen<'a> {
    pub painter: &'a mut Painter,
    pub keys: &'a Keys,
    pub edge_scrolling: bool,
    pub page: Option<&'a Page>,
    /// The battle, unless a page covers it.
    pub battle: Option<(&'a Session, &'a OverheadCamera)>,
}

#[derive(Default)]
pub struct Devices {
    held: BTreeSet<Binding>,
    modifiers: Modifiers,
    /// The button that moves the camera, and how far it has travelled.
    drag: Option<(MouseButton, f32)>,
    /// The part of a notch that has not yet moved a menu.
    scrolled: f32,
    /// Whether the cursor was placed by other means than the mouse, and stays until that next moves.
    cursor_placed: bool,
    mouse_moved: bool,
    focus: WindowFocus,
    /// Where the left button last took a replay, while it is held.
    scrub: Option<usize>,
    pad: Gamepad,
    /// Whether the gamepad was used last.
    is_pad: bool,
}

impl Devices {
    /// What one event asks for.
    pub fn read(&mut self, input: Input, screen: &mut Screen) -> Vec<Intent> {
        self.is_pad &= !matches!(input, Input::Pointer(Some(_)) | Input::Button(..) | Input::KeyDown { .. });
        let intent = match input {
            Input::Pad(event) => return self.read_pad(event, screen),
            Input::Pointer(pixel) => self.move_mouse(pixel, screen),
            Input::Button(_, true) if self.focus.takes_click() => None,
            Input::Button(MouseButton::Left, true) if screen.painter.under_mouse().is_none() => {
                return self.click_field(screen);
            }
            Input::Button(MouseButton::Left, pressed) => {
                let intent = screen.painter.under_mouse().flatten().filter(|_| pressed).cloned();
                self.scrub =
                    if let Some(Intent::Battle(BattleIntent::Seek(place))) = intent { Some(place) } else { None };
                intent
            }
            Input::Button(button, pressed) => {
                let ended = std::mem::replace(&mut self.drag, pressed.then_some((button, 0.0))).filter(|_| !pressed);
                let is_free = screen.battle.is_some_and(|(session, _)| !session.selection().has_in_hand());
                let link = screen.painter.link_under_mouse().filter(|_| is_free);
                let meaning = link.map_or(Intent::Cancel, |(_, topic)| Intent::Open(Page::Topic(topic.clone())));
                matches!(ended, Some((MouseButton::Right, ..DRAG))).then_some(meaning)
            }
            Input::Wheel(notches) if screen.page.is_some() => self.scroll(-notches),
            Input::Wheel(notches) => Some(CameraIntent::Zoom(notches).into()),
            Input::KeyDown { key, text, repeat } => self.press(key, text, repeat, screen),
            Input::Composing(text) => Some(MenuIntent::Compose(text).into()),
            Input::Text(text) => Some(MenuIntent::Type(text).into()),
            Input::KeyUp(key) => {
                self.held.retain(|binding| screen.keys.key(*binding) != keyboard::bindable(key));
                None
            }
            Input::Modifiers(modifiers) => {
                self.modifiers = modifiers;
                None
            }
            Input::Focus(focused) => {
                self.focus.change(focused);
                if !focused {
                    *self = Self { focus: std::mem::take(&mut self.focus), ..Self::default() };
                }
                None
            }
        };
        use BattleIntent::{Aim, Choose, Next, Previous, Step};
        self.cursor_placed |= matches!(intent, Some(Intent::Battle(Aim(_) | Choose(_) | Next | Previous | Step(_))));
        intent.into_iter().collect()
    }

    /// What is asked in a frame with no event: a held key pans, and the field moves under a still mouse.
    pub fn poll(&mut self, seconds: f32, screen: &Screen) -> Vec<Intent> {
        self.focus.pass(seconds);
        let pan = self.held.iter().copied().map(keyboard::pan_of).sum::<Vec2>() + self.edge(screen).unwrap_or_default();
        let pan = (screen.battle.is_some() && pan != Vec2::zeros()).then(|| CameraIntent::Pan(pan * seconds).into());
        let scrub = match (screen.painter.under_mouse(), &mut self.scrub) {
            (Some(Some(seek @ Intent::Battle(BattleIntent::Seek(place)))), Some(last)) if place != last => {
                *last = *place;
                Some(seek.clone())
            }
            _ => None,
        };
        pan.into_iter().chain(scrub).chain(self.pad.poll(seconds, screen)).chain(self.point(screen)).collect()
    }

    pub fn is_pad(&self) -> bool {
        self.is_pad
    }

    /// The offer on the action bar that the gamepad points at.
    pub fn bar_focus(&self) -> Option<usize> {
        self.pad.bar_focus.filter(|_| self.is_pad)
    }

    /// Every program gets a gamepad's events, whichever has the focus.
    fn read_pad(&mut self, event: gilrs::EventType, screen: &mut Screen) -> Vec<Intent> {
        if self.focus.is_away() {
            return Vec::new();
        }
        if Gamepad::is_deliberate(&event) {
            (self.is_pad, self.cursor_placed) = (true, true);
            screen.painter.point_at(None);
        }
        self.pad.read(event, screen)
    }

    /// The way that a mouse at the window's edge scrolls the field.
    fn edge(&self, screen: &Screen) -> Option<Vec2> {
        let is_on = screen.edge_scrolling && self.drag.is_none() && !self.focus.is_away();
        let mouse = screen.painter.mouse().filter(|at| is_on && screen.painter.screen().contains(*at))?;
        Some(mouse.zip_map(&screen.painter.size(), |at, size| f32::from(at >= size - EDGE) - f32::from(at < EDGE)))
    }

    /// Whether the mouse has moved since this was last asked.
    pub fn take_mouse_moved(&mut self) -> bool {
        std::mem::take(&mut self.mouse_moved)
    }

    fn point(&self, screen: &Screen) -> Option<Intent> {
        let (session, camera) = screen.battle.filter(|_| !self.cursor_placed)?;
        let tile = match screen.painter.under_mouse() {
            Some(Some(Intent::Battle(BattleIntent::ActOn(tile)))) => Some(*tile),
            Some(Some(Intent::Battle(BattleIntent::Aim(unit)))) => session.view().unit(*unit).map(|unit| unit.at()),
            Some(_) => None,
            None => screen.painter.mouse().and_then(|point| picking::tile_under(session, camera, point)),
        };
        Some(BattleIntent::Point(tile).into())
    }

    fn click_field(&mut self, screen: &Screen) -> Vec<Intent> {
        self.cursor_placed = false;
        let click = if self.modifiers.shift { BattleIntent::Waypoint } else { BattleIntent::Confirm };
        self.point(screen).map_or(Vec::new(), |point| vec![point, click.into()])
    }

    fn move_mouse(&mut self, pixel: Option<Vec2>, screen: &mut Screen) -> Option<Intent> {
        let (before, painter) = (screen.painter.mouse(), &mut *screen.painter);
        painter.point_at(pixel);
        let by = painter.mouse().zip(before).map_or(Vec2::zeros(), |(now, before)| now - before);
        self.mouse_moved |= before != painter.mouse();
        // A cursor that was placed for the player stays while the mouse is still on the action bar.
        let on_the_bar = matches!(painter.under_mouse(), Some(Some(Intent::Battle(BattleIntent::Choose(_)))));
        self.cursor_placed &= before == painter.mouse() || pixel.is_none() || on_the_bar;

        let (button, travel) = self.drag.as_mut().filter(|_| screen.page.is_none())?;
        *travel += by.norm();
        Some(Intent::Camera(match button {
            MouseButton::Right => CameraIntent::Pan(-by / painter.size().y),
            _ => CameraIntent::Turn(-by.x / 120.0),
        }))
    }

    fn scroll(&mut self, rows: f32) -> Option<Intent> {
        let total = if self.scrolled * rows > 0.0 { self.scrolled + rows } else { rows };
        self.scrolled = total.fract();
        (total.abs() >= 1.0).then(|| MenuIntent::Scroll(total as i32).into())
    }

    fn press(&mut self, key: KeyCode, text: Option<String>, repeat: bool, screen: &Screen) -> Option<Intent> {
        let Modifiers { shift, alt, logo } = self.modifiers;
        match (key, screen.page) {
            (KeyCode::Enter | KeyCode::NumpadEnter, _) if alt => {
                (!repeat).then_some(Intent::Adjust(Dial::Setting(Setting::Window), 1))
            }
            // The rest of such keys are the system's shortcuts, though on a Mac, Alt types letters.
            _ if alt || logo => Some(MenuIntent::Type(text.filter(|_| !logo)?).into()),
            (KeyCode::Escape, _) => (!repeat).then_some(Intent::CancelOrPause),
            (_, Some(page)) => keyboard::in_menu(page, key, text, repeat, shift).map(Intent::Menu),
            (_, None) => {
                let binding = screen.keys.binding(keyboard::bindable(key)?)?;
                self.held.insert(binding);
                keyboard::in_battle(binding, repeat, shift, screen)
            }
        }
    }
}
