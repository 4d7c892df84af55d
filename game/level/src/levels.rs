//! The missions that can be played, read from their files with no window.

use crate::{
    Level, Stored,
    assets::{self, Assets},
    prefabs, write,
};
use bocage_content::{NEWEST_RULES, files_in, has_extension, mods, root};
use bocage_rules::{Layout, Name, Rulebook, Skirmish, UnknownName, printable};
use fyrox::scene::Scene;
use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

/// The levels that have been loaded by their path. A battle knows only its level's id.
static LOADED_BY_PATH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Why a level could not be read or written. Each problem of a broken level is on a line of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LevelError(String);

/// Reads and writes levels, with no window.
pub struct Levels {
    assets: Assets,
}

impl Levels {
    /// Finds the prefabs and models of the game and of the player's mods.
    pub fn open() -> Result<Self, LevelError> {
        assets::start_engine(Default::default()).map(|(_, assets)| Self { assets }).map_err(LevelError)
    }

    /// As [`Self::open`], on an engine that is running already.
    #[doc(hidden)]
    pub fn with(assets: &Assets) -> Self {
        Self { assets: assets.clone() }
    }

    /// The ids of the game's missions, sorted, and then those of the mods, which read `MOD/LEVEL`.
    pub fn mission_ids() -> Vec<String> {
        missions().into_iter().map(|(id, _)| id).collect()
    }

    /// Whether an argument is the id of a mission, in any letter case, a skirmish, or the path of an `.rgs` file.
    pub fn names_a_level(argument: &Path) -> bool {
        skirmish(argument).is_some() || locate(argument).is_ok()
    }

    /// The layout of a mission, given what [`Self::names_a_level`] takes. A level with any problem is refused.
    pub fn load(&self, mission: &Path) -> Result<Layout, LevelError> {
        self.load_under(mission, None)
    }

    /// As [`Self::load`], under a rule set in place of the mission's own, if one is given. One of the game's
    /// missions may have an edition for that set, which is then taken.
    pub fn load_under(&self, mission: &Path, set: Option<&str>) -> Result<Layout, LevelError> {
        if let Some(recipe) = skirmish(mission) {
            let layout = recipe.and_then(|recipe| generate(recipe, set.unwrap_or(NEWEST_RULES)));
            return layout.map_err(|cause| in_file(mission, cause));
        }
        let (id, path) = locate(mission).map_err(|unknown| LevelError(unknown.to_string()))?;
        let edition = set.filter(|_| path != mission).and_then(|set| edition(&id, set));
        let layout = self.read(id, edition.as_ref().unwrap_or(&path), set).map_err(|cause| in_file(mission, cause))?;
        if let Some(mut loaded) = LOADED_BY_PATH.lock().ok().filter(|loaded| path == mission && !loaded.contains(&path))
        {
            loaded.push(path);
        }
        Ok(layout)
    }

    /// The scene that a battle's field was read from, unless it never had one, or that is gone or has changed.
    #[doc(hidden)]
    pub fn scene_of(&self, layout: &Layout) -> Option<(Scene, Level)> {
        let (id, by_path) = (&layout.mission.id, LOADED_BY_PATH.lock().ok()?.clone());
        let known = by_path.into_iter().rev().map(|path| (id_of(&path), path)).chain(missions());
        let known = known.chain(Rulebook::SETS.into_iter().filter_map(|set| Some((id.clone(), edition(id, set)?))));
        known.filter(|(own, path)| own == id || id_of(path) == *id).find_map(|(_, path)| {
            let scene = Stored::open(&path).ok()?.scene(&self.assets).ok()?;
            let level = Level::read(&self.assets, &scene.graph, scene.graph.get_root()).ok()?;
            level.shows(layout).then_some((scene, level))
        })
    }

    /// What in a level looks like a slip, or cannot be shown by one of the render tiers, given what [`Self::load`] takes.
    pub fn warnings(&self, mission: &Path) -> Vec<String> {
        let scene = locate(mission).ok().and_then(|(_, path)| Stored::open(&path).ok()?.scene(&self.assets).ok());
        let warnings = scene.into_iter().flat_map(|scene| {
            let (graph, root) = (&scene.graph, scene.graph.get_root());
            let slips = Level::read(&self.assets, graph, root).map(|level| level.slips()).unwrap_or_default();
            [slips, crate::warnings(&self.assets, graph, root)].concat()
        });
        warnings.map(|warning| warning.text).collect()
    }

