use super::desk::Desk;
use crate::space;
use bocage_rules::Tile;
use fyrox::keyboard::KeyCode::*;

/// A house of two floors at 2,1 to 4,3, with a door to the west, and an enemy beyond its east window.
const HOUSE: &str = r#"
    difficulty = "hard"
    map = """
    ..........
    ..........
    ..........
    ..........
    ..........
    """
    floors = ["""
    __________
    __..._____
    __..._____
    __..._____
    __________
    """]
    roof = [{ at = [2, 1, 1], to = [4, 3, 1] }]
    stairs = [{ from = [3, 1], to = [4, 1, 1] }]
    edge = [{ at = [2, 1], side = "west", kind = "door" }, { at = [4, 2, 1], side = "east", kind = "window" }]
    item = [{ kind = "carbine", at = [1, 0] }]
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [1, 1], ap = 4 },
        { id = "fritz", side = "axis", class = "infantry", at = [8, 2] },
    ]"#;

fn upstairs(x: i32, y: i32) -> Tile {
    Tile::new(x, y).on_floor(1)
}

#[test]
fn a_soldier_opens_the_door_climbs_and_shoots_from_above() {
    let mut desk = Desk::playing(HOUSE);
    desk.point_at_tile(Tile::new(2, 1));
    desk.assert_shows("Opens the door");
    desk.click_here();
    desk.press(&[PageUp]);
    desk.point_at_tile(upstairs(4, 2));
    desk.click_here();
    assert_eq!((desk.unit("able").at(), desk.unit("able").ap()), (upstairs(4, 2), 2));
    desk.point_at_tile(Tile::new(8, 2));
    desk.assert_shows("+10.00");
}

#[test]
fn the_cursor_is_on_the_floor_that_is_looked_at_and_never_under_it() {
    let mut desk = Desk::playing(HOUSE);
    let cursor_for = |desk: &mut Desk, tile| {
        desk.point_at_tile(tile);
        desk.session().control.cursor()
    };
    assert_eq!(cursor_for(&mut desk, Tile::new(3, 3)), Some(Tile::new(3, 3)));
    desk.press(&[PageUp]);
    assert_eq!(cursor_for(&mut desk, upstairs(3, 2)), Some(upstairs(3, 2)));
    assert_eq!(cursor_for(&mut desk, Tile::new(3, 3)), None);
    assert_eq!(cursor_for(&mut desk, Tile::new(3, 4)), Some(Tile::new(3, 4)));
}

#[test]
fn pointing_at_a_soldier_upstairs_shows_that_floor() {
    let mut desk = Desk::playing(&HOUSE.replace("[8, 2]", "[2, 3, 1]").replace("[1, 1]", "[0, 4]"));
    let camera = &desk.app.battlefield.as_ref().unwrap().camera;
    desk.point(camera.project(space::centre(upstairs(2, 3)) + space::up(1.0)).unwrap());
    desk.frame(0.0);
    assert_eq!((desk.app.battlefield.as_ref().unwrap().gaze.floor, desk.session().control.floor()), (1, 0));
}

#[test]
fn what_would_be_picked_up_is_named_first() {
    let mut desk = Desk::playing(HOUSE);
    desk.click("Pick up");
    desk.assert_shows("Taken");
    desk.press(&[Enter]);
    assert_eq!(desk.unit("able").items().len(), 2);
}
