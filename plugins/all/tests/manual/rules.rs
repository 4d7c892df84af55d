//! Weapons, classes, actions and conditions, from the rule tables and the texts that the player reads.

use crate::{hold, table};
use bocage_kit::rules::{
    Battle, Cost, Difficulty, Language, Layout, Phrasebook, Role, Rulebook, Side, Spawn, Stat, Tile,
};
use std::sync::Arc;

fn ids<'a>(ids: impl IntoIterator<Item = &'a str>) -> String {
    ids.into_iter().map(|id| format!("`{id}`")).collect::<Vec<_>>().join(", ")
}

fn weapons(rules: &Rulebook) -> String {
    let rows = rules.item_ids().filter_map(|id| {
        let kind = rules.item(id).ok().filter(|kind| kind.damage() > 0)?;
        let odds = [1, 4, 8, 12].map(|distance| {
            let odds = kind.odds(distance).filter(|_| Some(distance) <= kind.range());
            odds.map_or("–".into(), |odds| format!("{:.0}", odds * 100.0))
        });
        let numbers = [kind.damage(), kind.capacity()?, kind.range()?].map(|number| number.to_string());
        Some([ids([id])].into_iter().chain(numbers).chain(odds).collect())
    });
    table(&["firearm", "damage", "rounds", "range", "% at 1", "at 4", "at 8", "at 12"], rows)
}

fn classes(rules: &Arc<Rulebook>) -> String {
    let mut layout = Layout::new(3 * rules.class_ids().count() as u32, 3);
    layout
        .spawns
        .extend((0..).zip(rules.class_ids()).map(|(x, class)| Spawn::new(Side::Axis, class, Tile::new(3 * x, 0))));
    let battle = Battle::new(rules.clone(), layout, Difficulty::Hard, 0).unwrap();
    let view = battle.view(Side::Axis);
    let soldiers = || view.units().filter(|unit| !unit.is_vehicle());
    let is_own = |id: &&str| !soldiers().all(|unit| view.actions(unit).any(|action| action.id() == *id));
    let rows = view.units().map(|unit| {
        let stride = view.stride(unit, view.action_for(unit, Role::Walk).unwrap());
        let stocks =
            unit.stocks().skip(1).filter(|(_, amount)| *amount > 0).map(|(id, amount)| format!("{id} {amount}"));
        let items = unit.items().iter().map(|item| ids([item.kind()]));
        let kit = items.chain(stocks).collect::<Vec<_>>().join(", ");
        let own = ids(view.actions(unit).map(|action| action.id()).filter(is_own));
        vec![ids([unit.class()]), view.stat(unit, Stat::HEALTH).to_string(), stride.to_string(), kit, own]
    });
    table(&["class", "health", "move", "kit", "its own actions"], rows)
}

fn armour() -> String {
    let manifest: toml::Table = include_str!("../../../vehicles/plugin.toml").parse().unwrap();
    let rows = manifest["perk"]["armour"]["numbers"]["class"].as_table().unwrap().iter().map(|(class, own)| {
        let arcs =
            |list: &toml::Value| Vec::from_iter(list.as_array().unwrap().iter().map(ToString::to_string)).join(", ");
        let hits = ["rocket", "panzerfaust", "cannon", "lay-mine"]
            .map(|id| own["hits"].get(id).map_or("as a blast".into(), arcs));
        [ids([&**class]), arcs(&own["shots"]), arcs(&own["blasts"])].into_iter().chain(hits).collect()
    });
    table(&["class", "% of a shot", "% of a blast", "rocket", "Panzerfaust", "cannon", "mine"], rows)
}

fn actions(rules: &Rulebook) -> String {
    let (words, mut actions) = (Phrasebook::new(Language::English, rules), rules.actions().iter().collect::<Vec<_>>());
    actions.sort_by_key(|action| action.order());
    let rows = actions.into_iter().map(|action| {
        let cost = if let Cost::Points(points) = action.cost() { points.to_string() } else { "all".into() };
        vec![ids([action.id()]), cost, words.say(action.help())]
    });
    table(&["action", "AP", "what it does"], rows)
}

fn conditions(rules: &Rulebook) -> String {
    let words = Phrasebook::new(Language::English, rules);
    let shown = rules.conditions().filter(|it| !it.is_helper());
    table(&["id", "kind", "what it does"], shown.map(|it| vec![ids([it.id()]), it.kind().into(), words.say(it.help())]))
}

#[test]
fn the_rules_have_the_tables_that_the_data_gives() {
    let basic = Rulebook::standard().unwrap();
    let full = basic.under("full").unwrap();
    let tables = [
        ("weapons", weapons(&full)),
        ("classes", classes(&full)),
        ("armour", armour()),
        ("actions", actions(&full)),
        ("conditions", conditions(&full)),
        ("basic classes", classes(&basic)),
        ("basic actions", actions(&basic)),
    ];
    hold("docs/rules.md", &tables);
}
