//! The levels that New Mission starts from.

use bocage_content::{NEWEST_RULES, files_in};
use bocage_level::{Assets, Levels, write};
use bocage_rules::{Direction, Ground, Layout, Objective, Rulebook, Side, Skirmish, Spawn, Tile};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

const LONGEST_NAME: usize = 60;
const WIDTH: i32 = 20;
const DEPTH: i32 = 16;
const ROAD_ROW: i32 = 7;

#[derive(Clone)]
pub enum Start {
    /// A pasture with a lane, the squad, one enemy and the objective of clearing it.
    Pasture,
    /// A generated mission.
    Skirmish(Skirmish),
    /// The mission of this id.
    Copy(String),
}

impl Start {
    /// A copy keeps its rule set, and the others take the newest.
    pub fn layout(&self, rules: &Arc<Rulebook>) -> Result<Layout, String> {
        match self {
            Self::Pasture => Ok(pasture(rules)),
            Self::Skirmish(skirmish) => {
                rules.under(NEWEST_RULES).map(|rules| skirmish.layout_for(&rules)).map_err(|error| error.to_string())
            }
            Self::Copy(id) => {
                Levels::open().and_then(|levels| levels.load(id.as_ref())).map_err(|error| error.to_string())
            }
        }
    }
}

/// The squad is of the classes that every set has.
fn pasture(rules: &Rulebook) -> Layout {
    let mut layout = Layout::new(WIDTH as u32, DEPTH as u32);
    layout.mission.rules = Some(NEWEST_RULES.into());
    let surface = |index| if index / WIDTH == ROAD_ROW { Ground::Road } else { Ground::Grass };
    layout.ground = (0..WIDTH * DEPTH).map(surface).collect();
    // Mods may add any number of classes, and the squad stays one row.
    for (column, class) in (2..10).zip(rules.class_ids()) {
        let mut soldier = Spawn::new(Side::Allies, class, Tile::new(column, DEPTH - 2));
        soldier.facing = Direction::North;
        layout.spawns.push(soldier);
    }
    let mut sentry = Spawn::new(Side::Axis, "infantry", Tile::new(WIDTH - 4, 2));
    sentry.calm = true;
    layout.spawns.push(sentry);
    layout.objectives.push(Objective::new("clear", Side::Allies));
    layout
}

/// The file in a folder for a title, unless it is taken.
pub fn new_file(title: &str, folder: &Path) -> Result<PathBuf, String> {
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = words.join("-").to_lowercase();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(format!("A name needs 1 to {LONGEST_NAME} letters or digits."));
    }
    if bocage_utility::is_device_name(&name) {
        return Err(format!("Windows cannot have a file called {name}."));
    }
    let is_taken = |file: &PathBuf| file.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase() == name);
    if files_in(folder, "rgs").iter().any(is_taken) {
        return Err(format!("There is already one called {name}."));
    }
    Ok(folder.join(format!("{name}.rgs")))
}

/// Writes a layout as a new level in a folder. Its file is named after its title, and replaces none.
pub fn create_level(assets: &Assets, mut layout: Layout, title: &str, folder: &Path) -> Result<PathBuf, String> {
    let file = new_file(title, folder)?;
    layout.mission.title = title.trim().into();
    write::save(&mut write::scene(assets, &layout)?, &file)?;
    Ok(file)
}
