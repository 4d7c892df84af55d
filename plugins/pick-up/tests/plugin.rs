//! The action's scenarios, and the conformance check.

use bocage_pick_up as _;

bocage_kit::plugin_tests!();
