//! The kinds of objective and trigger that plugins register with parameters.

use crate::{
    Parameters, ProblemKind, Registration,
    layout::Fault,
    plugin::{Behaviour, Build},
};
use std::{ops::Deref, sync::LazyLock};
use toml::Table;

/// The code of a kind: shared, or made for one objective or trigger from its parameters.
pub(crate) enum Code<T: ?Sized + 'static> {
    Shared(&'static T),
    Own(Box<T>),
}

impl<T: ?Sized> Deref for Code<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Shared(code) => code,
            Self::Own(code) => code,
        }
    }
}

/// A registered kind, with the defaults of its parameters.
pub(super) struct Kind<T: ?Sized> {
    pub id: &'static str,
    build: Build<T>,
    pub defaults: Table,
}

impl<T: ?Sized> Kind<T> {
    /// Every kind that `pick` gives the code of. Of two with one id, the first is the one that does not give way.
    pub fn all(pick: fn(Behaviour) -> Option<Build<T>>) -> Vec<Self> {
        let found = inventory::iter::<Registration>().filter_map(|plugin| {
            let (build, (defaults, gives_way)) = (pick(plugin.behaviour)?, plugin.parameters().ok()?);
            Some(((plugin.id, gives_way, plugin.source), Self { id: plugin.id, build, defaults }))
        });
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|(order, _)| *order);
        found.into_iter().map(|(_, kind)| kind).collect()
    }

    pub fn code(&self, parameters: &Parameters) -> Result<Code<T>, Fault> {
        let invalid = |cause: String| (ProblemKind::Invalid, format!("in the kind `{}`, {cause}", self.id));
        let built = (self.build)(parameters.over(&self.defaults).map_err(invalid)?);
        built.map(Code::Own).map_err(|error| invalid(error.to_string().trim_end().replace('\n', " ")))
    }
}

pub(super) type Kinds<T> = LazyLock<Vec<Kind<T>>>;

/// The code of a kind that takes no parameters.
pub(super) fn shared<T: ?Sized>(id: &str, code: &'static T, parameters: &Parameters) -> Result<Code<T>, Fault> {
    let refusal = |name| (ProblemKind::Invalid, format!("the kind `{id}` takes no parameter `{name:.64}`"));
    parameters.iter().next().map_or(Ok(Code::Shared(code)), |(name, _)| Err(refusal(name)))
}
