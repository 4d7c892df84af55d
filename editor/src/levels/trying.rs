//! Trying a level out: playing it, simulating it, and watching a simulated battle.

use super::{LevelTools, simulation::Report};
use crate::settings;
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message};
use std::process::Command;

impl LevelTools {
    pub(super) fn play(&mut self, mut options: Vec<String>, editor: &mut Editor) -> Result<(), String> {
        self.sound_layout(editor)?;
        options.extend(self.mission.play_options(editor.engine.user_interfaces.first()));
        settings::set_play_options(&mut editor.settings, &options);
        editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
        Ok(())
    }

    /// Cancels a simulation if one is running.
    pub(super) fn simulate(&mut self, editor: &mut Editor) -> Result<(), String> {
        match self.report.as_mut().filter(|report| report.progress().is_some()) {
            Some(report) => report.cancel(),
            None => {
                let layout = self.sound_layout(editor)?.clone();
                self.report = Some(Report::start(&self.rules, &layout).map_err(|error| error.to_string())?);
                self.select(Vec::new(), editor);
            }
        }
        self.show_report(editor);
        Ok(())
    }

    pub(super) fn follow_simulation(&mut self, editor: &mut Editor) {
        let Some(report) = &mut self.report else { return };
        let before = report.progress();
        report.collect();
        if report.progress() != before {
            self.show_report(editor);
        }
    }

    pub(super) fn show_report(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        self.mission.show_progress(ui, self.report.as_ref().and_then(Report::progress));
        self.report.iter().for_each(|report| self.mission.say(ui, report.tally()));
        (self.drawn, self.updates_owed) = (None, 3);
        self.show_details(editor);
    }

    /// Fights the battle again, which gives the same, and has the game show it.
    pub(super) fn watch(&self, seed: u64) {
        let Some((simulations, shown)) = self.report.as_ref().map(|it| (it.simulations.clone(), it.shown)) else {
            return;
        };
        let mod_option = self.workshop.mod_name.as_ref().map(|name| format!("--mod={name}"));
        let show = move || -> anyhow::Result<()> {
            let folder = tempfile::tempdir()?;
            let save = folder.path().join("battle.sav");
            simulations[shown].game(seed).save(&save)?;
            let mut game = Command::new(std::env::current_exe()?);
            game.env("BOCAGE_ROOT", bocage_content::root()).args(mod_option).arg("--watch").arg(save).status()?;
            Ok(())
        };
        std::thread::spawn(|| show().unwrap_or_else(|error| Log::err(format!("The battle was not shown: {error}"))));
    }
}
