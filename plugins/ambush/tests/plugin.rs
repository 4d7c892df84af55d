//! The plugin's scenarios, and the conformance check.

use bocage_ambush as _;

bocage_kit::plugin_tests!();
