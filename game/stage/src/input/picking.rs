//! What lies under the mouse on the field.

use crate::{
    scene::OverheadCamera,
    space::{self, Vec2},
};
use bocage_rules::{Cover, Spot, TargetKind, Tile, Unit};
use bocage_session::Session;

/// A height in metres, and the share of it that can be pointed at to either side.
const SOLDIER: (f32, f32) = (2.2, 0.28);
const LARGE: (f32, f32) = (1.5, 0.8);

/// The tile of the unit or the mission object under a point of the screen, or else the ground's.
pub fn tile_under(session: &Session, camera: &OverheadCamera, point: Vec2) -> Option<Tile> {
    let (view, selection) = (session.view(), session.selection());
    let aims_at_ground = selection.chosen(view).is_some_and(|action| action.target_kind() == TargetKind::Tile);
    let bodies = view.units().filter(|unit| unit.is_standing() && !unit.is_aboard());
    // Whatever is aimed at the ground can mean a vehicle, or a man whose floor is not the one that is looked at.
    let stands_out = |unit: &Unit| unit.is_vehicle() || !selection.looks_on(view, unit.at());
    let bodies = bodies.filter(|unit| !aims_at_ground || stands_out(unit) && unit.side() != view.side());
    let size = |unit: &Unit| if unit.is_vehicle() { LARGE } else { SOLDIER };
    let bodies = bodies.flat_map(|unit| unit.spot().tiles().map(move |tile| (size(unit), tile)));
    let objects = view.usable_objects(view.side()).filter_map(|id| view.field().layout().prop(id));
    let objects =
        objects.filter(|prop| !aims_at_ground && prop.cover > Cover::Half && matches!(prop.spot, Spot::Tiles(..)));
    let objects = objects.flat_map(|prop| prop.spot.tiles()).filter(|tile| selection.looks_on(view, *tile));
    let bodies = bodies.chain(objects.map(|tile| (LARGE, tile))).filter_map(|((tall, wide), tile)| {
        let [feet, head] = [0.0, tall].map(|height| camera.project(space::centre(tile) + space::up(height)));
        let (feet, head) = (feet?, head?);
        let along = ((point - feet).dot(&(head - feet)) / (head - feet).norm_squared()).clamp(0.0, 1.0);
        let off = (feet.lerp(&head, along) - point).norm();
        (off < (head - feet).norm() * wide).then_some((off, tile))
    });
    let ground = || {
        let tile = selection.topmost(view, |floor| camera.tile_under(point, floor));
        tile.filter(|tile| selection.looks_on(view, *tile))
    };
    bodies.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile)| tile).or_else(ground)
}
