//! A unit's field of view, against the `shadowcast` crate.

use crate::{
    maps::Map,
    measure::{Result, heading, quickest, timed},
};
use bocage_rules::{Field, Rulebook, Tile};
use coord_2d::{ICoord, UCoord};
use shadowcast::{Context, InputGrid, vision_distance::Diamond};
use std::collections::BTreeSet;

const OPAQUE: u8 = u8::MAX;

struct Walls([u32; 2]);

impl InputGrid for Walls {
    type Grid = Vec<u8>;
    type Opacity = u8;

    fn size(&self, _: &Vec<u8>) -> UCoord {
        UCoord::new(self.0[0], self.0[1])
    }

    fn get_opacity(&self, grid: &Vec<u8>, at: ICoord) -> u8 {
        grid[at.y as usize * self.0[0] as usize + at.x as usize]
    }
}

pub fn compare(maps: &[Map]) -> Result<()> {
    let range = Rulebook::standard()?.sight_range();
    heading(&["map", "views", "ours, cold", "ours, warm", "`shadowcast`", "open tiles judged alike"]);
    for map in maps {
        let (field, starts, mut context) = (map.field()?, map.starts(), Context::default());
        let grid: Vec<_> = map.tiles().map(|tile| if field.is_open(tile) { 0 } else { OPAQUE }).collect();
        let mut peer = |from: Tile, seen: &mut Vec<Tile>| {
            let (centre, visit) =
                (ICoord::new(from.x(), from.y()), |at: ICoord, _, _| seen.push(Tile::new(at.x, at.y)));
            context.for_each_visible(centre, &Walls(map.size()), &grid, Diamond::new(range), OPAQUE, visit);
        };
        let mut own = |from: Tile, seen: &mut Vec<Tile>| field.for_each_seen(from, range, |tile| seen.push(tile));
        let (cold, _) = timed(|| look_from_all(&starts, &mut own));
        let (warm, _) = quickest(20, || look_from_all(&starts, &mut own));
        let (peers, _) = quickest(20, || look_from_all(&starts, &mut peer));
        let alike = 100.0 * agreement(&field, &starts, range, [&mut own, &mut peer]);
        let [cold, warm, peers] = [cold, warm, peers].map(|seconds| seconds * 1e6 / starts.len() as f64);
        println!("| {} | {} | {cold:.1} µs | {warm:.2} µs | {peers:.2} µs | {alike:.1}% |", map.name, starts.len());
    }
    Ok(())
}

fn look_from_all(starts: &[Tile], look: &mut impl FnMut(Tile, &mut Vec<Tile>)) {
    let mut seen = Vec::new();
    for from in starts {
        seen.clear();
        look(*from, std::hint::black_box(&mut seen));
    }
}

type Look<'a> = &'a mut dyn FnMut(Tile, &mut Vec<Tile>);

/// The rules differ: ours is symmetric and leans round walls, and the peer sees any tile of which a part shows.
fn agreement(field: &Field, starts: &[Tile], range: u32, mut looks: [Look; 2]) -> f64 {
    let (mut alike, mut all) = (0, 0);
    for from in starts {
        let [ours, peers] = looks.each_mut().map(|look| {
            let mut seen = Vec::new();
            look(*from, &mut seen);
            BTreeSet::from_iter(seen)
        });
        for tile in field.tiles_within(*from, range).filter(|tile| field.is_open(*tile)) {
            (alike, all) = (alike + u32::from(ours.contains(&tile) == peers.contains(&tile)), all + 1);
        }
    }
    f64::from(alike) / f64::from(all)
}
