//! The action's scenarios, and the conformance check.

use bocage_precision_shot as _;

bocage_kit::plugin_tests!();
