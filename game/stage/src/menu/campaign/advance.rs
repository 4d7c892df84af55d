//! The map of the advance: where the squad has fought, and the day's offers.

use crate::{
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_campaign::{Map, Point};
use fyrox::core::color::Color;

const LAND: Color = Color::opaque(150, 160, 112);
const SEA: Color = Color::opaque(92, 138, 160);
const ROAD: Color = Color::opaque(214, 202, 168);
/// The width of the notes beside it.
const NOTES: f32 = 250.0;
const MARGIN: f32 = 18.0;
/// The sea is filled in strips so high.
const STRIP: f32 = 2.0;

pub struct Advance {
    pub map: Map,
    /// The places that must be on it.
    pub bounds: Vec<Point>,
    pub route: Vec<Mark>,
    pub offers: Vec<Mark>,
    pub notes: String,
}

pub struct Mark {
    pub at: Point,
    pub label: String,
    pub colour: Color,
}

impl Advance {
    pub const HEIGHT: f32 = 232.0;

    pub fn draw(&self, painter: &mut Painter, place: Area) {
        let notes = if self.notes.is_empty() { 0.0 } else { NOTES + MARGIN };
        let whole = area(place.x(), place.y(), place.w() - notes, place.h() - 4.0);
        painter.paragraph(&self.notes, theme::SMALL, area(place.x() + place.w() - NOTES, place.y(), NOTES, place.h()));
        let corner =
            |pick: fn(&Vec2, &Vec2) -> Vec2| self.bounds.iter().map(|at| Vec2::from(*at)).reduce(|a, b| pick(&a, &b));
        let (first, last) = corner(Vec2::inf).zip(corner(Vec2::sup)).unwrap_or_default();
        let scale = whole.size.add_scalar(-2.0 * MARGIN).component_div(&(last - first).add_scalar(1e-3)).min();
        let at = |point: &Point| whole.center() + (Vec2::from(*point) - (first + last) / 2.0) * scale;
        let within = |point: &Point| at(point).sup(&whole.position).inf(&whole.right_bottom_corner());

        painter.fill(whole, LAND);
        fill_outline(painter, &Vec::from_iter(self.map.sea.iter().map(at)), whole);
        for (lines, width, colour) in [(&self.map.rivers, 3.0, SEA), (&self.map.roads, 2.0, ROAD)] {
            lines.iter().for_each(|line| painter.line(&Vec::from_iter(line.iter().map(within)), width, colour));
        }
        painter.frame(whole, 2.0, theme::FADED);
        painter.line(&Vec::from_iter(self.route.iter().map(|mark| at(&mark.at))), 3.0, theme::INK);
        for Mark { at: point, label, colour } in self.route.iter().chain(&self.offers) {
            let (point, size) = (at(point), if label.is_empty() { 14.0 } else { 22.0 });
            painter.badge(Icon::Named(if label.is_empty() { "ap" } else { "objective" }), point, size, *colour);
            painter.space.take(area(point.x - size / 2.0, point.y - size / 2.0, size, size));
        }
        let offers = self.offers.iter().map(|mark| (&mark.label, at(&mark.at), Some(mark.colour)));
        let towns = self.map.towns.iter().map(|(name, point)| (name, at(point), None));
        let is_offered = |name: &str| self.offers.iter().any(|mark| mark.label.ends_with(name));
        let towns = towns.filter(|(name, point, _)| whole.contains(*point) && !is_offered(name));
        for (text, point, backing) in offers.chain(towns) {
            let style = theme::LABEL.size(if backing.is_some() { 15.0 } else { 13.0 }).centred().colour(theme::INK);
            let size = Vec2::new(painter.width_of(text, style) + 10.0, 19.0);
            let corner = (point + Vec2::new(13.0, -size.y / 2.0)).inf(&(whole.right_bottom_corner() - size));
            let found = painter.space.find(area(corner.x, corner.y, size.x, size.y), backing.map_or(12.0, |_| 50.0));
            if let Some(place) = found.filter(|it| backing.is_some() || whole.contains(it.position)) {
                let dot = (area(point.x - 2.5, point.y - 2.5, 5.0, 5.0), theme::INK);
                let (behind, colour) = backing.map_or(dot, |colour| (place, colour));
                painter.fill(place, LAND);
                painter.fill(behind, colour);
                painter.text(text, style, place);
            }
        }
    }
}

fn fill_outline(painter: &mut Painter, outline: &[Vec2], within: Area) {
    for y in (0..(within.h() / STRIP) as u32).map(|strip| within.y() + strip as f32 * STRIP) {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1)).filter(|(a, b)| (a.y <= y) != (b.y <= y));
        let crossings = sides.map(|(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
        let mut crossings = Vec::from_iter(crossings.map(|x| x.max(within.x()).min(within.x() + within.w())));
        crossings.sort_by(f32::total_cmp);
        crossings.chunks_exact(2).for_each(|pair| painter.fill(area(pair[0], y, pair[1] - pair[0], STRIP), SEA));
    }
}
