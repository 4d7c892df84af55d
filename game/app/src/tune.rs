//! `bocage tune`

use crate::{mission, output::complain, rule_set};
use anyhow::{Context, Result, anyhow, bail};
use bocage_ai::Captain;
use bocage_rules::{Difficulty, printable};
use bocage_tune::{Journal, Tuned, Tuning};
use indicatif::ProgressBar;
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Args {
    /// A brain's name or file. It is left as it is
    brain: String,
    /// The file to write [default: NAME-tuned.toml]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Where the battles are fought. It may be given several times
    #[arg(long, value_name = "MISSION", default_value = "arena")]
    on: Vec<PathBuf>,
    /// basic or full [default: each mission's own]
    #[arg(long, value_name = "SET", value_parser = rule_set::parse)]
    rules: Option<String>,
    /// Tune only the weights that read these properties
    #[arg(long, value_name = "PROPERTY,...", value_delimiter = ',')]
    only: Vec<String>,
    /// How many times a dozen candidates are tried
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    generations: u32,
    /// The battles for each candidate
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(2..=10_000))]
    games: u32,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn tune(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    Captain::new(Some(&args.brain))?;
    let source = bocage_ai::brain_file(&args.brain).unwrap_or_else(|| args.brain.trim().into());
    let text = bocage_utility::read_text(&source).with_context(|| source.display().to_string())?;
    let named = || format!("{}-tuned.toml", source.file_stem().unwrap_or_default().display()).into();
    let target = args.out.clone().unwrap_or_else(named);
    let journal_file = target.with_added_extension("journal");
    if target.exists() && !journal_file.exists() {
        bail!("{} exists already; remove it, or give another --out", target.display());
    }

    let grounds = args.on.iter().map(|on| mission::battle(on, args.rules.as_deref(), Difficulty::Hard, 0));
    let mut tuning = Tuning::new(text.trim_start_matches('\u{feff}').into(), grounds.collect::<Result<_>>()?);
    (tuning.properties, tuning.seed) = (args.only.clone(), args.seed);
    (tuning.generations, tuning.battles) = (args.generations, args.games);
    let journal = read_journal(&journal_file, &tuning)?;

    let (progress, mut unwritten) = (ProgressBar::new(tuning.candidates().into()), Ok(()));
    let tuned = tuning.run(journal, |journal| {
        progress.set_position(journal.tried().into());
        unwritten = serde_json::to_vec(journal).map_err(Into::into).and_then(|bytes| write(&journal_file, &bytes));
        unwritten.is_ok()
    });
    progress.finish_and_clear();
    unwritten?;
    let Tuned { text, changes, wins, is_better, .. } = tuned.with_context(|| args.brain.clone())?;
    writeln!(out, "the tuned brain wins {wins} against the old one, on fresh dice")?;
    if !is_better {
        writeln!(out, "that is no better, so nothing is written; more --generations go on from here")?;
        return Ok(ExitCode::SUCCESS);
    }
    write(&target, text.as_bytes())?;
    changes.iter().try_for_each(|it| writeln!(out, "  {}: {} to {}", printable(&it.name), it.from, it.to))?;
    writeln!(out, "wrote {}", printable(&target.to_string_lossy()))?;
    Ok(ExitCode::SUCCESS)
}

fn read_journal(file: &Path, tuning: &Tuning) -> Result<Journal> {
    if !file.exists() {
        return Ok(Journal::default());
    }
    let journal = serde_json::from_reader(std::io::BufReader::new(std::fs::File::open(file)?)).ok();
    let journal = journal.filter(|journal| tuning.goes_on_from(journal)).ok_or_else(|| {
        anyhow!("{} is of another brain or other options; remove it, or give another --out", file.display())
    })?;
    complain(format_args!("going on from {} candidates in {}", journal.tried(), file.display()));
    Ok(journal)
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    bocage_content::refresh(file, bytes).map_err(|error| anyhow!("cannot write {}: {error}", file.display()))
}
