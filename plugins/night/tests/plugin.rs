//! The plugin's scenarios, and the conformance check.

use bocage_night as _;

bocage_kit::plugin_tests!();
