//! What each prefab is to the rules, from the table that the prefabs themselves are made from.

use crate::{Cover, Passage, Prop, Spot, parse_toml};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Deserialize)]
pub(super) struct Prefab {
    cover: Option<String>,
    pub shape: Option<String>,
    pub part: Option<String>,
    footprint: Option<[i32; 2]>,
    #[serde(default)]
    destructible: bool,
}

static PREFABS: LazyLock<BTreeMap<String, Prefab>> = LazyLock::new(|| {
    parse_toml(include_str!("../../../../assets/source/prefabs.toml")).expect("the table of prefabs is sound")
});

impl Prefab {
    pub fn named(name: &str) -> &'static Self {
        PREFABS.get(name).unwrap_or_else(|| panic!("prefabs.toml lacks `{name}`"))
    }

    pub fn footprint(&self) -> [i32; 2] {
        self.footprint.unwrap_or([1, 1])
    }

    pub fn prop(&self, spot: Spot) -> Prop {
        let cover = match self.cover.as_deref() {
            Some("wall") => Cover::Wall,
            Some("full") => Cover::Full,
            _ => Cover::Half,
        };
        let passage = match self.shape.as_deref() {
            Some("door") => Passage::Door,
            Some("edge-to-vault") => Passage::Vault,
            _ => Passage::Blocked,
        };
        Prop { passage, destructible: self.destructible, ..Prop::new(spot, cover) }
    }
}
