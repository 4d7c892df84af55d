//! A hidden objective counts for nothing, and no view tells of it.

use crate::support::{Skit, rules, verdict};
use bocage_rules::{Battle, Game, Side, View};
use serde_json::json;

fn yard() -> Skit {
    Skit::on("..c..... ........").ally("able", [1, 0], "").enemy("fritz", [1, 1], "")
}

fn mission() -> Skit {
    yard()
        .enemy("late", [7, 0], "reserve = true; group = 'relief'")
        .with("item", "kind = 'carbine'; at = [7, 1]")
        .with("objective", "kind = 'hold'; at = [6, 0]; rounds = 77; hidden = true")
        .with("objective", "kind = 'clear'")
        .with("objective", "kind = 'reach'; side = 'axis'; at = [5, 1]; hidden = true")
        .with("trigger", "kind = 'round'; round = 2; reveal = 3")
        .with("trigger", "kind = 'round'; round = 3; reveal = 1; reinforce = 'relief'")
}

fn kinds(view: &View) -> Vec<&str> {
    view.field().layout().objectives.iter().map(|objective| &*objective.kind).collect()
}

#[test]
fn a_view_holds_nothing_that_is_still_to_come() {
    let game = mission().game(&["end"]);
    let loaded = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
    for side in Side::BOTH {
        let imagined = Battle::imagined(game.battle().view(side), 0);
        let views = [game.battle(), loaded.battle(), loaded.start(), &imagined].map(|battle| battle.view(side));
        for field in views.map(View::field).into_iter().chain([imagined.field()]) {
            let all = format!("{field:?}");
            let told = ["\"hold\"", "\"reach\"", "77", "relief", "late", "carbine", "\"round\""];
            assert_eq!(told.iter().find(|secret| all.contains(**secret)), None);
        }
        assert_eq!(views.map(kinds), [["", "clear"]; 4]);
    }
}

#[test]
fn a_view_learns_of_an_objective_as_it_is_revealed() {
    let game = mission().game(&["end"; 4]);
    let game = Game::from_save(&game.to_save().unwrap(), &rules()).unwrap();
    for side in Side::BOTH {
        let (mut follower, mut known) = (game.start().view(side).clone(), Vec::new());
        for (_, report) in game.history() {
            report.told(side).for_each(|event| follower.apply(event));
            known.push(kinds(&follower).join(" "));
        }
        assert_eq!(known, [" clear", " clear reach", " clear reach", "hold clear reach"]);
        assert_eq!(follower.field().layout(), game.battle().field().layout());
        assert_eq!(game.battle().view(side).field().layout(), game.battle().field().layout());
    }
}

#[test]
fn with_only_hidden_objectives_the_last_side_standing_wins() {
    let skit = yard().with("objective", "kind = 'reach'; at = [5, 0]; hidden = true");
    assert_eq!(verdict(&skit, &["able melee fritz"]), json!([["hidden"], "allies"]));
}

#[test]
fn what_befell_a_prop_meanwhile_is_judged_when_its_objective_is_revealed() {
    let later = |kind: &str| {
        let skit = yard().with("objective", &format!("kind = '{kind}'; at = [2, 0]; hidden = true"));
        skit.with("trigger", "kind = 'round'; round = 2; reveal = 1")
    };
    let blast = ["able grenade 3,0", "end", "end"];
    assert_eq!(verdict(&later("use"), &blast[..2]), json!([["hidden"], "open"]));
    assert_eq!(verdict(&later("use"), &blast), json!([["impossible"], "axis"]));
    assert_eq!(verdict(&later("destroy"), &blast), json!([["done"], "allies"]));

    let theirs_first = later("use").with("objective", "kind = 'use'; side = 'axis'; at = [2, 0]");
    let theirs_first = theirs_first.with("objective", "kind = 'clear'; side = 'axis'");
    assert_eq!(
        verdict(&theirs_first, &["end", "fritz interact 2,0", "end"]),
        json!([["open", "done", "open"], "open"])
    );
}

#[test]
fn a_hold_counts_no_turn_from_before_it_was_revealed() {
    let skit = yard().with("objective", "kind = 'hold'; at = [1, 0]; rounds = 1; hidden = true");
    let skit = skit.with("trigger", "kind = 'round'; round = 2; reveal = 1");
    assert_eq!(verdict(&skit, &["end"; 3]), json!([["open"], "open"]));
    assert_eq!(verdict(&skit, &["end"; 4]), json!([["done"], "allies"]));
}
