//! The overhead camera, and the maths between the screen and the field.

use crate::space::{self, Rotation, Vec2, Vec3};
use bocage_rules::{Layout, Tile};
use fyrox::{
    core::algebra::{Matrix4, Point3},
    renderer::observer::ObserverPosition,
};
use std::f32::consts::{FRAC_PI_4, PI, TAU};

pub const FIELD_OF_VIEW: f32 = 0.56;
pub const NEAR: f32 = 2.0;
pub const FAR: f32 = 260.0;
pub const PITCH: f32 = 0.86;
const DISTANCES: (f32, f32) = (16.0, 84.0);
const USUAL_DISTANCE: f32 = 46.0;
const USUAL_YAW: f32 = -0.35;
/// The camera draws back no further than this by itself.
const WIDEST_FRAME: f32 = 70.0;
/// What the HUD may take of the screen's left and top, and of its right and bottom. A unit's tag is above its feet.
const COVERED: [Vec2; 2] = [Vec2::new(300.0, 215.0), Vec2::new(330.0, 150.0)];
/// A camera that must move goes this much further, so that it need not move again at once.
const SLACK: f32 = 30.0;
/// The seconds for which it stays where the player has put it, whatever happens.
const LEFT_ALONE: f32 = 3.0;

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
    /// The distance that the player chose, which it goes back to when there is room.
    distance: f32,
    /// The seconds until it follows the action again.
    steered: f32,
    /// Whether it jumps where it would glide.
    pub cuts: bool,
}

impl OverheadCamera {
    pub fn new(layout: &Layout, focus: Vec3) -> Self {
        let pose = Pose { focus, yaw: USUAL_YAW, distance: USUAL_DISTANCE };
        let far_corner = space::centre(Tile::new(layout.width() as i32 - 1, layout.depth() as i32 - 1).on_floor(3));
        let (screen, aspect) = (Vec2::new(1280.0, 720.0), 16.0 / 9.0);
        Self { now: pose, goal: pose, far_corner, screen, aspect, distance: pose.distance, steered: 0.0, cuts: false }
    }

    pub fn look_at(&mut self, point: Vec3) {
        self.goal.focus = point.sup(&Vec3::zeros()).inf(&self.far_corner);
    }

    /// Brings some points clear of the HUD, moving as little as it can and never turning. Where they are too far
    /// apart, the last are left out. Says whether the camera must move.
    pub fn frame(&mut self, points: &[Vec3]) -> bool {
        let widest = WIDEST_FRAME.max(self.distance);
        for points in (1..=points.len()).rev().map(|count| &points[..count]) {
            if self.shows(points) {
                return false;
            }
            let distances = std::iter::successors(Some(self.distance), |near| (*near < widest).then(|| near * 1.08));
            // In a fight the zoom stays as it is, so that the player keeps his bearings.
            let as_now = (points.len() > 2).then_some(self.goal.distance);
            if let Some(pose) = as_now.into_iter().chain(distances).find_map(|distance| self.fitted(points, distance)) {
                self.goal = pose;
                return true;
            }
        }
        points.first().map(|point| self.look_at(*point)).is_some()
    }

    /// Whether some points are clear of the HUD, or will be once it has come to rest.
    pub fn shows(&self, points: &[Vec3]) -> bool {
        self.posed(self.goal).holds(points)
    }

    /// As [`Self::frame`], unless the player has lately moved the camera himself.
    pub fn follow(&mut self, points: &[Vec3]) -> bool {
        self.steered <= 0.0 && self.frame(points)
    }

    /// Has it follow the action again at once.
    pub fn release(&mut self) {
        self.steered = 0.0;
    }

    /// Shakes it by some metres.
    pub fn jolt(&mut self, metres: f32) {
        self.now.focus += space::up(metres);
    }

    fn posed(&self, pose: Pose) -> Self {
        Self { now: pose, goal: pose, ..self.clone() }
    }

    fn fitted(&self, points: &[Vec3], distance: f32) -> Option<Pose> {
        let mut focus = self.goal.focus;
        // From far off, some of the points may be behind the camera.
        focus = if (points[0] - focus).norm() > 1.2 * distance { points[0] } else { focus };
        focus.y = points[0].y;
        let mut trial = self.posed(Pose { focus, distance, ..self.goal });
        // Perspective makes each slide a little wrong, and the next mends that.
        for _ in 0..8 {
            trial.slide(trial.overhang(points)? / self.screen.y * 0.8);
            trial.now = trial.goal;
        }
        trial.holds(points).then_some(trial.goal)
    }

