//! bocage-rules
