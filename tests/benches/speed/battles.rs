//! Whole battles, and the save of a very long one.

use crate::measure::{Result, heading, quickest};
use bocage_ai::{Captain, Simulation};
use bocage_rules::{Battle, Command, Difficulty, Game, Layout, Role, Rulebook, Unit};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const BATTLES: u32 = 400;
const ROUNDS: u32 = 500;

pub fn throughput(arena: &Layout) -> Result<()> {
    let start = Battle::new(Rulebook::standard()?, arena.clone(), Difficulty::Hard, 0)?;
    let simulation = Simulation::new(start, Captain::new(Some("classic"))?, Captain::new(Some("classic"))?)?;
    heading(&["cores", "battles a second", "times one core's"]);
    let mut on_one = None;
    for cores in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build()?;
        let (seconds, summary) = quickest(3, || pool.install(|| simulation.run(BATTLES, 1, || ())));
        let mut results = serde_json::to_value(summary)?;
        results["timings"].take();
        let (slowest, expected) = on_one.get_or_insert((seconds, results.clone()));
        if results != *expected {
            return Err("the results depend on the number of cores".into());
        }
        println!("| {cores} | {:.0} | {:.2} |", f64::from(BATTLES) / seconds, *slowest / seconds);
    }
    Ok(())
}

/// Twelve soldiers each make a move in every round, and nobody wins.
pub fn long_save(arena: &Layout) -> Result<()> {
    let (rules, mut layout, mut dice) = (Rulebook::standard()?, arena.clone(), Pcg32::seed_from_u64(1));
    layout.objectives.clear();
    let mut game = Game::new(Battle::new(rules.clone(), layout, Difficulty::Hard, 0)?);
    while game.battle().round() <= ROUNDS {
        let side = game.battle().turn();
        for id in Vec::from_iter(game.battle().view(side).standing(side).map(Unit::id)) {
            let view = game.battle().view(side);
            let walk = view.unit(id).and_then(|unit| {
                let action = view.action_for(unit, Role::Walk)?;
                Some(Command::act(id, action.id(), *view.targets(unit, action).choose(&mut dice)?))
            });
            game.execute(walk.ok_or("a soldier cannot move")?).map_err(|refusal| format!("{refusal:?}"))?;
        }
        game.execute(Command::EndTurn).map_err(|refusal| format!("{refusal:?}"))?;
    }
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("long.sav");
    game.save(&file)?;
    let (saving, saved) = quickest(5, || game.save(&file));
    let (loading, loaded) = quickest(5, || Game::load(&file, &rules));
    if saved.and(loaded)? != game {
        return Err("the loaded game differs".into());
    }
    heading(&["rounds", "commands", "size", "saving", "loading"]);
    let (commands, size) = (game.history().len(), file.metadata()?.len() / 1000);
    println!("| {ROUNDS} | {commands} | {size} kB | {:.1} ms | {:.1} ms |", saving * 1e3, loading * 1e3);
    Ok(())
}
