//! The brain window, worked through its rows as a designer would work it, with no window.

mod editing;
mod files;
mod trials;

use super::{
    bench::Bench,
    form::{Cell, Input},
    panes::Pane,
};
use crate::forms::Look;
use bocage_rules::Rulebook;
use std::{fs, path::PathBuf};
use tempfile::TempDir;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/brains");

const PANES: [Pane; 6] = [Pane::Toolbar, Pane::Brains, Pane::Outline, Pane::Inspector, Pane::Status, Pane::Question];

/// A bench on a copy of the shipped brains.
struct TestWindow {
    bench: Bench,
    folder: TempDir,
}

fn words(cell: &Cell) -> &str {
    match &cell.look {
        Look::Label(text, _) | Look::Text(text) | Look::Check(text, _) => text,
        Look::Button { text, .. } | Look::Entry { text, .. } => text,
        Look::Choice(items, chosen) => &items[*chosen],
        Look::Drawing { .. } => "~",
    }
}

impl TestWindow {
    fn new() -> Self {
        let (folder, mut waiting) = (tempfile::tempdir().unwrap(), vec![PathBuf::new()]);
        while let Some(inner) = waiting.pop() {
            let (from, to) = (PathBuf::from(SHIPPED).join(&inner), folder.path().join(&inner));
            if from.is_dir() {
                fs::create_dir_all(to).unwrap();
                waiting.extend(fs::read_dir(from).unwrap().map(|entry| inner.join(entry.unwrap().file_name())));
            } else {
                fs::copy(from, to).unwrap();
            }
        }
        Self { bench: Bench::new(folder.path(), Rulebook::standard().unwrap()), folder }
    }

    fn with_new_brain() -> Self {
        let mut window = Self::new();
        window.click("New");
        window
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(format!("{name}.toml"))
    }

    fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    /// Writes a file as another program would, and lets the bench notice.
    fn write(&mut self, name: &str, text: &str) {
        fs::write(self.file(name), text).unwrap();
        self.bench.look_at_disk();
    }

    fn text(&self) -> &str {
        self.bench.document().unwrap().text()
    }

    /// A pane as text: a line for each row, with its cells between bars.
    fn read(&self, pane: Pane) -> String {
        pane.rows(&self.bench).iter().map(|row| row.iter().map(words).collect::<Vec<_>>().join("|") + "\n").collect()
    }

    #[track_caller]
    fn assert_shows(&self, pane: Pane, text: &str) {
        assert!(self.read(pane).contains(text), "`{text}` is not in:\n{}", self.read(pane));
    }

    /// Uses the cell that is `offset` after the first that reads so.
    #[track_caller]
    fn work(&mut self, name: &str, offset: isize, input: impl FnOnce(&Cell) -> Input) {
        self.work_among(|_| true, name, offset, input);
    }

    #[track_caller]
    fn work_among(&mut self, kind: fn(&Cell) -> bool, name: &str, offset: isize, input: impl FnOnce(&Cell) -> Input) {
        let cells: Vec<_> = PANES.iter().flat_map(|pane| pane.rows(&self.bench)).flatten().filter(kind).collect();
        let named = (0..cells.len())
            .filter(|index| words(&cells[*index]).split("   ").next() == Some(name))
            .filter(|index| offset == 0 || cells[*index].handler.is_none());
        let cell = named.map(|index| &cells[index.saturating_add_signed(offset)]).find(|cell| cell.handler.is_some());
        let cell =
            cell.unwrap_or_else(|| panic!("nothing reads `{name}` in {:?}", Vec::from_iter(cells.iter().map(words))));
        self.bench.perform(|bench| cell.handler.as_ref().unwrap()(bench, input(cell)));
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        self.work(
            name,
            0,
            |cell| if let Look::Check(_, ticked) = cell.look { Input::Check(!ticked) } else { Input::Click },
        );
    }

    /// Types in the box after a label.
    #[track_caller]
    fn fill(&mut self, label: &str, text: &str) {
        self.work(label, 1, |_| Input::Text(text.into()));
    }

    /// Picks from the list that now reads so.
    #[track_caller]
    fn pick(&mut self, list: &str, item: &str) {
        let is_list = |cell: &Cell| matches!(cell.look, Look::Choice(..));
        self.work_among(is_list, list, 0, |cell| {
            let Look::Choice(items, _) = &cell.look else { panic!("{list} is no list") };
            Input::Choice(items.iter().position(|it| it == item).unwrap_or_else(|| panic!("no {item} in {items:?}")))
        });
    }

    fn on_plot(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.work("~", 0, |_| input));
    }
}