    /// How far the picture must slide to bring some points well within the clear part of the screen.
    fn overhang(&self, points: &[Vec3]) -> Option<Vec2> {
        let [low, high] = self.bounds(points)?;
        let before = (low - COVERED[0].add_scalar(SLACK)).inf(&Vec2::zeros());
        let after = (high - self.screen + COVERED[1].add_scalar(SLACK)).sup(&Vec2::zeros());
        Some(before + after)
    }

    fn holds(&self, points: &[Vec3]) -> bool {
        let is_clear = |[low, high]: [Vec2; 2]| (low - COVERED[0]).inf(&(self.screen - COVERED[1] - high)).min() >= 0.0;
        self.bounds(points).is_some_and(is_clear)
    }

    fn bounds(&self, points: &[Vec3]) -> Option<[Vec2; 2]> {
        let first = self.project(*points.first()?)?;
        points
            .iter()
            .try_fold([first; 2], |[low, high], point| self.project(*point).map(|at| [low.inf(&at), high.sup(&at)]))
    }

    /// Slides over the ground, by shares of the screen's height: x to the right and y down.
    pub fn pan(&mut self, by: Vec2) {
        self.steered = LEFT_ALONE;
        self.slide(by);
    }

    fn slide(&mut self, by: Vec2) {
        let metres = self.goal.distance * FIELD_OF_VIEW;
        self.look_at(self.goal.focus + self.on_ground(Vec2::new(by.x, by.y / PITCH.sin())) * metres);
    }

    /// The way over the ground that goes so far right and down the screen.
    pub fn on_ground(&self, way: Vec2) -> Vec3 {
        space::yaw(self.goal.yaw) * Vec3::new(way.x, 0.0, way.y)
    }

    pub fn turn(&mut self, eighths: f32) {
        self.steered = LEFT_ALONE;
        self.goal.yaw += eighths * FRAC_PI_4;
    }

    /// Turns back, by the shorter way, to have north near the top of the screen.
    pub fn face_north(&mut self) {
        self.goal.yaw += (USUAL_YAW - self.goal.yaw + PI).rem_euclid(TAU) - PI;
    }

    /// The way on the screen, of length 1, that goes with a way over the ground.
    pub fn on_screen(&self, way: Vec3) -> Vec2 {
        (space::yaw(-self.now.yaw) * way).xz().try_normalize(1e-6).unwrap_or_default()
    }

    pub fn zoom(&mut self, notches: f32) {
        self.goal.distance = (self.goal.distance * 0.87f32.powf(notches)).clamp(DISTANCES.0, DISTANCES.1);
        (self.distance, self.steered) = (self.goal.distance, LEFT_ALONE);
    }

    pub fn update(&mut self, seconds: f32, screen: Vec2, aspect: f32) {
        (self.screen, self.aspect) = (screen, aspect);
        self.steered -= seconds;
        let share = if self.cuts { 1.0 } else { 1.0 - (-seconds * 8.0).exp() };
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
    fn a_shot_at_any_range_and_bearing_is_framed_clear_of_the_hud_and_the_zoom_comes_back() {
        let (mut rig, screen) = (OverheadCamera::new(&Layout::new(90, 90), Vec3::zeros()), Vec2::new(1280.0, 720.0));
        let shooter = Tile::new(45, 45);
        for (dx, dy) in [(12, 0), (0, 12), (0, -12), (-6, 6), (6, 6), (-12, 0), (1, 0)] {
            let ends = [shooter.offset(dx, dy), shooter].map(space::centre);
            rig.frame(&ends);
            rig.update(10.0, screen, 16.0 / 9.0);
            for at in ends.map(|end| rig.project(end).unwrap()) {
                assert!((at - COVERED[0]).min() > -1.0 && (screen - COVERED[1] - at).min() > -1.0, "{dx},{dy}: {at}");
            }
            assert!(!rig.frame(&ends), "what is framed already does not move it");
        }
        rig.frame(&[space::centre(Tile::new(5, 5))]);
        assert_eq!((rig.goal.distance, rig.goal.yaw), (USUAL_DISTANCE, USUAL_YAW));
    }

    #[test]
    fn it_does_not_follow_the_action_while_the_player_steers() {
        let mut rig = OverheadCamera::new(&Layout::new(90, 90), Vec3::zeros());
        let far = [space::centre(Tile::new(60, 60))];
        rig.pan(Vec2::new(0.1, 0.0));
        assert!(!rig.follow(&far));
        rig.update(LEFT_ALONE + 0.1, Vec2::new(1280.0, 720.0), 16.0 / 9.0);
        assert!(rig.follow(&far));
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
