//! Finds the picture for an icon: a mod's or a plugin's by its name, or the game's, or else a stand-in.

use super::theme;
use crate::assets::{Assets, brought};
use bocage_content::art::Kind;
use bocage_level::outfit::STAND_IN_CLASS;
use bocage_rules::{ActionInfo, ConditionInfo, Name, Side};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use std::collections::HashMap;

/// A picture, to be tinted.
#[derive(Clone, Copy, Debug)]
pub enum Icon<'a> {
    /// A file of `icons`.
    Named(&'a str),
    Class(&'a str),
    Item(&'a str),
    Portrait(Side, &'a str),
    /// What a plugin registered, by its id and with the PNG that it came with.
    Plugin(&'a str, &'static [u8]),
}

impl<'a> From<&'a ActionInfo> for Icon<'a> {
    fn from(action: &'a ActionInfo) -> Self {
        Self::Plugin(action.id(), action.icon())
    }
}

impl<'a> From<&'a ConditionInfo> for Icon<'a> {
    fn from(condition: &'a ConditionInfo) -> Self {
        Self::Plugin(condition.id(), condition.icon())
    }
}

/// An icon in its colour, which can be kept.
#[derive(Clone, Debug)]
pub enum Picture {
    Named(&'static str, Color),
    Class(Name),
    Item(Name),
    Portrait(Side, Name, Color),
    Plugin(Name, &'static [u8], Color),
}

impl Picture {
    pub fn parts(&self) -> (Icon<'_>, Color) {
        match self {
            Self::Named(name, colour) => (Icon::Named(name), *colour),
            Self::Class(id) => (Icon::Class(id), theme::PAPER),
            Self::Item(id) => (Icon::Item(id), theme::PAPER),
            Self::Portrait(side, id, colour) => (Icon::Portrait(*side, id), *colour),
            Self::Plugin(id, png, colour) => (Icon::Plugin(id, png), *colour),
        }
    }
}

pub struct Icons {
    assets: Assets,
    found: HashMap<String, Option<TextureResource>>,
}

impl Icons {
    pub fn new(assets: &Assets) -> Self {
        Self { assets: assets.clone(), found: HashMap::new() }
    }

    pub fn forget(&mut self) {
        self.found.clear();
    }

    pub fn texture(&mut self, icon: Icon) -> Option<TextureResource> {
        let key = match icon {
            Icon::Plugin(id, png) => format!("{id} {png:p}"),
            named => format!("{named:?}"),
        };
        self.found.entry(key).or_insert_with(|| find(&self.assets, icon)).clone()
    }
}

fn find(assets: &Assets, icon: Icon) -> Option<TextureResource> {
    let first_of = |kind: Kind, names: &[&str]| {
        let own = |name: &&str| brought::decode_picture(&assets.bytes(&format!("{}/{name}.png", kind.folder()))?).ok();
        names.iter().find_map(|name| brought::picture(kind, name)).or_else(|| names.iter().find_map(own))
    };
    let class = |id: &str| first_of(Kind::Icon, &[&format!("class-{id}")]);
    let portrait = |side: Side, id: &str| first_of(Kind::Portrait, &[&format!("{side}-{id}"), id]);
    match icon {
        Icon::Named(name) => first_of(Kind::Icon, &[name]),
        Icon::Class(id) => class(id).or_else(|| class(STAND_IN_CLASS)),
        Icon::Item(id) => first_of(Kind::Icon, &[&format!("item-{id}"), id]),
        Icon::Portrait(side, id) => portrait(side, id).or_else(|| portrait(side, STAND_IN_CLASS)),
        Icon::Plugin(id, png) => brought::picture(Kind::Icon, id).or_else(|| brought::decode_picture(png).ok()),
    }
}
