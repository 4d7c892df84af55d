//! What happens, in words: the banner, the toast, what rises from the field, and what soldiers say.

use super::{
    Hud,
    labels::{around, tie},
    tags,
};
use crate::{
    director::Caption,
    settings::Speech,
    space::{self, Vec2},
    ui::{Painter, area, theme},
};
use bocage_rules::Tile;
use std::collections::BTreeMap;

/// More than this over one tile cannot be read in the time.
const MOST_LINES: usize = 4;

pub fn banner(hud: &Hud, painter: &mut Painter) -> Option<()> {
    let caption = hud.director.captions().iter().find(|caption| caption.at.is_none())?;
    let (text, style) = (hud.say_of(&caption.message, caption.objective.as_ref()), theme::TITLE.size(26.0).centred());
    let width = (painter.width_of(&text, style) + 40.0).clamp(300.0, 600.0);
    let place = painter.space.find(area((painter.size().x - width) / 2.0, 14.0, width, 46.0), 300.0)?;
    let open = if hud.settings.less_motion { 1.0 } else { (caption.age.min(1.0 - caption.age) * 10.0).min(1.0) };
    let backing = place.deflate(width / 2.0 * (1.0 - open), 0.0);
    painter.fill(backing, theme::PANEL);
    painter.fill(area(backing.x(), place.y() + place.h() - 3.0, backing.w(), 3.0), caption.colour);
    (open == 1.0).then(|| painter.text(&text, style, place.deflate(10.0, 0.0)))
}

pub fn toast(hud: &Hud, painter: &mut Painter) -> Option<()> {
    let (text, screen) = (hud.words.say(hud.toast?.clone()), painter.size());
    let width = (painter.width_of(&text, theme::BODY) + 32.0).min(screen.x - 620.0);
    let place = painter.space.find(area((screen.x - width) / 2.0, screen.y - 160.0, width, 34.0), 600.0)?;
    painter.fill(place, theme::BRASS);
    painter.text(&text, theme::BODY.centred().colour(theme::INK), place.deflate(8.0, 0.0));
    Some(())
}

/// The words at one place rise as one block, the newest lowest.
pub fn draw(hud: &Hud, painter: &mut Painter) {
    let mut blocks = BTreeMap::<Tile, Vec<&Caption>>::new();
    for caption in hud.director.captions() {
        caption.at.into_iter().for_each(|tile| blocks.entry(tile).or_default().push(caption));
    }
    let mut blocks = Vec::from_iter(blocks);
    blocks.sort_by_key(|(_, block)| !block.iter().any(|caption| caption.is_loud));
    for (tile, block) in blocks {
        let Some(head) = hud.in_view(painter, space::centre(tile) + space::up(2.6)) else { continue };
        let lines = block[block.len().saturating_sub(MOST_LINES)..].iter().map(|caption| {
            let (text, size) =
                (hud.say_of(&caption.message, caption.objective.as_ref()), if caption.is_loud { 28.0 } else { 17.0 });
            let style = theme::HEADING.size(size).centred().shadowed().colour(caption.colour);
            (
                painter.width_of(&text, style).min(300.0),
                size * 1.15 * if caption.is_loud { 1.0 } else { painter.text_size },
                text,
                style,
            )
        });
        let lines: Vec<_> = lines.collect();
        let (width, height) =
            lines.iter().fold((0.0f32, 0.0), |(width, height), line| (width.max(line.0 + 12.0), height + line.1));
        let rise = if hud.settings.less_motion { 0.0 } else { 10.0 * block[0].age.sqrt() };
        let wanted = around(head - Vec2::new(0.0, 24.0 + rise + height / 2.0), width, height);
        let Some(place) = painter.space.find(wanted, 160.0) else { continue };
        tie(painter, place, head, 50.0, theme::PAPER);
        painter.fill(place, theme::sheer(theme::INK, 150));
        lines.into_iter().fold(place.y(), |top, (_, tall, text, style)| {
            painter.text(&text, style, area(place.x(), top, width, tall));
            top + tall
        });
    }
}

pub fn speech(hud: &Hud, painter: &mut Painter) -> Option<()> {
    let said = hud.director.said().filter(|_| hud.settings.speech != Speech::Off)?;
    let speaker = hud.view().unit(said.speaker)?;
    let mouth = hud.in_view(painter, hud.feet(speaker) + space::up(tags::height(speaker) - 0.6))?;
    let (text, style) = (hud.words.say(said.message()), theme::SMALL.centred().colour(theme::INK));
    let (width, height) = (painter.width_of(&text, style) + 14.0, 23.0 * painter.text_size);
    let place = painter.space.find(around(mouth + Vec2::new(width / 2.0 + 26.0, 0.0), width, height), 130.0)?;
    let nearest = mouth.sup(&place.position).inf(&place.right_bottom_corner());
    painter.line(&[nearest, nearest.lerp(&mouth, 0.7)], 2.0, theme::PAPER);
    painter.fill(place, theme::PAPER);
    painter.text(&text, style, place);
    Some(())
}
