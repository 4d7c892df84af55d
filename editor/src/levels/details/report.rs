//! What Simulate found.

use super::{Cell, Row, asking};
use crate::{
    forms::{Input, Tone, line},
    levels::{
        panels::Request,
        simulation::{Record, Report, Tally},
    },
};
use bocage_rules::{Difficulty, Side};

pub fn rows(report: &Report) -> Vec<Row> {
    let (tally, mut rows) = (report.tally(), vec![line("Simulated", Tone::Heading)]);
    for (index, (difficulty, tally)) in Difficulty::ALL.iter().zip(&report.tallies).enumerate() {
        let text = match tally.battles.len() {
            0 => format!("{}: no battles yet", difficulty.id()),
            count => {
                let (won, lost) = (tally.wins().rate() * 100.0, tally.losses(Side::Allies));
                format!("{}: won {won:.0}% of {count}, losing {lost:.1} men", difficulty.id())
            }
        };
        rows.push(vec![
            Cell::entry(text, Tone::Plain, asking(Request::ShowDifficulty(index))).lit(index == report.shown),
        ]);
    }
    if tally.battles.is_empty() {
        return rows;
    }
    rows.extend(report.objectives.iter().enumerate().map(|(index, title)| objective(title, index, tally)));
    rows.extend(report.triggers.iter().enumerate().map(|(index, title)| match tally.times_fired(index) {
        0 => line(format!("{title}: never fired"), Tone::Warning),
        times => line(format!("{title}: fired in {times}"), Tone::Faint),
    }));
    let seeds = Vec::from_iter(tally.battles.keys().copied());
    let watch = Cell::choice("Watch a battle", tally.battles.iter().map(battle), |_, _| Ok(()));
    rows.push(vec![watch.on(move |draft, input| {
        let Input::Choice(index) = input else { return Ok(()) };
        draft.request = index.checked_sub(1).and_then(|index| seeds.get(index)).map(|seed| Request::Watch(*seed));
        Ok(())
    })]);
    rows
}

fn objective(title: &str, index: usize, tally: &Tally) -> Row {
    match tally.rounds_done(index)[..] {
        [] => line(format!("{title}: never done"), Tone::Warning),
        ref rounds => {
            let (count, usual, [first, last]) =
                (rounds.len(), rounds[rounds.len() / 2], [0, rounds.len() - 1].map(|at| rounds[at]));
            line(format!("{title}: done in {count}, mostly by round {usual} ({first} to {last})"), Tone::Faint)
        }
    }
}

fn battle((seed, record): (&u64, &Record)) -> String {
    let end = record.winner.map_or("drawn", |winner| if winner == Side::Allies { "won" } else { "lost" });
    format!("{}: {end} in round {}, {} fell", seed + 1, record.rounds, record.losses(Side::Allies))
}
