//! The page that sets up a generated mission.

use super::{Pages, Row};
use crate::{
    intent::{Dial, Ingredient, Intent},
    settings::cycle,
};
use bocage_content::NEWEST_RULES;
use bocage_rules::{FieldSize, Landscape, Layout, Rulebook, Skirmish};
use std::{cell::OnceCell, sync::Arc};

/// Short enough to pass on by word of mouth.
const SEEDS: u64 = 100_000;

pub struct Recipe {
    kind: Landscape,
    size: FieldSize,
    seed: u64,
    rules: Arc<Rulebook>,
    layout: OnceCell<Layout>,
}

impl Recipe {
    pub fn new(seed: u64, rules: &Arc<Rulebook>) -> Self {
        // Mods are tried under every set as they are read, so the set is there.
        let rules = rules.under(NEWEST_RULES).unwrap_or_else(|_| rules.clone());
        Self { kind: Landscape::Farm, size: FieldSize::default(), seed: seed % SEEDS, rules, layout: OnceCell::new() }
    }

    pub fn adjust(&mut self, ingredient: Ingredient, by: i32) {
        self.layout.take();
        match ingredient {
            Ingredient::Kind => cycle(&mut self.kind, Landscape::ALL, by),
            Ingredient::Size => cycle(&mut self.size, FieldSize::ALL, by),
            Ingredient::Seed => self.seed = (self.seed + SEEDS).saturating_add_signed(by.into()) % SEEDS,
        }
    }

    pub fn layout(&self) -> &Layout {
        let skirmish = Skirmish::new(self.seed).with_kind(self.kind).with_size(self.size);
        self.layout.get_or_init(|| skirmish.layout_for(&self.rules))
    }
}

impl Pages<'_> {
    pub(super) fn skirmish_rows(&self) -> Vec<Row> {
        let Recipe { kind, size, seed, .. } = *self.skirmish;
        let choices = [
            ("skirmish-kind", self.words.say(kind.label()), Ingredient::Kind),
            ("skirmish-size", self.words.say(size.label()), Ingredient::Size),
            ("skirmish-seed", seed.to_string(), Ingredient::Seed),
        ];
        let choice = |(label, value, ingredient)| Row::Choice(self.words.say(label), value, Dial::Skirmish(ingredient));
        let start = self.button("menu-start", Intent::StartSkirmish);
        self.situation(self.skirmish.layout())
            .into_iter()
            .chain([start])
            .chain(choices.map(choice))
            .chain(self.difficulty_rows())
            .collect()
    }
}
