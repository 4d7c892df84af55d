//! bocage-editor
