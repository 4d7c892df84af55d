//! The pages that list the mods and their faults, and turn them on and off.

use super::{Entry, Pages, Row, Switch};
use crate::{
    assets::brought,
    intent::{Dial, Intent, Page},
    ui::theme,
};
use bocage_content::{
    languages,
    mods::{Listing, Mods},
};
use bocage_rules::{Locale, Message, printable};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{MAIN_SEPARATOR, Path},
};

/// The mods, with what is too slow to work out in every frame.
pub struct ModList {
    pub mods: &'static Mods,
    language_names: BTreeMap<Locale, String>,
    /// What the engine could not decode, by mod.
    art_faults: BTreeMap<String, Vec<String>>,
    /// Why each mission that could not be opened could not, by its id.
    pub level_faults: Vec<(String, String)>,
}

impl ModList {
    pub fn new(mods: &'static Mods) -> Self {
        let locales: BTreeSet<_> = mods.listings().iter().flat_map(Listing::languages).collect();
        let named = locales.into_iter().map(|locale| (locale.clone(), languages::name(locale, mods, mods.rules())));
        let in_use = mods.listings().iter().filter(|listing| listing.is_in_use());
        let art_faults = in_use.map(|listing| (listing.name().into(), brought::faults(listing))).collect();
        Self { mods, language_names: named.collect(), art_faults, level_faults: Vec::new() }
    }

    pub fn art_faults(&self) -> impl Iterator<Item = &String> {
        self.art_faults.values().flatten()
    }

    /// A text with its paths from the folder of mods.
    pub fn shorten(&self, text: &str) -> String {
        self.mods.folder().map_or(text.into(), |folder| within(folder, text))
    }

    /// All that is wrong with a mod, with paths from its own folder.
    fn faults(&self, of: &Listing) -> Vec<String> {
        let is_own = |id: &str| id.split_once('/').is_some_and(|(name, _)| name == of.name());
        let levels = self.level_faults.iter().filter(|(id, _)| is_own(id)).map(|(_, fault)| fault);
        let others = of.unread().iter().chain(self.art_faults.get(of.name()).into_iter().flatten()).chain(levels);
        of.skipped().into_iter().chain(others.map(String::as_str)).map(|fault| within(of.folder(), fault)).collect()
    }
}

fn within(folder: &Path, text: &str) -> String {
    text.replace(&*printable(&format!("{}{MAIN_SEPARATOR}", folder.display())), "")
}

impl Pages<'_> {
    /// The main menu's button, which says if any mod that is on has a fault.
    pub(super) fn mods_button(&self) -> Row {
        let listings = self.mods.mods.listings().iter();
        let faulty = listings.filter(|of| of.is_on() && !self.mods.faults(of).is_empty()).count();
        let remark = (faulty > 0).then(|| self.words.say(Message::new("mods-faulty").number("count", faulty as u32)));
        Row::Button(self.words.say("menu-mods"), remark.unwrap_or_default(), Some(Intent::Open(Page::Mods)))
    }

    pub(super) fn mods_rows(&self) -> Vec<Row> {
        let mods = self.mods.mods;
        let folder = mods.folder().map(|folder| printable(&folder.to_string_lossy()).into_owned());
        let heading = Message::new(if mods.listings().is_empty() { "mods-none" } else { "mods-folder" });
        let mut rows = vec![Row::Paragraph(self.words.say(heading.words("folder", folder.unwrap_or_default())))];
        rows.extend(mods.listings().iter().enumerate().map(|(place, of)| self.mod_entry(place, of)));
        if !mods.loose().is_empty() {
            rows.extend(Row::text(self.mods.shorten(&mods.loose().join("\n")), None));
        }
        rows.push(self.button("mods-reload", Intent::ReloadMods));
        rows
    }

    pub(super) fn mod_rows(&self, name: &str) -> Vec<Row> {
        let Some((place, of)) = self.mods.mods.listings().iter().enumerate().find(|(_, of)| of.name() == name) else {
            return Vec::new();
        };
        let bulleted = |heading, lines: Vec<String>| {
            let list: String = lines.iter().map(|line| format!("\n•  {line}")).collect();
            if list.is_empty() { Vec::new() } else { Row::text(self.words.say(heading) + &list, None) }
        };
        let faults =
            bulleted(if of.skipped().is_some() { "mods-skipped" } else { "mods-faults" }, self.mods.faults(of));
        let switch = Row::Choice(self.words.say("mods-switch"), self.on_or_off(of), Dial::Mod(place));
        let folder = Row::Paragraph(printable(&of.folder().to_string_lossy()).into());
        [switch, folder].into_iter().chain(bulleted("mods-brings", self.brings(of))).chain(faults).collect()
    }

    fn mod_entry(&self, place: usize, of: &Listing) -> Row {
        let faults = self.mods.faults(of);
        let warning = faults.first().map(|first| {
            let id = if of.skipped().is_some() { "mods-warning-skipped" } else { "mods-warning" };
            self.words.say(Message::new(id).number("count", faults.len() as u32).words("first", first))
        });
        let brings = Some(self.brings(of).join("  ·  ")).filter(|brings| !brings.is_empty());
        let summary = (brings.unwrap_or_else(|| self.words.say("mods-nothing")), theme::FADED);
        Row::Entry(Entry {
            picture: None,
            title: of.name().into(),
            lines: [summary].into_iter().chain(warning.map(|warning| (warning, theme::WARNING))).collect(),
            switch: Some(Switch {
                value: self.on_or_off(of),
                is_lit: of.is_in_use(),
                dial: Dial::Mod(place),
                width: 130.0,
            }),
            intent: Intent::Open(Page::Mod(of.name().into())),
        })
    }

    fn on_or_off(&self, of: &Listing) -> String {
        self.words.say(if of.is_on() { "mods-on" } else { "mods-off" })
    }

    fn brings(&self, of: &Listing) -> Vec<String> {
        let say = |kind: &str, count: usize, names: String| {
            let message = Message::new(&format!("mods-brings-{kind}")).number("count", count as u32);
            self.words.say(message.words("names", names))
        };
        let list = |kind: &str, names: Vec<String>| say(kind, names.len(), names.join(", "));
        let added =
            of.added().iter().map(|(kind, ids)| list(kind, ids.iter().map(|id| self.words.name(kind, id)).collect()));
        let languages: Vec<_> =
            of.languages().iter().filter_map(|it| self.mods.language_names.get(it)).cloned().collect();
        let languages = (!languages.is_empty()).then(|| list("texts", languages));
        added
            .chain(languages)
            .chain(of.counted().iter().map(|(kind, count)| say(kind, *count, String::new())))
            .collect()
    }
}
