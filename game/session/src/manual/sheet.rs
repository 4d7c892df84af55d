//! What a class is as it takes the field.

use bocage_rules::{Battle, Difficulty, Item, Layout, Name, Rulebook, Side, Spawn, Stat, Tile};
use std::{collections::BTreeSet, sync::Arc};

pub(super) struct Sheet {
    pub class: Name,
    pub is_vehicle: bool,
    /// By the id of the message that names each.
    pub stats: [(&'static str, u32); 4],
    pub stocks: Vec<(Name, u32)>,
    /// With any of its weapons in hand.
    pub actions: BTreeSet<Name>,
    pub perks: Vec<Name>,
}

impl Sheet {
    pub fn all(rules: &Arc<Rulebook>) -> Vec<Self> {
        rules.class_ids().filter_map(|class| Self::of(rules, class)).collect()
    }

    fn of(rules: &Arc<Rulebook>, class: &str) -> Option<Self> {
        let kit = rules.class(class).ok()?.items();
        let battles: Vec<_> = (0..kit.len().max(1)).filter_map(|first| alone(rules, class, kit, first)).collect();
        let views = || battles.iter().map(|battle| battle.view(Side::Allies));
        let view = views().next()?;
        let unit = view.units().next()?;
        let stride = view.action_for(unit, bocage_rules::Role::Walk).map_or(0, |walk| view.stride(unit, walk));
        let stocks = unit.stocks().filter(|(stock, amount)| *stock != Item::AMMO && *amount > 0);
        let perks = view.conditions_on(unit).filter(|held| !held.is_helper());
        let actions = views().flat_map(|view| view.units().flat_map(|unit| view.actions(unit)));
        Some(Self {
            class: class.into(),
            is_vehicle: unit.is_vehicle(),
            stats: [
                ("manual-health", view.full_health(unit)),
                ("manual-ap", view.stat(unit, Stat::ACTION_POINTS)),
                ("manual-move", stride / view.field().step_cost(Tile::new(4, 4), Tile::new(4, 5))?.max(1)),
                ("manual-sight", view.stat(unit, Stat::SIGHT)),
            ],
            stocks: stocks.map(|(stock, amount)| (stock.into(), amount)).collect(),
            actions: actions.map(|action| action.id().into()).collect(),
            perks: perks.map(|held| held.id().into()).collect(),
        })
    }
}

/// One of a class on an empty field, with its kit listed from one item on. An alert enemy keeps its moves as
/// short as they are in a fight.
fn alone(rules: &Arc<Rulebook>, class: &str, kit: &[Name], first: usize) -> Option<Battle> {
    let (mut layout, mut spawn) = (Layout::new(8, 8), Spawn::new(Side::Allies, class, Tile::new(0, 0)));
    spawn.items = Some(kit.iter().cycle().skip(first).take(kit.len()).cloned().collect());
    let mut enemy = spawn.clone();
    (enemy.side, enemy.at) = (Side::Axis, Tile::new(5, 0));
    layout.spawns = vec![spawn, enemy];
    Battle::new(rules.clone(), layout, Difficulty::Normal, 0).ok()
}
