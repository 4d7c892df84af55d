//! Text laid out once and kept for as long as it stays on the screen.

use super::{system_fonts::SystemFonts, theme};
use crate::{assets::Assets, space::Vec2};
use fyrox::{
    core::{color::Color, parking_lot::Mutex},
    gui::{
        brush::Brush,
        font::{BUILT_IN_FONT, FontResource},
        formatted_text::{FormattedText, FormattedTextBuilder, WrapMode},
    },
};
use std::{collections::HashMap, sync::Arc};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Body,
    Label,
    Stencil,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) colour: Color,
    /// How much of the text's width lies left of its anchor.
    pub(super) align: f32,
    pub(super) shadow: bool,
}

impl Style {
    pub const fn new(face: Face, size: f32) -> Self {
        Self { face, size, colour: theme::PAPER, align: 0.0, shadow: false }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// For text that lies straight over the battlefield.
    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    text: String,
    face: Face,
    pixels: u32,
    colour: [u8; 4],
    shadow: bool,
    wrap: Option<u32>,
}

/// Text and its size, in pixels.
pub type Laid = (Arc<Mutex<FormattedText>>, Vec2);

pub struct Typesetter {
    fonts: [FontResource; 3],
    system: SystemFonts,
    this_frame: HashMap<Key, Laid>,
    last_frame: HashMap<Key, Laid>,
}

impl Typesetter {
    pub fn new(assets: &Assets) -> Self {
        let fonts = ["Barlow-Medium", "BarlowCondensed-SemiBold", "SairaStencilOne-Regular"]
            .map(|name| assets.load(&format!("fonts/{name}.ttf")).unwrap_or_else(|| BUILT_IN_FONT.resource()));
        Self { fonts, system: SystemFonts::new(), this_frame: HashMap::new(), last_frame: HashMap::new() }
    }

    pub fn next_frame(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    pub fn lay(&mut self, text: &str, style: Style, scale: f32, wrap: Option<f32>) -> Laid {
        let Color { r, g, b, a } = style.colour;
        let key = Key {
            text: text.into(),
            face: style.face,
            pixels: (style.size * scale).round() as u32,
            colour: [r, g, b, a],
            shadow: style.shadow,
            wrap: wrap.map(|width| (width * scale) as u32),
        };
        let laid = self.this_frame.entry(key).or_insert_with_key(|key| {
            self.last_frame.remove(key).unwrap_or_else(|| {
                let font = &self.fonts[key.face as usize];
                self.system.supply(&mut font.data_ref(), text, key.pixels as f32);
                let mut text = FormattedTextBuilder::new(font.clone())
                    .with_text(key.text.clone())
                    .with_font_size((key.pixels as f32).into())
                    .with_brush(Brush::Solid(style.colour))
                    .with_wrap(if key.wrap.is_some() { WrapMode::Word } else { WrapMode::NoWrap })
                    .with_constraint(Vec2::new(key.wrap.map_or(f32::INFINITY, |width| width as f32), f32::INFINITY))
                    .with_shadow(key.shadow)
                    .with_shadow_brush(Brush::Solid(theme::INK))
                    .with_shadow_dilation(0.0)
                    .with_shadow_offset(Vec2::repeat((key.pixels as f32 / 14.0).round().max(1.0)))
                    .build();
                let size = text.measure_and_arrange();
                (Arc::new(Mutex::new(text)), size)
            })
        });
        laid.clone()
    }
}
