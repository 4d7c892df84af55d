//! The window's widgets, and where each pane goes among them.

use crate::{
    brains::{bench::Bench, panes::Pane},
    forms::Sheet,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        BuildContext, UiNode, UserInterface,
        grid::{Column, GridBuilder, Row},
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

/// The pane that each sheet shows, and which column of it.
const SHEETS: [(Pane, usize); 7] = [
    (Pane::Toolbar, 0),
    (Pane::Brains, 0),
    (Pane::Outline, 0),
    (Pane::Inspector, 0),
    (Pane::Inspector, 1),
    (Pane::Status, 0),
    (Pane::Question, 0),
];

pub struct WindowLayout {
    pub window: Handle<Window>,
    /// Holds the keyboard when no text box does.
    pub content: Handle<UiNode>,
    pub sheets: [Sheet<Bench>; SHEETS.len()],
    dialog: Handle<Window>,
}

impl WindowLayout {
    pub const NAME: &str = "Brains";

    pub fn new(ctx: &mut BuildContext) -> Self {
        let sheets = SHEETS.map(|(pane, part)| match pane {
            Pane::Toolbar | Pane::Question => Sheet::new(ctx, WidgetBuilder::new()),
            Pane::Status => Sheet::new(ctx, WidgetBuilder::new().on_row(2)),
            Pane::Brains => Sheet::scrolling(ctx, WidgetBuilder::new()),
            Pane::Outline => Sheet::scrolling(ctx, WidgetBuilder::new().on_column(1)),
            Pane::Inspector => Sheet::scrolling(ctx, WidgetBuilder::new().on_column(2 + part)),
        });
        let [toolbar, columns @ .., status, question] = sheets.each_ref().map(|sheet| sheet.root);
        let columns = GridBuilder::new(WidgetBuilder::new().on_row(1).with_children(columns))
            .add_row(Row::stretch())
            .add_columns(vec![Column::strict(170.0), Column::strict(310.0), Column::stretch(), Column::stretch()])
            .build(ctx);
        let content = GridBuilder::new(WidgetBuilder::new().with_children([toolbar, columns.to_base(), status]))
            .add_rows(vec![Row::auto(), Row::stretch(), Row::auto()])
            .add_column(Column::stretch())
            .build(ctx);
        let closed = |widget| {
            WindowBuilder::new(widget).with_title(WindowTitle::text(Self::NAME)).with_close_by_esc(false).open(false)
        };
        let window = closed(WidgetBuilder::new().with_name(Self::NAME).with_min_size(Vector2::new(600.0, 150.0)));
        let window = window.with_tab_label(Self::NAME).with_content(content).build(ctx);
        let dialog = closed(WidgetBuilder::new().with_width(420.0).with_height(110.0));
        let dialog = dialog.can_close(false).can_minimize(false).can_maximize(false).with_content(question).build(ctx);
        Self { window, content: content.to_base(), sheets, dialog }
    }

    pub fn show(&mut self, ui: &mut UserInterface, bench: &Bench) {
        for ((pane, part), sheet) in SHEETS.into_iter().zip(&mut self.sheets) {
            sheet.show(ui, pane.rows(bench).split(Vec::is_empty).nth(part).unwrap_or_default().to_vec());
        }
        let open = WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false };
        match (bench.question, ui[self.dialog].visibility()) {
            (Some(_), false) => ui.send(self.dialog, open),
            (None, true) => ui.send(self.dialog, WindowMessage::Close),
            _ => {}
        }
    }
}
