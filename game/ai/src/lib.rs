//! bocage-ai
