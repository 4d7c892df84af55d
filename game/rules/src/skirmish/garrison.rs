//! The mission: the squad, its objectives, and the groups that guard them.

use super::{
    FieldSize, Landscape,
    building::{Building, Purpose},
    footprint::Footprint,
    site::Site,
    survey::Survey,
};
use crate::{
    Direction, Field, Ground, Layout, Name, Objective, PropId, Response, Side, Spawn, Spot, Tile, TimeOfDay, Trigger,
    rulebook::Garrison,
};

const SQUAD: [&str; 6] = ["officer", "infantry", "support", "scout", "medic", "rocketeer"];
const NAMES: &[&str] = &[
    "Adler", "Boone", "Castillo", "Dwyer", "Ellis", "Fontaine", "Greco", "Hale", "Ives", "Jensen", "Kowalski", "Lund",
    "Mercer", "Novak", "Ortega", "Pruitt", "Quinn", "Rossi",
];
/// In the order that they are posted.
const DEFENDERS: [&str; 9] =
    ["support", "infantry", "medic", "infantry", "rocketeer", "officer", "infantry", "scout", "infantry"];
/// No defender starts, or patrols, west of this column: beyond the squad's sight.
const FRONT_LINE: i32 = 18;

/// The light, and the six soldiers at the road's west end.
pub(super) fn muster_squad(site: &mut Site, survey: &Survey) {
    site.layout.mission.time = site.pick(&[TimeOfDay::Dawn, TimeOfDay::Day, TimeOfDay::Day, TimeOfDay::Dusk]);
    let names = site.shuffled(NAMES);
    for ((place, class), name) in (0..).zip(SQUAD).zip(names) {
        let at = survey.road_at(2).offset(-(place / 2), place % 2);
        post(site, Spawn { name: (*name).into(), facing: Direction::East, ..Spawn::new(Side::Allies, class, at) });
    }
}

pub(super) fn muster(site: &mut Site, survey: &Survey, buildings: &[Building], kind: Landscape, size: FieldSize) {
    muster_squad(site, survey);
    let chief = buildings.iter().find(|building| match kind {
        Landscape::Village | Landscape::Hamlet => building.purpose == Purpose::Tower,
        _ => kind == Landscape::Farm,
    });
    let anchors = match chief {
        Some(building) => headquarters(site, *building),
        None => battery(site, survey),
    };
    let mut classes = DEFENDERS.into_iter();
    let strengths = size.pick([[3, 2], [3, 2], [4, 3]]);
    for ((anchor, strength), group) in anchors.into_iter().zip(strengths).zip(["first", "second"]) {
        for class in classes.by_ref().take(strength) {
            let at = sentry_post(site, anchor);
            post(site, defender(class, group, at));
        }
    }
    let stops = [site.layout.width() as i32 - 3, FRONT_LINE + 2].map(|x| survey.road_at(x));
    for (row, class) in (0..).zip(classes.take(size.pick([0, 2, 2]))) {
        let patrol = stops.map(|stop| stop.offset(0, row));
        site.kept_clear.extend(patrol);
        post(site, Spawn { patrol: vec![patrol[1], patrol[0]], ..defender(class, "patrol", patrol[0]) });
    }
    supply_box(site, anchors[1]);
}

/// Puts a rule set's own defenders in the posts, and adds its reserves and exit. The terrain stays as it is.
pub(super) fn relieve(layout: &mut Layout, field: &Field, garrison: &Garrison) {
    let posts = layout.spawns.iter_mut().filter(|spawn| spawn.side == Side::Axis);
    posts.zip(garrison.defenders.iter().cycle()).for_each(|(post, class)| post.class = class.clone());
    let Some(start) = layout.spawns.first().map(|spawn| spawn.at) else { return };
    if garrison.exit {
        layout.mission.exit = Some(Spot::Tiles(Tile::new(0, start.y()), Tile::new(0, start.y() + 1)));
    }
    let mut far_edge: Vec<_> = field.flood(&[start], |_, _| false).tiles().map(|(tile, _)| tile).collect();
    far_edge.retain(|tile| layout.spawns.iter().all(|spawn| spawn.at != *tile));
    far_edge.sort_by_key(|tile| (-tile.x(), layout.ground_at(*tile) != Ground::Road));
    let group = Name::from("reserves");
    for (class, at) in garrison.reserves.iter().zip(far_edge) {
        layout.spawns.push(Spawn { reserve: true, calm: false, ..defender(class, &group, at) });
    }
    if !garrison.reserves.is_empty() {
        let (round, responses) = (garrison.reserve_round.max(1), vec![Response::Reinforce(group)]);
        layout.triggers.push(Trigger { round, responses, ..Trigger::new("round", Side::Axis) });
    }
}

