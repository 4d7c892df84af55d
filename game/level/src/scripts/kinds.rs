//! The choices in the scripts' fields. Scenes store a variant by its position, so new ones go at the end.
#![allow(missing_docs, reason = "the fields that hold these explain them")]

use super::StoredClause;
use bocage_rules::{Cover, Passage, Side, TimeOfDay};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::Deserialize;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Declares an enum that scenes can store and that the inspector shows as a drop-down.
macro_rules! choice {
    ($id:literal $declaration:item) => {
        #[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames)]
        #[type_uuid(id = $id)]
        $declaration
    };
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d01"
    #[derive(Copy, Default, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum CoverKind { #[default] Half, Full, Wall, None }
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d02"
    #[derive(Copy, Default, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Shape { #[default] Tiles, Edge, EdgeToVault, Door }
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d03"
    #[derive(Copy, Default)]
    pub enum SideKind { #[default] Allies, Axis }
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d04"
    #[derive(Copy, Default)]
    pub enum Time { #[default] Day, Dawn, Dusk, Night }
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d05"
    /// Stairs lead from the tile at their +z side, and a ladder from its own, to the tile at -z one floor up.
    #[derive(Copy, Default, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Part { #[default] Floor, Roof, Stairs, Ladder }
}

choice! { "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d06"
    pub enum ResponseKind {
        ShowMessage { text: String },
        BringReinforcements { group: String },
        AlertGroup { group: String },
        RevealObjective { order: u32 },
        Other { clause: StoredClause },
    }
}

impl ResponseKind {
    /// Any response as a kind with its details.
    pub fn clause(&self) -> StoredClause {
        let plain = |kind: &str| StoredClause { kind: kind.into(), ..Default::default() };
        match self.clone() {
            Self::ShowMessage { text } => StoredClause { text, ..plain("message") },
            Self::BringReinforcements { group } => StoredClause { group, ..plain("reinforce") },
            Self::AlertGroup { group } => StoredClause { group, ..plain("alert") },
            Self::RevealObjective { order } => StoredClause { objective: order, ..plain("reveal") },
            Self::Other { clause } => clause,
        }
    }
}

impl From<StoredClause> for ResponseKind {
    fn from(clause: StoredClause) -> Self {
        Self::Other { clause }
    }
}

impl Default for ResponseKind {
    fn default() -> Self {
        Self::ShowMessage { text: String::new() }
    }
}

impl CoverKind {
    pub fn of(cover: Cover) -> Self {
        [Self::Half, Self::Full].into_iter().find(|kind| kind.cover() == Some(cover)).unwrap_or(Self::Wall)
    }

    pub fn cover(self) -> Option<Cover> {
        [Cover::Half, Cover::Full, Cover::Wall].get(self as usize).copied()
    }
}

impl Shape {
    pub fn edge_with(passage: Passage) -> Self {
        [Self::EdgeToVault, Self::Door].into_iter().find(|shape| shape.passage() == passage).unwrap_or(Self::Edge)
    }

    pub fn passage(self) -> Passage {
        [Passage::Blocked, Passage::Blocked, Passage::Vault, Passage::Door][self as usize]
    }
}

impl SideKind {
    pub fn of(side: Side) -> Self {
        [Self::Allies, Self::Axis][side as usize]
    }

    pub fn side(self) -> Side {
        Side::BOTH[self as usize]
    }
}

impl Time {
    pub fn of(time: TimeOfDay) -> Self {
        [Self::Dawn, Self::Dusk, Self::Night].into_iter().find(|own| own.time_of_day() == time).unwrap_or_default()
    }

    pub fn time_of_day(self) -> TimeOfDay {
        [TimeOfDay::Day, TimeOfDay::Dawn, TimeOfDay::Dusk, TimeOfDay::Night][self as usize]
    }
}
