//! What the user's keyboard has printed on its keys. Winit says so only of a key that is being pressed.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

/// The key of an event, and what it types with no modifier.
pub fn of_event(event: &KeyEvent) -> Option<(KeyCode, char)> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    match event.key_without_modifiers() {
        Key::Character(text) => Some((code, text.parse().ok()?)),
        Key::Dead(accent) => Some((code, accent?)),
        _ => None,
    }
}

/// Every key of the layout in use, from the X server, which a Wayland desktop also keeps in step.
#[cfg(target_os = "linux")]
pub fn of_layout() -> Option<Vec<(KeyCode, char)>> {
    use fyrox::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::{
        connection::Connection,
        protocol::{
            xkb::{ConnectionExt as _, ID},
            xproto::ConnectionExt as _,
        },
    };
    use xkeysym::Keysym;

    /// X's key codes are the kernel's plus this.
    const OFFSET: u8 = 8;
    let (server, _) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group = u8::from(server.xkb_get_state(ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group);
    let (first, last) = (server.setup().min_keycode.max(OFFSET), server.setup().max_keycode);
    let mapping = server.get_keyboard_mapping(first, last.checked_sub(first)?).ok()?.reply().ok()?;
    // Each key starts with two symbols for each of the first two layouts.
    let column = [0, 2].get(usize::from(group))?;
    let label = |(code, symbols): (u8, &[u32])| {
        let PhysicalKey::Code(key) = PhysicalKey::from_scancode((code - OFFSET).into()) else { return None };
        let letter = match Keysym::new(*symbols.get(*column)?) {
            Keysym::dead_grave => '`',
            Keysym::dead_acute => '´',
            Keysym::dead_circumflex => '^',
            Keysym::dead_tilde => '~',
            Keysym::dead_diaeresis => '¨',
            symbol => symbol.key_char()?,
        };
        Some((key, letter))
    };
    Some(
        (first..last)
            .zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)))
            .filter_map(label)
            .collect(),
    )
}

#[cfg(not(target_os = "linux"))]
pub fn of_layout() -> Option<Vec<(KeyCode, char)>> {
    None
}
