//! A small map: a briefing's, with the squad and its objectives and no enemy, or a debrief's, with two orders.

use crate::{
    space::{self, Vec2},
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Cover, Ground, Layout, Objective, PropState, Side, Spot, Tile, View};
use bocage_session::Course;
use fyrox::core::color::Color;

/// A larger field has its ground sampled and its props left out, since each is a stroke of every frame.
const MOST_TILES_A_SIDE: u32 = 96;
const EDGE_WIDTH: f32 = 0.36;
/// What a map of two orders shows at least, in tiles, and round what they touch.
const LEAST_SHOWN: Vec2 = Vec2::new(20.0, 15.0);
const MARGIN: f32 = 3.0;
const ROOF: Color = Color::opaque(150, 84, 60);

/// All places are in tiles from the field's corner.
#[derive(Clone)]
pub struct Sketch {
    size: Vec2,
    patches: Vec<(Area, Color)>,
    squad: Vec<Vec2>,
    /// Each with its number in the list.
    objectives: Vec<(u32, Vec2)>,
    /// The letter for north, and what the squad is called.
    names: [String; 2],
    enemies: Vec<Vec2>,
    orders: Vec<Order>,
}

#[derive(Clone)]
struct Order {
    walk: Vec<Vec2>,
    aim: Option<Vec2>,
    label: String,
    colour: Color,
}

impl Sketch {
    pub fn of(layout: &Layout, side: Side, goals: &[&Objective], names: [String; 2]) -> Self {
        let step = layout.width().max(layout.depth()).div_ceil(MOST_TILES_A_SIDE).max(1);
        let props = layout.props().map(|(_, prop)| (place_of(prop.spot), ink(prop.cover)));
        let roofs = layout.roofs.iter().chain(&layout.upper_floors).map(|tile| (place_of(Spot::tile(*tile)), ROOF));
        let squad = layout.spawns.iter().filter(|spawn| spawn.side == side && !spawn.reserve);
        let spot = |goal: &Objective| goal.prop.and_then(|id| layout.prop(id)).map(|prop| prop.spot).or(goal.zone);
        Self {
            size: Vec2::new(layout.width() as f32, layout.depth() as f32),
            patches: ground(layout, step).chain(props.chain(roofs).filter(|_| step == 1)).collect(),
            squad: squad.map(|spawn| place_of(Spot::tile(spawn.at)).center()).collect(),
            objectives: (1..)
                .zip(goals)
                .filter_map(|(number, it)| Some((number, place_of(spot(it)?).center())))
                .collect(),
            names,
            enemies: Vec::new(),
            orders: Vec::new(),
        }
    }

    /// The ground round a worse and a better order, with what a side knew of it.
    pub fn of_orders(view: &View, courses: [(Course, String); 2], north: String) -> Self {
        let (layout, centre) = (view.field().layout(), |tile: Tile| place_of(Spot::tile(tile)).center());
        let touched = || courses.iter().flat_map(|(it, _)| it.walk.iter().chain(&it.aim)).map(|tile| centre(*tile));
        let first = touched().next().unwrap_or_default();
        let enemies = || view.standing(view.side().opponent()).map(|enemy| centre(enemy.at()));
        let nearest = enemies().min_by(|a, b| (a - first).norm().total_cmp(&(b - first).norm()));
        let (low, high) = touched().chain(nearest).fold((first, first), |(a, b), it| (a.inf(&it), b.sup(&it)));
        let field = Vec2::new(layout.width() as f32, layout.depth() as f32);
        let size = (high - low).add_scalar(2.0 * MARGIN).sup(&LEAST_SHOWN).inf(&field).map(f32::ceil);
        let corner = ((low + high - size) / 2.0).inf(&(field - size)).sup(&Vec2::zeros()).map(f32::round);
        let shown = area(corner.x, corner.y, size.x, size.y);

        let ground = Spot::Tiles(
            Tile::new(corner.x as i32, corner.y as i32),
            Tile::new((corner.x + size.x) as i32 - 1, (corner.y + size.y) as i32 - 1),
        );
        let ground = ground.tiles().map(|tile| (place_of(Spot::tile(tile)), wash(layout.ground_at(tile))));
        let props = layout.props().filter(|(id, _)| view.field().prop_state(*id) != PropState::Destroyed);
        let props = props.map(|(_, it)| (place_of(it.spot), ink(it.cover))).filter(|(it, _)| it.intersects(shown));
        let within =
            |points: Vec<Vec2>| points.into_iter().filter(|it| shown.contains(*it)).map(|it| it - corner).collect();
        let orders = courses.into_iter().zip([theme::BRASS, theme::GOOD]).map(|((course, label), colour)| Order {
            walk: course.walk.iter().map(|tile| centre(*tile) - corner).collect(),
            aim: course.aim.map(|tile| centre(tile) - corner),
            label,
            colour,
        });
        Self {
            size,
            patches: ground.chain(props).map(|(place, colour)| (place.translate(-corner), colour)).collect(),
            squad: within(view.standing(view.side()).map(|unit| centre(unit.at())).collect()),
            objectives: Vec::new(),
            names: [north, String::new()],
            enemies: within(enemies().collect()),
            orders: orders.collect(),
        }
    }

