//! The overhead camera, and the maths between the screen and the field.

use crate::space::{self, Rotation, Vec2, Vec3};
use bocage_rules::{Layout, Tile};
use fyrox::{
    core::algebra::{Matrix4, Point3},
    renderer::observer::ObserverPosition,
};
use std::f32::consts::FRAC_PI_4;

pub const FIELD_OF_VIEW: f32 = 0.56;
pub const NEAR: f32 = 2.0;
pub const FAR: f32 = 260.0;
pub const PITCH: f32 = 0.86;
const DISTANCES: (f32, f32) = (16.0, 84.0);

#[derive(Clone, Copy)]
struct Pose {
    focus: Vec3,
    yaw: f32,
    distance: f32,
}

/// A camera that eases towards where it has been told to be.
#[derive(Clone)]
pub struct OverheadCamera {
    now: Pose,
    goal: Pose,
    far_corner: Vec3,
    /// The size of the screen, in the units that the interface uses.
    screen: Vec2,
    aspect: f32,
}

impl OverheadCamera {
    pub fn new(layout: &Layout, focus: Vec3) -> Self {
        let pose = Pose { focus, yaw: -0.35, distance: 44.0 };
        let far_corner = space::centre(Tile::new(layout.width() as i32 - 1, layout.depth() as i32 - 1).on_floor(3));
        Self { now: pose, goal: pose, far_corner, screen: Vec2::new(16.0, 9.0), aspect: 16.0 / 9.0 }
    }

    pub fn look_at(&mut self, point: Vec3) {
        self.goal.focus = point.sup(&Vec3::zeros()).inf(&self.far_corner);
    }

    /// Looks at a point unless it is already well within the screen. Says whether the camera must move.
    pub fn keep_in_view(&mut self, point: Vec3) -> bool {
        let settled = Self { now: self.goal, ..self.clone() };
        let central =
            |at: Vec2| (0.24..0.76).contains(&(at.x / self.screen.x)) && (0.22..0.72).contains(&(at.y / self.screen.y));
        let moves = !settled.project(point).is_some_and(central);
        if moves {
            self.look_at(point);
        }
        moves
    }

    /// Slides over the ground, by shares of the screen's height: x to the right and y down.
    pub fn pan(&mut self, by: Vec2) {
        let metres = self.goal.distance * FIELD_OF_VIEW;
        self.look_at(self.goal.focus + self.on_ground(Vec2::new(by.x, by.y / PITCH.sin())) * metres);
    }

    /// The way over the ground that goes so far right and down the screen.
    pub fn on_ground(&self, way: Vec2) -> Vec3 {
        space::yaw(self.goal.yaw) * Vec3::new(way.x, 0.0, way.y)
    }

    pub fn turn(&mut self, eighths: f32) {
        self.goal.yaw += eighths * FRAC_PI_4;
    }

    pub fn zoom(&mut self, notches: f32) {
        self.goal.distance = (self.goal.distance * 0.87f32.powf(notches)).clamp(DISTANCES.0, DISTANCES.1);
    }

    pub fn update(&mut self, seconds: f32, screen: Vec2, aspect: f32) {
        (self.screen, self.aspect) = (screen, aspect);
        let share = 1.0 - (-seconds * 8.0).exp();
        self.now.focus += (self.goal.focus - self.now.focus) * share;
        self.now.yaw += (self.goal.yaw - self.now.yaw) * share;
        self.now.distance += (self.goal.distance - self.now.distance) * share;
    }

    pub fn focus(&self) -> Vec3 {
        self.now.focus
    }

    /// The way over the ground that goes up the screen.
    pub fn forward(&self) -> Vec3 {
        self.on_ground(-Vec2::y())
    }

    pub fn eye(&self) -> Vec3 {
        self.now.focus + space::yaw(self.now.yaw) * Vec3::new(0.0, PITCH.sin(), PITCH.cos()) * self.now.distance
    }

    pub fn rotation(&self) -> Rotation {
        Rotation::face_towards(&(self.now.focus - self.eye()), &Vec3::y())
    }

    /// Where a point is on the screen, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix() * point.push(1.0);
        (clip.w > NEAR)
            .then(|| Vec2::new(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w).component_mul(&self.screen) / 2.0)
    }

    /// The tile of some floor that lies under a point of the screen.
    pub fn tile_under(&self, at: Vec2, floor: i32) -> Option<Tile> {
        let clip = Point3::new(2.0 * at.x / self.screen.x - 1.0, 1.0 - 2.0 * at.y / self.screen.y, 0.0);
        let ray = self.matrix().try_inverse()?.transform_point(&clip).coords - self.eye();
        let reach = (floor as f32 * space::FLOOR_HEIGHT - self.eye().y) / ray.y;
        (reach > 0.0).then(|| space::tile_at(self.eye() + ray * reach))
    }

    /// The camera as Fyrox's renderer takes it.
    pub(crate) fn observer(&self) -> ObserverPosition {
        let projection_matrix = Matrix4::new_perspective(self.aspect, FIELD_OF_VIEW, NEAR, FAR);
        let view_matrix = Matrix4::look_at_rh(&self.eye().into(), &self.now.focus.into(), &Vec3::y());
        let (translation, view_projection_matrix) = (self.eye(), projection_matrix * view_matrix);
        ObserverPosition {
            translation,
            z_near: NEAR,
            z_far: FAR,
            view_matrix,
            projection_matrix,
            view_projection_matrix,
        }
    }

    fn matrix(&self) -> Matrix4<f32> {
        self.observer().view_projection_matrix
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_on_a_tile_picks_that_tile_however_the_camera_stands() {
        let mut rig = OverheadCamera::new(&Layout::new(20, 20), space::centre(Tile::new(10, 10)));
        for _ in 0..8 {
            rig.turn(1.0);
            rig.zoom(0.7);
            rig.update(0.1, Vec2::new(1280.0, 720.0), 16.0 / 9.0);
            for tile in [Tile::new(10, 10), Tile::new(7, 12), Tile::new(13, 9).on_floor(1)] {
                assert_eq!(rig.tile_under(rig.project(space::centre(tile)).unwrap(), tile.floor()), Some(tile));
            }
        }
    }

    #[test]
    fn panning_right_moves_the_field_left_and_stops_at_its_edge() {
        let middle = space::centre(Tile::new(10, 10));
        let mut rig = OverheadCamera::new(&Layout::new(20, 20), middle);
        rig.pan(Vec2::new(0.1, 0.0));
        rig.update(10.0, Vec2::new(1280.0, 720.0), 16.0 / 9.0);
        let at = rig.project(middle).unwrap();
        assert!((at.x - (640.0 - 72.0)).abs() < 3.0 && (at.y - 360.0).abs() < 1.0, "{at}");
        rig.pan(Vec2::new(100.0, 0.0));
        assert_eq!(rig.goal.focus.x, 38.0);
    }
}
