//! The action's scenarios, and the conformance check.

use bocage_heal as _;

bocage_kit::plugin_tests!();