    /// Writes a layout as a scene. Props with no look of their own are given one.
    pub fn save(&self, layout: &Layout, path: &Path) -> Result<(), LevelError> {
        let saved = write::scene(&self.assets, layout).and_then(|mut scene| write::save(&mut scene, path));
        saved.map_err(|cause| in_file(path, cause))
    }

    /// For the art build: writes the prefabs, and the `.meta` files, that the assets folder lacks.
    #[doc(hidden)]
    pub fn make_missing_prefabs(&self) -> Result<(), LevelError> {
        prefabs::make_missing(&self.assets).map_err(LevelError)
    }

    fn read(&self, id: String, path: &Path, set: Option<&str>) -> Result<Layout, String> {
        let mut stored = Stored::open(path)?;
        let graph = &stored.scene(&self.assets)?.graph;
        let mut level = Level::read(&self.assets, graph, graph.get_root())?;
        let mission = &mut level.layout.mission;
        let own = String::from(mission.rules.as_deref().unwrap_or(Rulebook::SETS[0]));
        (mission.id, mission.rules) = (id, set.map(Name::from).or(mission.rules.take()));
        let problems = level.problems(&*mods::rules().map_err(|error| error.to_string())?, &stored.losses(graph));
        let layout = unless_faulty(level.layout, problems.into_iter().map(|problem| problem.text).collect());
        layout.map_err(|cause| match set.filter(|set| *set != own) {
            Some(set) => format!("this level was made for the rule set `{own}`, and under `{set}`: {cause}"),
            None => cause,
        })
    }
}

/// A level's file may be called anything, so its extension comes first.
fn skirmish(mission: &Path) -> Option<Result<Skirmish, String>> {
    let text = mission.to_str().filter(|_| !has_extension(mission, "rgs"))?;
    Some(Skirmish::parse(text)?.map_err(|error| error.to_string()))
}

fn generate(skirmish: Skirmish, set: &str) -> Result<Layout, String> {
    let rules = mods::rules().and_then(|rules| rules.under(set)).map_err(|error| error.to_string())?;
    let layout = skirmish.layout_for(&rules);
    let problems = layout.problems(&rules);
    unless_faulty(layout, problems.iter().map(ToString::to_string).collect())
}

fn unless_faulty(layout: Layout, problems: Vec<String>) -> Result<Layout, String> {
    let problems: Vec<String> = problems.iter().map(|problem| printable(problem).into()).collect();
    match &problems[..] {
        [] => Ok(layout),
        [only] => Err(only.clone()),
        _ => Err(format!("{} problems\n  {}", problems.len(), problems.join("\n  "))),
    }
}

fn in_file(path: &Path, cause: String) -> LevelError {
    LevelError(format!("{}: {cause}", path.display()))
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each mission's id and file.
fn missions() -> Vec<(String, PathBuf)> {
    let of_mods =
        mods::installed().iter().flat_map(|of| of.part(mods::LEVELS).map(|part| (format!("{}/", of.name), part)));
    let folders = [(String::new(), root().join("assets/levels"))].into_iter().chain(of_mods);
    let levels = folders.flat_map(|(prefix, folder)| {
        files_in(&folder, "rgs").into_iter().map(move |file| (format!("{prefix}{}", id_of(&file)), file))
    });
    levels.collect()
}

/// The file of one of the game's missions as it was made for another rule set. An id may come from a save, so it
/// is never made into a path.
fn edition(id: &str, set: &str) -> Option<PathBuf> {
    let set = Rulebook::SETS.into_iter().find(|own| *own == set)?;
    files_in(&root().join("assets/levels").join(set), "rgs").into_iter().find(|file| id_of(file) == id)
}

fn locate(mission: &Path) -> Result<(String, PathBuf), UnknownName> {
    if has_extension(mission, "rgs") {
        let of = mods::holding(mission).map(|of| format!("{}/", of.name));
        return Ok((of.unwrap_or_default() + &id_of(mission), mission.to_owned()));
    }
    let (name, missions) = (Name::from(&*mission.to_string_lossy()), missions());
    let found = missions.iter().find(|(id, _)| Name::from(id.as_str()).eq(&name)).cloned();
    found.ok_or_else(|| UnknownName::new("mission", &name, missions.iter().map(|(id, _)| id.as_str())))
}
