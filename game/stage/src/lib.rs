//! bocage-stage
