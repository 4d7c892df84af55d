//! `--rules`, for the commands that take it.

use bocage_rules::{Rulebook, UnknownName};

/// Reads the option's value, in any letter case.
pub fn parse(name: &str) -> Result<String, UnknownName> {
    let found = Rulebook::SETS.into_iter().find(|set| set.eq_ignore_ascii_case(name.trim()));
    found.map(Into::into).ok_or_else(|| UnknownName::new("rule set", name, Rulebook::SETS))
}
