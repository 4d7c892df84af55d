//! What `bocage-editor` needs of the stage. None of it is promised to anyone else.

pub use crate::{
    assets::{Assets, check_root, files_in, is_installed, player_folders, refresh, root, start_engine},
    level::{Layer, Level, Nodes, Piece, Pose, Problem, Stored, Thing, instantiate, scripts, write},
    mods::{export, folder as mods_folder},
    render::{MarkMesh, Marks},
};

/// Between tiles and the scene's metres.
pub mod space {
    pub use crate::space::*;
}
