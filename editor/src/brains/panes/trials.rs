//! The open brain tried out: on a spawn of the open level, against another brain, and against itself.

use crate::brains::{
    bench::{Bench, Duel, OPEN_LEVEL, Tuner},
    form::{Cell, NEXT_COLUMN, PlotMark, Row, Tone, bar, brief, field, line},
};
use bocage_level::Levels;

pub fn map(bench: &Bench) -> Vec<Row> {
    let thoughts = match bench.survey() {
        Some(Ok(survey)) => &survey.thoughts,
        Some(Err(hindrance)) => return vec![line(hindrance, Tone::Faint)],
        None => return Vec::new(),
    };
    let scores = || thoughts.tile_scores().iter().map(|(_, score)| *score);
    let [worst, best] = [f64::min, f64::max].map(|pick| brief(scores().reduce(pick).unwrap_or_default()));
    let mut rows = vec![
        vec![Cell::check("Suppose the soldier calm", bench.view.calm, |bench, on| bench.prefer(|view| view.calm = on))],
        line(
            format!("Tiles score {worst} to {best}: green is better than staying put, and red is worse."),
            Tone::Faint,
        ),
        NEXT_COLUMN,
    ];
    rows.extend(thoughts.to_string().lines().map(|words| match words.chars().next() {
        Some('>') => line(words, Tone::Good),
        _ if words.starts_with("    ") => line(words, Tone::Faint),
        _ => line(words, Tone::Plain),
    }));
    rows
}

pub fn duel(bench: &Bench) -> Vec<Row> {
    let bout = &bench.view.bout;
    let rivals = bench.rivals().into_iter().map(|(name, _)| name);
    let rival = Cell::choice(&bout.rival, rivals, |bench, name| bench.prefer(|view| view.bout.rival = name.into()));
    let battles = Cell::number(bout.battles.into(), |bench, typed| {
        bench.prefer(|view| view.bout.battles = typed.unwrap_or_default() as u32)
    });
    let stop = |bench: &mut Bench| {
        bench.duel.iter_mut().for_each(Duel::stop);
        Ok(())
    };
    let is_running = bench.duel.as_ref().is_some_and(Duel::is_running);
    let mut rows = vec![
        field("Against", "", rival),
        ground(bench),
        field("Battles", "The brains change sides after each.", battles),
        vec![Cell::button("Start", Bench::start_duel), Cell::button("Stop", stop).enabled(is_running)],
        NEXT_COLUMN,
    ];
    rows.extend(bench.duel.iter().flat_map(result));
    rows
}

fn ground(bench: &Bench) -> Row {
    let grounds = Levels::mission_ids().into_iter().chain(bench.level().map(|_| OPEN_LEVEL.into()));
    let pick = |bench: &mut Bench, id: &str| bench.prefer(|view| view.bout.ground = id.into());
    field("On", "The arena is the same for both sides.", Cell::choice(&bench.view.bout.ground, grounds, pick))
}

pub fn tune(bench: &Bench) -> Vec<Row> {
    let generations = Cell::number(bench.view.bout.generations.into(), |bench, typed| {
        bench.prefer(|view| view.bout.generations = typed.unwrap_or_default() as u32)
    });
    let stop = |bench: &mut Bench| {
        bench.tuner.iter_mut().for_each(Tuner::stop);
        Ok(())
    };
    let is_running = bench.tuner.as_ref().is_some_and(Tuner::is_running);
    let mut rows = vec![
        ground(bench),
        field("Generations", "In each, a dozen sets of weights fight this brain 40 times.", generations),
        vec![Cell::button("Start", Bench::start_tuning), Cell::button("Stop", stop).enabled(is_running)],
        line("Start goes on from where Stop left off.", Tone::Faint),
        NEXT_COLUMN,
    ];
    let Some(Tuner { planned, journal, result, .. }) = &bench.tuner else { return rows };
    let tried = journal.tried().min(*planned);
    rows.push(vec![bar(f64::from(tried) / f64::from(*planned), Tone::Accent)]);
    rows.push(line(format!("{tried} of {planned} sets of weights tried"), Tone::Plain));
    match result {
        None => {}
        Some(Err(failure)) => rows.push(line(failure.to_string(), Tone::Warning)),
        Some(Ok(tuned)) => {
            let tone = if tuned.is_better { Tone::Good } else { Tone::Warning };
            rows.push(line(format!("The tuned weights win {} against the old ones.", tuned.wins), tone));
            rows.push(vec![Cell::button("Use these weights", Bench::use_tuned_weights).enabled(tuned.is_better)]);
            let changes = tuned.changes.iter().map(|it| format!("{}: {} to {}", it.name, it.from, it.to));
            rows.extend(changes.map(|change| line(change, Tone::Faint)));
        }
    }
    rows
}

fn result(duel: &Duel) -> Vec<Row> {
    let (title, [won, drawn, lost]) = (line(&duel.title, Tone::Heading), duel.tally);
    if let Some(failure) = &duel.failure {
        return vec![title, line(failure, Tone::Warning)];
    }
    let (rate, [low, high]) = (duel.wins().rate(), duel.wins().interval());
    let even = (Tone::Plain, PlotMark::Line(vec![[0.5, 0.0], [0.5, 1.0]]));
    vec![
        title,
        vec![bar(f64::from(duel.fought()) / f64::from(duel.planned), Tone::Accent)],
        line(
            format!("{} of {} battles: {won} won, {drawn} drawn, {lost} lost", duel.fought(), duel.planned),
            Tone::Plain,
        ),
        line(format!("Win rate, with its 95% interval: {}", duel.wins()), Tone::Good),
        vec![Cell::drawing(
            24.0,
            [(Tone::Good, PlotMark::Band(low, high)), even, (Tone::Heading, PlotMark::Dot([rate, 0.5]))],
        )],
        line(
            "While the band covers the line at 50%, this brain may as well lose most battles as win them.",
            Tone::Faint,
        ),
    ]
}
