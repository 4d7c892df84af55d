//! `bocage play`, and `bocage` alone

use crate::{brains::AutoBrains, campaign, output::complain, rule_set, save, trial::Trial};
use anyhow::{Context, Result, ensure};
use bocage_campaign::Campaign;
use bocage_rules::{Battle, Difficulty, Game, Scenario, Side, read_typed_file};
use bocage_session::{Player, Seats};
use bocage_stage::{Levels, Opening, Seating, fresh_seed};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Args {
    /// A mission's id, campaign:ID, or the path of a level, a save or a scenario
    #[arg(value_name = "MISSION|SAVE|SCENARIO")]
    battle: PathBuf,
    /// easy, normal, hard or expert [default: a scenario's own, or else normal]
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// The same seed and orders give the same battle [default: a scenario's own, or else a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// basic or full [default: the mission's or the scenario's own]
    #[arg(long, value_name = "SET", value_parser = rule_set::parse)]
    rules: Option<String>,
    /// Who leads the Allies: `human`, or a brain's name or file [default: human; with --auto or a human Axis, hard]
    #[arg(long, value_name = "SEAT")]
    allies: Option<String>,
    /// Who leads the Axis, likewise [default: the level's brains, or else the difficulty's]
    #[arg(long, value_name = "SEAT")]
    axis: Option<String>,
    /// Let a brain lead the squad, unless a seat says otherwise, then print the outcome and exit
    #[arg(long)]
    auto: bool,
    /// For a new campaign: save after every order, with no going back
    #[arg(long)]
    ironman: bool,
    #[command(flatten)]
    trial: Trial,
}

pub fn menu() -> Result<ExitCode> {
    bocage_stage::open(bocage_stage::rules()?, Opening::Menu)?;
    Ok(ExitCode::SUCCESS)
}

pub fn play(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    if let Some(campaign) = campaign(args)? {
        bocage_stage::open(bocage_stage::rules()?, Opening::Campaign(Box::new(campaign)))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut seats = seats(args)?;
    let (game, opening): (_, fn(Game) -> Opening) = if save::names_a_save(&args.battle) {
        let as_saved = args.difficulty.is_none() && args.seed.is_none();
        ensure!(as_saved, "{}: a save keeps its own difficulty and dice", args.battle.display());
        ensure!(args.rules.is_none(), "{}: a save keeps its own rules", args.battle.display());
        ensure!(args.trial.is_none(), "{}: a save cannot be started another way", args.battle.display());
        let game = save::load(&args.battle)?;
        if args.allies.is_none() && args.axis.is_none() && !args.auto {
            seats = Seats::of(&game)?;
        }
        (game, Opening::Play)
    } else if names_a_scenario(&args.battle) {
        (scenario(args, seats.assisted()).with_context(|| args.battle.display().to_string())?, Opening::ShowThenPlay)
    } else {
        let seed = args.seed.unwrap_or_else(fresh_seed);
        let (layout, rules) =
            (Levels::open()?.load_under(&args.battle, args.rules.as_deref())?, bocage_stage::rules()?);
        let layout = args.trial.applied_to(layout, &rules)?;
        let battle = Battle::new(rules, layout, args.difficulty.unwrap_or_default(), seed)?;
        (Game::new(battle.assisting(seats.assisted())), Opening::Play)
    };
    let seating = Seating { seats, closes_at_end: args.auto };
    let opening = if args.auto && seating.seats.person().is_none() { Opening::Auto(game) } else { opening(game) };
    if let Some(game) = bocage_stage::open_with(bocage_stage::rules()?, opening, seating)?.filter(|_| args.auto) {
        let battle = game.battle();
        writeln!(out, "outcome: {}, in round {}", battle.winner().map_or("open", Side::id), battle.round())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The campaign that is asked for, if one is.
fn campaign(args: &Args) -> Result<Option<Campaign>> {
    let (id, name) = (bocage_campaign::named_by(&args.battle), args.battle.display());
    ensure!(id.is_some() || !args.ironman, "{name}: --ironman is for a new campaign");
    if id.is_none() && !campaign::names_a_save(&args.battle) {
        return Ok(None);
    }
    let is_plain = !args.auto && args.allies.is_none() && args.axis.is_none() && args.trial.is_none();
    ensure!(is_plain, "{name}: a person leads a campaign, as it is; `bocage sim` has a brain lead one");
    let Some(id) = id else {
        let as_saved = args.difficulty.is_none() && args.seed.is_none() && args.rules.is_none();
        ensure!(as_saved, "{name}: a save keeps its own difficulty, dice and rules");
        return campaign::load(&args.battle).map(Some);
    };
    let definition = campaign::find(id, args.rules.as_deref()).with_context(|| name.to_string())?;
    let (difficulty, seed) = (args.difficulty.unwrap_or_default(), args.seed.unwrap_or_else(fresh_seed));
    Ok(Some(Campaign::new(definition, difficulty, args.ironman, seed)))
}

fn seats(args: &Args) -> Result<Seats> {
    let axis = args.axis.as_deref().map_or_else(Player::computer, Player::named).context("--axis")?;
    let allies = match &args.allies {
        Some(name) => Player::named(name).context("--allies")?,
        None if args.auto || axis.brain().is_none() => Player::stand_in()?,
        None => Player::Person,
    };
    Ok(Seats::new(allies, axis))
}

/// A bare word that is no file is meant to be a mission.
fn names_a_scenario(path: &Path) -> bool {
    !Levels::names_a_level(path) && (path.extension().is_some() || path.exists())
}

/// A scenario's game, with its orders played.
fn scenario(args: &Args, assisted: Option<Side>) -> Result<Game> {
    let scenario =
        Scenario::parse_under(&read_typed_file(&args.battle)?, bocage_stage::rules()?, args.rules.as_deref())?;
    let difficulty = args.difficulty.unwrap_or(scenario.battle().view(scenario.battle().turn()).difficulty());
    let seed = args.seed.unwrap_or(scenario.seed());
    let layout = args.trial.applied_to(scenario.layout().clone(), scenario.battle().rules())?;
    let battle = Battle::new(scenario.battle().rules().clone(), layout, difficulty, seed)?;
    let transcript = scenario.run_on(Game::new(battle.assisting(assisted)), &AutoBrains::new(true, false))?;
    transcript.notices().iter().for_each(complain);
    Ok(transcript.game().clone())
}
