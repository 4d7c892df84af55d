//! bocage
