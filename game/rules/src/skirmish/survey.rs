//! The road, its lanes, and the plots on both sides. The squad comes along the road from the west.

use super::{FieldSize, Landscape, footprint::Footprint, site::Site};
use crate::{Direction, Ground, Spot, Tile};

/// The least depth of a plot.
const SHALLOWEST: i32 = 5;

/// What a plot is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Land {
    Pasture,
    Wheat,
    Ploughed,
    Orchard,
    Cottage,
    /// Buildings that cannot be entered.
    Shops,
    Farm,
    Square,
}

impl Land {
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Cottage | Self::Shops | Self::Farm | Self::Square)
    }
}

/// An enclosure, whose front is towards the road.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plot {
    pub footprint: Footprint,
    pub land: Land,
}

/// A band across the whole map, with plots north and south of the road.
#[derive(Clone, Copy)]
struct Strip {
    width: i32,
    /// What fronts the road on each side, if not a field.
    fronts: [Option<Land>; 2],
    /// Whether a lane leaves the road along its east side.
    lane: bool,
}

pub(super) struct Survey {
    pub plots: Vec<Plot>,
    /// For each column, the upper of the road's two rows. A verge runs on each side.
    road: Vec<i32>,
}

impl Survey {
    pub fn of(site: &mut Site, kind: Landscape, size: FieldSize) -> Self {
        let depth = site.layout.depth() as i32;
        let (middle, stray) = (depth / 2 - 1, size.pick([1, 2, 3]));
        let mut row = middle + site.number(-stray..=stray);
        let mut survey = Self { plots: Vec::new(), road: Vec::new() };
        let mut was_street = false;
        for strip in strips(site, kind, size) {
            let (left, is_street) = (survey.road.len() as i32, strip.fronts.iter().all(Option::is_some));
            let before = row;
            if left > 0 && !(is_street && was_street) {
                row = (row + site.pick(&[-1, 1])).clamp(middle - stray, middle + stray);
                site.paint(rectangle(left - 1, before.min(row), left, before.max(row) + 1).tiles(), Ground::Road);
            }
            let right = left + strip.width + 2 * i32::from(strip.lane) - 1;
            let (ground, verge) = if is_street { (Ground::Cobbles, 1) } else { (Ground::Road, 0) };
            site.paint(rectangle(left, row - verge, right, row + 1 + verge).tiles(), ground);
            survey.road.resize(right as usize + 1, row);
            was_street = is_street;

            let lanes = match strip.lane {
                // The two halves of a fair map meet along it.
                true if kind == Landscape::Fair => [true; 2],
                true => site.pick(&[[true, true], [true, false], [false, true]]),
                false => [false; 2],
            };
            let sides = [(0, row - 2, Direction::South), (row + 3, depth - 1, Direction::North)];
            for (((top, bottom, to_road), front), lane) in sides.into_iter().zip(strip.fronts).zip(lanes) {
                if lane {
                    let tiles = rectangle(right - 1, top - 1, right, bottom + 1).tiles();
                    let unpaved: Vec<_> =
                        tiles.filter(|tile| site.layout.ground_at(*tile) != Ground::Cobbles).collect();
                    site.paint(unpaved, Ground::Road);
                }
                let footprint = Footprint::facing(rectangle(left, top, right - 2 * i32::from(lane), bottom), to_road);
                survey.divide(site, footprint, front);
            }
        }
        survey
    }

    /// The upper tile of the road in a column.
    pub fn road_at(&self, x: i32) -> Tile {
        Tile::new(x, self.road[x as usize])
    }

    pub fn plot_at(&self, tile: Tile) -> Option<usize> {
        self.plots.iter().position(|plot| plot.footprint.spot().contains(tile))
    }

    /// Cuts one side of a strip into a plot on the road and, if there is room, a field behind it.
    fn divide(&mut self, site: &mut Site, side: Footprint, front: Option<Land>) {
        let wanted = match front {
            Some(Land::Farm) => 9,
            Some(_) => 7,
            None => site.number(6..=10),
        };
        let depth = if side.depth - wanted < SHALLOWEST { side.depth } else { wanted };
        self.add(site, side.part(0, 0, side.width, depth), front);
        if depth < side.depth {
            self.add(site, side.part(0, depth, side.width, side.depth - depth), None);
        }
    }

    fn add(&mut self, site: &mut Site, footprint: Footprint, land: Option<Land>) {
        let crops = [Land::Pasture, Land::Pasture, Land::Pasture, Land::Wheat, Land::Ploughed, Land::Orchard];
        let last = self.plots.last().map(|plot| plot.land);
        let crops: Vec<Land> = crops.into_iter().filter(|crop| Some(*crop) != last).collect();
        let land = land.unwrap_or_else(|| site.pick(&crops));
        match land {
            Land::Wheat => site.paint(footprint.tiles(), Ground::Wheat),
            Land::Ploughed => site.paint(footprint.tiles(), Ground::Furrows),
            _ => {}
        }
        self.plots.push(Plot { footprint, land });
    }
}

fn rectangle(left: i32, top: i32, right: i32, bottom: i32) -> Spot {
    Spot::Tiles(Tile::new(left, top), Tile::new(right, bottom))
}

/// The strips from west to east: fields, then what the landscape is named for, then perhaps more fields.
fn strips(site: &mut Site, kind: Landscape, size: FieldSize) -> Vec<Strip> {
    let mut heart = |width, main, opposite| {
        let fronts = if site.one_in(2) { [Some(main), opposite] } else { [opposite, Some(main)] };
        Strip { width, fronts, lane: true }
    };
    let heart = match kind {
        Landscape::Fields | Landscape::Armour | Landscape::Fair => vec![heart(8, Land::Cottage, None)],
        Landscape::Farm => vec![heart(13, Land::Farm, None)],
        Landscape::Village | Landscape::Hamlet => {
            let square = heart(8, Land::Square, Some(Land::Cottage));
            let mut street = || {
                let (house, shops) = (Some(Land::Cottage), Some(Land::Shops));
                let fronts = site.pick(&[[house, house], [house, shops], [shops, house]]);
                Strip { width: site.number(6..=7), fronts, lane: false }
            };
            let mut strips: Vec<Strip> = (0..size.pick([2, 3, 4])).map(|_| street()).collect();
            strips.insert(strips.len() - 1, square);
            strips
        }
    };
    let taken: i32 = heart.iter().map(|strip| strip.width + 2 * i32::from(strip.lane)).sum();
    let left = site.layout.width() as i32 - taken;
    let beyond = match kind {
        Landscape::Fields | Landscape::Armour => left / 2 + site.number(0..=3),
        Landscape::Fair => 0,
        _ if left > 26 => site.number(7..=9),
        _ => 0,
    };
    [fields(site, left - beyond), heart, fields(site, beyond)].concat()
}

fn fields(site: &mut Site, mut span: i32) -> Vec<Strip> {
    let mut strips = Vec::new();
    while span > 0 {
        let width = if span < 13 { span } else { site.number(6..=(span - 6).min(11)) };
        strips.push(Strip { width, fronts: [None; 2], lane: false });
        span -= width;
    }
    strips
}
