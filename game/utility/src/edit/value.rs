use toml_edit::Item;

use crate::Curve;

/// What a key of a brain file can hold.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number, written without a fraction if it has none.
    Number(f64),
    /// Text.
    Text(String),
    /// True or false.
    Flag(bool),
    /// A list of names.
    Names(Vec<String>),
    /// Two numbers, such as a range.
    Pair([f64; 2]),
    /// A curve, written as a preset's name if it is one.
    Curve(Curve),
}

macro_rules! convert {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

convert!(f64 => Number, &str => Text, bool => Flag, Vec<String> => Names, [f64; 2] => Pair, Curve => Curve);

impl Value {
    pub(super) fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => (*number as i64).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) => text.into(),
            Self::Flag(flag) => (*flag).into(),
            Self::Names(names) => names.iter().collect(),
            Self::Pair(pair) => pair.iter().map(|&number| Self::Number(number).to_toml()).collect(),
            Self::Curve(curve) => match Curve::presets().find(|(_, preset)| preset == curve) {
                Some((name, _)) => name.into(),
                None => curve_table(curve).into(),
            },
        }
    }
}

fn curve_table(curve: &Curve) -> toml_edit::InlineTable {
    let mut table = toml_edit::InlineTable::from_iter([("kind", curve.kind().name())]);
    if !curve.points().is_empty() {
        table.insert("points", curve.points().iter().map(|&point| Value::Pair(point).to_toml()).collect());
    }
    for (parameter, value) in curve.parameters().filter(|(parameter, value)| *value != parameter.default_value()) {
        table.insert(parameter.name(), Value::Number(value).to_toml());
    }
    table
}

pub(super) fn number(item: &Item) -> Option<f64> {
    item.as_float().or(item.as_integer().map(|whole| whole as f64))
}
