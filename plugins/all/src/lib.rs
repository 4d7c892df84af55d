//! bocage-actions
