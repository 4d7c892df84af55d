use crate::support::Skit;
use serde_json::{Value, json};

/// Each objective's standing, and the outcome.
fn verdict(skit: &Skit, orders: &[&str]) -> Value {
    let run = skit.run(orders).to_json();
    json!([run["objectives"], run["outcome"]])
}

fn yard() -> Skit {
    Skit::on("..c..... ........").ally("able", [1, 0], "").enemy("fritz", [1, 1], "")
}

#[test]
fn with_no_objectives_the_last_side_standing_wins() {
    assert_eq!(verdict(&yard(), &["able melee fritz"]), json!([[], "allies"]));
    assert_eq!(verdict(&yard(), &["end", "fritz melee able"]), json!([[], "axis"]));
    assert_eq!(yard().refusal(&["able melee fritz", "end"]), "refusal-battle-over");
}

#[test]
fn a_side_that_starts_with_no_units_has_not_lost() {
    assert_eq!(verdict(&Skit::on("..").ally("able", [0, 0], ""), &["end", "end"]), json!([[], "open"]));
    assert_eq!(verdict(&Skit::on("..").enemy("fritz", [0, 0], ""), &["end", "end"]), json!([[], "open"]));
}

#[test]
fn a_mission_is_won_only_when_all_its_objectives_are_done() {
    let skit = yard().with("objective", "kind = 'clear'").with("objective", "kind = 'use'; at = [2, 0]");
    assert_eq!(verdict(&skit, &["able interact 2,0"]), json!([["open", "done"], "open"]));
    assert_eq!(verdict(&skit, &["able melee fritz"]), json!([["done", "open"], "open"]));
    let both = ["able melee fritz", "end", "end", "able interact 2,0"];
    assert_eq!(verdict(&skit, &both), json!([["done", "done"], "allies"]));
}

#[test]
fn only_its_own_side_can_use_an_object() {
    let skit = yard().with("objective", "kind = 'use'; at = [2, 0]; side = 'axis'");
    assert_eq!(skit.refusal(&["able interact 2,0"]), "refusal-nothing-to-use");
    assert_eq!(verdict(&skit, &["end", "fritz interact 2,0"]), json!([["done"], "axis"]));
}

#[test]
fn destroying_a_prop_wins_or_loses_as_the_objective_has_it() {
    let blast = ["able grenade 3,0"];
    assert_eq!(
        verdict(&yard().with("objective", "kind = 'destroy'; at = [2, 0]"), &blast),
        json!([["done"], "allies"])
    );
    assert_eq!(
        verdict(&yard().with("objective", "kind = 'use'; at = [2, 0]"), &blast),
        json!([["impossible"], "axis"])
    );
}

#[test]
fn a_zone_is_reached_by_stopping_in_it() {
    let skit = yard().with("objective", "kind = 'reach'; at = [4, 0]; to = [5, 1]");
    assert_eq!(verdict(&skit, &["able move 6,1"]), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &["end", "fritz move 4,1"]), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &["able move 5,1"]), json!([["done"], "allies"]));
}

#[test]
fn a_zone_is_held_for_unbroken_rounds() {
    let skit = yard().with("objective", "kind = 'hold'; at = [0, 0]; to = [1, 0]; rounds = 2");
    assert_eq!(verdict(&skit, &["end", "end", "end"]), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &["end", "end", "end", "end"]), json!([["done"], "allies"]));

    let contested = ["end", "end", "end", "fritz move 0,0", "end", "end", "fritz move 0,1", "end"];
    assert_eq!(verdict(&skit, &contested), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &[&contested[..], &["end", "end"]].concat()), json!([["done"], "allies"]));
}

#[test]
fn the_loss_is_checked_before_the_win() {
    let skit = Skit::on("..").ally("able", [0, 0], "health = 1").enemy("fritz", [1, 0], "health = 1");
    assert_eq!(verdict(&skit, &["able grenade 1,0"]), json!([[], "axis"]));
    assert_eq!(verdict(&skit.with("objective", "kind = 'clear'"), &["able grenade 1,0"]), json!([["done"], "axis"]));
}
