//! Draws the letters that the game's own fonts lack, such as Cyrillic, Greek and Chinese, from the system's.
//!
//! Fyrox's own fallbacks outline a whole font as they load it, and a Chinese one has tens of thousands of letters.
//! So only the letters in use are drawn, straight into the atlas in which Fyrox looks first.

use crate::space::Vec2;
use ab_glyph::{Font as _, FontRef, OutlinedGlyph};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use fyrox::{
    core::{math::Rect, rectpack::RectPacker},
    gui::font::{Atlas, Font, FontGlyph, FontHeight, Page},
};
use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
};

/// The clear pixels round a letter in the atlas.
const BORDER: usize = 1;

pub struct SystemFonts {
    /// The faces, and their ids with the likest to the game's own first. Most players never need them read.
    installed: LazyCell<(Database, Vec<ID>)>,
    /// The face for each letter that has been looked for, if any has it.
    faces: BTreeMap<char, Option<ID>>,
}

impl SystemFonts {
    pub fn new() -> Self {
        Self { installed: LazyCell::new(installed), faces: BTreeMap::new() }
    }

    /// Gives a font the letters of a text that it lacks, at one size. Those that no face has stay boxes.
    pub fn supply(&mut self, font: &mut Font, text: &str, pixels: f32) {
        let Some(own) = &font.inner else { return };
        let atlas = font.atlases.entry(FontHeight(pixels)).or_default();
        let lacks =
            |letter: &char| !letter.is_control() && !own.has_glyph(*letter) && !atlas.char_map.contains_key(letter);
        let lacking: BTreeSet<_> = text.chars().filter(lacks).collect();
        self.look_for(&lacking);
        for (letter, face) in lacking.into_iter().filter_map(|letter| Some((letter, self.faces[&letter]?))) {
            self.with_face(face, |face| {
                let (glyph, units) = (face.glyph_id(letter), pixels / face.units_per_em()?);
                let outline = face.outline_glyph(glyph.with_scale(units * face.height_unscaled()));
                add_glyph(atlas, font.page_size, letter, outline, units * face.h_advance_unscaled(glyph))
            });
        }
    }

    /// Opens each face at most once, however many letters are new.
    fn look_for(&mut self, letters: &BTreeSet<char>) {
        let mut wanted: Vec<_> = letters.iter().copied().filter(|letter| !self.faces.contains_key(letter)).collect();
        let mut found = Vec::new();
        if wanted.is_empty() {
            return;
        }
        for id in &self.installed.1 {
            self.with_face(*id, |face| {
                found.extend(wanted.extract_if(.., |letter| can_draw(face, *letter)).map(|letter| (letter, Some(*id))));
            });
            if wanted.is_empty() {
                break;
            }
        }
        self.faces.extend(found.into_iter().chain(wanted.into_iter().map(|letter| (letter, None))));
    }

    fn with_face<T>(&self, id: ID, work: impl FnOnce(&FontRef) -> T) -> Option<T> {
        let open = |bytes: &[u8], index| Some(work(&FontRef::try_from_slice_and_index(bytes, index).ok()?));
        self.installed.0.with_face_data(id, open).flatten()
    }
}

fn installed() -> (Database, Vec<ID>) {
    let mut database = Database::new();
    database.load_system_fonts();
    let unlikeness = |face: &&FaceInfo| {
        let name = &face.post_script_name;
        let odd =
            [face.style != Style::Normal, face.monospaced, !name.contains("Sans"), face.stretch != Stretch::Normal];
        (odd, face.weight.0.abs_diff(Weight::NORMAL.0), name.clone())
    };
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_cached_key(unlikeness);
    let order = faces.into_iter().map(|face| face.id).collect();
    (database, order)
}

/// A face of coloured pictures has letters with no outline.
fn can_draw(face: &FontRef, letter: char) -> bool {
    let glyph = face.glyph_id(letter);
    let is_blank = letter.is_whitespace() || face.h_advance_unscaled(glyph) == 0.0;
    glyph.0 != 0 && (is_blank || face.outline(glyph).is_some())
}

fn add_glyph(atlas: &mut Atlas, side: usize, letter: char, outline: Option<OutlinedGlyph>, advance: f32) -> Option<()> {
    let bounds = outline.as_ref().map(OutlinedGlyph::px_bounds).unwrap_or_default();
    let (width, height) = (bounds.width(), bounds.height());
    let (page_index, place) = find_room(atlas, side, width as usize + 2 * BORDER, height as usize + 2 * BORDER)?;
    let (page, left, top) = (&mut atlas.pages[page_index], place.x() + BORDER, place.y() + BORDER);
    if let Some(outline) = outline {
        outline.draw(|x, y, ink| page.pixels[(top + y as usize) * side + left + x as usize] = (ink * 255.0) as u8);
    }
    page.modified = true;
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    atlas.char_map.insert(letter, atlas.glyphs.len());
    atlas.glyphs.push(FontGlyph {
        bitmap_left: bounds.min.x,
        // Despite its name, this is how far the lower edge lies above the baseline.
        bitmap_top: -bounds.max.y,
        bitmap_width: width,
        bitmap_height: height,
        advance,
        tex_coords: corners.map(|(x, y)| Vec2::new(left as f32 + x, top as f32 + y) / side as f32),
        page_index,
        bounds: Rect::new(bounds.min.x, -bounds.max.y, width, height),
    });
    Some(())
}

fn find_room(atlas: &mut Atlas, side: usize, width: usize, height: usize) -> Option<(usize, Rect<usize>)> {
    let mut pages = atlas.pages.iter_mut().enumerate();
    pages.find_map(|(index, page)| Some((index, page.rect_packer.find_free(width, height)?))).or_else(|| {
        let mut rect_packer = RectPacker::new(side, side);
        let place = rect_packer.find_free(width, height)?;
        atlas.pages.push(Page { pixels: vec![0; side * side], texture: None, rect_packer, modified: true });
        Some((atlas.pages.len() - 1, place))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It needs a font with Cyrillic and Greek on the system, such as DejaVu.
    #[test]
    fn letters_that_the_font_lacks_are_drawn_and_are_not_boxes() {
        let bytes = std::fs::read(bocage_content::root().join("assets/fonts/Barlow-Medium.ttf")).unwrap();
        let (mut font, mut system) =
            (Font::from_memory(bytes, 64, Default::default(), Vec::new()).unwrap(), SystemFonts::new());
        system.supply(&mut font, "Añejo", 20.0);
        assert!(LazyCell::get(&system.installed).is_none(), "no system font is read for the game's own letters");

        system.supply(&mut font, "ЖШЩЮЯДЛФгλψξ\u{10ffff}", 20.0);
        let [wide, narrow, tailed, unknown] =
            ['Ж', 'г', 'ψ', '\u{10ffff}'].map(|it| font.glyph(it, 20.0).unwrap().clone());
        assert!(wide.advance > 1.3 * narrow.advance && wide.bitmap_height > narrow.bitmap_height);
        assert!(tailed.bitmap_top < -2.0 && narrow.bitmap_top.abs() <= 1.0);
        assert_eq!(unknown.advance, font.glyph_advance('\u{10fffe}', 20.0));
        let pages = &font.atlases[&FontHeight(20.0)].pages;
        assert!(pages[wide.page_index].pixels.iter().any(|ink| *ink > 200));
    }
}
