//! What lies under the mouse on the field.

use crate::{
    scene::OverheadCamera,
    space::{self, Vec2},
};
use bocage_rules::{TargetKind, Tile};
use bocage_session::Session;

/// The tile of the unit under a point of the screen, or else the ground's.
pub fn tile_under(session: &Session, camera: &OverheadCamera, point: Vec2) -> Option<Tile> {
    let (view, selection) = (session.view(), session.selection());
    let aims_at_ground = selection.chosen(view).is_some_and(|action| action.target_kind() == TargetKind::Tile);
    let bodies = view.units().filter(|unit| unit.is_standing() && !aims_at_ground).filter_map(|unit| {
        let [feet, head] = [0.0, 2.2].map(|height| camera.project(space::centre(unit.at()) + space::up(height)));
        let (feet, head) = (feet?, head?);
        let along = ((point - feet).dot(&(head - feet)) / (head - feet).norm_squared()).clamp(0.0, 1.0);
        let off = (feet.lerp(&head, along) - point).norm();
        (off < (head - feet).norm() * 0.28).then_some((off, unit.at()))
    });
    let ground = || {
        let tile = selection.topmost(view, |floor| camera.tile_under(point, floor));
        tile.filter(|tile| selection.looks_on(view, *tile))
    };
    bodies.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile)| tile).or_else(ground)
}
