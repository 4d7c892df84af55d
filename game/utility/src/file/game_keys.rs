//! Hands a game the keys that this crate does not know.

use serde::de::{self, DeserializeOwned, Visitor};
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::table::Table;
use crate::{Error, ErrorKind, names};

/// Each respelling reads the table again, so a huge one must not go on for ever.
const MAX_RESPELLINGS: usize = 64;

/// Reads the rest of `table` as a `T`, and refuses keys that `T` lacks.
pub(super) fn read<T: DeserializeOwned>(mut table: Table<'_>) -> Result<T, Error> {
    let mut fields = None;
    // The probe always fails; it only records the fields.
    let _ = T::deserialize(FieldProbe(&mut fields));

    let mut rest = DeTable::new();
    for (key, node) in table.entries.iter().filter(|(key, _)| !table.was_asked(key.get_ref())) {
        let field = fields.unwrap_or_default().iter().find(|field| names::same(field, key.get_ref()));
        let name = field.map_or_else(|| key.get_ref().clone(), |&field| field.into());
        rest.insert(Spanned::new(key.span(), name), node.clone());
    }
    if let Some(fields) = fields {
        for field in fields {
            table.get(field)?;
        }
        table.finish()?;
    }

    let mut rest = Spanned::new(table.start..table.start, DeValue::Table(rest));
    let mut respellings = 0;
    loop {
        let error = match T::deserialize(ValueDeserializer::from(rest.clone())) {
            Ok(keys) => return Ok(keys),
            Err(error) => error,
        };
        let offset = error.span().map_or(table.start, |span| span.start);
        let line = table.lines.at(offset);
        let Some((what, written, known)) = unknown_name(error.message()) else {
            return Err(Error::at(line, ErrorKind::Invalid(error.message().into())));
        };
        match known.iter().find(|name| names::same(name, written)) {
            Some(name) if respellings < MAX_RESPELLINGS => respell(&mut rest, offset, name),
            _ => return Err(Error::at(line, names::unknown(what, written, known))),
        }
        respellings += 1;
    }
}

/// Takes apart serde's "unknown variant `x`, expected one of `a`, `b`", its only report of them.
fn unknown_name(message: &str) -> Option<(&'static str, &str, Vec<&str>)> {
    let (what, rest) = match message.strip_prefix("unknown variant `") {
        Some(rest) => ("value", rest),
        None => ("key", message.strip_prefix("unknown field `")?),
    };
    let (written, known) = rest.split_once("`, ")?;
    Some((what, written, known.split('`').skip(1).step_by(2).collect()))
}

/// Replaces the string or key that starts at `offset`.
fn respell(node: &mut Spanned<DeValue<'_>>, offset: usize, name: &str) {
    let is_here = node.span().start == offset;
    match node.get_mut() {
        DeValue::String(text) if is_here => *text = name.to_owned().into(),
        DeValue::Array(items) => items.iter_mut().for_each(|item| respell(item, offset, name)),
        DeValue::Table(entries) => {
            for (mut key, mut value) in std::mem::take(entries) {
                if key.span().start == offset {
                    *key.get_mut() = name.to_owned().into();
                }
                respell(&mut value, offset, name);
                entries.insert(key, value);
            }
        }
        _ => {}
    }
}

struct FieldProbe<'a>(&'a mut Option<&'static [&'static str]>);

impl<'de> de::Deserializer<'de> for FieldProbe<'_> {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("only probing"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = Some(fields);
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
