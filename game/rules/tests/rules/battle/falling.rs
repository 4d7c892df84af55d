use crate::support::{Skit, unit};
use bocage_rules::{Side, UnitState};

fn brawl() -> Skit {
    Skit::on("......").ally("able", [1, 0], "").enemy("fritz", [2, 0], "").ally("baker", [0, 0], "").enemy(
        "hans",
        [5, 0],
        "",
    )
}

#[test]
fn allies_are_downed_and_the_axis_die_unless_the_mission_says_otherwise() {
    let fates = |skit: Skit| {
        let (stabbing, stabbed) = (skit.battle(&["able melee fritz"]), skit.battle(&["end", "fritz melee able"]));
        (unit(&stabbed, "able").state(), unit(&stabbing, "fritz").state())
    };
    assert_eq!(fates(brawl()), (UnitState::Downed, UnitState::Dead));
    assert_eq!(fates(brawl().key("downed = ['axis']")), (UnitState::Dead, UnitState::Downed));
}

#[test]
fn a_downed_soldier_cannot_act_or_be_hurt_and_frees_its_tile() {
    assert_eq!(brawl().refusal(&["end", "fritz melee able", "end", "able move 3,0"]), "refusal-not-standing");
    assert_eq!(brawl().refusal(&["end", "fritz melee able", "hans shoot able"]), "refusal-needs-enemy");

    let battle = brawl().battle(&["end", "fritz melee able", "hans grenade 1,0", "end", "baker move 1,0"]);
    let able = unit(&battle, "able");
    assert_eq!((able.state(), able.health(), able.ap()), (UnitState::Downed, 0, 0));
    assert_eq!(unit(&battle, "baker").at(), able.at());
}

#[test]
fn a_downed_soldier_sees_nothing() {
    let known = |health| {
        let skit = Skit::on(".#...").ally("able", [0, 0], "").ally("baker", [2, 0], health).enemy("fritz", [4, 0], "");
        skit.battle(&[]).view(Side::Allies).standing(Side::Axis).count()
    };
    assert_eq!((known("health = 1"), known("health = 0")), (1, 0));
}

#[test]
fn each_turn_gives_two_action_points_to_use_in_any_order() {
    let orders = ["able move 3,0", "baker move 1,0", "able move 4,0"];
    assert_eq!(brawl().refusal(&[&orders[..], &["able move 3,0"]].concat()), "refusal-no-ap");
    assert_eq!(brawl().refusal(&["fritz move 3,0"]), "refusal-not-your-turn");

    let battle = brawl().battle(&[&orders[..], &["end", "end"]].concat());
    assert_eq!((battle.round(), unit(&battle, "able").ap(), unit(&battle, "baker").ap()), (2, 2, 2));
}
