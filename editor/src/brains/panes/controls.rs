//! What surrounds the open brain: the toolbar, the list of brains, the status line and questions.

use crate::brains::{
    bench::{Bench, Kind, Outcome, Question, Tab},
    form::{Cell, Row, Tone, Width, label, line},
};
use bocage_utility::edit::{Document, Folder};

pub fn toolbar(bench: &Bench) -> Row {
    let document = |is: fn(&Document) -> bool| bench.document().is_some_and(is);
    let mut row = vec![
        Cell::button("Save", Bench::save)
            .enabled(document(|_| true))
            .lit(document(Document::is_unsaved))
            .help("Ctrl+S"),
        Cell::button("Undo", Bench::undo).enabled(document(|it| it.steps() > 0)).help("Ctrl+Z"),
        Cell::button("Redo", Bench::redo).enabled(document(Document::can_redo)).help("Ctrl+Y"),
        Cell::check("Autosave", bench.view.autosave, |bench, on| bench.prefer(|view| view.autosave = on)),
    ];
    let tabs = [
        (Tab::Edit, "Edit"),
        (Tab::WhatIf, "What if"),
        (Tab::Map, "On the map"),
        (Tab::Duel, "Duel"),
        (Tab::Tune, "Tune"),
    ];
    row.extend(tabs.map(|(tab, name)| {
        Cell::button(name, move |bench| bench.prefer(|view| view.tab = tab))
            .lit(bench.view.tab == tab)
            .width(Width::Pixels(90.0))
    }));
    row
}

pub fn brains(bench: &Bench) -> Vec<Row> {
    let open = bench.document().map(Document::path);
    let buttons =
        [Cell::button("Duplicate", Bench::duplicate), Cell::button("Delete", |bench| bench.ask(Question::Delete))];
    let mut rows = vec![buttons.map(|button| button.enabled(open.is_some()).width(Width::Fill)).into()];
    let foreign = Vec::from_iter(bench.foreign_brains().into_iter().map(|(name, _)| name));
    rows.extend((!foreign.is_empty()).then(|| vec![Cell::choice("Copy another", foreign, Bench::copy_foreign)]));
    for kind in Kind::BOTH {
        let new = Cell::button("New", move |bench| bench.create(kind, "new-brain", kind.starter()));
        rows.push(vec![label(kind.heading(), Tone::Heading), new]);
        rows.extend(bench.brains(kind).map(|(file, unsaved)| {
            let (name, path) = (Folder::name_of(file) + if unsaved { " *" } else { "" }, file.to_owned());
            vec![Cell::entry(name, Tone::Plain, move |bench| bench.open(&path)).lit(open == Some(file))]
        }));
    }
    rows
}

pub fn status(bench: &Bench) -> Row {
    match (&bench.status, bench.review().map_or(0, |review| review.problems.len())) {
        (Some(Ok(news)), _) => line(news, Tone::Good),
        (Some(Err(refusal)), _) => line(format!("Not done: {refusal}"), Tone::Warning),
        (None, 0) => line("", Tone::Faint),
        (None, count) => {
            line(format!("Warnings: {count}. The game refuses this brain until they are mended."), Tone::Warning)
        }
    }
}

pub fn question(bench: &Bench) -> Vec<Row> {
    let name = bench.document().map(|document| Folder::name_of(document.path())).unwrap_or_default();
    let (words, mut answers) = match bench.question {
        None => return Vec::new(),
        Some(Question::Delete) => {
            (format!("Delete {name}? This cannot be undone."), vec![answer("Delete it", Bench::delete)])
        }
        Some(Question::Overwrite) => (
            format!("Another program has changed {name}. If you load its version, Undo brings yours back."),
            vec![
                answer("Overwrite", |bench| bench.document_mut()?.overwrite()),
                answer("Load theirs", |bench| bench.document_mut()?.reload()),
            ],
        ),
        Some(Question::Exit) => (
            format!("Save your changes to {}?", bench.unsaved().map(Folder::name_of).collect::<Vec<_>>().join(", ")),
            vec![
                answer("Save and quit", Bench::save_all_and_exit),
                answer("Discard and quit", Bench::discard_all_and_exit),
            ],
        ),
    };
    answers.push(answer("Cancel", |_| Ok(())));
    vec![line(words, Tone::Plain), answers]
}

fn answer(text: &str, command: fn(&mut Bench) -> Outcome) -> Cell {
    let settle = move |bench: &mut Bench| {
        bench.question = None;
        command(bench)
    };
    Cell::button(text, settle).width(Width::Fill)
}
