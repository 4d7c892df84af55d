//! The action's scenarios, and the conformance check.

use bocage_flare as _;

bocage_kit::plugin_tests!();
