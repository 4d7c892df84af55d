use super::{Action, Condition};
use crate::{Language, ObjectiveKind, ResponseKind, TriggerKind};
use serde::de::DeserializeOwned;

pub(crate) type Build<T> = fn(toml::Table) -> Result<Box<T>, toml::de::Error>;

#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    Action(Build<dyn Action>),
    Status(Build<dyn Condition>),
    Zone(Build<dyn Condition>),
    Perk(Build<dyn Condition>),
    Objective(Build<dyn ObjectiveKind>),
    Trigger(Build<dyn TriggerKind>),
    Response(Build<dyn ResponseKind>),
}

/// An action, status, zone, perk, objective, trigger or response as a plugin submits it to `inventory`. The kit's macros write these.
#[derive(Clone, Copy)]
pub struct Registration {
    pub(crate) id: &'static str,
    pub(crate) source: &'static str,
    pub(crate) manifest: &'static str,
    /// The text of its crate's `plugin.toml`.
    pub(crate) tables: &'static str,
    pub(crate) behaviour: Behaviour,
    texts: &'static [(Language, &'static str)],
    pub(crate) icon: &'static [u8],
}

inventory::collect!(Registration);

impl Registration {
    /// An action with its id, its crate's name and the text of its `action.toml`.
    pub const fn action<T: Action + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Action(|numbers| Ok(Box::new(numbers.try_into::<T>()?))))
    }

    /// A status with its id, its crate's name and the text of its `status.toml`.
    pub const fn status<T: Condition + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Status(build_condition::<T>))
    }

    /// A zone with its id, its crate's name and the text of its `zone.toml`.
    pub const fn zone<T: Condition + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Zone(build_condition::<T>))
    }

    /// A perk with its id, its crate's name and the text of its `perk.toml`.
    pub const fn perk<T: Condition + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Perk(build_condition::<T>))
    }

    /// A kind of objective with its id, its crate's name and the text of its `objective.toml`.
    /// Levels find it only if it is submitted to `inventory`.
    pub const fn objective<T: ObjectiveKind + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Objective(|values| Ok(Box::new(values.try_into::<T>()?))))
    }

    /// As [`Self::objective`], for a kind of trigger.
    pub const fn trigger<T: TriggerKind + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Trigger(|values| Ok(Box::new(values.try_into::<T>()?))))
    }

    /// As [`Self::objective`], for a kind of response.
    pub const fn response<T: ResponseKind + DeserializeOwned + 'static>(
        id: &'static str,
        source: &'static str,
        manifest: &'static str,
    ) -> Self {
        Self::new(id, source, manifest, Behaviour::Response(|values| Ok(Box::new(values.try_into::<T>()?))))
    }

    /// Gives it the text of its crate's `plugin.toml`. A table there for its id takes its manifest's place.
    pub const fn with_tables(self, tables: &'static str) -> Self {
        Self { tables, ..self }
    }

    /// The crate that submitted it.
    pub fn source(&self) -> &'static str {
        self.source
    }

    /// Whether it has texts in a language.
    pub fn speaks(&self, language: Language) -> bool {
        !self.texts(language).trim().is_empty()
    }

    /// Gives it a Fluent file for each language.
    pub const fn with_texts(self, texts: &'static [(Language, &'static str)]) -> Self {
        Self { texts, ..self }
    }

    /// Gives it an icon: a PNG of white on transparent, 64 pixels square.
    pub const fn with_icon(self, icon: &'static [u8]) -> Self {
        Self { icon, ..self }
    }

    const fn new(id: &'static str, source: &'static str, manifest: &'static str, behaviour: Behaviour) -> Self {
        Self { id, source, manifest, tables: "", behaviour, texts: &[], icon: &[] }
    }

    pub(crate) fn texts(&self, language: Language) -> &'static str {
        self.texts.iter().find(|(spoken, _)| *spoken == language).map_or("", |(_, source)| source)
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self.behaviour {
            Behaviour::Action(_) => "action",
            Behaviour::Status(_) => "status",
            Behaviour::Zone(_) => "zone",
            Behaviour::Perk(_) => "perk",
            Behaviour::Objective(_) => "objective",
            Behaviour::Trigger(_) => "trigger",
            Behaviour::Response(_) => "response",
        }
    }
}

fn build_condition<T: Condition + DeserializeOwned + 'static>(
    numbers: toml::Table,
) -> Result<Box<dyn Condition>, toml::de::Error> {
    Ok(Box::new(numbers.try_into::<T>()?))
}

/// A sound (`.ogg`) or model (`.glb`) that a plugin brings. A cue names it by its file's stem.
pub struct Asset {
    file: &'static str,
    bytes: &'static [u8],
}

inventory::collect!(Asset);

impl Asset {
    /// A file's name and contents.
    pub const fn new(file: &'static str, bytes: &'static [u8]) -> Self {
        Self { file, bytes }
    }

    /// The contents of the submitted asset with this file name, whatever its folder.
    pub fn find(name: &str) -> Option<&'static [u8]> {
        let named = inventory::iter::<Self>().filter(|asset| asset.file.rsplit('/').next() == Some(name));
        // Link order varies, so a clash is settled by content.
        named.map(|asset| asset.bytes).min()
    }
}
