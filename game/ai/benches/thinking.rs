//! How long a whole turn's thinking takes for 12 enemies on one core, and how that grows with ten times the units.
//!
//! The clock is the thread's processor time, which leaves out the time given to other programs.
//!
//! `cargo bench -p bocage-ai --bench thinking`

use bocage_actions as _;
use bocage_ai::Captain;
use bocage_rules::{Battle, Command, Commander, Cover, Difficulty, Layout, Prop, Rulebook, Side, Spawn, Spot, Tile};
use cpu_time::ThreadTime;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::error::Error;

const ENEMIES: usize = 12;
const TURNS: usize = 200;
/// So many of those turns are also timed on a field made of so many copies of theirs.
const LARGE_TURNS: usize = 8;
const COPIES: i32 = 10;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    println!("| brain | rules | median | 95th percentile, with 95% interval | longest | with ten times the units |");
    println!("|---|---|---|---|---|---|");
    let runs = ["easy", "normal", "hard", "expert"].into_iter().flat_map(|it| Rulebook::SETS.map(|set| (it, set)));
    for (brain, set) in runs {
        let (captain, mut turns) = (Captain::new(Some(brain))?, Vec::new());
        for seed in 0.. {
            time_turns(field(seed, set)?, captain.clone(), &mut turns)?;
            if turns.len() >= TURNS {
                break;
            }
        }
        let time_on = |copies| -> Result<f64> {
            let some = turns.iter().step_by(TURNS / LARGE_TURNS).take(LARGE_TURNS);
            some.map(|(_, battle)| play_turn(&mut copied(battle, copies)?, &mut captain.clone())).sum()
        };
        let growth = time_on(COPIES)? / time_on(1)?;
        turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        // The rank of a percentile in a sample is binomial.
        let count = turns.len() as f64;
        let (rank, spread) = (0.95 * count, 1.96 * (0.95 * 0.05 * count).sqrt());
        let [median, low, p95, high, longest] =
            [count / 2.0, rank - spread, rank, rank + spread, count].map(|rank| turns[rank.ceil() as usize - 1].0);
        print!("| `{brain}` | `{set}` | {median:.1} ms | {p95:.1} ms ({low:.1} to {high:.1}) | {longest:.1} ms ");
        println!("| {growth:.1} times |");
    }
    Ok(())
}

/// Times the turns that begin with all the enemies standing and a soldier in their sight, which are the costliest.
fn time_turns(mut battle: Battle, enemy: Captain, turns: &mut Vec<(f64, Battle)>) -> Result<()> {
    let mut captains = [Captain::new(Some("hard"))?, enemy];
    let standing = |battle: &Battle, side| battle.view(Side::Axis).standing(side).count();
    while battle.winner().is_none() && standing(&battle, Side::Axis) == ENEMIES && battle.round() <= 20 {
        let (side, before) = (battle.turn(), battle.clone());
        let time = play_turn(&mut battle, &mut captains[side as usize])?;
        turns.extend((side == Side::Axis && standing(&before, Side::Allies) > 0).then_some((time, before)));
    }
    Ok(())
}

/// The milliseconds that the side to play thinks for.
fn play_turn(battle: &mut Battle, captain: &mut Captain) -> Result<f64> {
    let (side, mut thinking) = (battle.turn(), 0.0);
    while battle.turn() == side && battle.winner().is_none() {
        let began = ThreadTime::now();
        let command = captain.decide(battle.view(side));
        thinking += began.elapsed().as_secs_f64() * 1e3;
        battle.execute(&command).map_err(|refusal| format!("{command:?} was refused: {refusal:?}"))?;
    }
    Ok(thinking)
}

/// A battle's field and soldiers so many times over, from north to south, with the enemy to play.
fn copied(battle: &Battle, copies: i32) -> Result<Battle> {
    let small = battle.field().layout();
    let mut layout = Layout::new(small.width(), small.depth() * copies as u32);
    for south in (0..copies).map(|copy| copy * small.depth() as i32) {
        for (_, prop) in small.props() {
            let (tile, mut prop) = (prop.spot.tiles().next().unwrap_or_default(), prop.clone());
            prop.spot = Spot::tile(tile.offset(0, south));
            // Someone may stand where cover has been blown away.
            if battle.units().all(|unit| unit.at() != tile) {
                layout.add_prop(prop);
            }
        }
        let standing = battle.units().filter(|unit| unit.is_standing());
        layout.spawns.extend(standing.map(|unit| Spawn::new(unit.side(), unit.class(), unit.at().offset(0, south))));
    }
    let mut large = Battle::new(battle.rules().clone(), layout, Difficulty::Hard, 1)?;
    large.execute(&Command::EndTurn).map_err(|refusal| format!("{refusal:?}"))?;
    Ok(large)
}

/// A squad at one end of a field strewn with cover, and two of each class at the other.
fn field(seed: u64, set: &str) -> Result<Battle> {
    let (rules, mut dice, mut layout) = (Rulebook::standard()?, Pcg64Mcg::seed_from_u64(seed), Layout::new(36, 30));
    for tile in Spot::Tiles(Tile::new(3, 0), Tile::new(32, 29)).tiles() {
        if let Some(cover) = [Cover::Half, Cover::Half, Cover::Full, Cover::Wall].get(dice.next_u32() as usize % 32) {
            let mut prop = Prop::new(Spot::tile(tile), *cover);
            prop.destructible = *cover == Cover::Half;
            layout.add_prop(prop);
        }
    }
    for (row, class) in (0..).zip(rules.class_ids()) {
        layout.spawns.push(Spawn::new(Side::Allies, class, Tile::new(1, 9 + 2 * row)));
        layout.spawns.extend([3, 15].map(|top| Spawn::new(Side::Axis, class, Tile::new(34, top + 2 * row))));
    }
    Ok(Battle::new(rules.under(set)?, layout, Difficulty::Hard, seed)?)
}