/// A radio on the top floor, and a house to clear. Gives the places to guard.
fn headquarters(site: &mut Site, building: Building) -> [Tile; 2] {
    let room = building.footprint.on_floor(building.storeys - 1);
    let radio = site.scatter("radio", room.tiles());
    add_objective(site, "use", "skirmish-use-radio", radio.map(|(prop, _)| prop));
    add_objective(site, "clear", "", None);
    [building.doorstep(), room.centre()]
}

/// A mortar in each of two far fields. Gives the places to guard.
fn battery(site: &mut Site, survey: &Survey) -> [Tile; 2] {
    let fields = survey.plots.iter().filter(|plot| !plot.land.is_settled()).map(|plot| plot.footprint);
    let fields = site.shuffled(fields.filter(|field| field.centre().x() > FRONT_LINE + 2));
    [Direction::North, Direction::South].map(|to_road| {
        let field = fields.iter().find(|field| field.front == to_road).expect("fields lie beyond the cottage");
        let pit = Footprint::facing(Spot::tile(field.centre()).grown(1), Direction::West);
        site.paint(pit.tiles(), Ground::Mud);
        pit.frontage().for_each(|tile| site.add_edge("sandbag-wall", tile, pit.front));
        for side in [pit.turned(1), pit.turned(3)] {
            let forward = side.frontage().filter(|tile| tile.x() <= pit.centre().x());
            forward.for_each(|tile| site.add_edge("sandbag-wall", tile, side.front));
        }
        let mortar = site.add_prop("mortar", pit.centre(), Direction::East);
        site.kept_clear.extend(pit.tiles());
        let text = if to_road == Direction::North { "skirmish-south-mortar" } else { "skirmish-north-mortar" };
        add_objective(site, "destroy", text, Some(mortar));
        pit.centre()
    })
}

fn add_objective(site: &mut Site, kind: &str, text: &str, prop: Option<PropId>) {
    site.layout.objectives.push(Objective { text: text.into(), prop, ..Objective::new(kind, Side::Allies) });
}

fn defender(class: &str, group: &str, at: Tile) -> Spawn {
    Spawn { calm: true, group: Some(group.into()), facing: Direction::West, ..Spawn::new(Side::Axis, class, at) }
}

fn post(site: &mut Site, spawn: Spawn) {
    site.kept_clear.insert(spawn.at);
    site.layout.spawns.push(spawn);
}

/// A tile near a place, off the road and out of one blast with the others, if possible with cover to the west.
fn sentry_post(site: &mut Site, anchor: Tile) -> Tile {
    let nearby = site.shuffled(Spot::tile(anchor).grown(3).tiles());
    let taken = |tile: Tile, test: fn(Tile, Tile) -> bool| site.layout.spawns.iter().any(|it| test(it.at, tile));
    let free = nearby.into_iter().filter(|tile| site.is_open(*tile) && !taken(*tile, |a, b| a == b));
    let best = free.min_by_key(|tile| {
        let exposed = u32::from(!site.has_cover(*tile, Direction::West));
        let on_road = site.layout.ground_at(*tile) == Ground::Road;
        (tile.x() < FRONT_LINE, on_road, taken(*tile, Tile::touches), tile.distance(anchor).max(2) + 2 * exposed)
    });
    best.expect("a guarded place has room round it")
}

fn supply_box(site: &mut Site, near: Tile) {
    let ground = Spot::tile(near.on_floor(0)).grown(4).tiles();
    let off_road = ground.filter(|tile| !matches!(site.layout.ground_at(*tile), Ground::Road | Ground::Cobbles));
    if let Some((_, tile)) = site.scatter("supply-box", off_road.collect::<Vec<_>>()) {
        let weapon = site.pick(&["launcher", "machine-gun", "scoped-rifle", "submachine-gun"]);
        site.layout.items.extend(["grenade", "grenade", weapon].map(|kind| (tile, kind.into())));
    }
}
