//! Where buildings stand in their plots. Each leaves a way round it.

use super::{
    building::{Building, Purpose},
    catalogue::Prefab,
    footprint::Footprint,
    houses::HOUSES,
    site::Site,
    survey::{Land, Survey},
};
use crate::{Direction, Ground, Landscape, Spot, Tile};

/// Raises every plot's buildings. A plot's chief building comes before its others.
pub(super) fn build(site: &mut Site, survey: &Survey, kind: Landscape) -> Vec<Building> {
    let (mut buildings, mut used) = (Vec::new(), Vec::new());
    for plot in &survey.plots {
        match plot.land {
            Land::Cottage | Land::Shops if kind == Landscape::Hamlet => house(site, plot.footprint, &mut used),
            Land::Cottage => buildings.push(cottage(site, plot.footprint)),
            Land::Shops => shops(site, plot.footprint),
            Land::Farm => buildings.extend(farm(site, plot.footprint)),
            Land::Square => buildings.push(square(site, plot.footprint)),
            _ => {}
        }
    }
    buildings.iter().for_each(|building| building.raise(site));
    buildings
}

fn cottage(site: &mut Site, plot: Footprint) -> Building {
    let width = site.number(4..=(plot.width - 2).min(5));
    let on_street = site.layout.ground_at(plot.tile(2, -1)) == Ground::Cobbles;
    let setback = if on_street { site.pick(&[0, 0, 1, 2]) } else { 2 };
    let footprint = plot.part(site.number(1..=plot.width - width - 1), setback, width, 3);
    let purpose = site.pick(&[Purpose::StoneHouse, Purpose::StoneHouse, Purpose::TimberHouse]);
    let house = Building { footprint, storeys: site.pick(&[1, 2, 2]), purpose };
    lay_path(site, house.doorstep(), footprint.front, setback, if on_street { Ground::Cobbles } else { Ground::Road });
    house
}

/// One of the ready-made buildings that fits, and that the street does not have yet.
fn house(site: &mut Site, plot: Footprint, used: &mut Vec<&'static String>) {
    let fitting = site.shuffled(HOUSES.iter().filter(|(_, house)| house.size[0] <= plot.width - 2));
    let Some((name, house)) = fitting.into_iter().min_by_key(|(name, _)| used.contains(name)) else { return };
    used.push(name);
    let ([width, depth], setback) = (house.size, site.pick(&[0, 0, 1, 2]));
    let footprint = plot.part(site.number(1..=plot.width - width - 1), setback, width, depth);
    for doorstep in house.raise(site, footprint) {
        lay_path(site, doorstep, plot.front, setback, Ground::Cobbles);
    }
}

/// A terrace on the street, with an alley at one end.
fn shops(site: &mut Site, plot: Footprint) {
    let mut names = site.shuffled(["cafe", "house-stone", "house-timber", "house-ruin"]);
    names[1] = if plot.width < 7 { "bakery" } else { names[1] };
    let mut u = site.number(0..=1);
    for name in &names[..2] {
        let [width, depth] = Prefab::named(name).footprint();
        // These models have their doors on their +z side.
        let footprint = plot.part(u, 0, width, depth).turned(2);
        site.add_prop(name, footprint.origin, footprint.front);
        site.built_on.extend(footprint.tiles());
        u += width;
    }
}

/// The house faces the road across a yard, with the barn on one side of it and the outhouse on the other.
fn farm(site: &mut Site, plot: Footprint) -> [Building; 3] {
    let mirrored = site.one_in(2);
    let part = |u, v, width, depth| plot.part(if mirrored { plot.width - u - width } else { u }, v, width, depth);
    let inward = if mirrored { 1 } else { 3 };
    let house = Building { footprint: part(3, 5, 5, 3), storeys: 2, purpose: Purpose::StoneHouse };
    let barn = Building { footprint: part(9, 1, 3, 5).turned(inward), storeys: 2, purpose: Purpose::Barn };
    let outhouse = Building { footprint: part(1, 1, 2, 2).turned(inward + 2), storeys: 1, purpose: Purpose::Outhouse };
    site.paint(part(3, 0, 6, 5).tiles(), Ground::Mud);
    site.paint(part(3, 4, 5, 1).tiles(), Ground::Cobbles);
    lay_path(site, house.doorstep(), house.footprint.front, 4, Ground::Road);
    [house, barn, outhouse]
}

fn square(site: &mut Site, plot: Footprint) -> Building {
    site.paint(plot.part(0, 0, plot.width, 4).tiles(), Ground::Cobbles);
    let footprint = plot.part(site.number(2..=plot.width - 5), 3, 3, 3);
    Building { footprint, storeys: site.number(2..=3), purpose: Purpose::Tower }
}

/// Keeps the way clear from a door to the road, which lies beyond a verge.
fn lay_path(site: &mut Site, doorstep: Tile, front: Direction, setback: i32, ground: Ground) {
    let way = Footprint::facing(Spot::tile(doorstep), front);
    let tiles: Vec<Tile> = (0..setback + 2).map(|v| way.tile(0, -v)).collect();
    site.kept_clear.extend(&tiles);
    let bare: Vec<Tile> =
        tiles.into_iter().filter(|tile| matches!(site.layout.ground_at(*tile), Ground::Grass | Ground::Mud)).collect();
    site.paint(bare, ground);
}
