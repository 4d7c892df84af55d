//! Finds a mod's art, and tells from each file's size and first bytes whether it can be used.

use super::{part::Mod, unread::sentence};
use crate::{
    art::{Art, Kind},
    folders::{entries_of, has_extension, is_hidden, name_of},
};
use bocage_rules::{Name, Rulebook, Side, UnknownName};
use std::{collections::BTreeMap, fs::File, io::Read, path::Path};

const LONGEST_SIDE: u32 = 1024;

/// Formats that the engine reads for a level, and that someone may take for those of named art.
const NEAR_MISSES: &str = "gltf fbx wav jpg jpeg tga bmp gif tif tiff dds";

pub type ArtFiles = BTreeMap<(Kind, Name), Art>;

/// The art that can be used. A sentence for each other file is added to `faults`.
pub fn read(of: &Mod, faults: &mut Vec<String>) -> ArtFiles {
    let mut found = ArtFiles::new();
    for kind in Kind::ALL {
        let entries = of.part(kind.folder()).map(|folder| entries_of(&folder)).unwrap_or_default();
        for file in entries.iter().filter(|file| file.is_file() && !is_hidden(file)) {
            let (key, extension) = ((kind, name_of(file)), kind.extension());
            let verdict = if !has_extension(file, extension) {
                let is_texture = kind == Kind::Model && !["gltf", "fbx"].iter().any(|it| has_extension(file, it));
                if is_texture || serves_a_level(file) || !NEAR_MISSES.split(' ').any(|other| has_extension(file, other))
                {
                    continue;
                }
                Err(format!("save it as a `.{extension}` file"))
            } else if found.contains_key(&key) {
                Err("another file has that name, in other letter case".into())
            } else {
                examine(kind, file)
            };
            match verdict {
                Ok(()) => drop(found.insert(key, Art::on_disk(file))),
                Err(cause) => faults.push(sentence(file, &cause)),
            }
        }
    }
    found
}

/// A sentence for each portrait or model that is named after a class or an item that the rules lack.
pub fn misnamed(art: &ArtFiles, rules: &Rulebook) -> Vec<String> {
    let class = |rules: &Rulebook, name: &str| {
        let sideless = Side::BOTH.iter().find_map(|side| name.strip_prefix(side.id())?.strip_prefix('-'));
        rules.class(name).or_else(|_| rules.class(sideless.unwrap_or(name))).err()
    };
    let unknown_under = |rules: &Rulebook, kind, name: &str| -> Option<UnknownName> {
        match (kind, name.split_once('-')) {
            (Kind::Portrait, _) => class(rules, name),
            (Kind::Model, Some(("soldier" | "kit", id))) => class(rules, id),
            (Kind::Model, Some(("weapon" | "item", id))) => rules.item(id).err(),
            _ => None,
        }
    };
    let unknown =
        |kind, name| rules.under_each_set().map(|rules| unknown_under(rules, kind, name)).reduce(Option::and)?;
    let named = art.iter().filter_map(|((kind, name), art)| Some((art.path()?, unknown(*kind, name)?)));
    named.map(|(file, cause)| sentence(&file, &cause.to_string())).collect()
}

/// A level refers to a file by the id in its `.meta` file, and takes any format and folder.
pub(super) fn serves_a_level(file: &Path) -> bool {
    file.with_added_extension("meta").exists()
}

fn examine(kind: Kind, file: &Path) -> Result<(), String> {
    let (mut head, most_mib) = (Vec::new(), if kind == Kind::Model { 16 } else { 4 });
    let size = File::open(file).and_then(|file| (&file).take(40).read_to_end(&mut head).and(file.metadata()));
    let size = size.map_err(|error| error.to_string())?.len();
    let has = |at: usize, mark: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let word = |at: usize| head.get(at..at + 4).and_then(|bytes| bytes.try_into().ok()).unwrap_or([0; 4]);
    let (width, height) = (u32::from_be_bytes(word(16)), u32::from_be_bytes(word(20)));
    Err(match kind {
        _ if size > most_mib << 20 => {
            format!("it is over the limit of {most_mib} MiB; if it is a level's, move it to a subfolder")
        }
        Kind::Model if !has(0, b"glTF") => "this is not a binary glTF model".into(),
        Kind::Model if u64::from(u32::from_le_bytes(word(8))) > size => "the file is cut short".into(),
        Kind::Sound if !has(0, b"OggS") || !has(29, b"vorbis") => "this is not an Ogg Vorbis sound".into(),
        Kind::Icon | Kind::Portrait if !has(0, b"\x89PNG") => "this is not a PNG picture".into(),
        Kind::Icon | Kind::Portrait if width.max(height) > LONGEST_SIDE => {
            format!("it is {width} by {height} pixels, and the limit is {LONGEST_SIDE} a side")
        }
        _ => return Ok(()),
    })
}
