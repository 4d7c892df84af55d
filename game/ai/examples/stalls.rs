//! Counts the small random battles that nobody wins, as `docs/brains.md` reports them.
//!
//! `cargo run --release -p bocage-ai --example stalls -- BATTLES FIRST_SEED [BRAIN]`
//!
//! Both sides play by the brain, or else by the battle's difficulty. Each undecided battle is printed as a scenario.

#[path = "../tests/ai/small_battles.rs"]
mod small_battles;

use bocage_actions as _;
use bocage_ai::Captains;
use bocage_rules::{Rulebook, Scenario};
use std::error::Error;

const ROUNDS: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [battles, first, brain @ ..] = &arguments[..] else {
        return Err("give BATTLES FIRST_SEED [BRAIN], such as: 500 0".into());
    };
    let (battles, mut undecided): (usize, usize) = (battles.parse()?, 0);
    let orders = format!("orders = {:?}\n", vec![format!("auto {}", brain.join(" ")); 2 * ROUNDS]);
    for text in (first.parse()?..).filter_map(small_battles::small_battle).take(battles) {
        let transcript = Scenario::parse(&format!("{orders}{text}"), Rulebook::standard()?)?.run(&Captains)?;
        if transcript.game().battle().winner().is_none() {
            println!("{text}");
            undecided += 1;
        }
    }
    println!("# {undecided} of {battles} battles were undecided after {ROUNDS} rounds");
    Ok(())
}
