//! What the rules will see, as shapes on the ground. Every answer comes from the rules' own [`Field`].

use crate::levels::{open::OpenLevel, simulation::Tally};
use bocage_level::space::{self, Vec3};
use bocage_rules::{Battle, Cover, Difficulty, Direction, Field, Ground, Layout, Rulebook, Side, Spawn, Spot, Tile};
use bocage_scene::Marks;
use fyrox::core::color::Color;
use std::{collections::BTreeSet, sync::Arc};

const HALF: f32 = Tile::METRES / 2.0;
const SIDES: [Color; 2] = [Color::opaque(70, 150, 255), Color::opaque(255, 60, 50)];
pub const OBJECTIVE: Color = Color::opaque(255, 215, 60);
pub const TRIGGER: Color = Color::opaque(255, 110, 200);
const WATCHED: Color = Color::opaque(255, 255, 255);
const EXIT: Color = Color::opaque(90, 255, 130);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlay {
    Blocked,
    Reach,
    Drive,
    Sight,
    Light,
    Notice,
    Cover,
    Patrols,
    Links,
    Walks,
    Falls,
}

impl Overlay {
    pub const ALL: [Self; 11] = [
        Self::Blocked,
        Self::Reach,
        Self::Drive,
        Self::Sight,
        Self::Light,
        Self::Notice,
        Self::Cover,
        Self::Patrols,
        Self::Links,
        Self::Walks,
        Self::Falls,
    ];
}

pub fn colour_of(ground: Ground) -> Color {
    let [r, g, b] = match ground {
        Ground::Mud => [116, 92, 64],
        Ground::Road => [180, 156, 116],
        Ground::Cobbles => [150, 146, 136],
        Ground::Water => [70, 116, 150],
        Ground::Planks => [150, 116, 74],
        Ground::Wheat => [204, 178, 88],
        Ground::Furrows => [96, 74, 54],
        _ => [112, 138, 66],
    };
    Color::opaque(r, g, b)
}

fn tiles_on(layout: &Layout, floor: i32) -> impl Iterator<Item = Tile> + use<> {
    Spot::Tiles(Tile::new(0, 0).on_floor(floor), Tile::new(layout.width() as i32 - 1, layout.depth() as i32 - 1))
        .tiles()
}

pub fn blocked(field: &Field, floor: i32) -> impl Iterator<Item = Tile> {
    let upstairs = field.layout().upper_floors.iter().copied().filter(move |tile| tile.floor() == floor);
    tiles_on(field.layout(), 0).filter(move |_| floor == 0).chain(upstairs).filter(|tile| !field.is_open(*tile))
}

pub fn cover(field: &Field, floor: i32) -> impl Iterator<Item = (Tile, Direction, Cover)> {
    let sides = tiles_on(field.layout(), floor).filter(|tile| field.is_open(*tile));
    let sides = sides.flat_map(|tile| Direction::ALL.map(|side| (tile, side)));
    sides.filter_map(|(tile, side)| Some((tile, side, field.cover_toward(tile, side)?)))
}

/// The tiles that the squad can walk to, opening doors, and the cost of the way there.
pub fn reach(field: &Field) -> Vec<(Tile, u32)> {
    let squad = field.layout().spawns.iter().filter(|spawn| spawn.side == Side::Allies && !spawn.reserve);
    let starts: Vec<_> = squad.map(|spawn| spawn.at).filter(|tile| field.is_open(*tile)).collect();
    field.flood(&starts, |_, _| false).tiles().collect()
}

/// The tiles that a vehicle's hull can come to lie on: the selected one's, or else any's.
pub fn drive(field: &Field, rules: &Rulebook, selected: Option<usize>) -> BTreeSet<Tile> {
    let (spawns, mut tiles) = (&field.layout().spawns, BTreeSet::new());
    let is_vehicle = |spawn: &&Spawn| rules.class(&spawn.class).is_ok_and(|class| class.is_vehicle());
    let chosen = selected.and_then(|index| spawns.get(index)).filter(is_vehicle);
    for vehicle in chosen.map_or(&spawns[..], std::slice::from_ref).iter().filter(is_vehicle) {
        let mut moved = vehicle.clone();
        for place in Layout::drivable(field, rules, vehicle) {
            moved.at = place;
            tiles.extend(rules.spot_of(&moved).tiles());
        }
    }
    tiles
}

pub fn sight(field: &Field, rules: &Rulebook, from: Tile) -> Vec<Tile> {
    let mut seen = Vec::new();
    field.for_each_seen(from, rules.sight_range(), |tile| seen.extend(field.is_open(tile).then_some(tile)));
    seen
}

