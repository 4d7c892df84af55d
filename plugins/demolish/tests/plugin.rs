//! The plugin's scenarios, and the conformance check.

use bocage_demolish as _;

bocage_kit::plugin_tests!();
