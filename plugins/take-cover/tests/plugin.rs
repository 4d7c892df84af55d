//! The plugin's scenarios, and the conformance check.

use bocage_take_cover as _;

bocage_kit::plugin_tests!();
