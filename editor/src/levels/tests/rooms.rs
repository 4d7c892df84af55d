use super::*;
use crate::levels::edit::Area;
use Direction::{East, North, South};
use bocage_rules::{Ground, Passage};

const STONE: Tool = Tool::Room(Material::Stone);

fn tiles(first: Tile, last: Tile, floor: i32) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(Area::between(first, last).tiles().map(|tile| tile.on_floor(floor)));
    tiles.sort();
    tiles
}

impl TestTab {
    fn doors(&self) -> Vec<Spot> {
        self.layout().props().filter(|(_, prop)| prop.passage == Passage::Door).map(|(_, prop)| prop.spot).collect()
    }

    #[track_caller]
    fn assert_sound(&self) {
        assert_eq!((self.faults(), self.cut_off(), &self.reading.warnings[..]), (vec![], vec![], &[][..]));
    }

    /// A click on what the camera sees at a height over a place, from the south.
    fn seen(&self, [x, y]: [f32; 2], height: f32) -> Stroke {
        let point = space::Vec3::new(x * Tile::METRES, height, y * Tile::METRES);
        let eye = point + space::Vec3::new(0.0, 20.0, 20.0);
        Stroke { eye: Some(eye), sees_roofs: true, ..Stroke::click(point + space::Vec3::new(0.0, -height, -height)) }
    }
}

#[test]
fn a_drag_and_a_click_make_a_house_of_two_storeys() {
    let mut tab = TestTab::new();
    tab.drag(&STONE, [3.0, 2.0], [7.0, 4.0]);
    assert_eq!((tab.spots().len(), tab.doors()), (16, vec![Spot::Edge(tile(5, 4), South)]));
    assert_eq!(
        (&tab.layout().roofs, tab.layout().ground_at(tile(3, 2))),
        (&tiles(tile(3, 2), tile(7, 4), 0), Ground::Planks)
    );
    tab.click(&Tool::Storey, [4.0, 3.0]);
    assert_eq!(tab.layout().roofs, tiles(tile(3, 2), tile(7, 4), 1));
    assert_eq!((tab.count("stairs"), tab.layout().upper_floors.len(), tab.spots().len()), (1, 14, 33));
    tab.assert_sound();
}

#[test]
fn every_size_of_building_is_roofed_whole_and_can_be_walked_to_its_top() {
    for (width, depth) in (2..8).flat_map(|width| [2, 3, 6].map(|depth| (width, depth))) {
        let mut tab = TestTab::new();
        tab.drag(&STONE, [2.0, 2.0], [1.0 + width as f32, 1.0 + depth as f32]);
        (0..2).for_each(|_| tab.click(&Tool::Storey, [2.0, 2.0]));
        assert_eq!(tab.layout().roofs, tiles(tile(2, 2), tile(1 + width, 1 + depth), 2), "{width} by {depth}");
        tab.click(&Tool::FlatRoof, [2.0, 2.0]);
        assert_eq!((tab.layout().roofs.len(), tab.layout().stairs.len()), (0, 3), "{width} by {depth}");
        tab.assert_sound();
    }
}

#[test]
fn a_wing_shares_a_wall_and_a_room_within_needs_no_roof() {
    let mut tab = TestTab::new();
    tab.drag(&STONE, [3.0, 2.0], [7.0, 5.0]);
    tab.drag(&Tool::Room(Material::Timber), [8.0, 2.0], [10.0, 3.0]);
    assert_eq!((tab.count("house-"), tab.count("timber-"), tab.count("roof-")), (18, 8, 8));
    tab.drag(&STONE, [3.0, 2.0], [4.0, 3.0]);
    assert_eq!((tab.count("house-"), tab.doors().len(), tab.count("roof-")), (22, 3, 8));
    tab.click(&Tool::Roof(Material::Timber), [9.0, 2.0]);
    assert_eq!((tab.layout().roofs.len(), tab.count("roof-tile-4"), tab.count("roof-tile-2")), (26, 5, 3));
    tab.assert_sound();
}

#[test]
fn a_door_takes_the_place_and_the_material_of_the_wall_whose_face_is_clicked() {
    let mut tab = TestTab::new();
    tab.drag(&Tool::Room(Material::Timber), [3.0, 2.0], [7.0, 4.0]);
    tab.click(&Tool::Opening("door"), [4.0, 1.4]);
    tab.work(&Tool::Opening("door"), tab.seen([3.0, 4.5], 2.5));
    assert_eq!(tab.doors()[1..], [Spot::Edge(tile(4, 2), North), Spot::Edge(tile(3, 4), South)]);
    assert_eq!((tab.count("timber-door"), tab.spots().len()), (3, 16));
}

#[test]
fn a_roof_is_picked_whole_where_it_is_seen_and_turns_in_place() {
    let mut tab = TestTab::new();
    tab.drag(&STONE, [3.0, 4.0], [6.0, 6.0]);
    tab.click(&Tool::Select, [4.0, 5.0]);
    assert!(tab.selected.is_empty(), "it is hidden");
    tab.work(&Tool::Select, tab.seen([4.0, 4.0], 3.8));
    assert_eq!((tab.selected.len(), tab.count("roof-slate-3")), (4, 4));
    tab.change(Plan::turning(tab.level()));
    assert_eq!((tab.selected.len(), tab.count("roof-slate-4")), (3, 3));
    assert_eq!(tab.layout().roofs, tiles(tile(3, 4), tile(6, 6), 0));
}

#[test]
fn a_slice_in_hand_keeps_its_tiles_when_it_is_turned_about() {
    for north in [North, South, East] {
        let mut tab = TestTab::new();
        tab.options.north = north;
        tab.click(&prefab("roof-tile-3-end"), [4.0, 4.0]);
        assert_eq!(tab.layout().roofs, tiles(tile(4, 4), if north == East { tile(6, 4) } else { tile(4, 6) }, 0));
    }
}
