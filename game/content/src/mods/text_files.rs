//! Reads a mod's Fluent files: `texts/LANG.ftl`, and any in `texts/LANG`.

use super::{
    part::{Mod, TEXTS},
    unread::sentence,
};
use crate::{
    folders::{entries_of, files_in, name_of},
    guard,
};
use bocage_rules::{Locale, read_typed_file, review_fluent};
use std::path::{Path, PathBuf};

const LARGEST_MIB: u64 = 1;

/// Each file that is placed as a text is, with what should be its language's code.
pub fn placed(of: &Mod) -> Vec<(String, PathBuf)> {
    let Some(texts) = of.part(TEXTS) else { return Vec::new() };
    let single = files_in(&texts, "ftl").into_iter().map(|file| (name_of(&file).to_string(), file));
    let in_folders = entries_of(&texts).into_iter().flat_map(|folder| {
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let files = if super::unread::is_litter(&folder) { Vec::new() } else { files_in(&folder, "ftl") };
        files.into_iter().map(move |file| (code.clone(), file))
    });
    single.chain(in_folders).collect()
}

/// The text of each file, with its language. A sentence for each fault is added to `faults`.
pub fn read(of: &Mod, faults: &mut Vec<String>) -> Vec<(Locale, String)> {
    let mut texts = Vec::new();
    for (code, file) in placed(of) {
        let causes =
            match code.parse::<Locale>().map_err(|error| error.to_string()).and_then(|it| Ok((it, open(&file)?))) {
                Ok((locale, (text, errors))) => {
                    texts.push((locale, text));
                    errors
                }
                Err(cause) => vec![cause],
            };
        faults.extend(causes.iter().map(|cause| sentence(&file, cause)));
    }
    texts
}

fn open(file: &Path) -> Result<(String, Vec<String>), String> {
    if file.metadata().is_ok_and(|about| about.len() > LARGEST_MIB << 20) {
        return Err(format!("the file is over the limit of {LARGEST_MIB} MiB"));
    }
    let typed = read_typed_file(file).map_err(|error| error.to_string())?;
    // Fluent takes a lone CR for no line's end, so a file of them would be one comment.
    let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
    // Fluent's parser panics on a `\u` escape that runs into a letter of several bytes.
    let (text, errors) = guard::catch(|| review_fluent(&typed)).map_err(|_| "a `\\u` escape is malformed")?;
    Ok((text, errors.iter().map(ToString::to_string).collect()))
}
