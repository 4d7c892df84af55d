//! bocage-utility
