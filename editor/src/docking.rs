//! Where the windows dock until the designer saves a layout of their own.

use fyrox::gui::{
    Orientation,
    dock::{
        DockingManagerMessage,
        config::{MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor},
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Added after the plugins whose windows it names.
pub struct Docking;

impl EditorPlugin for Docking {
    fn on_start(&mut self, editor: &mut Editor) {
        use Orientation::{Horizontal, Vertical};
        let below = split(Horizontal, 0.6, [tabs(&["Mission"]), tabs(&["Problems", "AssetBrowser", "LogPanel"])]);
        let middle = split(Vertical, 0.75, [tabs(&["SceneViewer"]), below]);
        let rest = split(Horizontal, 0.68, [middle, tabs(&["Inspector", "CommandStackPanel", "AudioPanel"])]);
        let all = split(Horizontal, 0.2, [tabs(&["Palette", "WorldOutliner"]), rest]);
        editor.default_layout.root_tile_descriptor = Some(all);
        let layout = editor.settings.windows.layout.as_ref().unwrap_or(&editor.default_layout);
        editor
            .engine
            .user_interfaces
            .first()
            .send(editor.docking_manager, DockingManagerMessage::Layout(layout.clone()));
    }
}

/// Docks a window along the bottom, under all the others.
pub fn dock_below(editor: &Editor, name: &str) {
    let ui = editor.engine.user_interfaces.first();
    let mut layout = ui[editor.docking_manager].layout(ui);
    if !layout.has_window(name) {
        let above = layout.root_tile_descriptor.take().unwrap_or_default();
        layout.root_tile_descriptor = Some(split(Orientation::Vertical, 0.5, [above, tabs(&[name])]));
        layout.floating_windows.retain(|window| window.name.as_str() != name);
        ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout));
    }
}

fn tabs(names: &[&str]) -> TileDescriptor {
    let names = names.iter().map(|name| (*name).into()).collect();
    TileDescriptor { content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }) }
}

fn split(orientation: Orientation, splitter: f32, tiles: [TileDescriptor; 2]) -> TileDescriptor {
    let tiles = SplitTilesDescriptor { splitter, orientation, children: tiles.map(Box::new) };
    TileDescriptor { content: TileContentDescriptor::SplitTiles(tiles) }
}
