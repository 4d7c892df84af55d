//! Reads the sound entries of a TOML file, so that one bad value costs only itself.

use bocage_rules::{parse_toml, printable};
use serde::de::DeserializeOwned;
use toml::{Table, Value, de::DeTable};

/// A file with more faults than this is not what it should be at all.
const MOST_FAULTS: usize = 20;

/// Entries are tried one by one, so there must be a limit to those of a faulty file.
const MOST_ENTRIES: usize = 1000;

pub struct Entries {
    /// With the lines that are not TOML made blank.
    text: String,
    table: Table,
    faults: Vec<String>,
}

impl Entries {
    /// Fails if no entry at all can be made out in a text that has faults.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut lines, mut faults): (Vec<_>, Vec<String>) = (text.lines().collect(), Vec::new());
        while faults.len() <= MOST_FAULTS {
            let text = lines.join("\n");
            match parse_toml::<Table>(&text) {
                Ok(table) if table.is_empty() && !faults.is_empty() => break,
                Ok(table) => return Ok(Self { text, table, faults }),
                Err(error) => {
                    faults.push(error.to_string());
                    // An unclosed bracket is found at the next line or the end, but lies before.
                    let suspects = &mut lines[..error.line().unwrap_or(0).min(text.lines().count())];
                    let is_faulty = |line: &&mut &str| parse_toml::<Table>(line).is_err();
                    match suspects.iter_mut().rev().find(is_faulty) {
                        Some(line) => *line = "",
                        None => suspects.last_mut().into_iter().for_each(|line| *line = ""),
                    }
                }
            }
        }
        Err(faults.swap_remove(0))
    }

    pub fn version(&self) -> Option<i64> {
        self.table.get("version")?.as_integer()
    }

    /// The data that the sound entries make, and a sentence for each other. Of two that clash, the first stays.
    pub fn sound<T: DeserializeOwned + Default>(
        mut self,
        check: impl Fn(&T) -> Result<(), String>,
    ) -> Result<(T, Vec<String>), String> {
        let read = |table: &Table| {
            let held: T = parse_toml(&table.to_string()).map_err(|error| error.cause().to_owned())?;
            check(&held).map(|()| held)
        };
        let cause = match read(&self.table) {
            Ok(held) => return Ok((held, self.faults)),
            Err(cause) => cause,
        };
        let (entries, mut kept, mut held) = (self.entries(), Table::new(), T::default());
        for (line, keys, value) in entries.iter().take(MOST_ENTRIES) {
            let mut tried = kept.clone();
            insert(&mut tried, keys, value.clone());
            match read(&tried) {
                Ok(sound) => (kept, held) = (tried, sound),
                Err(cause) => {
                    let key = format!("`{:.64}`", keys.join("."));
                    let cause = if cause.contains(&key) { cause } else { format!("{key}: {cause}") };
                    self.faults.push(printable(&format!("line {line}: {cause}")).into());
                }
            }
        }
        if entries.len() > MOST_ENTRIES || self.faults.len() > MOST_FAULTS {
            Err(cause)
        } else {
            Ok((held, self.faults))
        }
    }

    /// Each value at the top or directly in a table, with its line and its keys, in the file's order.
    fn entries(&self) -> Vec<(usize, Vec<String>, Value)> {
        let Ok(places) = DeTable::parse(&self.text) else { return Vec::new() };
        let line_ends: Vec<_> = self.text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |offset| line_ends.partition_point(|end| *end < offset) + 1;
        let mut entries = Vec::new();
        for (key, place) in places.get_ref() {
            let (name, value) = (key.get_ref().to_string(), &self.table[&**key.get_ref()]);
            match place.get_ref().as_table().filter(|inner| !inner.is_empty()) {
                None => entries.push((line(key.span().start), vec![name], value.clone())),
                Some(inner) => entries.extend(inner.keys().map(|key| {
                    let keys = vec![name.clone(), key.get_ref().to_string()];
                    (line(key.span().start), keys, value[&**key.get_ref()].clone())
                })),
            }
        }
        entries.sort_by_key(|(line, ..)| *line);
        entries
    }
}

fn insert(table: &mut Table, keys: &[String], value: Value) {
    match keys {
        [] => {}
        [key] => drop(table.insert(key.clone(), value)),
        [key, rest @ ..] => {
            if let Value::Table(inner) = table.entry(key).or_insert_with(|| Table::new().into()) {
                insert(inner, rest, value);
            }
        }
    }
}
