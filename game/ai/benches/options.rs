//! How a turn's thinking grows with the number of a brain's options.
//!
//! Each brain is a shipped one with its options repeated, so all sizes make the same decisions. The
//! clock is the thread's processor time.
//!
//! `cargo bench -p bocage-ai --bench options`

use bocage_actions as _;
use bocage_ai::SoldierBrain;
use bocage_rules::{Battle, Commander, Difficulty, Layout, Rulebook, Side, Spawn, Tile};
use cpu_time::ThreadTime;
use std::error::Error;

const BRAINS: [(&str, &str); 2] = [
    ("hard", include_str!("../../../assets/brains/hard.toml")),
    ("expert", include_str!("../../../assets/brains/expert.toml")),
];
const SIZES: [usize; 3] = [100, 1_000, 4_000];
const OPTION: &str = "[[option]]\nname = \"";

fn main() -> Result<(), Box<dyn Error>> {
    println!("| brain | options | commands | turn | for each option and command |\n|---|---|---|---|---|");
    for (name, text) in BRAINS {
        for size in SIZES {
            let brain = SoldierBrain::review(name, &repeated(text, size), &*Rulebook::standard()?);
            let mut captain = brain.map_err(|problems| format!("{problems:?}"))?.captain();
            let (mut battle, mut commands, began) = (field()?, 0, ThreadTime::now());
            while battle.turn() == Side::Allies && battle.winner().is_none() {
                let command = captain.decide(battle.view(Side::Allies));
                battle.execute(&command).map_err(|refusal| format!("{command:?} was refused: {refusal:?}"))?;
                commands += 1;
            }
            let ms = began.elapsed().as_secs_f64() * 1e3;
            println!("| `{name}` | {size} | {commands} | {ms:.0} ms | {:.1} µs |", ms * 1e3 / (size * commands) as f64);
        }
    }
    Ok(())
}

/// A brain with its options repeated, under new names, until it has so many.
fn repeated(text: &str, size: usize) -> String {
    let mut parts = text.split(OPTION);
    let head = parts.next().unwrap_or_default();
    let options = parts.cycle().take(size).enumerate().map(|(number, rest)| format!("{OPTION}{number} {rest}"));
    head.to_owned() + &options.collect::<String>()
}

/// One of each class on either side, in sight of each other, with a weapon lying between them.
fn field() -> Result<Battle, Box<dyn Error>> {
    let (rules, mut layout) = (Rulebook::standard()?, Layout::new(16, 12));
    for (row, class) in (0..).zip(rules.class_ids()) {
        layout.spawns.push(Spawn::new(Side::Allies, class, Tile::new(2, 2 * row)));
        layout.spawns.push(Spawn::new(Side::Axis, class, Tile::new(13, 2 * row)));
    }
    layout.items.push((Tile::new(3, 5), "rifle".into()));
    Ok(Battle::new(rules, layout, Difficulty::Hard, 1)?)
}
