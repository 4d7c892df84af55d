//! Sliders for a brain's inputs, and what it makes of them.

use super::Open;
use crate::brains::{
    bench::{Bench, Kind},
    form::{Cell, Input, NEXT_COLUMN, PlotMark, Row, Tone, Width, bar, brief, field, label, line},
};
use bocage_utility::{
    Explanation, Property, Selector, Term,
    edit::{List, Place, WhatIf},
};

fn value_of(bench: &Bench, property: &Property) -> f64 {
    let (low, high) = property.range();
    bench.view.inputs.get(property.name()).copied().or(property.initial()).unwrap_or(0.0).clamp(low, high)
}

pub fn rows(open: Open) -> Vec<Row> {
    let Some(what_if) = &open.review.what_if else { return vec![line("Mend the warnings first.", Tone::Warning)] };
    [sliders(open, what_if), vec![NEXT_COLUMN], scores(open, what_if)].concat()
}

fn scores(Open { bench, review, .. }: Open, what_if: &WhatIf) -> Vec<Row> {
    let explanations = what_if.explain(|property| value_of(bench, property));
    let mut candidates: Vec<_> = explanations.iter().map(Explanation::candidate).collect();
    let best = candidates.iter().map(|candidate| candidate.score().abs()).fold(1.0, f64::max);
    review.blueprint.iter().for_each(|brain| brain.offer(&mut candidates, &bench.view.class, bench.view.calm));

    let figure = |text: String| label(text, Tone::Plain).width(Width::Pixels(42.0));
    let heading = |text: &str| label(text, Tone::Heading);
    let mut rows = vec![vec![
        heading("Option"),
        heading("Score"),
        figure(String::new()),
        heading("Chance"),
        figure(String::new()),
    ]];
    let chances = what_if.selector().chances(&candidates);
    for (option, (explanation, chance)) in explanations.iter().zip(chances).enumerate() {
        let (score, is_selected) = (explanation.candidate().score(), option == bench.option());
        let select = move |bench: &mut Bench| bench.follow(Place::In(List::Options, option));
        rows.push(vec![
            Cell::entry(explanation.name(), Tone::Plain, select).lit(is_selected),
            bar(score.abs() / best, if score < 0.0 { Tone::Warning } else { Tone::Accent }),
            figure(brief(score)),
            bar(chance, Tone::Good),
            figure(format!("{:.0}%", 100.0 * chance)),
        ]);
        rows.extend(explanation.terms().iter().filter(|_| is_selected).map(working));
    }
    rows
}

fn working(term: &Term) -> Row {
    let consideration = term.consideration();
    let (effect, tone) = match consideration.is_veto() && term.output() == 0.0 {
        true => ("a veto".into(), Tone::Warning),
        false => (format!("weight {}", brief(consideration.weight())), Tone::Faint),
    };
    line(
        format!("    {}: {} gives {}, {effect}", consideration.name(), brief(term.value()), brief(term.output())),
        tone,
    )
}

fn sliders(Open { bench, review, .. }: Open, what_if: &WhatIf) -> Vec<Row> {
    let mut rows = vec![line("Inputs", Tone::Heading)];
    if review.kind == Kind::Soldier {
        let set = |bench: &mut Bench, class: &str| bench.prefer(|view| view.class = class.into());
        let mut soldier = field("The soldier", "", Cell::choice(&bench.view.class, bench.rules().class_ids(), set));
        soldier.push(Cell::check("Calm", bench.view.calm, |bench, on| bench.prefer(|view| view.calm = on)));
        rows.push(soldier);
    }
    let only = bench.view.only_used.then(|| bench.option());
    rows.extend(what_if.inputs(only).into_iter().map(|input| slider(bench, input)));
    rows
}

fn slider(bench: &Bench, property: &Property) -> Row {
    let (value, (low, high), name) = (value_of(bench, property), property.range(), property.name().to_owned());
    let set = move |bench: &mut Bench, value: f64| bench.prefer(|view| _ = view.inputs.insert(name.clone(), value));
    let (share, slide) = (property.normalise(value), set.clone());
    let track =
        Cell::drawing(18.0, [(Tone::Accent, PlotMark::Band(0.0, share)), (Tone::Heading, PlotMark::Dot([share, 0.5]))]);
    let track = track.on(move |bench, input| match input {
        Input::Press([x, _]) | Input::Drag([x, _]) => {
            let value = low + (high - low) * (x * 100.0).round() / 100.0;
            slide(bench, (value * 1e6).round() / 1e6)
        }
        _ => Ok(()),
    });
    let exact = Cell::number(value, move |bench, typed| set(bench, typed.unwrap_or(0.0))).width(Width::Pixels(60.0));
    vec![label(property.name(), Tone::Plain).width(Width::Pixels(150.0)), track, exact]
}