    /// A map of two orders needs the room to tell tiles apart.
    pub fn room(&self) -> Vec2 {
        if self.orders.is_empty() { Vec2::new(300.0, 224.0) } else { Vec2::new(460.0, 345.0) }
    }

    /// Draws it as large as fits, at the top right of `room`.
    pub fn draw(&self, painter: &mut Painter, room: Area) {
        let scale = room.size.component_div(&self.size).min();
        let size = self.size * scale;
        let whole = area(room.x() + room.w() - size.x, room.y(), size.x, size.y);
        let at = |point: Vec2| whole.position + point.sup(&Vec2::zeros()).inf(&self.size) * scale;
        for (patch, colour) in &self.patches {
            let (from, to) = (at(patch.position), at(patch.position + patch.size));
            painter.fill(area(from.x, from.y, to.x - from.x, to.y - from.y), *colour);
        }
        painter.frame(whole, 2.0, theme::FADED);
        for Order { walk, aim, colour, .. } in &self.orders {
            let walk: Vec<_> = walk.iter().map(|point| at(*point)).collect();
            painter.line(&walk, 7.0, theme::INK);
            painter.line(&walk, 4.0, *colour);
            if let Some((from, aim)) = walk.last().zip(aim.map(at)) {
                painter.line(&[*from, aim], 2.0, *colour);
                painter.frame(area(aim.x - 11.0, aim.y - 11.0, 22.0, 22.0), 2.0, *colour);
            }
            walk.last().into_iter().for_each(|end| painter.fill(area(end.x - 6.0, end.y - 6.0, 12.0, 12.0), *colour));
        }
        for (points, colour) in [(&self.squad, theme::FRIEND), (&self.enemies, theme::ENEMY)] {
            points.iter().for_each(|it| painter.badge(Icon::Named("ap"), at(*it), (scale * 0.8).max(11.0), colour));
        }
        let (north, style) = (area(whole.x() + 4.0, whole.y() + 4.0, 20.0, 40.0), theme::LABEL.size(15.0).centred());
        painter.space.take(north);
        painter.fill(north, theme::PANEL);
        painter.text(&self.names[0], style, area(north.x(), north.y(), north.w(), 18.0));
        painter.arrow(north.center() + Vec2::new(0.0, 8.0), -Vec2::y(), 16.0, theme::PAPER);
        let goals = self.objectives.iter().map(|(number, point)| (number.to_string(), at(*point), theme::BRASS));
        let squad =
            self.squad.first().map(|point| (self.names[1].clone(), at(*point) - Vec2::new(0.0, 22.0), theme::FRIEND));
        let orders = self.orders.iter().filter_map(|order| {
            let end = order.walk.last().copied().filter(|_| order.walk.len() > 1).or(order.aim);
            Some((order.label.clone(), at(end.or(order.walk.last().copied())?) - Vec2::new(0.0, 22.0), order.colour))
        });
        for (text, point, colour) in goals.chain(squad).chain(orders).filter(|(text, ..)| !text.is_empty()) {
            let size = Vec2::new(painter.width_of(&text, style) + 12.0, 19.0);
            let corner = (point - size / 2.0).sup(&whole.position).inf(&(whole.right_bottom_corner() - size));
            if let Some(place) = painter.space.find(area(corner.x, corner.y, size.x, size.y), 40.0) {
                painter.fill(place, colour);
                painter.text(&text, style.colour(theme::INK), place);
            }
        }
    }
}

