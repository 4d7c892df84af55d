//! Keeps a column of widgets in step with a form's rows.
//!
//! A widget that still fits is kept, so that typing and dragging go on through a change.

use super::{Handler, Input, Look, Model, Row, Width, widget};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, Thickness, UiNode, UserInterface,
        grid::{self, Column, GridBuilder},
        message::UiMessage,
        scroll_viewer::{ScrollViewerBuilder, ScrollViewerMessage},
        stack_panel::StackPanelBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

/// New rows have no size, and the scroll bar no room for them, until this many updates later.
const UPDATES_TO_SETTLE: u8 = 3;

struct Shown<M: Model> {
    grid: Handle<UiNode>,
    widgets: Vec<Handle<UiNode>>,
    cells: Row<M>,
}

pub struct Sheet<M: Model> {
    pub root: Handle<UiNode>,
    stack: Handle<UiNode>,
    rows: Vec<Shown<M>>,
    /// The row of the lit entry, and the updates until it is scrolled into view.
    lit: Option<(Handle<UiNode>, u8)>,
}

impl<M: Model> Sheet<M> {
    pub fn new(ctx: &mut BuildContext, place: WidgetBuilder) -> Self {
        let stack = StackPanelBuilder::new(place.with_margin(Thickness::uniform(2.0))).build(ctx).to_base();
        Self { root: stack, stack, rows: Vec::new(), lit: None }
    }

    pub fn scrolling(ctx: &mut BuildContext, place: WidgetBuilder) -> Self {
        let sheet = Self::new(ctx, WidgetBuilder::new());
        let viewer = ScrollViewerBuilder::new(place.with_margin(Thickness::left_right(4.0)));
        let viewer = viewer.with_horizontal_scroll_allowed(false).with_content(sheet.stack);
        Self { root: viewer.build(ctx).to_base(), ..sheet }
    }

    pub fn show(&mut self, ui: &mut UserInterface, rows: Vec<Row<M>>) {
        let before: Vec<_> = self.rows.iter().map(|row| row.grid).collect();
        let mut old = std::mem::take(&mut self.rows).into_iter();
        for cells in rows {
            let row = match old.next().filter(|old| fits(old, &cells)) {
                Some(old) => update(ui, old, cells),
                None => build(&mut ui.build_ctx(), cells),
            };
            self.rows.push(row);
        }
        let after: Vec<_> = self.rows.iter().map(|row| row.grid).collect();
        if after != before {
            ui.send(self.stack, WidgetMessage::ReplaceChildren(after));
        }
    }

    /// Has the lit entry brought into view, once the rows have settled.
    pub fn reveal_selection(&mut self) {
        let is_lit = |row: &&Shown<M>| row.cells.iter().any(|cell| matches!(cell.look, Look::Entry { lit: true, .. }));
        self.lit = self.rows.iter().find(is_lit).map(|row| (row.grid, UPDATES_TO_SETTLE));
    }

    pub fn is_settling(&self) -> bool {
        self.lit.is_some()
    }

    /// Called on each update.
    pub fn settle(&mut self, ui: &UserInterface) {
        let Some((row, left)) = self.lit.take() else { return };
        if left > 0 {
            self.lit = Some((row, left - 1));
        } else if let Ok(row) = ui.try_get_node(row) {
            // The engine's own BringIntoView leaves a row that is all but hidden where it is.
            let (viewer, bounds) = (ui.node(self.root), row.screen_bounds());
            let view = viewer.screen_bounds();
            if bounds.y() < view.y() || bounds.y() + bounds.h() > view.y() + view.h() {
                let middle = row.actual_local_position().y - viewer.actual_local_size().y / 2.0;
                ui.send(self.root, ScrollViewerMessage::VerticalScroll(middle.max(0.0)));
            }
        }
    }

    /// What the designer did, if a message is from one of this sheet's controls, and what that does.
    pub fn input(&mut self, ui: &mut UserInterface, message: &UiMessage) -> Option<(Handler<M>, Input)> {
        let mut all = self.rows.iter_mut().flat_map(|row| row.widgets.iter().zip(&mut row.cells));
        let (_, cell) = all.find(|(widget, _)| **widget == message.destination())?;
        Some((cell.handler.clone()?, widget::input(ui, message, &mut cell.look)?))
    }
}

fn fits<M: Model>(old: &Shown<M>, cells: &Row<M>) -> bool {
    old.cells.iter().map(|cell| cell.width).eq(cells.iter().map(|cell| cell.width))
}

fn update<M: Model>(ui: &mut UserInterface, mut row: Shown<M>, cells: Row<M>) -> Shown<M> {
    for (column, (old, new)) in row.cells.iter().zip(&cells).enumerate() {
        let widget = &mut row.widgets[column];
        if old.help != new.help || !widget::update(ui, *widget, &old.look, &new.look) {
            ui.send(*widget, WidgetMessage::Remove);
            *widget = widget::build(&mut ui.build_ctx(), new, column);
            ui.send(*widget, WidgetMessage::LinkWith(row.grid));
        }
    }
    Shown { cells, ..row }
}

fn build<M: Model>(ctx: &mut BuildContext, cells: Row<M>) -> Shown<M> {
    let widgets: Vec<_> = cells.iter().enumerate().map(|(column, cell)| widget::build(ctx, cell, column)).collect();
    let columns = cells.iter().map(|cell| match cell.width {
        Width::Fit => Column::auto(),
        Width::Fill => Column::stretch(),
        Width::Pixels(pixels) => Column::strict(pixels),
    });
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(widgets.iter().copied()));
    let grid = grid.add_row(grid::Row::auto()).add_columns(columns.collect()).build(ctx).to_base();
    Shown { grid, widgets, cells }
}
