//! A folder of mods, as it was when it was read.

use super::{BRAINS, Listing, Mod, unread};
use crate::{
    art::{Art, Kind},
    folders, home,
};
use bocage_rules::{Locale, Name, Rulebook, RulebookError, printable};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

pub struct Mods {
    folder: Option<PathBuf>,
    rules: Arc<Rulebook>,
    listings: Vec<Listing>,
    loose: Vec<String>,
    pub(super) in_use: Vec<Mod>,
    pub(super) skipped: Vec<String>,
    pub(super) unread: Vec<String>,
}

impl Mods {
    /// Reads every mod in a folder, and applies those that are sound and not turned off.
    pub fn read(folder: Option<&Path>, off: &BTreeSet<Name>) -> Result<Self, RulebookError> {
        let (mut rules, mut read, mut loose) = (Rulebook::standard()?, Vec::new(), Vec::new());
        let entries = folder.map(folders::entries_of).unwrap_or_default();
        for entry in entries.iter().filter(|entry| !unread::is_litter(entry)) {
            if !entry.is_dir() {
                loose.extend(unread::loose(entry));
                continue;
            }
            let (mut listing, applied) = Listing::read(Mod::at(entry), &rules, &own_brains());
            listing.is_on = !off.contains(&Name::from(listing.name()));
            rules = applied.clone().filter(|_| listing.is_on).unwrap_or(rules);
            read.push((listing, applied));
        }
        let finish = |(mut listing, applied): (Listing, Option<Arc<Rulebook>>)| {
            listing.finish(applied.as_ref().filter(|_| !listing.is_on).unwrap_or(&rules));
            listing
        };
        let listings: Vec<_> = read.into_iter().map(finish).collect();
        let in_use = || listings.iter().filter(|listing| listing.is_in_use());
        let skipped = |listing: &Listing| Some(format!("`{}`: {}", printable(listing.name()), listing.skipped()?));
        Ok(Self {
            folder: folder.map(Path::to_owned),
            in_use: in_use().map(|listing| listing.of.clone()).collect(),
            skipped: listings.iter().filter(|listing| listing.is_on).filter_map(skipped).collect(),
            unread: in_use().flat_map(Listing::unread).chain(&loose).cloned().collect(),
            rules,
            listings,
            loose,
        })
    }

    /// Reads a mod from anywhere, as if it came after those of these that are not itself.
    pub fn try_out(&self, folder: &Path) -> Result<Listing, RulebookError> {
        let folder = folder.canonicalize().unwrap_or(folder.into());
        let others = self.in_use.iter().filter(|of| of.folder.canonicalize().is_ok_and(|own| own != folder));
        let lay = |rules, of: &Mod| Listing::read(of.clone(), &rules, &own_brains()).1.unwrap_or(rules);
        let under = others.fold(Rulebook::standard()?, lay);
        let (mut listing, applied) = Listing::read(Mod::at(&folder), &under, &own_brains());
        listing.finish(&applied.unwrap_or(under));
        Ok(listing)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    /// Every mod, on or off, in the order that they apply.
    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    /// What to say of each file that lies among the mods and is none.
    pub fn loose(&self) -> &[String] {
        &self.loose
    }

    /// The Fluent files of the mods in use. A later one replaces the messages of an earlier one.
    pub fn texts(&self) -> impl Iterator<Item = &(Locale, String)> {
        self.listings.iter().filter(|listing| listing.is_in_use()).flat_map(|listing| &listing.texts)
    }

    pub(super) fn art(&self, kind: Kind, name: &Name) -> Option<&Art> {
        let key = (kind, name.clone());
        self.listings.iter().rev().filter(|listing| listing.is_in_use()).find_map(|listing| listing.art.get(&key))
    }
}

pub(super) fn own_brains() -> PathBuf {
    home::root().join("assets").join(BRAINS)
}
