use super::harness::Harness;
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
    let mut player = Harness::playing(HOUSE);
    player.point_at_tile(Tile::new(2, 1));
    player.assert_shows("Open the door · 1 AP");
    player.click_here();
    player.press(&[PageUp]);
    player.point_at_tile(upstairs(4, 2));
    player.click_here();
    assert_eq!((player.unit("able").at(), player.unit("able").ap()), (upstairs(4, 2), 2));
    player.point_at_tile(Tile::new(8, 2));
    player.assert_shows("From above");
    assert!(player.texts().contains(&"+10%".into()));
}

#[test]
fn the_cursor_is_on_the_floor_that_is_looked_at_and_never_under_it() {
    let mut player = Harness::playing(&HOUSE.replace("[1, 1]", "[0, 4]").replace("ap = 4", "ap = 1"));
    let cursor_for = |player: &mut Harness, tile| {
        player.point_at_tile(tile);
        player.session().selection().cursor()
    };
    assert_eq!(cursor_for(&mut player, Tile::new(3, 3)), Some(Tile::new(3, 3)));
    player.press(&[PageUp]);
    assert_eq!(cursor_for(&mut player, upstairs(3, 2)), Some(upstairs(3, 2)));
    assert_eq!(cursor_for(&mut player, Tile::new(3, 3)), None);
    assert_eq!(cursor_for(&mut player, Tile::new(3, 4)), Some(Tile::new(3, 4)));
}

#[test]
fn pointing_at_a_soldier_upstairs_shows_that_floor() {
    let mut player = Harness::playing(&HOUSE.replace("[8, 2]", "[2, 3, 1]").replace("[1, 1]", "[0, 4]"));
    let camera = &player.app.battlefield.as_ref().unwrap().camera;
    player.point(camera.project(space::centre(upstairs(2, 3)) + space::up(1.0)).unwrap());
    player.frame(0.0);
    assert_eq!((player.app.battlefield.as_ref().unwrap().gaze.floor, player.session().selection().floor()), (1, 0));
}

#[test]
fn a_blast_says_which_objective_it_would_complete() {
    let mut player = Harness::playing(
        r#"map = "......c........................."
        objective = [{ kind = "destroy", at = [6, 0] }]
        unit = [
            { id = "able", side = "allies", class = "rocketeer", at = [1, 0] },
            { id = "fritz", side = "axis", class = "infantry", at = [31, 0], calm = true },
        ]"#,
    );
    player.click("Rocket");
    player.point_at_tile(Tile::new(6, 0));
    player.assert_shows("Completes");
}

#[test]
fn what_would_be_picked_up_is_named_first() {
    let mut player = Harness::playing(HOUSE);
    player.click("Pick up");
    player.assert_shows("Picks up");
    player.press(&[Enter]);
    assert_eq!(player.unit("able").items().len(), 2);
}
