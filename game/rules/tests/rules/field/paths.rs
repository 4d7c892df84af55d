use crate::support::{
    Skit, seeded,
    terrain::{Terrain, terrain},
};
use bocage_rules::{Passage, Tile};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The cost of a step, worked out from the description and the rule table alone.
fn step(terrain: &Terrain, costs: &toml::Value, from: Tile, to: Tile) -> Option<u32> {
    let cost = |name: &str| costs[name].as_integer().unwrap() as u32;
    let between = |a: Tile, b: Tile| -> Vec<Passage> {
        let ends = |tile: Tile, side| [tile, tile.toward(side)];
        let edges = terrain.edges.iter().filter(|edge| [[a, b], [b, a]].contains(&ends(edge.0, edge.1)));
        edges.map(|edge| edge.3).collect()
    };
    let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
    if from.floor() != to.floor() {
        let joined = terrain.stairs.contains(&[from, to]) || terrain.stairs.contains(&[to, from]);
        joined.then(|| cost("stairs") + dx.unsigned_abs() * cost("straight"))
    } else if dx.abs() + dy.abs() == 1 {
        let edges = between(from, to);
        let vault = if edges.is_empty() { 0 } else { cost("vault") };
        edges.iter().all(|passage| *passage == Passage::Vault).then_some(10 + vault)
    } else {
        let free =
            |corner| terrain.is_open(corner) && between(from, corner).is_empty() && between(corner, to).is_empty();
        (dx.abs() == 1 && dy.abs() == 1 && free(from.offset(dx, 0)) && free(from.offset(0, dy))).then_some(14)
    }
}

fn dijkstra(tiles: &[Tile], start: Tile, step: impl Fn(Tile, Tile) -> Option<u32>) -> BTreeMap<Tile, u32> {
    let (mut settled, mut frontier) = (BTreeMap::new(), BTreeMap::from([(start, 0)]));
    while let Some((&from, &cost)) = frontier.iter().min_by_key(|(_, cost)| **cost) {
        frontier.remove(&from);
        settled.insert(from, cost);
        for to in tiles.iter().filter(|to| !settled.contains_key(to)) {
            if let Some(total) = step(from, *to).map(|step| cost + step) {
                frontier.entry(*to).and_modify(|best| *best = total.min(*best)).or_insert(total);
            }
        }
    }
    settled
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn paths_and_move_range_equal_a_plain_dijkstra(terrain in terrain(2..14), start: Index, budget in 0..120u32) {
        let table: toml::Table = include_str!("../../../../../assets/rules/rules.toml").parse().unwrap();
        let step = |from, to| step(&terrain, &table["steps"], from, to);
        let (field, tiles) = (terrain.field(), terrain.open_tiles());
        let start = *start.get(&tiles);
        let mut shortest = dijkstra(&tiles, start, step);
        for goal in &tiles {
            let (path, expected) = (field.path(start, *goal), shortest.get(goal).copied());
            prop_assert_eq!(path.as_ref().map(|path| path.cost()), expected, "to {}", goal);
            let within = field.path_within(start, *goal, budget).map(|path| path.cost());
            prop_assert_eq!(within, expected.filter(|cost| *cost <= budget));
            if let Some(path) = path {
                let way = [&[start], path.steps()].concat();
                prop_assert_eq!(way.last(), Some(goal));
                prop_assert_eq!(way.windows(2).map(|pair| step(pair[0], pair[1])).sum::<Option<u32>>(), expected);
            }
        }
        shortest.retain(|_, cost| *cost <= budget);
        prop_assert_eq!(field.reach(start, budget).tiles().collect::<BTreeMap<_, _>>(), shortest);
    }

    #[test]
    fn a_flood_round_a_tile_equals_the_whole_flood_there(terrain in terrain(2..20), picks: [Index; 4], radius in 0..60u32) {
        let (field, tiles) = (terrain.field(), terrain.open_tiles());
        let [centre, starts @ ..] = picks.map(|pick| *pick.get(&tiles));
        let (whole, part) = (field.flood(&starts, |_, _| false), field.flood_around(&starts, centre, radius));
        for (tile, _) in field.reach(centre, radius).tiles() {
            prop_assert_eq!(part.cost(tile), whole.cost(tile), "at {}", tile);
        }
    }
}

fn cost(skit: Skit, from: &str, to: &str) -> Value {
    skit.run(&[&format!("path {from} {to}")]).to_json()["orders"][0]["cost"].take()
}

#[test]
fn steps_cost_10_and_14_and_cut_no_corner() {
    assert_eq!(cost(Skit::on("...... ...h.. ....#."), "0,0", "5,2"), json!(64));
    assert_eq!(cost(Skit::on(".h .."), "0,0", "1,1"), json!(20));
    assert_eq!(cost(Skit::on(".h h."), "0,0", "1,1"), Value::Null);
}

#[test]
fn a_move_goes_as_far_as_a_cost_of_70() {
    let skit = Skit::on(&["........."; 6].join(" ")).ally("able", [0, 0], "");
    assert_eq!(skit.run(&["able move 7,0"]).to_json()["units"]["able"]["ap"], 1);
    assert_eq!(skit.run(&["able move 5,5"]).to_json()["units"]["able"]["at"], json!([5, 5, 0]));
    assert_eq!(skit.refusal(&["able move 7,1"]), "refusal-too-far");
}

#[test]
fn units_pass_through_each_other_but_do_not_share_a_tile() {
    let skit = Skit::on(".....").ally("able", [0, 0], "").ally("baker", [1, 0], "").enemy("fritz", [2, 0], "");
    assert_eq!(skit.run(&["able move 4,0"]).to_json()["units"]["able"]["at"], json!([4, 0, 0]));
    assert_eq!(skit.refusal(&["able move 1,0"]), "refusal-occupied");
    assert_eq!(skit.refusal(&["able move 2,0"]), "refusal-occupied");
}

#[test]
fn a_move_onto_an_unseen_unit_stops_on_the_last_free_tile() {
    let skit =
        Skit::on(".... ###. ###. ###.").ally("able", [0, 0], "").enemy("fritz", [3, 3], "").enemy("hans", [3, 2], "");
    assert_eq!(skit.run(&["able move 3,3"]).to_json()["units"]["able"]["at"], json!([3, 1, 0]));
}
