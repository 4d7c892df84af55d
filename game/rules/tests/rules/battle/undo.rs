use crate::support::Skit;

const NO_UNDO: &str = "refusal-no-undo";

fn corner() -> Skit {
    Skit::on(".... ###. ###. ###. ###.").ally("able", [0, 0], "")
}

#[test]
fn moves_are_taken_back_one_by_one_as_if_never_made() {
    let skit = Skit::on("........").ally("able", [0, 0], "").enemy("fritz", [7, 0], "");
    assert_eq!(skit.game(&["able move 1,0", "able move 2,0", "undo"]), skit.game(&["able move 1,0"]));
    assert_eq!(skit.game(&["able move 1,0", "able move 2,0", "undo", "undo"]), skit.game(&[]));
    assert_eq!(skit.refusal(&["able move 1,0", "undo", "undo"]), NO_UNDO);
}

#[test]
fn undo_ends_at_dice_other_actions_and_the_end_of_the_turn() {
    let skit = Skit::on("......").ally("able", [0, 0], "stock = { ammo = 1 }").enemy("fritz", [5, 0], "");
    for last in ["able shoot fritz", "able reload", "end"] {
        assert_eq!(skit.refusal(&["able move 1,0", last, "undo"]), NO_UNDO, "{last}");
    }
    assert_eq!(skit.refusal(&["end", "fritz overwatch", "end", "able move 1,0", "undo"]), NO_UNDO);
}

#[test]
fn undo_ends_at_whatever_a_move_finds() {
    let peek = ["able move 3,0", "undo"];
    assert_eq!(corner().game(&peek), corner().game(&[]));
    assert_eq!(corner().enemy("fritz", [3, 4], "").refusal(&peek), NO_UNDO);
    assert_eq!(corner().with("item", "kind = 'rifle'; at = [3, 4]").refusal(&peek), NO_UNDO);

    let behind = Skit::on("....#. ###.#. ###.#. ###.#. ###.#.").ally("able", [0, 0], "").enemy("hans", [5, 0], "");
    assert_eq!(behind.clone().enemy("body", [3, 4], "health = 0").refusal(&peek), NO_UNDO);
    let broken = behind.with("edge", "at = [3, 4]; side = 'north'; kind = 'half'; destructible = true");
    assert_eq!(broken.refusal(&[&["end", "hans grenade 3,4", "end"], &peek[..]].concat()), NO_UNDO);
}

#[test]
fn an_enemy_glimpsed_on_the_way_ends_undo_too() {
    let skit = Skit::on("....... ###.### ###.### ###.### ###.###").ally("able", [0, 0], "").enemy("fritz", [3, 4], "");
    assert_eq!(skit.refusal(&["able move 6,0", "undo"]), NO_UNDO);
}

#[test]
fn losing_sight_of_a_known_enemy_can_be_undone() {
    let skit = corner().enemy("fritz", [1, 0], "");
    assert_eq!(skit.game(&["able move 3,4", "undo"]), skit.game(&[]));
}
