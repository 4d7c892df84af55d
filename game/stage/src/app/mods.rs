//! Takes up the mods, and the missions, rules, words and art that follow from them.

use super::{App, fresh_seed, newest_manual};
use crate::{
    level::Levels,
    menu::{ModList, SetUp},
    settings::cycle,
};
use bocage_content::{
    MISSIONS, languages,
    mods::{self, Mods},
};
use bocage_rules::{Message, Name};
use std::io::{self, Write};

impl App {
    /// Turns the mod at a place in the list off if it is on, and on if it is off.
    pub(super) fn switch_mod(&mut self, place: usize) -> Result<(), String> {
        let Some(listing) = self.mods.mods.listings().get(place) else { return Ok(()) };
        let (name, off) = (Name::from(listing.name()), &mut self.files.settings.mods_off);
        if !off.remove(&name) {
            off.insert(name);
        }
        self.store_settings();
        self.reload_mods()
    }

    /// No battle is under way then, since the page of mods is only in the main menu.
    pub(super) fn reload_mods(&mut self) -> Result<(), String> {
        let read = Mods::read(self.mods.mods.folder(), &self.files.settings.mods_off);
        let mods = mods::switch_to(read.map_err(|error| error.to_string())?);
        (self.rules, self.mods) = (mods.rules().clone(), ModList::new(mods));
        (self.skirmish, self.two_players) =
            (SetUp::skirmish(fresh_seed(), &self.rules), SetUp::for_two(fresh_seed(), &self.rules));
        self.manual = newest_manual(&self.rules);
        self.assets.resources.update_or_load_registry();
        self.painter.forget_icons();
        self.speak();
        self.list_missions();
        Ok(())
    }

    pub(super) fn change_language(&mut self, by: i32) {
        let mut language = self.words.language().clone();
        cycle(&mut language, &languages::offered(self.mods.mods), by);
        self.files.settings.language = language;
        self.store_settings();
        self.speak();
    }

    pub(super) fn speak(&mut self) {
        self.words.speak(&self.files.settings.language, &self.rules, self.mods.mods);
    }

    pub(super) fn list_missions(&mut self) {
        let (levels, mut faults) = (Levels::with(&self.assets), Vec::new());
        let load = |id: String| levels.load(id.as_ref()).map_err(|error| faults.push((id, error.to_string()))).ok();
        self.missions = Levels::mission_ids().into_iter().filter_map(load).collect();
        self.missions
            .sort_by_key(|layout| MISSIONS.iter().position(|id| *id == layout.mission.id).unwrap_or(MISSIONS.len()));
        self.mods.level_faults = faults;
    }

    /// The command line has named the mods' other faults, which need no engine to find.
    pub fn print_art_faults(&self) {
        self.mods.art_faults().for_each(|fault| drop(writeln!(io::stderr(), "bocage: did not read {fault}")));
    }

    /// One notice of all that is wrong with the levels and the mods. The page of mods has it for later.
    pub(super) fn tell_of_faults(&mut self) {
        let say = |id, cause: &str| self.words.say(Message::new(id).words("cause", cause));
        let levels = self.mods.level_faults.iter().map(|(_, fault)| say("notice-level", fault));
        let skipped = mods::skipped_mods().iter().map(|fault| say("notice-mod", fault));
        let unread = Vec::from_iter(mods::unread_mod_files().iter().chain(self.mods.art_faults()).map(String::as_str));
        let unread = (!unread.is_empty())
            .then(|| say("notice-mod-unread", &unread.iter().flat_map(|file| ["\n•  ", file]).collect::<String>()));
        let all: Vec<_> = skipped.chain(levels).chain(unread).collect();
        if !all.is_empty() {
            self.notice(Message::new("notice-faults").words("faults", self.mods.shorten(&all.join("\n\n"))));
        }
    }
}
