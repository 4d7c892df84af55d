//! The shadows of `plain`. The sun and the props stand still, so their shadows are drawn once.
//!
//! Each pixel of the map is a spot of ground, and holds the height of the highest thing on the
//! sun's ray to it. Anything lower on that ray is in shadow.

use super::Patch;
use crate::space::Vec3;

/// The greatest height that the map can hold.
pub const TALLEST: f32 = 16.0;

/// A pixel's column and row, and a height.
type Corner = [f32; 3];

/// Two bytes a pixel: the height, and how much of the pixel's surroundings is shadowed.
pub fn bake(triangles: impl Iterator<Item = [Vec3; 3]>, sun: Vec3, patch: Patch) -> Vec<u8> {
    let mut heights = vec![0; patch.pixels[0] * patch.pixels[1]];
    triangles.for_each(|corners| fill(corners.map(|corner| down_sun(corner, sun, patch)), &mut heights, patch.pixels));
    soften(&heights, patch.pixels)
}

fn down_sun(point: Vec3, sun: Vec3, patch: Patch) -> Corner {
    let slide = point.y / sun.y;
    [
        (point.x - sun.x * slide - patch.origin.x) / patch.metres.x * patch.pixels[0] as f32 - 0.5,
        (point.z - sun.z * slide - patch.origin.y) / patch.metres.y * patch.pixels[1] as f32 - 0.5,
        point.y,
    ]
}

fn fill([a, b, c]: [Corner; 3], heights: &mut [u8], [width, depth]: [usize; 2]) {
    let cross = |p: Corner, q: Corner, x: f32, y: f32| (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]);
    let area = cross(a, b, c[0], c[1]);
    let span = |axis: usize, size: usize| {
        let (least, most) = (a[axis].min(b[axis]).min(c[axis]), a[axis].max(b[axis]).max(c[axis]));
        least.ceil() as usize..((most + 1.0) as usize).min(size)
    };
    for y in span(1, depth) {
        for x in span(0, width) {
            let (u, v) = (cross(b, c, x as f32, y as f32) / area, cross(c, a, x as f32, y as f32) / area);
            if u >= 0.0 && v >= 0.0 && u + v <= 1.0 {
                let height = u * a[2] + v * b[2] + (1.0 - u - v) * c[2];
                heights[y * width + x] = heights[y * width + x].max((height / TALLEST * 255.0) as u8);
            }
        }
    }
}

fn soften(heights: &[u8], [width, depth]: [usize; 2]) -> Vec<u8> {
    let mut map = vec![0; width * depth * 2];
    for index in (1..depth - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1) {
        let around = [index, index - 1, index + 1, index - width, index + width].map(|index| heights[index]);
        let shadowed = around.iter().filter(|height| **height > 1).count() as u8;
        map[index * 2] = if around[0] > 1 { around[0] } else { around.into_iter().fold(0, u8::max) };
        map[index * 2 + 1] = shadowed * 51;
    }
    map
}
