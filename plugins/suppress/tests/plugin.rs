//! The action's scenarios, and the conformance check.

use bocage_suppress as _;

bocage_kit::plugin_tests!();
