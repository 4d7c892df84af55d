//! The colour of the ground at each point.

use crate::{
    region::MARGIN_TILES,
    space::{self, Vec3},
};
use bocage_rules::{Ground, Layout, Tile};

pub type Rgb = [f32; 3];

pub fn colour(layout: &Layout, x: f32, z: f32) -> Rgb {
    let beyond = |at: f32, tiles: u32| (-1.0 - at).max(at - (tiles as f32 * Tile::METRES - 1.0));
    let outside = beyond(x, layout.width()).max(beyond(z, layout.depth()));
    // Detail fades before the rim, which would otherwise stretch into streaks.
    let detail = ((MARGIN_TILES as f32 * Tile::METRES - 1.0 - outside) / 6.0).clamp(0.0, 1.0);
    let (broad, patchy, fine) = (noise(x, z, 9.0, 1), noise(x, z, 1.7, 2), noise(x, z, 0.35, 3));
    let wobble = (patchy - 0.5) * 0.9 + (fine - 0.5) * 0.35;
    let surface = |dx: f32, dz: f32| layout.ground_at(space::tile_at(Vec3::new(x + dx, 0.0, z + dz)));
    let grass = mix([96.0, 128.0, 62.0], [138.0, 152.0, 72.0], 0.5 + (broad * 0.7 + patchy * 0.3 - 0.5) * detail);
    let base = match surface(wobble, -wobble) {
        _ if surface(0.0, 0.0) == Ground::Planks => plank(x, z),
        _ if surface(wobble * 0.3, wobble * 0.3) == Ground::Cobbles => cobble(x, z),
        Ground::Water | Ground::Planks => {
            let shore = [(0.7, 0.0), (-0.7, 0.0), (0.0, 0.7), (0.0, -0.7)].into_iter().filter(|(dx, dz)| {
                !matches!(surface(wobble + dx, dz - wobble), Ground::Water | Ground::Planks | Ground::Cobbles)
            });
            let ripple = ((noise(x * 0.5, z, 0.45, 6) - 0.62) * 2.2).max(0.0) + broad * 0.2;
            return mix(
                [58.0, 104.0, 128.0],
                [128.0, 170.0, 176.0],
                (ripple + shore.count().min(2) as f32 * 0.3) * detail,
            );
        }
        Ground::Wheat => {
            mix(grass, mix([186.0, 158.0, 78.0], [222.0, 194.0, 108.0], noise(x, z * 0.2, 0.3, 7)), detail)
        }
        Ground::Furrows => mix(
            grass,
            mix([92.0, 70.0, 50.0], [134.0, 106.0, 74.0], (z * 9.4).sin() * 0.4 + 0.3 + patchy * 0.3),
            detail,
        ),
        Ground::Road => {
            mix([166.0, 142.0, 104.0], [190.0, 168.0, 126.0], 0.5 + (noise(x * 0.25, z, 0.6, 4) - 0.5) * detail)
        }
        Ground::Mud | Ground::Cobbles => {
            mix(mix([104.0, 82.0, 58.0], [134.0, 110.0, 76.0], patchy), grass, 1.0 - detail)
        }
        _ => grass,
    };
    let off_line = |at: f32| ((at / Tile::METRES).rem_euclid(1.0) - 0.5).abs() * Tile::METRES;
    let grid = if outside < 0.1 && off_line(x).min(off_line(z)) < 0.06 { 0.955 } else { 1.0 };
    let light = (1.0 + (fine - 0.5) * 0.09 * detail) * grid * if outside > 0.0 { 0.86 } else { 1.0 };
    base.map(|channel| channel * light)
}

fn plank(x: f32, z: f32) -> Rgb {
    let board = space::variety(Tile::new((x / 0.4).floor() as i32, (z / 4.0).floor() as i32), 8);
    if (x / 0.4).rem_euclid(1.0) < 0.2 {
        [104.0, 80.0, 56.0]
    } else {
        mix([146.0, 114.0, 78.0], [172.0, 138.0, 96.0], board)
    }
}

fn cobble(x: f32, z: f32) -> Rgb {
    let row = (z / 0.4).floor();
    let along = x / 0.6 + row * 0.5;
    let stone = space::variety(Tile::new(along.floor() as i32, row as i32), 5);
    let joint = along.rem_euclid(1.0) < 0.16 || (z / 0.4).rem_euclid(1.0) < 0.22;
    if joint { [126.0, 118.0, 102.0] } else { mix([140.0, 134.0, 122.0], [168.0, 158.0, 138.0], stone) }
}

/// Smooth noise from 0 to 1, with features about `size` metres across.
fn noise(x: f32, z: f32, size: f32, salt: u32) -> f32 {
    let (x, z) = (x / size + 1000.0, z / size + 1000.0);
    let corner = |dx, dz| space::variety(Tile::new(x as i32 + dx, z as i32 + dz), salt);
    let ease = |at: f32| {
        let share = at - (at as i32) as f32;
        share * share * (3.0 - 2.0 * share)
    };
    let row = |dz| corner(0, dz) + (corner(1, dz) - corner(0, dz)) * ease(x);
    row(0) + (row(1) - row(0)) * ease(z)
}

fn mix(a: Rgb, b: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| a[channel] + (b[channel] - a[channel]) * share)
}
