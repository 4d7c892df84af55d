//! The action's scenarios, and the conformance check.

use bocage_reload as _;

bocage_kit::plugin_tests!();
