//! What the commands that take a save share.

use anyhow::{Result, anyhow};
use bocage_rules::{Game, is_save, previous_copy};
use std::path::Path;

/// Whether a file is meant to be a save, however damaged.
pub fn names_a_save(path: &Path) -> bool {
    is_save(path) || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sav"))
}

/// The game in a save. The error for a bad one points to its previous copy, if that opens.
pub fn load(path: &Path) -> Result<Game> {
    let rules = bocage_stage::rules()?;
    Game::load(path, &rules).map_err(|error| {
        let previous = previous_copy(path);
        let offer =
            Game::load(&previous, &rules).map(|_| format!("; its previous copy, {}, opens", previous.display()));
        anyhow!("{}: {error}{}", path.display(), offer.unwrap_or_default())
    })
}
