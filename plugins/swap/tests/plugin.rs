//! The action's scenarios, and the conformance check.

use bocage_swap as _;

bocage_kit::plugin_tests!();