/// The tiles on which the calm enemies notice a soldier as the battle starts: the selected one, or else all.
pub fn notice(layout: &Layout, rules: &Arc<Rulebook>, selected: Option<usize>) -> BTreeSet<Tile> {
    let is_sentry = |spawn: &&Spawn| spawn.calm && spawn.side != Side::PLAYER && !spawn.reserve && !spawn.aboard;
    let chosen = selected.and_then(|index| layout.spawns.get(index)).filter(is_sentry);
    let mut alone = layout.clone();
    alone.spawns = chosen.map_or(&layout.spawns[..], std::slice::from_ref).iter().filter(is_sentry).cloned().collect();
    (alone.objectives, alone.triggers) = Default::default();
    let Ok(battle) = Battle::new(rules.clone(), alone, Difficulty::default(), 0) else { return BTreeSet::new() };
    let view = battle.view(Side::PLAYER.opponent());
    let tiles = view.units().flat_map(|unit| view.perceived_ground(unit, None));
    tiles.filter(|tile| view.field().is_open(*tile)).collect()
}

/// Draws the ground, the zones and the chosen overlays of one floor.
pub struct Drawing<'a> {
    pub open: &'a OpenLevel,
    pub field: &'a Field,
    pub floor: i32,
    pub marks: Marks,
}

