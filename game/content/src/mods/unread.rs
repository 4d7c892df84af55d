//! Finds the files among the mods that the game does not read, and guesses what was meant.

use super::{
    art_files::serves_a_level,
    part::{BRAINS, CAMPAIGNS, LEVELS, LIFE, Mod, RULES, TEXTS},
    text_files,
};
use crate::{
    art::Kind,
    folders::{entries_of, files_in, has_extension, name_of},
};
use bocage_rules::{Rulebook, printable};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Deeper folders are not looked into.
const DEEPEST: usize = 6;

/// What the engine loads for a level, from any folder of a mod.
const RESOURCES: &str = "meta options rgs glb gltf bin fbx png jpg jpeg tga bmp gif tif tiff dds ogg wav \
    material shader crv ttf otf ui";

const TABLES: [&str; 3] = ["rules", "classes", "items"];

/// Whether an entry is hidden, or is one that archivers and file managers leave.
pub fn is_litter(entry: &Path) -> bool {
    let name = lower_case_name(entry);
    name.starts_with('.') || ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*name)
}

/// What to say of a file that lies directly in the folder of mods.
pub fn loose(file: &Path) -> Option<String> {
    let is_archive = ["zip", "7z", "rar", "tar", "gz", "tgz", "xz"].iter().any(|kind| has_extension(file, kind));
    let advice = if is_archive { "unpack it, since a mod is a folder" } else { "a mod is a folder" };
    (!is_for_people(file, true)).then(|| sentence(file, advice))
}

/// What to say of each file of a sound mod that is not read. `own_brains` is the folder of the game's.
pub fn within(of: &Mod, own_brains: &Path) -> Vec<String> {
    let rules = of.part(RULES).and_then(|folder| Rulebook::override_files(&folder).ok());
    let (mut read, mut unread) = (BTreeSet::from_iter(rules.unwrap_or_default()), Vec::new());
    read.extend(text_files::placed(of).into_iter().map(|(_, file)| file));
    let own_life = own_brains.join(LIFE);
    for (folder, extension, own) in [
        (of.part(LEVELS), "rgs", None),
        (of.part(CAMPAIGNS), "toml", None),
        (of.part(BRAINS), "toml", Some(own_brains)),
        (of.life(), "toml", Some(&own_life)),
    ] {
        let (own, mut names) = (own.map(|own| files_in(own, extension)).unwrap_or_default(), BTreeSet::new());
        for file in folder.iter().flat_map(|folder| files_in(folder, extension)) {
            match own.iter().find(|own| name_of(own) == name_of(&file)) {
                // An exact copy changes nothing by going unread.
                Some(own) if fs::read(own).ok() == fs::read(&file).ok() => {}
                Some(_) => unread.push(sentence(&file, "the game has a brain of that name; give it another")),
                None if !names.insert(name_of(&file)) => {
                    unread.push(sentence(&file, "another file has that name, in other letter case"));
                }
                None => {}
            }
            read.insert(file);
        }
    }
    let others = files_under(&of.folder, DEEPEST).into_iter().filter(|file| !read.contains(file));
    unread.extend(others.filter_map(|file| Some(sentence(&file, &advice(of, &file)?))));
    unread
}

/// What was likely meant by a folder that holds none of a mod's.
pub fn misplaced(of: &Mod) -> Option<String> {
    let inner = |path: &Path| printable(&path.strip_prefix(&of.folder).unwrap_or(path).to_string_lossy()).into_owned();
    let files = files_under(&of.folder, DEEPEST);
    let folders = files.iter().flat_map(|file| file.ancestors().skip(1).take_while(|folder| **folder != of.folder));
    let nested = folders.collect::<BTreeSet<_>>().into_iter().map(Mod::at).find(Mod::has_parts).map(|found| {
        format!(
            "the mod is the inner folder `{}/{}`, so move that into `mods`",
            printable(&of.name),
            inner(&found.folder)
        )
    });
    nested.or_else(|| files.iter().find_map(|file| Some(format!("`{}`: {}", inner(file), advice(of, file)?))))
}

/// What to do about a file that is no level, brain, text or rule file. None if there is no need.
fn advice(of: &Mod, file: &Path) -> Option<String> {
    let (name, is_on_top) = (lower_case_name(file), file.parent() == Some(&of.folder));
    let is_in = |part| of.part(part).is_some_and(|folder| file.starts_with(folder));
    let meant = ["toml", "rgs", "ftl"].into_iter().find(|kind| name.contains(&format!(".{kind}.")));
    Some(match meant {
        _ if is_for_people(file, is_on_top) || has_extension(file, "meta") => return None,
        Some(kind) => format!("its name must end in `.{kind}`"),
        None if has_extension(file, "rgs") && (is_on_top || is_in(LEVELS)) => {
            format!("a level goes directly in `{LEVELS}`")
        }
        None if has_extension(file, "ftl") => {
            format!("a text goes in `{TEXTS}/LANG.ftl`, or directly in `{TEXTS}/LANG`")
        }
        None if let Some(kind) = misplaced_art(of, file) => format!("it goes directly in `{}`", kind.folder()),
        None if RESOURCES.split(' ').any(|kind| has_extension(file, kind)) => return None,
        None if !has_extension(file, "toml") => "the game reads no such kind of file there".into(),
        None if TABLES.contains(&&*name_of(file)) => format!("a rule table goes directly in `{RULES}`"),
        None => format!("a brain goes in `{BRAINS}` or `{BRAINS}/{LIFE}`, and an action's numbers in `{RULES}/ID`"),
    })
}

/// The kind of art that a file is, if it lies below that kind's folder, or in one that lacks the `s`.
fn misplaced_art(of: &Mod, file: &Path) -> Option<Kind> {
    let mut folders = file.parent()?.strip_prefix(&of.folder).ok()?.iter();
    let (top, is_deeper) = (lower_case_name(folders.next()?.as_ref()), folders.next().is_some());
    let is_near = |kind: &Kind| if top == kind.folder() { is_deeper } else { top.clone() + "s" == kind.folder() };
    Kind::ALL.into_iter().find(is_near).filter(|kind| has_extension(file, kind.extension()) && !serves_a_level(file))
}

/// Whether a file is a read-me or a licence, or any plain note that lies outside a mod's parts.
fn is_for_people(file: &Path, is_outside: bool) -> bool {
    let name = name_of(file);
    let is_note = ["txt", "md"].iter().any(|kind| has_extension(file, kind)) && !name.contains('.');
    ["readme", "license", "licence"].iter().any(|start| name.starts_with(start))
        || is_outside && is_note && !TABLES.contains(&&*name)
}

fn files_under(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = entries_of(folder).into_iter().filter(|entry| !is_litter(entry));
    // A mod's parts may be links; deeper links could multiply the work.
    let is_entered = |entry: &Path| entry.is_dir() && depth > 0 && (depth == DEEPEST || !entry.is_symlink());
    let entries = entries.filter(|entry| is_entered(entry) || !entry.is_dir());
    entries.flat_map(|entry| if is_entered(&entry) { files_under(&entry, depth - 1) } else { vec![entry] }).collect()
}

pub fn sentence(file: &Path, advice: &str) -> String {
    printable(&format!("{}: {advice}", file.display())).into()
}

fn lower_case_name(entry: &Path) -> String {
    entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
