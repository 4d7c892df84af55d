//! Between tiles and the scene's metres: x is east, y up, z south, and tile 0,0 is centred on the origin.
#![allow(missing_docs, reason = "only the game's own crates see this")]

use bocage_rules::{Direction, Look, Spot, Tile};
use fyrox::core::algebra::{Quaternion, UnitQuaternion, Vector2, Vector3};
use std::f32::consts::FRAC_PI_2;

pub type Vec2 = Vector2<f32>;
pub type Vec3 = Vector3<f32>;
pub type Rotation = UnitQuaternion<f32>;

pub const FLOOR_HEIGHT: f32 = 3.0;

pub fn centre(tile: Tile) -> Vec3 {
    Vec3::new(tile.x() as f32 * Tile::METRES, tile.floor() as f32 * FLOOR_HEIGHT, tile.y() as f32 * Tile::METRES)
}

pub fn middle(spot: Spot) -> Vec3 {
    match spot {
        Spot::Tiles(first, last) => centre(first).lerp(&centre(last), 0.5),
        Spot::Edge(tile, side) => centre(tile).lerp(&centre(tile.toward(side)), 0.5),
        _ => Vec3::zeros(),
    }
}

pub fn tile_at(point: Vec3) -> Tile {
    let nearest = |metres: f32, size: f32| (metres / size).round() as i32;
    Tile::new(nearest(point.x, Tile::METRES), nearest(point.z, Tile::METRES)).on_floor(nearest(point.y, FLOOR_HEIGHT))
}

pub fn up(metres: f32) -> Vec3 {
    Vec3::y() * metres
}

pub fn vector(direction: Direction) -> Vec3 {
    let (dx, dy) = direction.offset();
    Vec3::new(dx as f32, 0.0, dy as f32)
}

pub fn nearest_direction(way: Vec3) -> Direction {
    let closeness = |direction: &Direction| vector(*direction).dot(&way);
    Direction::ALL.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))).unwrap_or(Direction::North)
}

pub fn yaw(radians: f32) -> Rotation {
    Rotation::from_axis_angle(&Vec3::y_axis(), radians)
}

/// The turn that brings a model's north side round to a direction.
pub fn north_to(direction: Direction) -> Rotation {
    yaw(-FRAC_PI_2 * direction as usize as f32)
}

/// The yaw of a model, whose front is +z, that looks this way.
pub fn heading(way: Vec3) -> f32 {
    way.x.atan2(way.z)
}

pub fn look(prefab: &str, position: Vec3, rotation: Rotation) -> Look {
    let mut look = Look::new(prefab, position.into());
    look.rotation = rotation.coords.into();
    look
}

pub fn rotation_of(look: &Look) -> Rotation {
    Rotation::try_new(Quaternion::from(look.rotation), 1e-6).unwrap_or_default()
}

/// A number from 0 to 1 that depends only on its inputs, for variety that is the same on every load.
pub fn variety(tile: Tile, salt: u32) -> f32 {
    let mut bits = (tile.x() as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y() as u32).wrapping_mul(0x85eb_ca77);
    bits = bits.wrapping_add(salt.wrapping_mul(0xc2b2_ae3d));
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
