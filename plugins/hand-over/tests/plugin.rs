//! The action's scenarios, and the conformance check.

use bocage_hand_over as _;

bocage_kit::plugin_tests!();
