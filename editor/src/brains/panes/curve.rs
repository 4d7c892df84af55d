//! A curve's plot, and three ways to shape it besides dragging.

use super::Open;
use crate::brains::{
    bench::{Bench, CurveTool, Drag, Outcome, Preferences},
    form::{Cell, Input, NEXT_COLUMN, PlotMark, Row, Tone, Width, brief, field, label, line},
};
use bocage_utility::{
    Curve, CurveKind,
    edit::{Fastest, Place, Trend, suggest_curves},
};

/// How near a press must be to a handle, as shares of the plot's width and height.
const REACH: [f64; 2] = [0.04, 0.08];
const THUMBNAILS_A_ROW: usize = 5;

pub fn rows(open: Open, place: Place, range: [f64; 2]) -> Vec<Row> {
    let (view, curve) = (&open.bench.view, open.draft.curve(place));
    let tools = [
        (CurveTool::Parameters, "Parameters"),
        (CurveTool::Gallery, "Gallery"),
        (CurveTool::Chooser, "Help me choose"),
    ];
    let mut rows = vec![toggles(tools, view.curve_tool, |view, tool| view.curve_tool = tool)];
    match (view.curve_tool, &curve) {
        (CurveTool::Parameters, Some(curve)) => rows.extend(parameters(curve, place)),
        (CurveTool::Chooser, _) => {
            let (trend, fastest) = view.answers;
            rows.push(line("As the input grows, should appeal…", Tone::Plain));
            rows.push(toggles(Trend::ALL.iter().copied(), trend, |view, trend| view.answers.0 = trend));
            rows.push(line("Where should it change fastest?", Tone::Plain));
            rows.push(toggles(Fastest::ALL.iter().copied(), fastest, |view, fastest| view.answers.1 = fastest));
            let named = |curve: Curve| {
                (Curve::presets().find(|(_, it)| *it == curve).map_or(curve.kind().name(), |(name, _)| name), curve)
            };
            rows.extend(gallery(suggest_curves(trend, fastest).into_iter().map(named), place, curve.as_ref()));
        }
        _ => rows.extend(gallery(Curve::presets(), place, curve.as_ref())),
    }
    let Some(curve) = curve else { return rows };
    let [low, middle, high] = [0.0, 0.5, 1.0].map(|x| label(brief(range[0] + x * (range[1] - range[0])), Tone::Faint));
    let hint = match curve.kind() {
        CurveKind::Piecewise => "Drag a point. Click to add one, and right-click to remove one.",
        _ => "Drag a point. For free points, make it piecewise.",
    };
    let property = open.draft.text(place, &["property"]).unwrap_or_default();
    rows.extend([NEXT_COLUMN, line(format!("Appeal, from 0 to 1, as {property} grows"), Tone::Heading)]);
    rows.extend([vec![plot(&curve, place)], vec![low, middle, high.width(Width::Fit)], line(hint, Tone::Faint)]);
    rows
}

fn toggles<T: Copy + PartialEq + 'static>(
    answers: impl IntoIterator<Item = (T, &'static str)>,
    current: T,
    set: fn(&mut Preferences, T),
) -> Row {
    let toggle = |(answer, name)| {
        Cell::button(name, move |bench| bench.prefer(|view| set(view, answer)))
            .lit(answer == current)
            .width(Width::Fill)
    };
    answers.into_iter().map(toggle).collect()
}

fn set(bench: &mut Bench, place: Place, curve: Curve) -> Outcome {
    // An equal curve may be written in another way, which is kept.
    bench.edit(
        |draft| if draft.curve(place).as_ref() == Some(&curve) { Ok(()) } else { draft.set(place, &["curve"], curve) },
    )
}

fn trace(curve: &Curve, steps: u32) -> PlotMark {
    PlotMark::Line((0..=steps).map(|step| f64::from(step) / f64::from(steps)).map(|x| [x, curve.at(x)]).collect())
}

