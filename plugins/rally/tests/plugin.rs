//! The action's scenarios, and the conformance check.

use bocage_rally as _;

bocage_kit::plugin_tests!();
