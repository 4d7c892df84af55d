//! A briefing's map: the ground and what stands on it, the squad and its objectives. It shows no enemy.

use crate::{
    space::{self, Vec2},
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Cover, Ground, Layout, Objective, Side, Spot, Tile};
use fyrox::core::color::Color;

/// A larger field has its ground sampled and its props left out, since each is a stroke of every frame.
const MOST_TILES_A_SIDE: u32 = 96;
const EDGE_WIDTH: f32 = 0.36;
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
        }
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
        self.squad.iter().for_each(|point| painter.badge(Icon::Named("ap"), at(*point), 11.0, theme::FRIEND));
        let (north, style) = (area(whole.x() + 4.0, whole.y() + 4.0, 20.0, 40.0), theme::LABEL.size(15.0).centred());
        painter.space.take(north);
        painter.fill(north, theme::PANEL);
        painter.text(&self.names[0], style, area(north.x(), north.y(), north.w(), 18.0));
        painter.arrow(north.center() + Vec2::new(0.0, 8.0), -Vec2::y(), 16.0, theme::PAPER);
        let goals = self.objectives.iter().map(|(number, point)| (number.to_string(), at(*point), theme::BRASS));
        let squad =
            self.squad.first().map(|point| (self.names[1].clone(), at(*point) - Vec2::new(0.0, 22.0), theme::FRIEND));
        for (text, point, colour) in goals.chain(squad) {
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