impl Drawing<'_> {
    pub fn all(&mut self, tints: &[(Tile, Color)], overlays: &[Overlay], rules: &Rulebook, tally: Option<&Tally>) {
        self.ground();
        tints.iter().for_each(|(tile, colour)| self.tint(*tile, *colour));
        overlays.iter().for_each(|overlay| self.overlay(*overlay, rules, tally));
        self.markers();
    }

    /// Runs of one surface make one shape, which keeps a large field cheap.
    fn ground(&mut self) {
        let layout = self.open.layout();
        for (y, row) in (0..).zip(layout.ground.chunks(layout.width() as usize)) {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let [first, last] = [x, x + run.len() as i32 - 1].map(|x| space::centre(Tile::new(x, y)));
                // Below the shapes' usual lift, so that flat models show.
                self.strip(
                    first - Vec3::new(HALF, 0.06, 0.0),
                    last + Vec3::new(HALF, -0.06, 0.0),
                    HALF,
                    colour_of(run[0]),
                );
                x += run.len() as i32;
            }
        }
        let corner = |x, y| space::centre(Tile::new(x, y).on_floor(self.floor)) - Vec3::new(HALF, 0.0, HALF);
        let (width, depth) = (layout.width() as i32, layout.depth() as i32);
        let columns = (0..=width).map(|x| (corner(x, 0), corner(x, depth)));
        let lines: Vec<_> = columns.chain((0..=depth).map(|y| (corner(0, y), corner(width, y)))).collect();
        lines.into_iter().for_each(|(from, to)| self.strip(from, to, 0.05, Color::from_rgba(0, 0, 0, 70)));
    }

    fn markers(&mut self) {
        let layout = self.open.layout();
        let targets = layout.objectives.iter().filter_map(|objective| Some(layout.prop(objective.prop?)?.spot));
        let zones = layout.objectives.iter().filter_map(|objective| objective.zone);
        let triggers = layout.triggers.iter().filter_map(|trigger| trigger.zone).map(|zone| (zone, TRIGGER));
        let exit = layout.mission.exit.map(|zone| (zone, EXIT));
        exit.iter().flat_map(|(zone, _)| zone.tiles()).for_each(|tile| self.tint(tile, EXIT.with_new_alpha(80)));
        for (zone, colour) in targets.chain(zones).map(|zone| (zone, OBJECTIVE)).chain(triggers).chain(exit) {
            self.frame(zone, 0.12, colour);
        }
        for spawn in layout.spawns.iter().filter(|spawn| spawn.at.floor() == self.floor && !spawn.aboard) {
            let colour = SIDES[spawn.side as usize].with_new_alpha(if spawn.reserve { 90 } else { 255 });
            match self.open.rules().spot_of(spawn) {
                spot if spot == Spot::tile(spawn.at) => self.marks.ring(space::centre(spawn.at), 0.95, 0.33, colour),
                hull => self.marks.border(&hull.tiles().collect(), 0.33, colour),
            }
        }
        for &[foot, head] in &layout.stairs {
            self.strip(space::centre(foot), space::centre(head), 0.1, Color::WHITE);
        }
    }

    fn overlay(&mut self, overlay: Overlay, rules: &Rulebook, tally: Option<&Tally>) {
        let (field, floor, layout) = (self.field, self.floor, self.open.layout());
        match overlay {
            Overlay::Blocked => {
                blocked(field, floor).for_each(|tile| self.tint(tile, Color::from_rgba(230, 30, 30, 170)))
            }
            Overlay::Reach => {
                let tiles = reach(field);
                let farthest = tiles.iter().map(|(_, cost)| *cost).max().unwrap_or(0).max(1);
                for (tile, cost) in tiles {
                    self.tint(
                        tile,
                        Color::from_rgba(60, 150, 255, (110 - 80 * u64::from(cost) / u64::from(farthest)) as u8),
                    );
                }
            }
            Overlay::Drive => {
                let tiles = drive(field, self.open.rules(), self.open.selected_spawn());
                tiles.into_iter().for_each(|tile| self.tint(tile, Color::from_rgba(255, 150, 40, 110)));
            }
            Overlay::Sight => {
                let seen = self.open.selected_spawn().map(|spawn| sight(field, rules, layout.spawns[spawn].at));
                seen.into_iter().flatten().for_each(|tile| self.tint(tile, Color::from_rgba(255, 255, 210, 110)));
            }
            Overlay::Light => {
                field.lamplit_tiles().for_each(|tile| self.tint(tile, Color::from_rgba(255, 220, 90, 130)))
            }
            Overlay::Notice => {
                let tiles = notice(layout, self.open.rules(), self.open.selected_spawn());
                tiles.into_iter().for_each(|tile| self.tint(tile, Color::from_rgba(255, 110, 200, 130)));
            }
            Overlay::Cover => cover(field, floor).for_each(|(tile, side, cover)| {
                let (middle, along) =
                    (space::centre(tile) + space::vector(side) * 0.5, space::vector(side.turned(1)) * 0.45);
                let colour =
                    if cover == Cover::Half { Color::opaque(255, 230, 60) } else { Color::opaque(40, 255, 200) };
                self.strip(middle - along, middle + along, 0.13, colour);
            }),
            Overlay::Patrols => layout.spawns.iter().filter(|spawn| spawn.at.floor() == floor).for_each(|spawn| {
                let colour = SIDES[spawn.side as usize];
                let stops = [&[spawn.at][..], &spawn.patrol, spawn.patrol.get(..1).unwrap_or_default()].concat();
                for leg in stops.windows(2) {
                    let path = field.contains(leg[0]).then(|| field.path(leg[0], leg[1])).flatten();
                    let tiles = [&leg[..1], path.as_ref().map_or(&[], |path| path.steps())].concat();
                    tiles
                        .windows(2)
                        .for_each(|step| self.strip(space::centre(step[0]), space::centre(step[1]), 0.1, colour));
                    self.marks.ring(space::centre(leg[1]), 0.4, 0.4, colour);
                }
            }),
            Overlay::Links => {
                for link in super::links::links(self.open) {
                    let colour = if link.is_response { TRIGGER } else { WATCHED }.with_new_alpha(190);
                    self.strip(link.from, space::middle(link.to), 0.06, colour);
                    self.frame(link.to, 0.06, colour);
                }
            }
            Overlay::Walks => {
                let battles = tally.map_or(1, |tally| tally.battles.len()) as f32;
                for ((tile, side), count) in tally.map(Tally::walks).unwrap_or_default() {
                    self.tint(
                        tile,
                        SIDES[side as usize].with_new_alpha((90.0 * (count as f32 / battles).sqrt()) as u8),
                    );
                }
            }
            Overlay::Falls => {
                let falls = tally.map(Tally::falls).unwrap_or_default();
                let most = falls.values().copied().max().unwrap_or(1) as f32;
                for (&(tile, side), &count) in falls.iter().filter(|((tile, _), _)| tile.floor() == floor) {
                    let radius = 0.2 + 0.9 * (count as f32 / most).sqrt();
                    self.marks.ring(space::centre(tile), radius, radius, SIDES[side as usize].with_new_alpha(180));
                }
            }
        }
    }

    fn frame(&mut self, zone: Spot, half_width: f32, colour: Color) {
        let corners = super::outline(zone);
        if space::tile_at(corners[0]).floor() == self.floor {
            (0..4).for_each(|index| self.strip(corners[index], corners[(index + 1) % 4], half_width, colour));
        }
    }

    fn tint(&mut self, tile: Tile, colour: Color) {
        if tile.floor() == self.floor {
            self.marks.tile(tile, 0.06, colour);
        }
    }

    fn strip(&mut self, from: Vec3, to: Vec3, half_width: f32, colour: Color) {
        let aside = (to - from).cross(&Vec3::y()).try_normalize(1e-6).unwrap_or_default() * half_width;
        self.marks.quad([from - aside, to - aside, to + aside, from + aside], colour);
    }
}
