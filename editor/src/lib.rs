//! The Fyrox editor, with Bocage's level tools and brain window.
//!
//! A plugin that lives outside the repository makes an editor of its own from a few lines:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     bocage_editor::run()
//! }
//! ```

mod brains;
mod docking;
mod forms;
mod grounding;
mod input_guard;
mod inspector;
mod keyboard;
mod levels;
mod recovery;
mod selection;
mod settings;
mod widgets;
mod workshop;

use anyhow::{Context, Result};
use bocage_level::{EnginePlugin, GamePlugin, lighting};
use clap::Parser;
use fyrox::{
    core::{log::Log, make_relative_path},
    event_loop::EventLoop,
};
use fyroxed_base::{Editor, StartupData};
use std::{env, ffi::OsString, path::PathBuf, process::ExitCode};

/// Builds Bocage's levels and brains: in a checkout the game's own, and once installed a mod's.
#[derive(Parser)]
#[command(name = "bocage-editor", version)]
struct Cli {
    /// A level to open at once [default: the last one]
    level: Option<PathBuf>,
    /// Edit the mod of this name, which is made if need be [default, once installed: my-mod]
    #[arg(long = "mod", value_name = "NAME")]
    mod_name: Option<String>,
    /// Fyrox's Play button starts this program again with the level to play
    #[arg(long, hide = true)]
    override_scene: Option<PathBuf>,
    /// An option of `bocage play`, for that
    #[arg(long, hide = true, allow_hyphen_values = true)]
    play_option: Vec<OsString>,
    /// The report starts it again with a battle to show
    #[arg(long, hide = true)]
    watch: Option<PathBuf>,
}

/// Opens the editor, with every action that is linked into the program.
pub fn run() -> ExitCode {
    bocage_stage::join_console();
    let cli = Cli::parse();
    if let Some(level) = cli.override_scene {
        // The mod that is being edited plays even if it is turned off.
        let folder = level.strip_prefix("mods").ok().and_then(|within| within.iter().next()?.to_str());
        folder.into_iter().for_each(bocage_content::mods::edit);
        let words = ["bocage".into(), "play".into()].into_iter().chain(cli.play_option);
        return bocage::run_with(words.chain(["--".into(), level.into()]));
    }
    if let Some(save) = cli.watch {
        cli.mod_name.as_deref().into_iter().for_each(bocage_content::mods::edit);
        return bocage::run_with(["bocage".into(), "replay".into(), "--watch".into(), "--".into(), save.into()]);
    }
    edit(cli.level, cli.mod_name.as_deref()).map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("bocage-editor: {error:#}");
        bocage_stage::show_if_unheard(&format!("{error:#}"));
        ExitCode::from(2)
    })
}

fn edit(level: Option<PathBuf>, mod_name: Option<&str>) -> Result<()> {
    let level = level.map(|level| level.canonicalize().with_context(|| level.display().to_string())).transpose()?;
    let (program, workshop) = (env::current_exe()?, workshop::Workshop::enter(mod_name)?);
    let root = env::current_dir()?;
    let inside = |level: PathBuf| {
        let outside = || format!("{}: the editor opens only files under {}", level.display(), root.display());
        make_relative_path(&level).ok().with_context(outside)
    };
    let level = level.map(inside).transpose()?;
    let rules = bocage_content::mods::rules()?;
    let event_loop = EventLoop::new().ok().context("there is no display to open a window on")?;

    Log::enable_writing_to_stdout(env::var_os("BOCAGE_LOG").is_some());
    let startup = StartupData { working_directory: PathBuf::new(), scenes: Vec::new(), named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::first(&program));
    settings::play_with(&mut editor.settings, &program);
    // The little scene of the axes has a sky, which costs more to light than a whole level.
    editor.engine.scenes.iter_mut().for_each(lighting::light_evenly);
    editor.add_game_plugin(GamePlugin);
    EnginePlugin::add_all(&mut editor.engine, Some(editor.property_editors.clone()));
    editor.engine.resource_manager.state().resource_registry.lock().set_path(workshop.registry());
    editor.plugins.0.insert(0, Some(Box::new(inspector::register(&editor.property_editors, rules.clone()))));
    editor.plugins.0.insert(0, Some(Box::new(selection::SelectionFilter::default())));
    editor.add_editor_plugin(keyboard::Keyboard::default());
    let level_tools = levels::LevelTools::new(&mut editor, rules.clone(), workshop.clone(), brains::save);
    editor.add_editor_plugin(level_tools);
    editor.add_editor_plugin(grounding::Grounding::default());
    let brain_window = brains::BrainWindow::new(&mut editor, rules, &workshop.brains);
    editor.add_editor_plugin(brain_window);
    editor.add_editor_plugin(inspector::BriefInspector::default());
    editor.add_editor_plugin(docking::Docking);
    editor.add_editor_plugin(recovery::Recovery::new(&workshop, level));
    editor.add_editor_plugin(input_guard::InputGuard::default());
    bocage_content::mods::skipped_mods().iter().for_each(|fault| Log::warn(format!("Skipped the mod {fault}")));
    bocage_content::mods::unread_mod_files().iter().for_each(|file| Log::warn(format!("Did not read {file}")));
    editor.run(event_loop);
    Ok(())
}
