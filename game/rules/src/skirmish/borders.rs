//! The hedges, walls and fences round each plot, with a way through to each neighbour.

use super::{
    site::Site,
    survey::{Land, Survey},
};
use crate::{Direction, Ground, Tile};
use std::collections::BTreeMap;

const HEDGES: &[&str] = &["hedge", "hedge-b", "hedge-c"];

/// What lies on the far side of a plot's border.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Beyond {
    Rim,
    Road,
    Plot(usize),
}

pub(super) fn enclose(site: &mut Site, survey: &Survey) {
    for (index, plot) in survey.plots.iter().enumerate() {
        for side in (0..4).map(|quarters| plot.footprint.turned(quarters)) {
            let mut runs: BTreeMap<Beyond, Vec<Tile>> = BTreeMap::new();
            for tile in side.frontage() {
                let next = tile.toward(side.front);
                let inside = survey.plot_at(next).map_or(Beyond::Road, Beyond::Plot);
                runs.entry(if site.contains(next) { inside } else { Beyond::Rim }).or_default().push(tile);
            }
            for (beyond, tiles) in runs {
                let neighbour = match beyond {
                    // A border between two plots is the earlier one's to build.
                    Beyond::Plot(other) if other < index => continue,
                    Beyond::Plot(other) => Some(survey.plots[other].land),
                    Beyond::Road if plot.land == Land::Square => continue,
                    _ => None,
                };
                let pieces = style(site, plot.land, neighbour, beyond);
                border(site, &tiles, side.front, pieces, beyond);
            }
        }
    }
}

fn style(site: &mut Site, land: Land, neighbour: Option<Land>, beyond: Beyond) -> &'static [&'static str] {
    let settled = [Some(land), neighbour].into_iter().flatten().filter(|land| land.is_settled()).count();
    match (beyond, settled) {
        (Beyond::Rim, _) => HEDGES,
        (Beyond::Road, 1) => &["stone-wall"],
        (_, 2) => site.pick::<&[&str]>(&[&["stone-wall"], &["stone-wall"], &["fence"], &["hedge-low"]]),
        _ => site.pick(&[HEDGES, HEDGES, HEDGES, HEDGES, &["hedge-low"], &["fence"], &["stone-wall"]]),
    }
}

fn border(site: &mut Site, tiles: &[Tile], side: Direction, pieces: &[&str], beyond: Beyond) {
    let unbuilt = |tile: &Tile| [*tile, tile.toward(side)].iter().all(|end| !site.built_on.contains(end));
    let has_gap = beyond != Beyond::Rim && tiles.len() > 2;
    let tiles = &tiles.iter().copied().filter(unbuilt).collect::<Vec<_>>();
    let openings = if has_gap { openings(site, tiles, side) } else { Vec::new() };
    for &tile in tiles {
        if openings.contains(&tile) {
            let ends = [tile, tile.toward(side)];
            site.kept_clear.extend(ends);
            if beyond == Beyond::Road {
                let trodden: Vec<_> =
                    ends.into_iter().filter(|end| site.layout.ground_at(*end) == Ground::Grass).collect();
                site.paint(trodden, Ground::Mud);
            }
            if openings.len() == 1 && site.one_in(3) {
                site.add_edge("gate", tile, side);
            }
        } else {
            // A low stretch in a tall hedge is a place to shoot from.
            let low = pieces == HEDGES && beyond != Beyond::Rim && site.one_in(5);
            let piece = if low { "hedge-low" } else { site.pick(pieces) };
            site.add_edge(piece, tile, side);
        }
    }
}

/// One gap, one or two tiles wide, and on a path if one crosses here.
fn openings(site: &mut Site, tiles: &[Tile], side: Direction) -> Vec<Tile> {
    let on_path = |site: &Site, tile: Tile| [tile, tile.toward(side)].iter().all(|end| site.kept_clear.contains(end));
    let at_corner = |tile: Tile| [tiles.first(), tiles.last()].contains(&Some(&tile));
    let choices = site.shuffled(tiles.iter().copied());
    let Some(first) = choices.into_iter().min_by_key(|tile| (!on_path(site, *tile), at_corner(*tile))) else {
        return Vec::new();
    };
    let second = first.toward(side.turned(1));
    let wide = tiles.contains(&second) && !at_corner(second) && tiles.len() > 5 && site.one_in(2);
    [Some(first), wide.then_some(second)].into_iter().flatten().collect()
}
