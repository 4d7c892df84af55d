//! Each perk of promotion does what its text says, and only where its text says so.

use bocage_actions as _;
use bocage_kit::{
    prelude::*,
    rules::{Battle, Command, Rulebook, Scenario},
};

/// A rifleman with a perk at the west end of a row, and an enemy rifleman on its `x`, whose keys follow the map.
fn duel(perk: &str, map: &str) -> Battle {
    let (map, keys) = map.split_once(' ').map_or((map, String::new()), |(map, keys)| (map, format!(", {keys}")));
    let perks = Vec::from_iter(Some(perk).filter(|perk| !perk.is_empty()));
    let text = format!(
        "rules = 'full'\ndifficulty = 'hard'\nmap = '{}'\nunit = [
            {{ id = 'a', side = 'allies', class = 'infantry', at = [1, 0], perks = {perks:?} }},
            {{ id = 'x', side = 'axis', class = 'infantry', at = [{}, 0]{keys} }}]",
        map.replace('x', "."),
        map.find('x').unwrap()
    );
    Scenario::parse(&text, Rulebook::standard().unwrap()).unwrap().battle().clone()
}

fn men(battle: &Battle) -> [&Unit; 2] {
    Side::BOTH.map(|side| battle.units().find(|unit| unit.side() == side).unwrap())
}

fn step_back(mut battle: Battle) -> Battle {
    battle.execute(&Command::act(men(&battle)[0].id(), "move", Target::Tile(Tile::new(0, 0)))).unwrap();
    battle
}

fn shoot(battle: &mut Battle) -> Vec<bool> {
    let [ally, enemy] = men(battle).map(Unit::id);
    let [shooter, target] = if battle.turn() == Side::Allies { [ally, enemy] } else { [enemy, ally] };
    let report = battle.execute(&Command::act(shooter, "shoot", Target::Unit(target))).unwrap();
    report.events().filter_map(|it| if let Event::Shot { hit, .. } = it { Some(*hit) } else { None }).collect()
}

/// The battle after a shot whose first roll goes one way, with all the rolls of that order.
fn after_shot(battle: &Battle, hits: bool) -> (Battle, Vec<bool>) {
    let tries = (0..100).map(|seed| {
        let mut battle = battle.clone();
        battle.reseed_dice(seed);
        let rolls = shoot(&mut battle);
        (battle, rolls)
    });
    { tries }.find(|(_, rolls)| rolls[0] == hits).unwrap()
}

#[test]
fn some_change_the_odds_by_cover_distance_wounds_or_a_move() {
    // The perk, where it applies and where it does not, whether he has moved in each, and who fires.
    let cases = [
        ("keen-eye", ["........fx", ".........x"], [false; 2], Side::Allies, 30),
        ("close-quarters", ["......fx", ".......fx"], [false; 2], Side::Allies, 30),
        ("long-shot", [".........x", "........x"], [false; 2], Side::Allies, 15),
        ("steady-hand", ["........hx"; 2], [false, true], Side::Allies, 30),
        ("snap-shot", [".........x"; 2], [true, false], Side::Allies, 15),
        ("finisher", ["........hx health = 99", "........hx"], [false; 2], Side::Allies, 30),
        ("low-profile", ["..h...x", "......x"], [false; 2], Side::Axis, -25),
        ("zigzag", ["......x"; 2], [true, false], Side::Axis, -12),
        ("hard-target", ["......x", "..h...x"], [false; 2], Side::Axis, -18),
    ];
    for (perk, maps, moves, shooter, change) in cases {
        let changes = [0, 1].map(|case| {
            let [with, without] = [perk, ""].map(|perk| {
                let mut battle = if moves[case] { step_back(duel(perk, maps[case])) } else { duel(perk, maps[case]) };
                if shooter == Side::Axis {
                    battle.execute(&Command::EndTurn).unwrap();
                }
                let [from, to] = [shooter, shooter.opponent()].map(|side| men(&battle)[side as usize]);
                battle.view(shooter).hit_chance(from, to, &Aim::default()).value()
            });
            ((with - without) * 100.0).round() as i32
        });
        assert_eq!(changes, [change, 0], "{perk}");
    }
}

#[test]
fn some_add_to_a_hit_or_a_miss() {
    // The perk, the field, whether it hits, and the enemy's health and nerve afterwards.
    for (perk, map, hits, left) in [
        ("", "......x", true, [55, 75]),
        ("flanker", "......x", true, [40, 75]),
        ("flanker", ".....hx", true, [55, 75]),
        ("first-blood", "......x", true, [40, 75]),
        ("first-blood", "......x health = 90", true, [45, 75]),
        ("grazing-fire", "......x", false, [82, 85]),
        ("unnerving", "......x", true, [55, 55]),
        ("unnerving", "......x", false, [100, 65]),
    ] {
        let (battle, _) = after_shot(&duel(perk, map), hits);
        assert_eq!([men(&battle)[1].health(), men(&battle)[1].count("nerve")], left, "{perk} on {map}");
    }
    for (perk, status, on_miss) in [("tracers", "pointed-out", true), ("leg-shot", "lamed", false)] {
        let has = [true, false].map(|hits| men(&after_shot(&duel(perk, "......x"), hits).0)[1].has_status(status));
        assert_eq!(has, [true, on_miss], "{perk}");
    }
}

#[test]
fn some_give_him_more_to_do() {
    let ap = |map| men(&after_shot(&duel("follow-through", map), true).0)[0].ap();
    assert_eq!([ap("......x health = 45"), ap("......x health = 46")], [2, 0]);

    let (twice, rolls) = after_shot(&duel("double-tap", "......x"), false);
    assert!(rolls.len() == 2 && men(&twice)[0].stock("ammo") == 2 && men(&twice)[1].count("nerve") <= 70);
    assert_eq!(shoot(&mut step_back(duel("double-tap", "......x"))).len(), 1);

    let ducks = |map| men(&after_shot(&duel("fire-and-duck", map), false).0)[0].has_status("dug-in");
    assert_eq!([ducks("..h...x"), ducks("......x")], [true, false]);

    for (perk, action) in [("first-aid", "heal"), ("first-aid", "revive"), ("natural-leader", "rally")] {
        let has = [perk, ""].map(|perk| duel(perk, "......x"));
        let has = has.map(|it| it.view(Side::Allies).actions(men(&it)[0]).any(|own| own.id() == action));
        assert_eq!(has, [true, false], "{perk}");
    }
}

#[test]
fn some_act_in_the_enemys_turn() {
    let ended = |mut battle: Battle| battle.execute(&Command::EndTurn).map(|_| battle).unwrap();
    let shot_at = ended(duel("return-fire", "......x"));
    assert_eq!([false, true].map(|hits| after_shot(&shot_at, hits).1.len()), [2, 1]);

    let watches = |battle| men(&ended(battle))[0].has_status("overwatch");
    let still = duel("watchful", "......x");
    assert_eq!([watches(after_shot(&still, false).0), watches(step_back(still))], [true; 2]);
    assert!(!watches(duel("", "......x")));
}
