//! From the window's events to the game's input.

use crate::{
    input::{Input, Modifiers},
    space::Vec2,
};
use fyrox::{
    event::{Ime, MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
};

/// The logical pixels that a trackpad travels for one notch of a wheel, which is about a menu's row.
const NOTCH: f64 = 40.0;

/// `density` is the display's pixels to a logical one.
pub fn input(event: WindowEvent, density: f64) -> Option<Input> {
    Some(match event {
        WindowEvent::CursorMoved { position, .. } => {
            Input::Pointer(Some(Vec2::new(position.x as f32, position.y as f32)))
        }
        WindowEvent::CursorLeft { .. } => Input::Pointer(None),
        WindowEvent::MouseInput { button, state, .. } => Input::Button(button, state.is_pressed()),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } if lines != 0.0 => {
            Input::Wheel(lines)
        }
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } if by.y != 0.0 => {
            Input::Wheel((by.y / density / NOTCH) as f32)
        }
        WindowEvent::ModifiersChanged(keys) => {
            let keys = keys.state();
            let shift = keys.shift_key() || keys.control_key();
            Input::Modifiers(Modifiers { shift, alt: keys.alt_key(), logo: keys.super_key() })
        }
        WindowEvent::Focused(focused) => Input::Focus(focused),
        WindowEvent::Ime(Ime::Preedit(letters, _)) => Input::Composing(letters),
        WindowEvent::Ime(Ime::Disabled) => Input::Composing(String::new()),
        WindowEvent::Ime(Ime::Commit(letters)) => Input::Text(letters),
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            let text = event.text.map(String::from);
            match (event.physical_key, event.state.is_pressed()) {
                (PhysicalKey::Code(key), true) => Input::KeyDown { key, text, repeat: event.repeat },
                (PhysicalKey::Code(key), false) => Input::KeyUp(key),
                // An on-screen keyboard's keys have no place.
                (PhysicalKey::Unidentified(_), pressed) => Input::Text(text.filter(|_| pressed)?),
            }
        }
        _ => return None,
    })
}
