//! bocage-kit