/// A patch for each run of one surface along a row.
fn ground(layout: &Layout, step: u32) -> impl Iterator<Item = (Area, Color)> {
    (0..layout.depth()).step_by(step as usize).flat_map(move |y| {
        let row = (0..layout.width()).step_by(step as usize);
        let row: Vec<_> = row.map(|x| (x, layout.ground_at(Tile::new(x as i32, y as i32)))).collect();
        let runs = row.chunk_by(|a, b| a.1 == b.1).map(|run| {
            let (x, ground) = run[0];

            (area(x as f32, y as f32, (run.len() as u32 * step) as f32, step as f32), wash(ground))
        });
        runs.collect::<Vec<_>>()
    })
}

fn place_of(spot: Spot) -> Area {
    match spot {
        Spot::Tiles(first, last) => {
            let (width, depth) = (last.x() - first.x() + 1, last.y() - first.y() + 1);
            area(first.x() as f32, first.y() as f32, width as f32, depth as f32)
        }
        Spot::Edge(tile, side) => {
            let out = space::vector(side).xz();
            let size = out.map(|part| if part == 0.0 { 1.0 } else { EDGE_WIDTH });
            let corner = Vec2::new(tile.x() as f32, tile.y() as f32).add_scalar(0.5) + (out - size) / 2.0;
            area(corner.x, corner.y, size.x, size.y)
        }
        _ => Area::default(),
    }
}

fn wash(ground: Ground) -> Color {
    match ground {
        Ground::Water => Color::opaque(92, 138, 160),
        Ground::Road | Ground::Cobbles | Ground::Planks => Color::opaque(208, 196, 164),
        Ground::Mud | Ground::Furrows => Color::opaque(146, 124, 92),
        Ground::Wheat => Color::opaque(200, 182, 110),
        _ => Color::opaque(136, 156, 100),
    }
}

/// The better the cover, the darker.
fn ink(cover: Cover) -> Color {
    theme::sheer(theme::INK, if cover == Cover::Half { 100 } else { 190 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use bocage_rules::{Direction, Spawn};

    #[test]
    fn it_marks_the_squad_and_numbers_its_objectives_and_no_enemy() {
        let mut layout = Layout::new(8, 4);
        layout.spawns =
            vec![Spawn::new(Side::Allies, "scout", Tile::new(1, 2)), Spawn::new(Side::Axis, "scout", Tile::new(6, 0))];
        let [placeless, mut placed] = ["clear", "reach"].map(|kind| Objective::new(kind, Side::Allies));
        placed.zone = Some(Spot::Tiles(Tile::new(4, 0), Tile::new(5, 1)));
        let sketch = Sketch::of(&layout, Side::Allies, &[&placeless, &placed], Default::default());
        assert_eq!((sketch.squad, sketch.objectives), (vec![Vec2::new(1.5, 2.5)], vec![(2, Vec2::new(5.0, 1.0))]));
        assert_eq!(sketch.patches.len(), 4, "one run of grass a row");
        assert!((place_of(Spot::Edge(Tile::new(2, 1), Direction::East)).center() - Vec2::new(3.0, 1.5)).norm() < 1e-5);
    }
}
