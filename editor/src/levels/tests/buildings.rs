//! The game's buildings are made here, with the editor's own tools, for `assets/source/buildings.toml`.

use super::*;
use crate::levels::edit::{Area, Category};
use Material::{Stone, Timber};
use std::fmt::Write;

const HEADING: &str = "\
# The buildings of the editor's palette and of generated hamlets: each piece's prefab, column, row, floor and quarter turns.
# `WRITE_BUILDINGS=1 cargo test --workspace --lib buildings` makes this file with the editor's tools.
# A hamlet's name keeps its map, so a building that has been released must stay as it is.
";

/// A tool, the corners of its drag from the building's north-west tile, and the floor.
type Gesture = (Tool, [f32; 4], i32);

fn recipes() -> Vec<(&'static str, Vec<Gesture>)> {
    let room = |material, width: u8, depth: u8| {
        (Tool::Room(material), [0.0, 0.0, f32::from(width - 1), f32::from(depth - 1)], 0)
    };
    let at = |tool, x, y, floor| (tool, [x, y, x, y], floor);
    let (storey, flat) = (|| at(Tool::Storey, 0.0, 0.0, 0), || at(Tool::FlatRoof, 0.0, 0.0, 0));
    let (put, door) = (|name, x, y, floor| at(prefab(name), x, y, floor), |x, y| at(Tool::Opening("door"), x, y, 0));
    vec![
        ("stone-cottage", vec![room(Stone, 4, 3), door(0.0, -0.4), put("table", 1.0, 1.0, 0), put("bed", 3.0, 0.0, 0)]),
        (
            "timber-cottage",
            vec![room(Timber, 4, 3), door(3.4, 0.0), put("table", 1.0, 1.0, 0), put("dresser", 2.0, 0.0, 0)],
        ),
        (
            "stone-house",
            vec![room(Stone, 4, 3), door(3.0, -0.4), storey(), put("table", 0.0, 2.0, 0), put("bed", 3.0, 2.0, 1)],
        ),
        (
            "timber-house",
            vec![room(Timber, 5, 3), door(4.0, -0.4), storey(), put("dresser", 0.0, 2.0, 0), put("bed", 4.0, 2.0, 1)],
        ),
        (
            "longhouse",
            vec![
                room(Stone, 5, 3),
                (Tool::Room(Stone), [3.0, 0.0, 4.0, 2.0], 0),
                door(4.0, -0.4),
                put("hay-bales", 4.0, 2.0, 0),
                put("bed", 0.0, 0.0, 0),
            ],
        ),
        ("town-house", vec![room(Stone, 3, 4), storey(), storey(), put("table", 2.0, 3.0, 0), put("bed", 2.0, 3.0, 2)]),
        (
            "inn",
            vec![
                room(Timber, 5, 4),
                door(4.0, -0.4),
                storey(),
                (Tool::Room(Timber), [3.0, 2.0, 4.0, 3.0], 1),
                put("table", 1.0, 2.0, 0),
                put("table", 3.0, 2.0, 0),
                put("barrels", 4.0, 3.0, 0),
                put("bed", 4.0, 3.0, 1),
            ],
        ),
        (
            "workshop",
            vec![room(Timber, 3, 3), door(1.0, -0.4), put("crate", 0.0, 0.0, 0), put("woodpile", 2.0, 2.0, 0)],
        ),
        ("watchtower", vec![room(Stone, 3, 3), storey(), flat(), put("crate", 2.0, 2.0, 0)]),
        (
            "guardhouse",
            vec![room(Stone, 4, 3), door(3.4, 0.0), flat(), put("table", 0.0, 2.0, 0), put("sandbags", 3.0, 2.0, 1)],
        ),
        (
            "house-and-stable",
            vec![
                room(Stone, 3, 4),
                storey(),
                (Tool::Room(Timber), [3.0, 0.0, 4.0, 3.0], 0),
                door(2.4, 2.0),
                put("trough", 4.0, 0.0, 0),
                put("bed", 0.0, 3.0, 1),
            ],
        ),
        ("dovecote", vec![room(Stone, 2, 2), storey()]),
    ]
}

fn table() -> String {
    let mut text = String::from(HEADING);
    for (name, gestures) in recipes() {
        let (mut tab, margin) = (TestTab::new(), 2.0);
        let given = tab.level().level.things.iter().map(|thing| thing.node).collect::<Vec<_>>();
        for (tool, corners, floor) in gestures {
            let [x, y, to_x, to_y] = corners.map(|place| place + margin);
            tab.floor = floor;
            tab.drag(&tool, [x, y], [to_x, to_y]);
        }
        assert_eq!((tab.faults(), tab.cut_off(), &tab.reading.warnings[..]), (vec![], vec![], &[][..]), "{name}");
        let things = Vec::from_iter(tab.level().level.things.iter().filter(|thing| !given.contains(&thing.node)));
        let area = Area::of_things(things.iter().copied()).unwrap();
        let pieces = things.iter().map(|thing| {
            let (at, turns) =
                (thing.pose.tile().offset(-area.first.x(), -area.first.y()), thing.pose.facing().turned(2) as usize);
            let prefab = Path::new(&thing.prefab).file_stem().unwrap();
            format!("[{prefab:?}, {}, {}, {}, {turns}],", at.x(), at.y(), at.floor())
        });
        let lines =
            Vec::from_iter(Vec::from_iter(pieces).chunks(3).map(|pieces| format!("    {}\n", pieces.join(" "))));
        write!(text, "\n[{name}]\nsize = [{}, {}]\npieces = [\n{}]\n", area.width(), area.depth(), lines.concat())
            .unwrap();
    }
    text
}

#[test]
fn the_table_of_buildings_is_what_the_tools_make() {
    let file = bocage_content::root().join("assets/source/buildings.toml");
    if std::env::var_os("WRITE_BUILDINGS").is_some() {
        std::fs::write(&file, table()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), table());
}

#[test]
fn each_of_a_dozen_buildings_can_be_entered_and_climbed_however_it_is_turned() {
    let houses = catalogue().tools(Category::Houses, &rules());
    assert_eq!(houses.len(), 12);
    for (index, house) in houses.iter().enumerate() {
        let mut tab = TestTab::new();
        (tab.options.north, tab.options.is_mirrored) = (Direction::North.turned(index), index % 3 > 0);
        tab.click(house, [8.0, 8.0]);
        assert!(tab.spots().len() >= 12 && tab.layout().roofs.len() + tab.count("parapet") >= 4, "{house}");
        assert_eq!((tab.faults(), tab.cut_off(), &tab.reading.warnings[..]), (vec![], vec![], &[][..]), "{house}");
    }
}
