//! Matches a scenario's `[expect]` table against its run: what is written must be there, and no more need be.

use crate::{Name, UnknownName, printable};
use serde_json::Value;

pub(super) fn unmet(expected: &Value, actual: &Value) -> Vec<String> {
    let mut unmet = Vec::new();
    compare("expect", expected, actual, &mut unmet);
    unmet.iter().map(|sentence| printable(sentence).into()).collect()
}

fn compare(path: &str, expected: &Value, actual: &Value, unmet: &mut Vec<String>) {
    let same = match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => {
            for (key, expected) in expected {
                match actual.iter().find(|(own, _)| same_name(own, key)) {
                    Some((_, actual)) => compare(&format!("{path}.{key}"), expected, actual, unmet),
                    None => unmet
                        .push(format!("{path}: {}", UnknownName::new("key", key, actual.keys().map(String::as_str)))),
                }
            }
            true
        }
        (Value::Array(expected), Value::Array(actual)) => {
            for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                compare(&format!("{path}[{index}]"), expected, actual, unmet);
            }
            // A tile on the ground may leave out its floor.
            let short_tile = path.ends_with(".at") && expected.len() == 2 && actual.last() == Some(&0.into());
            expected.len() == actual.len() || short_tile
        }
        (Value::Number(a), Value::Number(b)) => a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-9),
        (Value::String(a), Value::String(b)) => same_name(a, b),
        // TOML has no null.
        (Value::String(word), Value::Null) => word.eq_ignore_ascii_case("none"),
        _ => expected == actual,
    };
    if !same {
        unmet.push(format!("{path}: expected {expected}, got {actual}"));
    }
}

fn same_name(a: &str, b: &str) -> bool {
    Name::from(a).eq(&Name::from(b))
}
