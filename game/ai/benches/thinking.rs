//! How long a whole turn's thinking takes for 12 enemies, on one core.
//!
//! The clock is the thread's processor time, which leaves out the time given to other programs.
//!
//! `cargo bench -p bocage-ai --bench thinking`

use bocage_actions as _;
use bocage_ai::Captain;
use bocage_rules::{Battle, Commander, Cover, Difficulty, Layout, Prop, Rulebook, Side, Spawn, Spot, Tile};
use cpu_time::ThreadTime;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::error::Error;

const ENEMIES: usize = 12;
const TURNS: usize = 400;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| brain | median | 95th percentile, with 95% interval | longest |\n|---|---|---|---|");
    for brain in ["classic", "easy", "normal", "hard", "expert"] {
        let mut times = Vec::new();
        for seed in 0.. {
            time_turns(field(seed)?, Captain::new(Some(brain))?, &mut times)?;
            if times.len() >= TURNS {
                break;
            }
        }
        times.sort_by(f64::total_cmp);
        // The rank of a percentile in a sample is binomial.
        let count = times.len() as f64;
        let (rank, spread) = (0.95 * count, 1.96 * (0.95 * 0.05 * count).sqrt());
        let [median, low, p95, high, longest] =
            [count / 2.0, rank - spread, rank, rank + spread, count].map(|rank| times[rank.ceil() as usize - 1]);
        println!("| `{brain}` | {median:.1} ms | {p95:.1} ms ({low:.1} to {high:.1}) | {longest:.1} ms |");
    }
    Ok(())
}

/// Times the turns that begin with all the enemies standing and a soldier in their sight, which are the costliest.
fn time_turns(mut battle: Battle, enemy: Captain, times: &mut Vec<f64>) -> Result<(), Box<dyn Error>> {
    let mut captains = [Captain::new(Some("hard"))?, enemy];
    let standing = |battle: &Battle, side| battle.view(Side::Axis).standing(side).count();
    while battle.winner().is_none() && standing(&battle, Side::Axis) == ENEMIES && battle.round() <= 20 {
        let (side, mut thinking) = (battle.turn(), 0.0);
        let counts = side == Side::Axis && standing(&battle, Side::Allies) > 0;
        while battle.turn() == side && battle.winner().is_none() {
            let began = ThreadTime::now();
            let command = captains[side as usize].decide(battle.view(side));
            thinking += began.elapsed().as_secs_f64() * 1e3;
            battle.execute(&command).map_err(|refusal| format!("{command:?} was refused: {refusal:?}"))?;
        }
        times.extend(counts.then_some(thinking));
    }
    Ok(())
}

/// A squad at one end of a field strewn with cover, and two of each class at the other.
fn field(seed: u64) -> Result<Battle, Box<dyn Error>> {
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
    Ok(Battle::new(rules, layout, Difficulty::Hard, seed)?)
}
