//! What the first release made public in the crates that have the engine is still there, under the same paths.

use bocage_rules::{Game, Layout, Rulebook, RulebookError};
use bocage_stage::{
    GamePlugin, LevelError, Levels, Opening, WindowError,
    life::{Creature, Habit, LifeBrain, Sense},
};
use std::{path::Path, process::ExitCode, sync::Arc};

type Ended = Result<Option<Game>, WindowError>;

#[test]
fn a_program_of_the_first_release_still_reads_and_writes_levels() {
    let _: [fn() -> ExitCode; 2] = [bocage::run, bocage_editor::run];
    let _: fn(Arc<Rulebook>, Opening) -> Ended = bocage_stage::open;
    let _: [fn(Game) -> Opening; 3] = [Opening::Play, Opening::ShowThenPlay, Opening::Auto];
    let _: fn() -> Result<Arc<Rulebook>, RulebookError> = bocage_stage::rules;
    let _: fn() -> &'static [String] = bocage_stage::skipped_mods;
    let _: fn() -> u64 = bocage_stage::fresh_seed;
    let _ = (GamePlugin, Opening::Menu, Sense::new("round", [1.0, 30.0], |it: &Creature| it.view().round().into()));
    assert!(Habit::all().iter().any(|habit| habit.name() == "graze") && LifeBrain::names().contains(&"cow".into()));

    let (levels, folder) = (Levels::open().unwrap(), tempfile::tempdir().unwrap());
    assert!(Levels::mission_ids().contains(&"arena".into()) && Levels::names_a_level(Path::new("arena")));
    let (arena, copy): (Result<Layout, LevelError>, _) =
        (levels.load(Path::new("arena")), folder.path().join("arena.rgs"));
    let arena = arena.unwrap();
    levels.save(&arena, &copy).unwrap();
    assert_eq!(levels.load(&copy).unwrap().spawns, arena.spawns);
}
