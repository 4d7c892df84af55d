//! Small random battles with storeys, doors and objectives, each of which can be won.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

const CLASSES: [&str; 6] = ["infantry", "rocketeer", "medic", "officer", "scout", "support"];
const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "expert"];

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn take(&mut self, tiles: &mut Vec<[usize; 3]>) -> [usize; 3] {
        tiles.remove(self.below(tiles.len()))
    }
}

/// A scenario's text, with no orders. None if some unit is cut off from another.
pub fn small_battle(seed: u64) -> Option<String> {
    let mut dice = Dice(Pcg64Mcg::seed_from_u64(seed));
    let (width, depth) = (4 + dice.below(14), 3 + dice.below(8));
    let [upper_width, upper_depth] =
        if dice.below(2) == 0 { [0, 0] } else { [width, depth].map(|it| 2 + dice.below(it - 1)) };
    let (mut maps, mut open) = ([String::new(), String::new()], [Vec::new(), Vec::new()]);
    for (floor, map) in maps.iter_mut().enumerate() {
        for y in 0..depth {
            for x in 0..width {
                let is_air = floor == 1 && (x >= upper_width || y >= upper_depth);
                let symbol = if is_air { '_' } else { *['#', '#', 'h', 'f', 'c'].get(dice.below(28)).unwrap_or(&'.') };
                open[floor].extend((symbol == '.').then_some([x, y, floor]));
                map.push(symbol);
            }
            map.push('\n');
        }
    }
    let mut text =
        format!("seed = {seed}\ndifficulty = '{}'\nmap = '''\n{}'''\n", DIFFICULTIES[dice.below(4)], maps[0]);
    let [mut free, upstairs] = open;
    if !upstairs.is_empty() {
        let head = upstairs[dice.below(upstairs.len())];
        let foot = free.iter().find(|[x, y, _]| x.abs_diff(head[0]) + y.abs_diff(head[1]) == 1)?;
        text += &format!("floors = ['''\n{}''']\nstairs = [{{ from = {foot:?}, to = {head:?} }}]\n", maps[1]);
    }
    if dice.below(2) == 0 {
        let (x, door) = (dice.below(width - 1), dice.below(depth));
        for y in 0..depth {
            let kind = if y == door { "door" } else { ["wall", "wall", "wall", "window"][dice.below(4)] };
            text += &format!("[[edge]]\nat = [{x}, {y}]\nside = 'east'\nkind = '{kind}'\n");
        }
    }
    free.extend(upstairs);
    (free.len() >= 8).then_some(())?;
    if let Some(kind) = ["reach", "hold"].get(dice.below(8)) {
        let rounds = if *kind == "hold" { 3 } else { 0 };
        text += &format!("[[objective]]\nkind = '{kind}'\nat = {:?}\nrounds = {rounds}\n", dice.take(&mut free));
    }
    for side in ["allies", "axis"] {
        for number in 0..=dice.below(3) {
            let (class, at) = (CLASSES[dice.below(CLASSES.len())], dice.take(&mut free));
            text += &format!("[[unit]]\nid = '{side}-{number}'\nside = '{side}'\nclass = '{class}'\nat = {at:?}\n");
        }
    }
    is_connected(&text).then_some(text)
}

fn is_connected(text: &str) -> bool {
    let scenario = bocage_rules::Scenario::parse(text, bocage_rules::Rulebook::standard().unwrap()).unwrap();
    let zones =
        scenario.layout().objectives.iter().filter_map(|objective| objective.zone).flat_map(|zone| zone.tiles());
    let places: Vec<_> = scenario.battle().units().map(|unit| unit.at()).chain(zones).collect();
    let reach = scenario.battle().field().flood(&places[..1], |_, _| false);
    places.iter().all(|place| reach.cost(*place).is_some())
}
