//! What a pane shows, as plain data, with what each part does when it is used.

use super::bench::{Bench, Outcome};
use std::rc::Rc;

/// What a colour means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Faint,
    Heading,
    Warning,
    Ground,
    Grid,
    Accent,
    Good,
}

/// Points run from 0 to 1 across a drawing, rightwards and upwards.
#[derive(Clone, Debug, PartialEq)]
pub enum PlotMark {
    Line(Vec<[f64; 2]>),
    Dot([f64; 2]),
    /// Fills the drawing's height between two points along it.
    Band(f64, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Label(String, Tone),
    Button {
        text: String,
        lit: bool,
        enabled: bool,
    },
    /// A line of a list.
    Entry {
        text: String,
        lit: bool,
        tone: Tone,
    },
    Text(String),
    Check(String, bool),
    Choice(Vec<String>, usize),
    Drawing {
        marks: Vec<(Tone, PlotMark)>,
        height: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Click,
    Text(String),
    Check(bool),
    Choice(usize),
    Press([f64; 2]),
    RightPress([f64; 2]),
    Drag([f64; 2]),
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Fit,
    Fill,
    Pixels(f32),
}

pub type Handler = Rc<dyn Fn(&mut Bench, Input) -> Outcome>;

#[derive(Clone)]
pub struct Cell {
    pub look: Look,
    pub width: Width,
    pub help: &'static str,
    pub handler: Option<Handler>,
}

pub type Row = Vec<Cell>;

/// The inspector's rows after this one go in its second column.
pub const NEXT_COLUMN: Row = Vec::new();

impl Cell {
    fn new(look: Look, width: Width) -> Self {
        Self { look, width, help: "", handler: None }
    }

    pub fn on(self, handler: impl Fn(&mut Bench, Input) -> Outcome + 'static) -> Self {
        Self { handler: Some(Rc::new(handler)), ..self }
    }

    pub fn width(self, width: Width) -> Self {
        Self { width, ..self }
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn lit(mut self, is_lit: bool) -> Self {
        if let Look::Button { lit, .. } | Look::Entry { lit, .. } = &mut self.look {
            *lit = is_lit;
        }
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        if let Look::Button { enabled, .. } = &mut self.look {
            *enabled = is_enabled;
        }
        self
    }
}

pub fn label(text: impl Into<String>, tone: Tone) -> Cell {
    Cell::new(Look::Label(text.into(), tone), Width::Fill)
}

/// A row that is one label.
pub fn line(text: impl Into<String>, tone: Tone) -> Row {
    vec![label(text, tone)]
}

/// A row that names a control.
pub fn field(name: &str, help: &'static str, control: Cell) -> Row {
    vec![label(name, Tone::Plain).width(Width::Pixels(120.0)).help(help), control]
}

pub fn button(text: impl Into<String>, handler: impl Fn(&mut Bench) -> Outcome + 'static) -> Cell {
    Cell::new(Look::Button { text: text.into(), lit: false, enabled: true }, Width::Fit)
        .on(move |bench, _| handler(bench))
}

pub fn entry(text: impl Into<String>, tone: Tone, handler: impl Fn(&mut Bench) -> Outcome + 'static) -> Cell {
    Cell::new(Look::Entry { text: text.into(), lit: false, tone }, Width::Fill).on(move |bench, _| handler(bench))
}

pub fn text(value: impl Into<String>, handler: impl Fn(&mut Bench, &str) -> Outcome + 'static) -> Cell {
    let cell = Cell::new(Look::Text(value.into()), Width::Fill);
    cell.on(move |bench, input| if let Input::Text(typed) = input { handler(bench, typed.trim()) } else { Ok(()) })
}

/// A box for a number, which is `None` when emptied.
pub fn number(value: f64, handler: impl Fn(&mut Bench, Option<f64>) -> Outcome + 'static) -> Cell {
    text(value.to_string(), move |bench, typed| {
        let number = typed.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite());
        match number {
            None if !typed.is_empty() => Err(super::bench::refusal(format_args!("`{typed:.40}` is not a number"))),
            _ => handler(bench, number),
        }
    })
}

pub fn check(name: &str, ticked: bool, handler: impl Fn(&mut Bench, bool) -> Outcome + 'static) -> Cell {
    let cell = Cell::new(Look::Check(name.into(), ticked), Width::Fill);
    cell.on(move |bench, input| handler(bench, input == Input::Check(true)))
}

/// A drop-down list. If `current` is not among the items, as a prompt or a dangling name is not, it heads them.
pub fn choice<T: ToString>(
    current: &str,
    items: impl IntoIterator<Item = T>,
    handler: impl Fn(&mut Bench, &str) -> Outcome + 'static,
) -> Cell {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let chosen = items.iter().position(|item| bocage_utility::same_name(item, current)).unwrap_or_else(|| {
        items.insert(0, current.into());
        0
    });
    Cell::new(Look::Choice(items.clone(), chosen), Width::Fill).on(move |bench, input| match input {
        Input::Choice(index) if index != chosen => items.get(index).map_or(Ok(()), |item| handler(bench, item)),
        _ => Ok(()),
    })
}

pub fn drawing(height: f32, marks: impl IntoIterator<Item = (Tone, PlotMark)>) -> Cell {
    let marks = [(Tone::Ground, PlotMark::Band(0.0, 1.0))].into_iter().chain(marks).collect();
    Cell::new(Look::Drawing { marks, height }, Width::Fill)
}

/// A bar that is filled to a share of its length.
pub fn bar(share: f64, tone: Tone) -> Cell {
    drawing(14.0, [(tone, PlotMark::Band(0.0, share.clamp(0.0, 1.0)))])
}

/// A number in few digits.
pub fn brief(value: f64) -> String {
    (format!("{value:.*}", if value.abs() < 10.0 { 2 } else { 1 }).parse().unwrap_or(value) + 0.0).to_string()
}
