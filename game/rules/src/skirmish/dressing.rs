//! The trees, hay, carts and furniture that make each plot what it is, and give cover in it.

use super::{
    building::{Building, Purpose},
    footprint::Footprint,
    site::Site,
    survey::{Land, Plot, Survey},
};
use crate::{Direction, Ground, Tile};

pub(super) fn dress(site: &mut Site, survey: &Survey, buildings: &[Building]) {
    roadside(site, survey);
    poles(site, survey);
    survey.plots.iter().for_each(|plot| dress_plot(site, *plot));
    buildings.iter().for_each(|building| furnish(site, *building));
}

fn dress_plot(site: &mut Site, Plot { footprint, land }: Plot) {
    let outdoors =
        |tiles: Vec<Tile>| tiles.into_iter().filter(|tile| !site.built_on.contains(tile)).collect::<Vec<_>>();
    let inner = outdoors(footprint.part(1, 1, footprint.width - 2, footprint.depth - 2).tiles().collect());
    let (rim, yard) =
        (outdoors(footprint.rim()), outdoors(footprint.part(1, 0, footprint.width - 2, 4).tiles().collect()));
    let garden = outdoors(footprint.part(0, 5, footprint.width, footprint.depth - 5).tiles().collect());
    let area = footprint.width * footprint.depth;
    match land {
        Land::Pasture => {
            strew(site, &["trough", "woodpile"], 1, &rim);
            strew(site, &["boulder", "boulder", "tree", "hay-bales"], area / 28, &inner);
        }
        Land::Wheat => strew(site, &["haystack", "haystack", "hay-bales"], area / 22, &inner),
        Land::Ploughed => {
            strew(site, &["cart", "hay-bales"], 1, &inner);
            strew(site, &["boulder", "tank-trap", "tank-trap", "tank-wreck"], area / 36, &inner);
        }
        Land::Orchard => orchard(site, footprint),
        Land::Cottage | Land::Shops => {
            strew(site, &["woodpile", "barrels", "well"], 1, &garden);
            strew(site, &["tree-apple"], 1 + area / 60, &garden);
        }
        Land::Farm => {
            ["well", "cart", "trough", "hay-bales"].into_iter().for_each(|name| strew(site, &[name], 1, &yard));
            strew(site, &["woodpile", "barrels", "haystack", "tree-apple"], area / 30, &garden);
        }
        Land::Square => {
            ["fountain", "market-stall", "sandbags"].into_iter().for_each(|name| strew(site, &[name], 1, &yard));
            strew(site, &["graves"], 2, &garden);
            strew(site, &["tree", "calvary"], 1, &garden);
        }
    }
    if !land.is_settled() {
        strew(site, &["tree", "tree", "poplar"], rim.len() as i32 / 12, &rim);
        if site.one_in(4) {
            let tile = site.pick(&inner);
            if site.is_open(tile) && site.kept_clear.insert(tile) {
                site.add_scenery("crater", tile, footprint.front);
            }
        }
    }
}

/// Scatters props, each with room round it.
fn strew(site: &mut Site, names: &[&str], count: i32, tiles: &[Tile]) {
    for _ in 0..count {
        let name = site.pick(names);
        let roomy: Vec<Tile> = tiles.iter().copied().filter(|tile| !site.is_crowded(*tile)).collect();
        site.scatter(name, roomy);
    }
}

fn orchard(site: &mut Site, plot: Footprint) {
    for v in (1..plot.depth - 1).step_by(3) {
        for u in (1 + v % 2..plot.width - 1).step_by(3) {
            let front = site.pick(&Direction::ALL);
            site.try_prop("tree-apple", plot.tile(u, v), front);
        }
    }
    strew(site, &["crate", "barrels"], 1, &plot.rim());
}

/// Cover every few tiles along the verges, and now and then a vehicle left on the road.
fn roadside(site: &mut Site, survey: &Survey) {
    let mut x = site.number(4..=6);
    while x < site.layout.width() as i32 - 3 {
        let (verge, lane) = site.pick(&[(-1, 0), (2, 1)]);
        let (road, tile) = (survey.road_at(x), survey.road_at(x).offset(0, verge));
        let names: &[&str] = match site.layout.ground_at(tile) {
            Ground::Grass => &["poplar", "poplar", "tree", "boulder", "crate", "tank-trap"],
            Ground::Cobbles => &["barrels", "crate", "crate-stack", "sandbags", "cafe-table", "rubble"],
            _ => &[],
        };
        if x > 8 && site.one_in(5) {
            let vehicle = site.pick(&["truck", "jeep", "cart"]);
            site.try_prop(vehicle, road.offset(0, lane), Direction::North);
            x += 2;
        } else if !names.is_empty() {
            let name = site.pick(names);
            site.scatter(name, [tile]);
        }
        x += site.number(2..=4);
    }
}

/// Telegraph poles along the north verge, and lamps in their place on a paved street.
fn poles(site: &mut Site, survey: &Survey) {
    for x in (2..site.layout.width() as i32).step_by(5) {
        let tile = survey.road_at(x).toward(Direction::North);
        let name = if site.layout.ground_at(tile) == Ground::Cobbles { "lamp-post" } else { "telegraph-pole" };
        if site.is_open(tile) && site.layout.ground_at(tile) != Ground::Road {
            // In a corner of the tile, out of a soldier's way.
            let [x, _, z] = &mut site.add_scenery(name, tile, Direction::East).position;
            (*x, *z) = (*x + 0.8, *z - 0.4);
        }
    }
}

fn furnish(site: &mut Site, building: Building) {
    for floor in 0..building.storeys {
        let names: &[&str] = match building.purpose {
            Purpose::Barn => &["hay-bales", "barrels"],
            Purpose::Outhouse => &[],
            Purpose::Tower => &["crate"],
            _ if floor == 0 => &["table", "dresser"],
            _ => &["bed"],
        };
        let room = building.footprint.on_floor(floor);
        for name in names {
            // Furniture stands with its back to a side wall, clear of the windows in front.
            let places = [1, 3].map(|quarters| room.turned(quarters));
            let places = places.into_iter().flat_map(|side| side.frontage().map(move |tile| (tile, side.front)));
            site.shuffled(places).into_iter().find_map(|(tile, wall)| site.try_prop(name, tile, wall));
        }
    }
}
