//! What the commands that take a campaign share.

use anyhow::{Context, Result, anyhow, ensure};
use bocage_campaign::{Campaign, Definition, Kept, LevelSource, Slots, installed, is_campaign_save, named_by};
use bocage_content::{NEWEST_RULES, mods, name_of, user::UserFiles};
use bocage_rules::{Difficulty, Disk, MAX_SAVE_BYTES, Storage};
use bocage_stage::Levels;
use std::{path::Path, sync::Arc};

/// What `--squad` takes for the campaign that was last played.
const NEWEST: &str = "newest";

/// The installed campaign of an id. `set` is the rule set that was asked for, if any.
pub fn find(id: &str, set: Option<&str>) -> Result<Arc<Definition>> {
    ensure!(set.is_none_or(|set| set == NEWEST_RULES), "a campaign is played by the rule set `{NEWEST_RULES}`");
    with_levels(|levels| Ok(Arc::new(Definition::find(id, &bocage_stage::rules()?, levels)?)))
}

/// Checks the text of a campaign's file. One that lies in an installed mod finds that mod's levels.
pub fn check(file: &Path, text: String) -> Result<()> {
    let id = mods::holding(file).map(|of| format!("{}/", of.name)).unwrap_or_default() + &name_of(file);
    with_levels(|levels| Ok(Definition::read(&id, text, &bocage_stage::rules()?, levels).map(drop)?))
}

/// Whether a file is meant to be a campaign's save, however damaged.
pub fn names_a_save(path: &Path) -> bool {
    is_campaign_save(path) || ["campaign", "checkpoint"].iter().any(|kind| bocage_content::has_extension(path, kind))
}

pub fn load(file: &Path) -> Result<Campaign> {
    let bytes = Disk.read(file, MAX_SAVE_BYTES + 1).map_err(Into::into);
    bytes.and_then(|bytes| from_save(&bytes)).with_context(|| file.display().to_string())
}

/// The campaign whose squad a level is to be tried with.
pub fn for_squad(argument: &Path) -> Result<Campaign> {
    let begin = |id: &str| Ok(Campaign::new(find(id, None)?, Difficulty::default(), false, 0));
    if let Some(id) = named_by(argument) {
        return begin(id);
    }
    if !argument.as_os_str().eq_ignore_ascii_case(NEWEST) {
        return load(argument);
    }
    let slots = Slots::new(UserFiles::own().map_err(|cause| anyhow!(cause))?.0.campaigns_folder());
    match slots.list().into_iter().find(|(_, label)| label.as_ref().is_ok_and(|label| label.ending.is_none())) {
        Some((number, _)) => from_save(&slots.read(number, Kept::Latest)?),
        None => begin(&installed().first().context("no campaign is installed")?.0),
    }
}

fn from_save(bytes: &[u8]) -> Result<Campaign> {
    with_levels(|levels| Ok(Campaign::from_save(bytes, &bocage_stage::rules()?, levels)?))
}

fn with_levels<T>(work: impl FnOnce(LevelSource) -> Result<T>) -> Result<T> {
    let levels = Levels::open()?;
    work(&|id| levels.load(id.as_ref()).map_err(|error| error.to_string()))
}
