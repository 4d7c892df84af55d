//! The campaigns that are installed, and one of them checked and ready to play.

use crate::{field, file::CampaignFile};
use bocage_content::{NEWEST_RULES, files_in, has_extension, mods, name_of, read_text, root};
use bocage_rules::{Layout, Message, Name, Rulebook, SaveError, Skirmish, UnknownName, printable};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

const PREFIX: &str = "campaign:";

/// Gives the layout of an installed mission by its id. It is never asked for a path.
pub type LevelSource<'a> = &'a dyn Fn(&str) -> Result<Layout, String>;

#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error("{0}")]
    Faulty(String),
    #[error("the campaign needs the mod `{}`, which is not installed or is turned off", printable(.0))]
    MissingMod(String),
    #[error("the campaign was saved by a newer game")]
    Newer,
    #[error(transparent)]
    Save(SaveError),
}

impl From<SaveError> for CampaignError {
    fn from(error: SaveError) -> Self {
        if matches!(error, SaveError::Newer(_)) { Self::Newer } else { Self::Save(error) }
    }
}

impl CampaignError {
    /// What to tell the player.
    pub fn message(&self) -> Message {
        match self {
            Self::Faulty(cause) => Message::new("campaign-faulty").words("cause", cause),
            Self::MissingMod(name) => Message::new("campaign-needs-mod").words("name", name),
            Self::Newer => "save-error-newer".into(),
            Self::Save(error) => error.message(),
        }
    }
}

pub(crate) fn faulty(cause: impl ToString) -> CampaignError {
    CampaignError::Faulty(Vec::from_iter(cause.to_string().lines().map(printable)).join("\n"))
}

/// Each campaign's id and file: the game's, and then the mods', which read `MOD/CAMPAIGN`.
pub fn installed() -> Vec<(String, PathBuf)> {
    let of_mods = mods::installed().iter().filter_map(|of| Some((format!("{}/", of.name), of.part(mods::CAMPAIGNS)?)));
    let folders = [(String::new(), root().join("assets/campaigns"))].into_iter().chain(of_mods);
    let files = folders.flat_map(|(prefix, folder)| {
        files_in(&folder, "toml").into_iter().map(move |file| (format!("{prefix}{}", name_of(&file)), file))
    });
    files.collect()
}

/// The id in an argument that reads `campaign:ID`.
pub fn named_by(argument: &Path) -> Option<&str> {
    let (start, id) = argument.to_str()?.trim().split_at_checked(PREFIX.len())?;
    start.eq_ignore_ascii_case(PREFIX).then_some(id)
}

pub struct Definition {
    pub(crate) id: String,
    pub(crate) text: String,
    pub file: CampaignFile,
    pub(crate) rules: Arc<Rulebook>,
    /// By the id that the file gives each mission.
    pub(crate) layouts: BTreeMap<Name, Layout>,
}

impl Definition {
    pub fn find(id: &str, rules: &Arc<Rulebook>, levels: LevelSource) -> Result<Self, CampaignError> {
        let (all, wanted) = (installed(), Name::from(id));
        let found = all.iter().find(|(id, _)| Name::from(&**id).eq(&wanted));
        let (id, file) = found.ok_or_else(|| faulty(UnknownName::new("campaign", id, all.iter().map(|it| &*it.0))))?;
        Self::read(id, read_text(file).map_err(faulty)?, rules, levels)
    }

    /// Lists all of a text's problems, each on a line.
    pub fn read(id: &str, text: String, rules: &Arc<Rulebook>, levels: LevelSource) -> Result<Self, CampaignError> {
        let (file, rules) = (CampaignFile::parse(&text).map_err(faulty)?, rules.under(NEWEST_RULES).map_err(faulty)?);
        let (mut problems, mut layouts) = (file.problems(&rules), BTreeMap::new());
        let is_sound = problems.is_empty();
        for (name, mission) in file.mission.iter().filter(|_| is_sound) {
            match level(id, mission.level.as_deref().unwrap_or(name).trim(), &rules, levels) {
                Ok(layout) => drop(layouts.insert(name.clone(), layout)),
                Err(cause) => problems.push(format!("mission `{name}`: {cause}")),
            }
        }
        match problems.is_empty() {
            true => Ok(Self { id: id.into(), text, file, rules, layouts }),
            false => Err(faulty(problems.join("\n"))),
        }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn layout(&self, mission: &Name) -> Option<&Layout> {
        self.layouts.get(mission)
    }
}

/// A mod's campaign finds that mod's own levels first.
fn level(campaign: &str, id: &str, rules: &Rulebook, levels: LevelSource) -> Result<Layout, String> {
    let own = || levels(&format!("{}/{id}", campaign.split_once('/')?.0)).ok();
    let mut layout = match Skirmish::parse(id) {
        _ if has_extension(id.as_ref(), "rgs") => return Err("name the level by its id, and not by its file".into()),
        Some(skirmish) => skirmish.map_err(|error| error.to_string())?.layout_for(rules),
        None => own().map_or_else(|| levels(id), Ok)?,
    };
    layout.mission.rules = Some(NEWEST_RULES.into());
    match layout.problems(rules).first() {
        Some(problem) => Err(problem.to_string()),
        None if field::places(&layout, rules).next().is_none() => Err("its level has no Allied soldier".into()),
        None => Ok(layout),
    }
}
