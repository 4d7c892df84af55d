//! One plot with two squads, against ten such plots joined into one field.

use crate::measure::{Result, heading, megabytes, timed};
use bocage_ai::Captain;
use bocage_rules::{Battle, Commander, Cover, Difficulty, Layout, Prop, Rulebook, Side, Spawn, Spot, Tile};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use std::process::Command;

/// The argument with which this program measures one size, in a process of its own.
pub const CHILD: &str = "plots";
const PLOT: [i32; 2] = [32, 24];
const ROUNDS: u32 = 5;
const RUNS: usize = 7;
const BRAINS: [&str; 2] = ["classic", "hard"];

pub fn compare() -> Result<()> {
    let measure = |plots: &str| -> Result<Vec<f64>> {
        let output = Command::new(std::env::current_exe()?).args([CHILD, plots]).output()?;
        Ok(String::from_utf8(output.stdout)?
            .split_whitespace()
            .map(str::parse)
            .collect::<std::result::Result<_, _>>()?)
    };
    // Turn and turn about, keeping the best of each figure, since the machine's speed drifts.
    let (mut one, mut ten) = (measure("1")?, measure("10")?);
    for _ in 1..RUNS {
        for (best, plots) in [(&mut one, "1"), (&mut ten, "10")] {
            best.iter_mut().zip(measure(plots)?).for_each(|(best, figure)| *best = best.min(figure));
        }
    }
    heading(&["", "32×24, 12 units", "160×48, 120 units", "times"]);
    let names = BRAINS.map(|brain| ["a decision", "carrying it out"].map(|what| (format!("`{brain}`: {what}"), "µs")));
    let names = names.into_iter().flatten().chain([("memory".into(), "MB")]);
    for ((name, unit), (one, ten)) in names.zip(one.into_iter().zip(ten)) {
        println!("| {name} | {one:.1} {unit} | {ten:.1} {unit} | {:.2} |", ten / one);
    }
    Ok(())
}

/// Prints the mean microseconds of deciding and of executing for each brain, then the megabytes that battles took.
pub fn child(plots: i32) -> Result<()> {
    let (rules, captains) = (Rulebook::standard()?, BRAINS.map(|brain| Captain::new(Some(brain))));
    let before = megabytes(std::process::id(), "VmRSS")?;
    for captain in captains {
        let (mut captain, mut seconds, mut commands) = (captain?, [0.0; 2], 0.0);
        for seed in 0..30 / plots as u64 {
            let mut battle = Battle::new(rules.clone(), field(plots, &rules), Difficulty::Hard, seed)?;
            while battle.winner().is_none() && battle.round() <= ROUNDS {
                let (deciding, command) = timed(|| captain.decide(battle.view(battle.turn())));
                let (executing, report) = timed(|| battle.execute(&command));
                report.map_err(|refusal| format!("{refusal:?}"))?;
                (seconds, commands) = ([seconds[0] + deciding, seconds[1] + executing], commands + 1.0);
            }
        }
        seconds.iter().for_each(|seconds| println!("{}", seconds * 1e6 / commands));
    }
    println!("{}", megabytes(std::process::id(), "VmHWM")? - before);
    Ok(())
}

fn field(plots: i32, rules: &Rulebook) -> Layout {
    let ([width, depth], columns) = (PLOT, plots.min(5));
    let mut layout = Layout::new((width * columns) as u32, (depth * plots / columns) as u32);
    for corner in (0..plots).map(|plot| Tile::new(plot % columns * width, plot / columns * depth)) {
        let (mut dice, posts) = (Pcg32::seed_from_u64(1), [(Side::Allies, 8), (Side::Axis, 23)]);
        for tile in Spot::Tiles(corner, corner.offset(width - 1, depth - 1)).tiles() {
            let cover = [Cover::Half, Cover::Half, Cover::Full, Cover::Wall].get(dice.next_u32() as usize % 32);
            if let Some(cover) = cover.filter(|_| posts.iter().all(|(_, x)| tile.x() != corner.x() + x)) {
                let mut prop = Prop::new(Spot::tile(tile), *cover);
                prop.destructible = *cover == Cover::Half;
                layout.add_prop(prop);
            }
        }
        for (row, class) in (0..).zip(rules.class_ids()) {
            layout.spawns.extend(posts.map(|(side, x)| Spawn::new(side, class, corner.offset(x, 7 + 2 * row))));
        }
    }
    layout
}
