use crate::support::{Skit, verdict};
use bocage_rules::{Language, Phrasebook, Side};
use serde_json::json;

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

#[test]
fn a_cleared_field_must_be_cleared_again_of_reserves() {
    let skit = yard()
        .ally("baker", [0, 0], "")
        .enemy("late", [7, 0], "reserve = true; group = 'relief'")
        .with("objective", "kind = 'destroy'; at = [2, 0]")
        .with("objective", "kind = 'clear'")
        .with("trigger", "kind = 'objective'; objective = 1; reinforce = 'relief'");
    let orders = ["able melee fritz", "baker grenade 3,0", "end", "late move 2,0", "end", "able melee late"];
    assert_eq!(verdict(&skit, &orders[..1]), json!([["open", "done"], "open"]));
    assert_eq!(verdict(&skit, &orders[..2]), json!([["done", "open"], "open"]));
    assert_eq!(verdict(&skit, &orders), json!([["done", "done"], "allies"]));
}

#[test]
fn the_last_kill_may_itself_call_the_reserves_and_the_next_wins() {
    let skit = yard()
        .enemy("late", [0, 0], "reserve = true; group = 'relief'")
        .with("objective", "kind = 'clear'")
        .with("trigger", "kind = 'objective'; objective = 1; reinforce = 'relief'");
    assert_eq!(verdict(&skit, &["able melee fritz"]), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &["able melee fritz", "end", "end", "able melee late"]), json!([["done"], "allies"]));
}

#[test]
fn the_enemys_clear_opens_again_too() {
    let skit = Skit::on("....")
        .enemy("fritz", [0, 0], "")
        .ally("late", [3, 0], "reserve = true; group = 'relief'")
        .with("objective", "kind = 'clear'; side = 'axis'")
        .with("objective", "kind = 'reach'; side = 'axis'; at = [1, 0]")
        .with("trigger", "kind = 'round'; round = 2; reinforce = 'relief'");
    assert_eq!(verdict(&skit, &[]), json!([["done", "open"], "open"]));
    assert_eq!(verdict(&skit, &["end", "end", "end", "fritz move 1,0"]), json!([["open", "done"], "open"]));
}

fn for_both(objective: &str) -> Skit {
    yard().with("objective", objective).with("objective", &format!("{objective}; side = 'axis'"))
}

#[test]
fn each_side_uses_a_shared_object_for_itself() {
    let skit = for_both("kind = 'use'; at = [2, 0]");
    assert_eq!(verdict(&skit, &["able interact 2,0"]), json!([["done", "open"], "allies"]));
    assert_eq!(verdict(&skit, &["end", "fritz interact 2,0"]), json!([["open", "done"], "axis"]));

    let longer = skit.with("objective", "kind = 'clear'; side = 'axis'");
    let orders = ["end", "fritz interact 2,0", "end", "able interact 2,0"];
    assert_eq!(verdict(&longer, &orders), json!([["done", "done", "open"], "allies"]));
}

#[test]
fn a_prop_that_both_sides_must_destroy_counts_for_the_one_that_does() {
    let skit = for_both("kind = 'destroy'; at = [2, 0]");
    assert_eq!(verdict(&skit, &["able grenade 3,0"]), json!([["done", "impossible"], "allies"]));
    assert_eq!(verdict(&skit, &["end", "fritz grenade 3,0"]), json!([["impossible", "done"], "axis"]));

    let ours_alone = yard().with("objective", "kind = 'destroy'; at = [2, 0]");
    assert_eq!(verdict(&ours_alone, &["end", "fritz grenade 3,0"]), json!([["done"], "allies"]));
}

#[test]
fn a_shared_zone_goes_to_whoever_reaches_it_or_holds_it_alone() {
    let race = for_both("kind = 'reach'; at = [4, 0]; to = [4, 1]");
    assert_eq!(verdict(&race, &["able move 4,0"]), json!([["done", "open"], "allies"]));
    assert_eq!(verdict(&race, &["end", "fritz move 4,1"]), json!([["open", "done"], "axis"]));

    let siege = for_both("kind = 'hold'; at = [1, 0]; to = [1, 1]; rounds = 1");
    assert_eq!(verdict(&siege, &["end"; 4]), json!([["open", "open"], "open"]));
    assert_eq!(verdict(&siege, &["able move 0,0", "end"]), json!([["open", "done"], "axis"]));
    assert_eq!(verdict(&siege, &["end", "fritz move 0,0", "end"]), json!([["done", "open"], "allies"]));
}

#[test]
fn a_hold_lasts_as_many_enemy_turns_as_its_text_says() {
    for (side, at) in [(Side::Allies, "[1, 0]"), (Side::Axis, "[1, 1]")] {
        let skit = yard().with("objective", &format!("kind = 'hold'; side = '{side}'; at = {at}; rounds = 3"));
        let won = (0..).map(|turns| skit.game(&vec!["end"; turns])).find(|game| game.battle().winner().is_some());
        let won = won.unwrap();
        let enemy_turns = (0..won.history().len()).filter(|turn| Side::BOTH[turn % 2] != side).count();
        assert_eq!((won.battle().winner(), enemy_turns), (Some(side), 3));

        let text = skit.battle(&[]).field().layout().objectives[0].default_text();
        let say = |language| Phrasebook::new(language, won.battle().rules()).say(text.clone());
        assert!(
            say(Language::English).contains("3 enemy turns") && say(Language::Spanish).contains("3 turnos enemigos")
        );
    }
}
