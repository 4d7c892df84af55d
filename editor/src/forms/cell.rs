//! What a form shows, as plain data, with what each part does when it is used.

use std::rc::Rc;

/// What a form's controls work on.
pub trait Model: 'static {
    type Error;

    fn refusal(cause: String) -> Self::Error;
}

pub type Outcome<M> = Result<(), <M as Model>::Error>;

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

pub type Handler<M> = Rc<dyn Fn(&mut M, Input) -> Outcome<M>>;

pub struct Cell<M: Model> {
    pub look: Look,
    pub width: Width,
    pub help: &'static str,
    pub handler: Option<Handler<M>>,
}

pub type Row<M> = Vec<Cell<M>>;

impl<M: Model> Clone for Cell<M> {
    fn clone(&self) -> Self {
        Self { look: self.look.clone(), handler: self.handler.clone(), ..*self }
    }
}

impl<M: Model> Cell<M> {
    fn new(look: Look, width: Width) -> Self {
        Self { look, width, help: "", handler: None }
    }

    pub fn on(self, handler: impl Fn(&mut M, Input) -> Outcome<M> + 'static) -> Self {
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

    pub fn button(text: impl Into<String>, handler: impl Fn(&mut M) -> Outcome<M> + 'static) -> Self {
        Self::new(Look::Button { text: text.into(), lit: false, enabled: true }, Width::Fit)
            .on(move |model, _| handler(model))
    }

    pub fn entry(text: impl Into<String>, tone: Tone, handler: impl Fn(&mut M) -> Outcome<M> + 'static) -> Self {
        Self::new(Look::Entry { text: text.into(), lit: false, tone }, Width::Fill).on(move |model, _| handler(model))
    }

    pub fn text(value: impl Into<String>, handler: impl Fn(&mut M, &str) -> Outcome<M> + 'static) -> Self {
        let cell = Self::new(Look::Text(value.into()), Width::Fill);
        cell.on(move |model, input| if let Input::Text(typed) = input { handler(model, typed.trim()) } else { Ok(()) })
    }

    /// A box for a number, which is `None` when emptied.
    pub fn number(value: f64, handler: impl Fn(&mut M, Option<f64>) -> Outcome<M> + 'static) -> Self {
        Self::text(value.to_string(), move |model, typed| {
            let number =
                typed.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite());
            match number {
                None if !typed.is_empty() => Err(M::refusal(format!("`{typed:.40}` is not a number"))),
                _ => handler(model, number),
            }
        })
    }

    pub fn check(name: &str, ticked: bool, handler: impl Fn(&mut M, bool) -> Outcome<M> + 'static) -> Self {
        let cell = Self::new(Look::Check(name.into(), ticked), Width::Fill);
        cell.on(move |model, input| handler(model, input == Input::Check(true)))
    }

    /// A drop-down list. If `current` is not among the items, as a prompt or a dangling name is not, it heads them.
    pub fn choice<T: ToString>(
        current: &str,
        items: impl IntoIterator<Item = T>,
        handler: impl Fn(&mut M, &str) -> Outcome<M> + 'static,
    ) -> Self {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let chosen = items.iter().position(|item| bocage_utility::same_name(item, current)).unwrap_or_else(|| {
            items.insert(0, current.into());
            0
        });
        Self::new(Look::Choice(items.clone(), chosen), Width::Fill).on(move |model, input| match input {
            Input::Choice(index) if index != chosen => items.get(index).map_or(Ok(()), |item| handler(model, item)),
            _ => Ok(()),
        })
    }

    pub fn drawing(height: f32, marks: impl IntoIterator<Item = (Tone, PlotMark)>) -> Self {
        let marks = [(Tone::Ground, PlotMark::Band(0.0, 1.0))].into_iter().chain(marks).collect();
        Self::new(Look::Drawing { marks, height }, Width::Fill)
    }
}

pub fn label<M: Model>(text: impl Into<String>, tone: Tone) -> Cell<M> {
    Cell::new(Look::Label(text.into(), tone), Width::Fill)
}

/// A row that is one label.
pub fn line<M: Model>(text: impl Into<String>, tone: Tone) -> Row<M> {
    vec![label(text, tone)]
}

/// A row that names a control.
pub fn field<M: Model>(name: &str, help: &'static str, control: Cell<M>) -> Row<M> {
    vec![label(name, Tone::Plain).width(Width::Pixels(120.0)).help(help), control]
}

/// A bar that is filled to a share of its length.
pub fn bar<M: Model>(share: f64, tone: Tone) -> Cell<M> {
    Cell::drawing(14.0, [(tone, PlotMark::Band(0.0, share.clamp(0.0, 1.0)))])
}

/// A number in few digits.
pub fn brief(value: f64) -> String {
    (format!("{value:.*}", if value.abs() < 10.0 { 2 } else { 1 }).parse().unwrap_or(value) + 0.0).to_string()
}
