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
        let log: Vec<_> = transcript.game().log().collect(); //TMP
        eprintln!(
            "{} {:x}",
            text.lines().next().unwrap(),
            log.concat().bytes().fold(0u64, |h, b| h.wrapping_mul(131).wrapping_add(b.into()))
        ); //TMP
        if transcript.game().battle().winner().is_none() {
            println!("{text}");
            if std::env::var("LOG").is_ok() {
                log.iter()
                    .skip(std::env::var("LOG")?.parse::<usize>().map_or(0, |n| log.len().saturating_sub(n)))
                    .for_each(|it| println!("  | {it}"));
                transcript.to_string().lines().skip(2 * ROUNDS).for_each(|it| println!("  > {it}"));
            } //TMP
            undecided += 1;
        }
    }
    println!("# {undecided} of {battles} battles were undecided after {ROUNDS} rounds");
    Ok(())
}
