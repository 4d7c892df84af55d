//! The game's own light: flat colours, one sun, baked shadows and dimmed ground, in one cheap pass.

mod daylight;
mod marks;
mod materials;
mod pass;
mod shader;
mod shadow;

pub use daylight::Daylight;
pub use marks::{MarkMesh, Marks};
pub use materials::{Finish, Materials, Patch, texture};
pub use pass::{StagePass, TOKEN_VIEWPORT};
