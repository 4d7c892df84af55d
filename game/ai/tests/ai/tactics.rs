//! Sound play, and a use for every action, from effects alone.

use crate::support::*;
use bocage_rules::{Battle, Side, Tile};

fn hard_turn(battle: &mut Battle) -> Vec<String> {
    play_turn(battle, &mut captain("hard"))
}

#[test]
fn it_takes_cover_that_faces_the_enemy() {
    let map = "......hh.. ...f..hh.. ......hh..";
    let mut field = battle(map, &["a medic 0,0 stock.smoke = 0, stock.ammo = 0", "X medic 9,1"], "");
    assert_eq!(hard_turn(&mut field).last().unwrap(), "a reload");
    let protection = field.field().protection(unit(&field, "a").at(), Tile::new(9, 1));
    assert!(protection.cover().is_some() && !protection.is_flanked(), "{field:?}");
}

#[test]
fn it_flanks_and_keeps_out_of_arms_reach() {
    let map = "........ ........ ........ ....f... ........ ........ ........";
    let mut field = battle(map, &["a medic 0,3", "X medic 5,3"], "");
    assert_eq!(hard_turn(&mut field).last().unwrap(), "a shoot X");
    let (at, enemy) = (unit(&field, "a").at(), Tile::new(5, 3));
    assert!(field.field().protection(enemy, at).is_flanked() && !at.touches(enemy), "{at}");
}

#[test]
fn a_blast_is_aimed_to_spare_friends() {
    let units = ["a rocketeer 0,0", "b medic 5,0 ap = 0", "X medic 6,0", "Y medic 7,0"];
    let mut field = battle(".h.......", &units, "");
    assert_eq!(play_turn(&mut field, &mut captain("expert")), ["a rocket 7,0"]);
    assert_eq!(unit(&field, "b").health(), 100);
}

#[test]
fn it_walks_to_a_downed_friend_and_revives_them() {
    let mut field = battle("......", &["a medic 0,0", "b scout 5,0 health = 0"], "");
    assert_eq!(hard_turn(&mut field), ["a move 4,0", "a revive b"]);
}

#[test]
fn an_officer_out_of_range_rallies_one_who_has_a_shot() {
    let units = ["a officer 0,0 stock.smoke = 0", "b medic 5,0 ap = 0", "X medic 8,0"];
    assert_eq!(hard_turn(&mut battle(".h..h.h..", &units, "")), ["a rally b", "b shoot X"]);
}

#[test]
fn calm_units_keep_their_posts_or_walk_their_patrols() {
    let units = [
        "a medic 0,0",
        "Post medic 30,0 calm = true, stock.ammo = 0",
        "Walker medic 35,0 calm = true, patrol = [[39, 0], [35, 0]]",
    ];
    for brain in ALL {
        let mut field = battle(&open(40, 1), &units, "");
        let turns = [(); 3].map(|()| {
            field.execute(&bocage_rules::Command::EndTurn).unwrap();
            play_turn(&mut field, &mut captain(brain)).join(", ")
        });
        assert_eq!(turns, ["Walker move 39,0", "Walker move 35,0", "Walker move 39,0"], "{brain}");
    }
}

#[test]
fn it_hunts_where_an_enemy_was_last_seen() {
    let map = "............. .........###. ...........#.";
    let mut field = battle(map, &["a medic 12,0", "X medic 0,0"], "");
    let a = unit(&field, "a").id();
    field.execute(&bocage_rules::Command::act(a, "move", bocage_rules::Target::Tile(Tile::new(12, 2)))).unwrap();
    field.execute(&bocage_rules::Command::EndTurn).unwrap();
    assert_eq!(field.view(Side::Axis).last_seen().count(), 1);
    play_turn(&mut field, &mut captain("hard"));
    assert!(unit(&field, "X").at().x() >= 6, "{field:?}");
}

#[test]
fn a_blast_threatens_a_tile_by_everyone_it_would_catch() {
    let wary = captain_of_text(
        "version = 1\ncombine = 'sum'\n[[option]]\nname = 'x'\nscores = 'tile'\nbase = 1\n\
         considerations = [{ property = 'blast_exposure', weight = 250 }]",
    );
    // A wall of cover pens the enemy in, so its rocket reaches 10 tiles and the blast one more.
    let units = ["a medic 8,0", "b medic 12,0 ap = 0", "c medic 13,0 ap = 0", "X rocketeer 16,0"];
    let field = battle("...............h.", &units, "");
    assert_eq!([4, 5, 9, 10, 11].map(|x| score_at(&field, &wary, x, 0) - 1.0), [0.0, 30.0, 30.0, 60.0, 90.0]);
}

#[test]
fn the_best_brains_do_not_open_every_battle_alike() {
    for brain in ["hard", "expert"] {
        let openings = (0..4).map(|seed| play_turn(&mut reseeded(&skirmish(), seed), &mut captain(brain)));
        let first_walks: std::collections::BTreeSet<_> = openings.map(|orders| orders[..2].join(", ")).collect();
        assert!(first_walks.len() > 1, "{brain}: {first_walks:?}");
    }
}

#[test]
fn an_explanation_is_of_the_decision_made() {
    for brain in ALL {
        let (mut field, mut captain) = (skirmish(), captain(brain));
        while field.round() < 3 && field.winner().is_none() {
            let view = field.view(field.turn());
            let (thoughts, command) = (captain.explain(view), bocage_rules::Commander::decide(&mut captain, view));
            assert_eq!(*thoughts.command(), command);
            let own_tile = thoughts.unit().map(|id| field.unit(id).unwrap().at());
            assert_eq!(own_tile.is_some(), thoughts.tile_scores().iter().any(|(tile, _)| Some(*tile) == own_tile));
            field.execute(&command).unwrap();
        }
    }
}

#[test]
fn an_explanation_gives_inputs_outputs_and_scores() {
    let field = battle(".h..", &["a medic 0,0", "X medic 3,0 health = 40"], "");
    let expected =
        "a by classic\n> 140.1 (100%) shoot X\n    shoot 140.1: hit_chance 0.8>0.80, wounds_if_felled 60>0.60";
    assert_eq!(captain("classic").explain(field.view(Side::Allies)).to_string(), expected);
}
