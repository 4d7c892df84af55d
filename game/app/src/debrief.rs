//! `bocage debrief`

use crate::save;
use anyhow::Result;
use bocage_ai::{Blunder, blunders};
use bocage_content::words::Words;
use bocage_rules::{Command, Language, Side, Target, printable};
use bocage_session::{Dice, Lesson};
use serde_json::{Value, json};
use std::{io::Write, path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// The save's file. The battle need not be over
    save: PathBuf,
    /// Whose orders to judge: allies or axis
    #[arg(long, value_name = "SIDE", default_value_t = Side::Allies)]
    side: Side,
    /// Print the debrief as JSON
    #[arg(long)]
    json: bool,
}

pub fn debrief(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let game = save::load(&args.save)?;
    let (words, dice) = (Words::new(Language::English, game.battle().rules()), Dice::of(&game, args.side));
    let blunders = blunders(&game, args.side, || true)?;
    if args.json {
        let sides = |round| json!({ "allies": dice.luck(Side::Allies, round), "axis": dice.luck(Side::Axis, round) });
        let with = |mut object: Value, key: &str, value: Value| {
            object[key] = value;
            object
        };
        let rounds = dice.rounds().into_iter().map(|round| with(sides(Some(round)), "round", round.into()));
        let whole = with(with(sides(None), "rounds", rounds.collect()), "luck", words.say(dice.sentence()).into());
        let whole = with(whole, "moments", blunders.iter().map(|it| moment(it, &words)).collect());
        writeln!(out, "{}", serde_json::to_string_pretty(&whole)?)?;
        return Ok(ExitCode::SUCCESS);
    }

    writeln!(out, "{}\n\nround  side    shots  hits  expected  damage  expected", words.say(dice.sentence()))?;
    for round in dice.rounds().into_iter().map(Some).chain([None]) {
        for (side, it) in Side::BOTH.map(|side| (side.to_string(), dice.luck(side, round))) {
            let round = round.map_or("all".into(), |round| round.to_string());
            write!(out, "{round:>5}  {side:6} {:6} {:5} {:9.1}", it.shots, it.hits, it.expected_hits)?;
            writeln!(out, " {:7} {:9.0}", it.damage, it.expected_damage)?;
        }
    }
    if blunders.is_empty() {
        writeln!(out, "\n{}", words.say("lessons-none"))?;
    }
    for blunder in &blunders {
        let (Lesson { soldier, given, better, reason }, round) = (Lesson::of(blunder, &words), blunder.view.round());
        writeln!(out, "\nRound {round}, command {}: {}", blunder.place + 1, printable(&soldier))?;
        for (label, said, commands) in [("given ", given, &blunder.given), ("better", better, &blunder.better)] {
            writeln!(out, "  {label}  {}", printable(&format!("{said}: {}", orders(blunder, commands).join(", "))))?;
        }
        writeln!(out, "  {}", printable(&reason))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn moment(blunder: &Blunder, words: &Words) -> Value {
    let Lesson { soldier, reason, .. } = Lesson::of(blunder, words);
    json!({
        "round": blunder.view.round(),
        "command": blunder.place + 1,
        "unit": soldier,
        "given": orders(blunder, &blunder.given),
        "better": orders(blunder, &blunder.better),
        "gain": blunder.gain.round(),
        "reason": reason,
    })
}

/// As a scenario words them.
fn orders(blunder: &Blunder, commands: &[Command]) -> Vec<String> {
    let key = |id| blunder.view.unit(id).map(|unit| unit.key()).unwrap_or_default();
    let order = |command: &Command| match command {
        Command::Act { unit, action, target: Target::Unit(id), .. } => format!("{} {action} {}", key(*unit), key(*id)),
        Command::Act { unit, action, target, .. } => {
            format!("{} {action}{}", key(*unit), target.tile().map(|tile| format!(" {tile}")).unwrap_or_default())
        }
        _ => "end".into(),
    };
    if commands.is_empty() { vec![order(&Command::EndTurn)] } else { commands.iter().map(order).collect() }
}
