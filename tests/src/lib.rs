//! bocage-tests
