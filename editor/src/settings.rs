//! The editor's settings, which Fyrox keeps in `settings.ron` from then on.

use bocage_level::space;
use bocage_rules::Tile;
use fyrox::{renderer::QualitySettings, scene::camera::Exposure};
use fyroxed_base::settings::{Settings, build::BuildSettings};
use std::path::Path;

/// The settings of a first start.
pub fn first(program: &Path) -> Settings {
    let mut settings = Settings::default();
    let moves = &mut settings.move_mode_settings;
    moves.grid_snapping = true;
    (moves.x_snap_step, moves.y_snap_step, moves.z_snap_step) = (Tile::METRES, space::FLOOR_HEIGHT, Tile::METRES);
    let turns = &mut settings.rotate_mode_settings;
    turns.angle_snapping = true;
    (turns.x_snap_step, turns.y_snap_step, turns.z_snap_step) = (90.0, 90.0, 90.0);

    let graphics = &mut settings.graphics;
    graphics.quality = QualitySettings::low();
    graphics.quality.csm_settings.enabled = false;
    // Fyrox's grid would run through the centres of the tiles.
    (graphics.draw_grid, graphics.z_near, graphics.z_far) = (false, 0.5, 2000.0);
    let camera = &mut settings.camera;
    (camera.speed, camera.zoom_speed, camera.zoom_range) = (40.0, 4.0, 0.0..1000.0);
    camera.exposure = Exposure::Manual(1.0);
    let shown = &mut settings.debugging;
    (shown.show_bounds, shown.show_physics, shown.show_camera_bounds) = (false, false, false);
    // The asset browser's previews take seconds each without a graphics card.
    settings.general.generate_previews = false;
    settings.general.suspend_unfocused_editor = false;
    settings.log.log_info = false;
    play_with(&mut settings, program);
    settings
}

/// Makes Play start a program, which hands over to the game, where Fyrox would run Cargo.
pub fn play_with(settings: &mut Settings, program: &Path) {
    let mut build = BuildSettings::default();
    build.profiles.truncate(1);
    for profile in &mut build.profiles {
        let run = &mut profile.run_command;
        (run.command, run.args, run.skip_passthrough_marker) = (program.display().to_string(), Vec::new(), true);
        run.environment_variables = vec![Default::default()];
        let root = &mut run.environment_variables[0];
        (root.name, root.value) = ("BOCAGE_ROOT".into(), bocage_content::root().display().to_string());
        // Fyrox plays only after a build step has succeeded.
        profile.build_commands = vec![run.clone()];
        profile.build_commands[0].args.push("--version".into());
        profile.name = "Bocage".into();
    }
    settings.build = build;
}

/// Gives the game some options of `bocage play`, until this is called again.
pub fn set_play_options(settings: &mut Settings, options: &[String]) {
    let options = Vec::from_iter(options.iter().map(|option| format!("--play-option={option}")));
    settings.build.profiles.iter_mut().for_each(|profile| profile.run_command.args.clone_from(&options));
}
