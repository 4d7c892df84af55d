use crate::support::{
    Skit,
    play::{battles, play_on, whims},
    rules, seeded,
    terrain::{Terrain, terrain},
};
use bocage_rules::{Direction, Game, Side, Tile, Unit};
use proptest::prelude::*;

/// The terrain, with every tile sent where `map` says.
fn transformed(terrain: &Terrain, (width, depth): (i32, i32), map: impl Fn(Tile) -> Tile) -> Terrain {
    let side_of = |tile: Tile, side| {
        Direction::ALL.into_iter().find(|image| map(tile).toward(*image) == map(tile.toward(side))).unwrap()
    };
    Terrain {
        width,
        depth,
        upstairs: terrain.upstairs.iter().copied().map(&map).collect(),
        props: terrain.props.iter().map(|&(tile, cover)| (map(tile), cover)).collect(),
        edges: terrain
            .edges
            .iter()
            .map(|&(tile, side, cover, way)| (map(tile), side_of(tile, side), cover, way))
            .collect(),
        roofs: terrain.roofs.iter().copied().map(&map).collect(),
        stairs: terrain.stairs.iter().map(|ends| ends.map(&map)).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A mirror and a quarter turn together make all eight symmetries of the square.
    #[test]
    fn sight_is_symmetric_and_survives_mirrors_and_turns(terrain in terrain(2..10)) {
        let (width, depth) = (terrain.width, terrain.depth);
        let mirror = |tile: Tile| Tile::new(width - 1 - tile.x(), tile.y()).on_floor(tile.floor());
        let turn = |tile: Tile| Tile::new(depth - 1 - tile.y(), tile.x()).on_floor(tile.floor());
        let field = terrain.field();
        let mirrored = transformed(&terrain, (width, depth), mirror).field();
        let turned = transformed(&terrain, (depth, width), turn).field();
        let tiles = terrain.open_tiles();
        for (a, b) in tiles.iter().flat_map(|a| tiles.iter().map(move |b| (*a, *b))) {
            let others = [field.sees(b, a), mirrored.sees(mirror(a), mirror(b)), turned.sees(turn(a), turn(b))];
            prop_assert_eq!(others, [field.sees(a, b); 3], "from {} to {}", a, b);
        }
    }

    #[test]
    fn a_field_of_view_is_the_tiles_that_are_seen_one_by_one(terrain in terrain(2..20), range in 0..18u32) {
        let (field, untouched) = (terrain.field(), terrain.field());
        for from in terrain.open_tiles().into_iter().step_by(7) {
            let expected = Vec::from_iter(untouched.tiles_within(from, range).filter(|tile| untouched.sees(from, *tile)));
            // First with part of it remembered, then with all.
            field.for_each_seen(from, range / 2, drop);
            for _ in 0..2 {
                let mut seen = Vec::new();
                field.for_each_seen(from, range, |tile| seen.push(tile));
                prop_assert_eq!(&seen, &expected);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Wide enough to cross from one strip of wall bits to the next, and from every tile, open or not.
    #[test]
    fn a_field_of_view_is_the_same_among_few_walls_or_many(mut terrain in terrain(20..70), thinning in 1..40usize) {
        terrain.props.truncate(terrain.props.len() / thinning);
        terrain.edges.truncate(terrain.edges.len() / thinning);
        terrain.upstairs.clear();
        terrain.stairs.clear();
        terrain.roofs.clear();
        terrain.props.iter_mut().for_each(|(tile, _)| *tile = tile.on_floor(0));
        terrain.edges.iter_mut().for_each(|(tile, ..)| *tile = tile.on_floor(0));
        let (field, untouched) = (terrain.field(), terrain.field());
        for from in field.tiles_within(Tile::new(0, 0), u32::MAX).step_by(11) {
            let mut seen = Vec::new();
            field.for_each_seen(from, 14, |tile| seen.push(tile));
            let expected = untouched.tiles_within(from, 14).filter(|tile| untouched.sees(from, *tile));
            prop_assert_eq!(seen, Vec::from_iter(expected), "from {}", from);
        }
    }

    #[test]
    fn no_line_is_remembered_past_a_change_to_its_walls(battle in battles(), whims in whims(60)) {
        let played = play_on(Game::new(battle), &whims);
        let afresh = Game::from_save(&played.to_save().unwrap(), &rules()).unwrap();
        let (field, afresh) = (played.battle().field(), afresh.battle().field());
        for from in played.battle().units().map(Unit::at) {
            let mut seen = Vec::new();
            field.for_each_seen(from, 14, |tile| seen.push(tile));
            prop_assert_eq!(seen, Vec::from_iter(afresh.tiles_within(from, 14).filter(|tile| afresh.sees(from, *tile))));
        }
    }
}

fn sees(skit: Skit, from: &str, to: &str) -> bool {
    skit.run(&[&format!("sees {from} {to}")]).to_json()["orders"][0]["sees"].as_bool().unwrap()
}

#[test]
fn walls_block_sight_and_other_cover_and_units_do_not() {
    assert!(!sees(Skit::on("..#.."), "0,0", "4,0"));
    assert!(sees(Skit::on(".hfc..").enemy("fritz", [4, 0], ""), "0,0", "5,0"));
    for (kind, clear) in [("wall", false), ("door", false), ("full", true), ("half", true), ("vault", true)] {
        let skit = Skit::on("....").with("edge", &format!("at = [1, 0]; side = 'east'; kind = '{kind}'"));
        assert_eq!(sees(skit, "0,0", "3,0"), clear, "{kind}");
    }
}

#[test]
fn walls_that_touch_at_a_corner_leave_no_gap() {
    assert!(!sees(Skit::on("...# ..#. .#.. #..."), "1,1", "2,2"));
    assert!(!sees(Skit::on("...# ..#. .#.. #..."), "0,0", "3,3"));
    assert!(sees(Skit::on("...# ..#. .... #..."), "0,0", "3,3"));
}

#[test]
fn a_unit_beside_the_end_of_a_wall_leans_round_it() {
    let wall = || Skit::on("........ ..#..... ..#..... ..#.....");
    assert!(sees(wall(), "1,1", "7,0"));
    assert!(!sees(wall(), "0,1", "7,1"), "a step back from the wall");
    assert!(!sees(wall(), "1,2", "7,0"), "a step along it");
    assert!(!sees(Skit::on(".h...... ..#..... ..#....."), "1,1", "7,0"), "with nowhere to lean to");
}

#[test]
fn a_floor_hides_what_is_under_it() {
    let balcony = || Skit::on("......").key("floors = ['..____']");
    assert!(!sees(balcony(), "1,0,1", "0,0"));
    assert!(sees(balcony(), "1,0,1", "5,0"));
}

#[test]
fn a_side_sees_as_far_as_the_sight_range() {
    let range = rules().sight_range() as i32;
    for (x, known) in [(range, 2), (range + 1, 1)] {
        let battle = Skit::on(&".".repeat(40)).ally("able", [0, 0], "").enemy("fritz", [x, 0], "").battle(&[]);
        assert_eq!(Side::BOTH.map(|side| battle.view(side).units().count()), [known; 2]);
    }
}

#[test]
fn a_roof_hides_what_is_under_it_from_above() {
    let tower = || Skit::on(".....").key("floors = ['.____']");
    let yard = || tower().with("edge", "at = [2, 0]; side = 'west'; kind = 'wall'");
    assert!(sees(yard(), "0,0,1", "4,0"));
    assert!(!sees(yard().with("roof", "at = [2, 0]; to = [4, 0]"), "0,0,1", "4,0"));
}

#[test]
fn water_stops_feet_but_not_sight() {
    let run = Skit::on(".~. .~. ...").run(&["sees 0,0 2,0", "path 0,0 2,0", "path 0,0 1,0"]).to_json();
    assert_eq!([&run["orders"][0]["sees"], &run["orders"][1]["cost"]], [&true.into(), &serde_json::json!(60)]);
    assert!(run["orders"][2]["cost"].is_null());
}
