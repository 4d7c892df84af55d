//! The options of `bocage play` for trying one part of a level.

use crate::campaign;
use anyhow::{Context, Error, Result, ensure};
use bocage_content::NEWEST_RULES;
use bocage_rules::{Layout, Rulebook, Tile};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Trying a level")]
pub struct Trial {
    /// Start the squad round this tile
    #[arg(long, value_name = "X,Y[,FLOOR]", value_parser = tile)]
    start: Option<Tile>,
    /// Show the whole field, and every enemy on it
    #[arg(long)]
    reveal: bool,
    /// Fire the trigger of this name or number as the battle begins
    #[arg(long, value_name = "TRIGGER")]
    fire: Vec<String>,
    /// Play with a campaign's squad: campaign:ID as it begins, that of a save, or that of the `newest` save
    #[arg(long, value_name = "CAMPAIGN")]
    squad: Option<PathBuf>,
}

fn tile(text: &str) -> Result<Tile, &'static str> {
    match text.split(',').map(|number| number.trim().parse()).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[x, y]) => Ok(Tile::new(x, y)),
        Ok(&[x, y, floor]) => Ok(Tile::new(x, y).on_floor(floor)),
        _ => Err("a tile is a column and a row, such as 12,7, and upstairs a floor too"),
    }
}

impl Trial {
    pub fn is_none(&self) -> bool {
        self.start.is_none() && !self.reveal && self.fire.is_empty() && self.squad.is_none()
    }

    pub fn applied_to(&self, mut layout: Layout, rules: &Rulebook) -> Result<Layout> {
        if let Some(squad) = &self.squad {
            let set = rules.for_mission(&layout.mission).map_or("", Rulebook::set);
            ensure!(set == NEWEST_RULES, "--squad: a campaign's squad needs the rule set `{NEWEST_RULES}`");
            campaign::for_squad(squad).context("--squad")?.deploy(&mut layout);
        }
        self.start.map_or(Ok(()), |tile| layout.start_at(tile, rules)).map_err(Error::msg).context("--start")?;
        self.fire.iter().try_for_each(|trigger| layout.fire_at_start(trigger)).map_err(Error::msg).context("--fire")?;
        layout.mission.revealed = self.reveal;
        Ok(layout)
    }
}
