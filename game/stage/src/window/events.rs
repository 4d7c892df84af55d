//! From the window's events to the game's input.

use crate::{app::Input, space::Vec2};
use fyrox::{
    event::{MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
};

pub fn input(event: WindowEvent) -> Option<Input> {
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
            Input::Wheel(by.y as f32 / 40.0)
        }
        WindowEvent::ModifiersChanged(keys) => Input::Modifier(keys.state().shift_key() || keys.state().control_key()),
        WindowEvent::Focused(false) => Input::FocusLost,
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            let PhysicalKey::Code(key) = event.physical_key else { return None };
            if event.state.is_pressed() {
                Input::KeyDown { key, text: event.text.map(String::from), repeat: event.repeat }
            } else {
                Input::KeyUp(key)
            }
        }
        _ => return None,
    })
}
