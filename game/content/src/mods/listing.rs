//! All that is known of one mod once it has been read, whether or not it is in use.

use super::{
    art_files::{self, ArtFiles},
    brings,
    part::{BRAINS, Mod, PARTS, RULES},
    text_files, unread,
};
use crate::{
    art::{Art, Kind},
    folders,
};
use bocage_ai::check_brain_file;
use bocage_rules::{Locale, Name, Rulebook, printable};
use std::{collections::BTreeSet, path::Path, sync::Arc};

/// The most faults that are named for one mod.
const MOST_NAMED: usize = 100;

pub struct Listing {
    pub(super) of: Mod,
    pub(super) is_on: bool,
    pub(super) texts: Vec<(Locale, String)>,
    pub(super) art: ArtFiles,
    skipped: Option<String>,
    unread: Vec<String>,
    added: Vec<(&'static str, Vec<Name>)>,
    counted: Vec<(&'static str, usize)>,
}

impl Listing {
    /// Reads a mod as if it lay on some rules, and gives the rules that would come of that if it is sound.
    pub(super) fn read(of: Mod, under: &Arc<Rulebook>, own_brains: &Path) -> (Self, Option<Arc<Rulebook>>) {
        let (applied, mut unread) = (apply(&of, under), Vec::new());
        let (texts, art) = (text_files::read(&of, &mut unread), art_files::read(&of, &mut unread));
        unread.extend(applied.iter().flat_map(|_| unread::within(&of, own_brains)));
        let of_art = Kind::ALL.map(|kind| (kind.folder(), art.keys().filter(|(own, _)| *own == kind).count()));
        let counted = brings::counted(&of).into_iter().chain(of_art).filter(|(_, count)| *count > 0).collect();
        let added = applied.as_ref().map(|rules| brings::added(under, rules)).unwrap_or_default();
        let skipped = applied.as_ref().err().cloned();
        (Self { of, is_on: true, texts, art, skipped, unread, added, counted }, applied.ok())
    }

    /// Ends the reading, with the rules of all the mods: one mod's art may be for another's class.
    pub(super) fn finish(&mut self, rules: &Rulebook) {
        if self.skipped.is_none() {
            self.unread.extend(art_files::misnamed(&self.art, rules));
        }
        if self.unread.len() > MOST_NAMED {
            let more = self.unread.split_off(MOST_NAMED).len();
            self.unread.push(format!("{more} more files of the mod `{}`", printable(&self.of.name)));
        }
    }

    pub fn name(&self) -> &str {
        &self.of.name
    }

    pub fn folder(&self) -> &Path {
        &self.of.folder
    }

    /// Whether the player wants it. It may have been skipped all the same.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn is_in_use(&self) -> bool {
        self.is_on && self.skipped.is_none()
    }

    /// Why none of it can be used, if that is so.
    pub fn skipped(&self) -> Option<&str> {
        self.skipped.as_deref()
    }

    /// For each file or message of it that is not read, its path and what to do about it.
    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    /// By kind, such as `class`, the ids that it adds to the rules.
    pub fn added(&self) -> &[(&'static str, Vec<Name>)] {
        &self.added
    }

    /// By the name of their folder, how many files it has that the game reads.
    pub fn counted(&self) -> &[(&'static str, usize)] {
        &self.counted
    }

    pub fn languages(&self) -> BTreeSet<&Locale> {
        self.texts.iter().map(|(locale, _)| locale).collect()
    }

    /// The text of each of its Fluent files, with its language.
    pub fn texts(&self) -> &[(Locale, String)] {
        &self.texts
    }

    pub fn art(&self) -> impl Iterator<Item = (Kind, &Art)> {
        self.art.iter().map(|((kind, _), art)| (*kind, art))
    }
}

/// Some rules with a mod's overrides, if those and its brains are sound.
fn apply(found: &Mod, rules: &Arc<Rulebook>) -> Result<Arc<Rulebook>, String> {
    if !found.has_parts() {
        let advice = unread::misplaced(found).map(|advice| format!("; {advice}")).unwrap_or_default();
        return Err(format!("it holds no folder called any of `{}`{advice}", PARTS.join("`, `")));
    }
    let overridden = found.part(RULES).map_or_else(|| Ok(rules.clone()), |folder| rules.with_overrides(&folder));
    let rules = overridden.map_err(|error| printable(&error.to_string()).into_owned())?;
    for brain in found.part(BRAINS).iter().flat_map(|folder| folders::files_in(folder, "toml")) {
        check_brain_file(&brain, &rules).map_err(|error| error.to_string())?;
    }
    Ok(rules)
}
