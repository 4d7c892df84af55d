//! The field as it is seen: the ground, the level's nodes, the cut-away of buildings, and the fog of war.

mod batches;
mod buildings;
mod fog;
mod ground;
mod looks;
mod paint;
mod pieces;
mod scatter;
mod scenery;
mod tile_map;
mod traces;

pub use buildings::Gaze;
pub use fog::Fog;
pub use ground::GroundMesh;
pub use scenery::Scenery;
pub use traces::Traces;
