//! Finding and changing TOML by loosely spelt keys, with its comments and spacing left alone.

use toml_edit::{InlineTable, Item, Value};

use crate::names;

fn spelling(parent: &Item, key: &str) -> Option<String> {
    parent.as_table_like()?.iter().map(|(written, _)| written).find(|written| names::same(written, key)).map(Into::into)
}

pub fn child<'a>(parent: &'a Item, key: &str) -> Option<&'a Item> {
    parent.as_table_like()?.get(&spelling(parent, key)?)
}

pub fn child_mut<'a>(parent: &'a mut Item, key: &str) -> Option<&'a mut Item> {
    let key = spelling(parent, key)?;
    parent.as_table_like_mut()?.get_mut(&key)
}

/// The child under a key, which is `blank` if there was none.
pub fn child_or<'a>(parent: &'a mut Item, key: &str, blank: impl Into<Item>) -> Option<&'a mut Item> {
    if child(parent, key).is_none() {
        parent.as_table_like_mut()?.insert(key, blank.into());
        respace(parent);
    }
    child_mut(parent, key)
}

pub fn remove(parent: &mut Item, key: &str) -> Option<Item> {
    let key = spelling(parent, key)?;
    let removed = parent.as_table_like_mut()?.remove(&key);
    respace(parent);
    removed
}

/// The elements of a list, whether it is written in brackets or as `[[sections]]`.
pub fn elements(list: &Item) -> impl Iterator<Item = &Item> {
    (0..).map_while(|index: usize| list.get(index))
}

/// Sets the value at the end of a path of keys, making the tables on the way.
pub fn set(parent: &mut Item, path: &[&str], value: Value) -> Option<()> {
    let [key, rest @ ..] = path else {
        replace(parent, value);
        return Some(());
    };
    // A selector or a curve may be written as just the name of its kind.
    if let Some(kind) = parent.as_str() {
        let table = InlineTable::from_iter([("kind", kind)]);
        replace(parent, table.into());
    }
    set(child_or(parent, key, if rest.is_empty() { value.clone() } else { InlineTable::new().into() })?, rest, value)
}

fn replace(old: &mut Item, mut new: Value) {
    if let (Some(before), Some(after)) = (old.as_table_like(), new.as_inline_table()) {
        let is_kept = |written: &str| after.iter().any(|(key, _)| names::same(key, written));
        let dropped: Vec<String> = before.iter().filter(|(key, _)| !is_kept(key)).map(|(key, _)| key.into()).collect();
        dropped.iter().for_each(|key| drop(remove(old, key)));
        return after.iter().for_each(|(key, value)| _ = set(old, &[key], value.clone()));
    }
    if let Some(value) = old.as_value() {
        *new.decor_mut() = value.decor().clone();
    }
    *old = new.into();
}

/// The space before a closing brace belongs to the last value, which may no longer be last.
fn respace(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut()
        && !table.clone().to_string().trim_start_matches(|c| c != '{').contains('\n')
    {
        table.fmt();
    }
}