fn plot(curve: &Curve, place: Place) -> Cell {
    let grid = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().flat_map(|at| [[[at, 0.0], [at, 1.0]], [[0.0, at], [1.0, at]]]);
    let grid = grid.map(|ends| (Tone::Grid, PlotMark::Line(ends.into())));
    let handles = curve.handles().into_iter().map(|point| (Tone::Heading, PlotMark::Dot(point)));
    let marks: Vec<_> = grid.chain([(Tone::Accent, trace(curve, 200))]).chain(handles).collect();
    Cell::drawing(180.0, marks).on(move |bench, input| shape_by_mouse(bench, place, input))
}

fn shape_by_mouse(bench: &mut Bench, place: Place, input: Input) -> Outcome {
    let Some(curve) = bench.draft().and_then(|draft| draft.curve(place)) else { return Ok(()) };
    let is_piecewise = curve.kind() == CurveKind::Piecewise;
    match input {
        Input::Press(at) => {
            let steps = bench.document_mut()?.steps();
            let curve = if is_piecewise && handle_at(&curve, at).is_none() { curve.with_point(at)? } else { curve };
            bench.drag = handle_at(&curve, at).map(|handle| Drag { curve: curve.clone(), handle, steps });
            set(bench, place, curve)
        }
        Input::RightPress(at) => match handle_at(&curve, at).filter(|_| is_piecewise) {
            Some(point) => set(bench, place, curve.without_point(point)?),
            None => Ok(()),
        },
        Input::Drag(to) => {
            let Some(Drag { curve, handle, steps }) = &bench.drag else { return Ok(()) };
            let (dragged, steps) = (curve.dragged(*handle, to)?, *steps);
            set(bench, place, dragged)?;
            bench.document_mut().map(|document| document.merge_since(steps))
        }
        _ => {
            bench.drag = None;
            Ok(())
        }
    }
}

fn handle_at(curve: &Curve, [x, y]: [f64; 2]) -> Option<usize> {
    let distances = curve.handles().into_iter().map(|[hx, hy]| ((hx - x) / REACH[0]).hypot((hy - y) / REACH[1]));
    let near = distances.enumerate().filter(|(_, distance)| *distance <= 1.0);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn parameters(curve: &Curve, place: Place) -> Vec<Row> {
    let old = curve.clone();
    let kinds = Cell::choice(curve.kind().name(), CurveKind::ALL.iter().map(|kind| kind.name()), move |bench, name| {
        let new = Curve::named(name)?;
        set(bench, place, if new.kind() == CurveKind::Piecewise { old.to_points()? } else { new })
    });
    let boxes = curve.parameters().map(|(parameter, value)| {
        let set = move |bench: &mut Bench, typed: Option<f64>| {
            let Some(curve) = bench.draft().and_then(|draft| draft.curve(place)) else { return Ok(()) };
            set(bench, place, curve.with(parameter.name(), typed.unwrap_or(parameter.default_value()))?)
        };
        field(parameter.name(), "", Cell::number(value, set))
    });
    let mut rows = vec![field("Kind", "", kinds)];
    rows.extend(boxes.collect::<Vec<_>>().chunks(2).map(<[Row]>::concat));
    rows
}

fn gallery(curves: impl Iterator<Item = (&'static str, Curve)>, place: Place, current: Option<&Curve>) -> Vec<Row> {
    let thumbnails = curves.map(|(name, curve)| {
        let tone = if current == Some(&curve) { Tone::Heading } else { Tone::Accent };
        let picture = Cell::drawing(40.0, [(tone, trace(&curve, 60))]);
        let pick = move |bench: &mut Bench, input| match input {
            Input::Press(_) => set(bench, place, curve.clone()),
            _ => Ok(()),
        };
        [picture.on(pick), label(name, Tone::Faint)]
    });
    let (thumbnails, blank): (Vec<_>, _) = (thumbnails.collect(), label("", Tone::Plain));
    let strip = |row: &[[Cell; 2]], part: usize| {
        (0..THUMBNAILS_A_ROW).map(|index| row.get(index).map_or(&blank, |cells| &cells[part]).clone()).collect()
    };
    thumbnails.chunks(THUMBNAILS_A_ROW).flat_map(|row| [strip(row, 0), strip(row, 1)]).collect()
}
