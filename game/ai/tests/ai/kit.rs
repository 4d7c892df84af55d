//! Picking things up, swapping and handing over, each only when it pays.

use crate::support::*;
use bocage_rules::Battle;

const BEST: [&str; 2] = ["hard", "expert"];
const NO_SPARES: &str = "spare_ammo = 0\n";

fn turn(field: &Battle, brain: &str) -> (Vec<String>, Battle) {
    let mut field = field.clone();
    (play_turn(&mut field, &mut captain(brain)), field)
}

#[test]
fn it_walks_to_a_grenade_that_it_can_throw_and_leaves_one_that_it_cannot() {
    for brain in DIFFICULTIES {
        let (_, after) = turn(&battle("......", &["a infantry 0,0 stock.grenades = 0"], &lying("grenade", 5)), brain);
        assert_eq!(unit(&after, "a").stock("grenades"), 1, "{brain}");
        let (orders, _) = turn(&battle("......", &["a medic 0,0"], &lying("grenade", 5)), brain);
        assert_eq!(orders, [""; 0], "{brain}");
    }
}

#[test]
fn it_leaves_a_weapon_that_is_no_better_than_its_own() {
    for brain in ALL {
        assert_eq!(turn(&battle("..", &["a infantry 0,0"], &lying("carbine", 1)), brain).0, [""; 0], "{brain}");
    }
}

#[test]
fn it_takes_a_kill_rather_than_go_for_loot() {
    let units = ["a infantry 6,0 stock.grenades = 0", "X medic 9,0 health = 10"];
    for brain in BEST {
        let (orders, _) = turn(&battle(".......h..", &units, &lying("grenade", 0)), brain);
        assert_eq!(orders, ["a shoot X"], "{brain}");
    }
}

#[test]
fn it_picks_up_a_grenade_and_throws_it_in_one_turn() {
    let units = ["a infantry 0,0 stock.grenades = 0", "X medic 5,0", "Y medic 6,0"];
    for brain in BEST {
        let (orders, after) = turn(&battle(".h.....", &units, &lying("grenade", 0)), brain);
        assert_eq!([unit(&after, "X").health(), unit(&after, "Y").health()], [70, 70], "{brain}: {orders:?}");
    }
}

#[test]
fn it_swaps_for_a_better_shot_and_not_for_an_equal_one() {
    let field = |ammo| {
        let soldier = format!("a medic 0,0 items = ['carbine', 'rifle'], stock = {{ ammo = {ammo}, smoke = 0 }}");
        battle(".h.", &[&soldier, "X medic 2,0 health = 40"], "")
    };
    for brain in BEST {
        assert_eq!(turn(&field(0), brain).0, ["a swap", "a shoot X"], "{brain}");
    }
    for (brain, seed) in DIFFICULTIES.into_iter().flat_map(|brain| seeds(brain, 20).map(move |seed| (brain, seed))) {
        assert_ne!(next_order(&reseeded(&field(4), seed), brain), "a swap", "{brain}");
    }
}

#[test]
fn it_shares_grenades_once_and_never_hands_them_back() {
    for brain in DIFFICULTIES {
        let field = battle("..", &["a infantry 0,0", "b support 1,0 stock.grenades = 0"], "");
        assert_eq!(turn(&field, brain).0, ["a hand-over b"], "{brain}");
    }
}

#[test]
fn with_nothing_left_to_fire_it_goes_far_for_a_magazine_and_reloads() {
    let more = format!("{NO_SPARES}{}\nobjective = [{{ kind = 'reach', at = [59, 0] }}]", lying("magazine", 0));
    for brain in ["normal", "hard", "expert"] {
        let mut field = battle(&open(60, 1), &["a medic 14,0 stock.ammo = 0"], &more);
        let mut orders = Vec::new();
        while unit(&field, "a").stock("ammo") == 0 && field.round() < 8 && field.winner().is_none() {
            orders.extend(play_turn(&mut field, &mut captain(brain)));
        }
        assert_eq!(unit(&field, "a").stock("ammo"), 4, "{brain}: {orders:?}");
    }
}
