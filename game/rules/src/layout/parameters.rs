use crate::{Name, UnknownName};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::{Table, Value};

/// What a level gives to an objective or a trigger of a plugin's kind: values by name, as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parameters(BTreeMap<Name, String>);

impl Parameters {
    /// Gives a parameter a value, such as `5`, `0.5`, `true` or a word.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.into(), value.to_string().trim().into());
    }

    /// Each name with its value, sorted.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    pub(crate) fn of(table: &Table) -> Self {
        let typed = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        Self(table.iter().map(|(name, value)| (name.as_str().into(), typed(value))).collect())
    }

    /// A kind's defaults with these in their place, each read as the type that its default has.
    pub(crate) fn over(&self, defaults: &Table) -> Result<Table, String> {
        let mut table = defaults.clone();
        for (name, typed) in self.iter() {
            let unknown = || UnknownName::new("parameter", name, defaults.keys().map(String::as_str)).to_string();
            let value = table.get_mut(name).ok_or_else(unknown)?;
            let (read, wanted) = match value {
                Value::Integer(_) => (typed.parse().ok().map(Value::Integer), "a whole number"),
                Value::Float(_) => (typed.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Float), "a number"),
                Value::Boolean(_) => (typed.to_lowercase().parse().ok().map(Value::Boolean), "true or false"),
                Value::String(_) => (Some(typed.into()), "words"),
                _ => (typed.parse().ok(), "a list"),
            };
            *value = read.ok_or_else(|| format!("the parameter `{name}` takes {wanted}, not `{typed:.64}`"))?;
        }
        Ok(table)
    }
}
