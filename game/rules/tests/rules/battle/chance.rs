use crate::support::{Skit, unit};
use bocage_rules::{Aim, Battle, Command, Event, Target};

fn duel(difficulty: &str, map: &str, able: [i32; 2], fritz: [i32; 2]) -> Skit {
    Skit::on(map).key(&format!("difficulty = '{difficulty}'")).ally("able", able, "").enemy("fritz", fritz, "")
}

fn rolled(skit: Skit, orders: &[&str]) -> f64 {
    skit.run(orders).to_json()["orders"][orders.len() - 1]["chance"].as_f64().unwrap()
}

fn shown(battle: &Battle, shooter: &str, target: &str) -> f64 {
    let (shooter, target) = (unit(battle, shooter), unit(battle, target));
    battle.view(shooter.side()).hit_chance(shooter, target, &Aim::default()).value()
}

/// The battle after orders, under the first seed with which the shots among them go as wanted.
fn when_shots_go(skit: &Skit, orders: &[&str], hits: &[bool]) -> Battle {
    let mut runs = (0..1000).map(|seed| skit.clone().key(&format!("seed = {seed}")).game(orders));
    let game = runs.find(|game| {
        let events = game.history().flat_map(|(_, report)| report.events());
        events.filter_map(|event| if let Event::Shot { hit, .. } = event { Some(hit) } else { None }).eq(hits)
    });
    game.unwrap().battle().clone()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

const PLAYER: &[&str] = &["able shoot fritz"];
const COMPUTER: &[&str] = &["end", "fritz shoot able"];

#[test]
fn the_worked_examples() {
    assert_eq!(rolled(duel("hard", "....", [0, 0], [3, 0]), PLAYER), 0.8013);
    assert_eq!(rolled(duel("hard", "...h.", [0, 0], [4, 0]), PLAYER), 0.4308);
    assert_eq!(rolled(duel("hard", ".....f", [0, 0], [4, 0]), PLAYER), 0.6288);
    assert_eq!(rolled(duel("easy", "....h.", [0, 0], [5, 0]), PLAYER), 0.398475);
    assert_eq!(rolled(duel("easy", "......", [0, 0], [5, 0]), COMPUTER), 0.4542);
}

#[test]
fn each_difficulty_has_its_falloff_and_multiplier() {
    for (difficulty, falloff, multiplier) in
        [("easy", 0.12, 1.15), ("normal", 0.10, 1.075), ("hard", 0.0843, 1.0), ("expert", 0.0843, 1.0)]
    {
        let open = || duel(difficulty, "......", [0, 0], [5, 0]);
        assert_near(rolled(open(), PLAYER), (0.92 - 5.0 * 0.0843 + 0.1342) * multiplier);
        assert_near(rolled(open(), COMPUTER), 0.92 - 5.0 * falloff + 0.1342);
    }
}

#[test]
fn the_best_facing_cover_counts_and_never_a_diagonal() {
    let base = 0.92 - 4.0 * 0.0843;
    assert_near(rolled(duel("hard", "... ..f .h.", [0, 0], [2, 2]), PLAYER), base - 0.278);
    assert_near(rolled(duel("hard", ".... .... .h.f", [0, 0], [2, 2]), PLAYER), base - 0.152);
    assert_near(rolled(duel("hard", "... .f. ...", [0, 0], [2, 2]), PLAYER), base + 0.1342);
    // A shooter level with the cover is not beyond it.
    assert_near(rolled(duel("hard", "....h .....", [0, 1], [4, 1]), PLAYER), base - 0.152 + 0.324);
    let fence = duel("hard", ".....", [0, 0], [4, 0]).with("edge", "at = [3, 0]; side = 'east'; kind = 'half'");
    assert_near(rolled(fence, PLAYER), base - 0.152);
}

#[test]
fn the_chance_is_clamped_and_suppression_lowers_it() {
    assert_eq!(rolled(duel("easy", "..", [0, 0], [1, 0]), PLAYER), 1.0);
    assert_eq!(rolled(duel("easy", ".f......", [0, 0], [7, 0]), COMPUTER), 0.0);
    let pinned = Skit::on("....").key("difficulty = 'hard'").ally("able", [0, 0], "statuses = { suppressed = 1 }");
    assert_near(rolled(pinned.enemy("fritz", [3, 0], ""), PLAYER), 0.8013 - 0.134);
}

#[test]
fn a_streak_grows_with_each_of_a_soldiers_misses_until_it_hits() {
    let again = ["able shoot fritz", "end", "end", "able shoot fritz"];
    for (difficulty, streak, multiplier) in [("easy", 0.10, 1.15), ("normal", 0.05, 1.075), ("hard", 0.0, 1.0)] {
        let skit = duel(difficulty, "....h.", [0, 0], [5, 0]);
        let after = |orders, hits| shown(&when_shots_go(&skit, orders, hits), "able", "fritz");
        let plain = 0.92 - 5.0 * 0.0843 - 0.152;
        assert_near(after(PLAYER, &[false]), (plain + streak) * multiplier);
        assert_near(after(&again, &[false, false]), (plain + 2.0 * streak) * multiplier);
        assert_near(after(&again, &[false, true]), plain * multiplier);
    }
    let computer_missed = when_shots_go(&duel("easy", "......", [0, 0], [5, 0]), COMPUTER, &[false]);
    assert_eq!(shown(&computer_missed, "fritz", "able"), 0.4542);
}

#[test]
fn a_shield_grows_with_each_hit_on_a_player_soldier_until_the_turn_ends() {
    for (difficulty, shield) in [("easy", 0.10), ("normal", 0.05), ("hard", 0.0)] {
        let skit = duel(difficulty, ".... ....", [0, 0], [3, 0]).enemy("hans", [2, 1], "");
        let plain = shown(&skit.battle(&[]), "fritz", "able");
        let after = |orders, hits| shown(&when_shots_go(&skit, orders, hits), "fritz", "able");
        assert_near(after(&["end", "hans shoot able"], &[false]), plain);
        assert_near(after(&["end", "hans shoot able"], &[true]), plain - shield);
        assert_near(after(&["end", "hans shoot able", "fritz shoot able"], &[true, true]), plain - 2.0 * shield);
        assert_near(after(&["end", "hans shoot able", "end"], &[true]), plain);
    }
    let skit = duel("easy", "......", [0, 0], [5, 0]);
    assert_eq!(
        shown(&when_shots_go(&skit, PLAYER, &[true]), "able", "fritz"),
        shown(&skit.battle(&[]), "able", "fritz")
    );
}

#[test]
fn shots_hit_as_often_as_the_number_shown() {
    let start = duel("hard", "...h.", [0, 0], [4, 0]).battle(&[]);
    let shot = Command::act(unit(&start, "able").id(), "shoot", Target::Unit(unit(&start, "fritz").id()));
    let hits = (0..10_000).filter(|seed| {
        let mut battle = start.clone();
        battle.reseed(*seed);
        battle.execute(&shot).unwrap();
        unit(&battle, "fritz").health() < 100
    });
    // Three standard deviations each way.
    assert!(hits.count().abs_diff(4308) < 150);
}
