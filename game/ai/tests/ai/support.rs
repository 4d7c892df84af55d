//! Small battles in a few lines.

use bocage_ai::Captain;
use bocage_rules::{Battle, Command, Commander, Rulebook, Scenario, Target, Tile, Unit};
use std::{io::Write, sync::Arc};
use tempfile::NamedTempFile;

pub const ALL: [&str; 5] = ["classic", "easy", "normal", "hard", "expert"];
pub const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "expert"];

/// A battle at hard difficulty. The map's rows are set apart by spaces. A unit is `ID CLASS X,Y [KEYS]`,
/// and is Allied unless its id begins with a capital. `more` is any other scenario text.
pub fn battle(map: &str, units: &[&str], more: &str) -> Battle {
    battle_by(Rulebook::standard().unwrap(), map, units, more)
}

pub fn battle_by(rules: Arc<Rulebook>, map: &str, units: &[&str], more: &str) -> Battle {
    scenario_by(rules, map, units, more).battle().clone()
}

pub fn scenario_by(rules: Arc<Rulebook>, map: &str, units: &[&str], more: &str) -> Scenario {
    let units = units.iter().map(|unit| {
        let [id, class, at, keys @ ..] = &unit.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{unit}") };
        let side = if id.starts_with(char::is_uppercase) { "axis" } else { "allies" };
        let keys = keys.first().map(|keys| format!(", {keys}")).unwrap_or_default();
        format!("{{ id = '{id}', side = '{side}', class = '{class}', at = [{at}]{keys} }},")
    });
    let map = map.split_whitespace().collect::<Vec<_>>().join("\n");
    let text = format!("difficulty = 'hard'\nmap = '''\n{map}'''\nunit = [{}]\n{more}", units.collect::<String>());
    Scenario::parse(&text, rules).unwrap()
}

/// A map with nothing on it.
pub fn open(width: usize, depth: usize) -> String {
    format!("{} ", ".".repeat(width)).repeat(depth)
}

/// Scenario text for an item in the top row.
pub fn lying(kind: &str, x: u32) -> String {
    format!("item = [{{ kind = '{kind}', at = [{x}, 0] }}]")
}

/// Two squads with every class, a short walk from each other's sights.
pub fn skirmish() -> Battle {
    let map = "
        .........#..........
        ...h.....#....c.....
        ...h..c.......c..h..
        ......c...f......h..
        ..f..........#......
        .......hh....#...f..
        ....#......cc.......
        ....#...f.......h...";
    let classes = ["infantry", "rocketeer", "medic", "officer", "scout", "support"].into_iter().enumerate();
    let units = classes.flat_map(|(row, it)| [format!("a{row} {it} 0,{row}"), format!("B{row} {it} 19,{}", row + 2)]);
    battle(map, &units.collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>(), "")
}

/// So many seeds or, for the brain that takes a hundred times as long, a few of them.
pub fn seeds(brain: &str, count: u64) -> std::ops::Range<u64> {
    0..if brain == "expert" { count.div_ceil(8) } else { count }
}

pub fn captain(brain: &str) -> Captain {
    Captain::new(Some(brain)).unwrap()
}

pub fn brain_file(text: &str) -> NamedTempFile {
    let mut file = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

pub fn captain_of_text(text: &str) -> Captain {
    captain(brain_file(text).path().to_str().unwrap())
}

pub fn unit<'a>(battle: &'a Battle, name: &str) -> &'a Unit {
    battle.units().find(|unit| unit.name() == name).unwrap()
}

pub fn reseeded(battle: &Battle, seed: u64) -> Battle {
    let mut battle = battle.clone();
    battle.reseed(seed);
    battle
}

/// A command as a scenario's order.
pub fn order(battle: &Battle, command: &Command) -> String {
    let Command::Act { unit, action, target, .. } = command else { return "end".into() };
    let name = |id| battle.unit(id).unwrap().name();
    match target {
        Target::Unit(id) => format!("{} {action} {}", name(*unit), name(*id)),
        Target::Tile(tile) => format!("{} {action} {tile}", name(*unit)),
        _ => format!("{} {action}", name(*unit)),
    }
}

pub fn next_order(battle: &Battle, brain: &str) -> String {
    order(battle, &captain(brain).decide(battle.view(battle.turn())))
}

/// Plays out the present turn, and returns its orders but for the last `end`.
pub fn play_turn(battle: &mut Battle, captain: &mut Captain) -> Vec<String> {
    let (side, mut orders) = (battle.turn(), Vec::new());
    while battle.turn() == side && battle.winner().is_none() {
        let command = captain.decide(battle.view(side));
        orders.extend(Some(order(battle, &command)).filter(|order| order != "end"));
        battle.execute(&command).unwrap();
        assert!(orders.len() < 200, "the turn does not end: {orders:?}");
    }
    orders
}

/// Leads the Allies against idle enemies until the battle is won or a round comes, and returns the orders.
pub fn play_out(battle: &mut Battle, brain: &str, round: u32) -> Vec<String> {
    let (mut orders, mut captains) = (Vec::new(), [captain(brain), captain_of_text("version = 1")]);
    while battle.winner().is_none() && battle.round() < round {
        let captain = &mut captains[battle.turn() as usize];
        orders.extend(play_turn(battle, captain));
    }
    orders
}

/// The score of the best play on a tile, for the unit that goes next.
pub fn score_at(battle: &Battle, captain: &Captain, x: i32, y: i32) -> f64 {
    let thoughts = captain.explain(battle.view(battle.turn()));
    thoughts.tile_scores().iter().find(|(tile, _)| *tile == Tile::new(x, y)).unwrap_or_else(|| panic!("{thoughts}")).1
}
