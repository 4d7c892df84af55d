use crate::support::{Skit, rules, unit};
use bocage_rules::{Command, Event, Facts, Game, Side, Tile, Trigger, TriggerEntry, TriggerKind};
use serde_json::json;

fn lane() -> Skit {
    Skit::on(&format!(".c{0} ..{0}", ".".repeat(28))).ally("able", [0, 1], "").enemy(
        "fritz",
        [29, 0],
        "calm = true; group = 'barn'",
    )
}

fn messages(skit: &Skit, orders: &[&str]) -> serde_json::Value {
    skit.run(orders).to_json()["messages"].clone()
}

#[test]
fn a_round_trigger_fires_once_as_its_sides_turn_begins() {
    let skit = lane()
        .with("trigger", "kind = 'round'; round = 2; side = 'axis'; message = 'late'")
        .with("trigger", "kind = 'round'; round = 1; message = 'first'");
    assert_eq!(messages(&skit, &[]), json!(["first"]));
    assert_eq!(messages(&skit, &["end"; 2]), json!(["first"]));
    assert_eq!(messages(&skit, &["end"; 3]), json!(["first", "late"]));
    assert_eq!(messages(&skit, &["end"; 7]), json!(["first", "late"]));
}

#[test]
fn a_zone_fires_for_its_own_side_even_in_passing() {
    let skit = lane().with("trigger", "kind = 'enter'; at = [3, 0]; to = [3, 1]; message = 'halt'");
    assert_eq!(messages(&skit, &["able move 2,1"]), json!([]));
    assert_eq!(messages(&skit, &["able move 6,1"]), json!(["halt"]));
    let theirs = lane().with("trigger", "kind = 'enter'; side = 'axis'; at = [3, 0]; to = [3, 1]; message = 'halt'");
    assert_eq!(messages(&theirs, &["able move 3,1"]), json!([]));
}

#[test]
fn only_the_player_is_told_a_message_and_nobody_learns_of_triggers() {
    let game = lane().with("trigger", "kind = 'round'; round = 2; message = 'hurry'").game(&["end", "end"]);
    let (_, report) = game.history().last().unwrap();
    let told = |side| report.told(side).filter(|event| !matches!(event, Event::TurnBegan { .. })).collect::<Vec<_>>();
    assert!(matches!(told(Side::Allies)[..], [Event::Message { text, .. }] if &**text == "hurry"));
    assert!(told(Side::Axis).is_empty());
    assert!(game.battle().view(Side::Axis).field().layout().triggers.is_empty());
    assert!(game.log().collect::<Vec<_>>().join("\n").contains("    trigger 1 fires\n    message: hurry"));
}

#[test]
fn reserves_come_once_to_the_nearest_free_tile_and_unseen() {
    let skit = lane()
        .enemy("late", [29, 0], "reserve = true; group = 'relief'")
        .with("trigger", "kind = 'round'; round = 1; side = 'axis'; reinforce = 'relief'")
        .with("trigger", "kind = 'round'; round = 2; reinforce = 'relief'");
    assert_eq!(skit.battle(&[]).units().count(), 2);
    let battle = skit.battle(&["end", "late move 27,0", "end"]);
    assert_eq!((battle.units().count(), battle.view(Side::Allies).units().count()), (3, 1));
    assert_eq!(unit(&skit.battle(&["end"]), "late").at().distance(Tile::new(29, 0)), 1);
}

#[test]
fn a_trigger_alerts_its_group_alone() {
    let skit =
        lane().enemy("hans", [29, 1], "calm = true").with("trigger", "kind = 'round'; round = 2; alert = 'barn'");
    let calm = |orders| ["fritz", "hans"].map(|name| unit(&skit.battle(orders), name).is_calm());
    assert_eq!([calm(&[]), calm(&["end", "end"])], [[true, true], [false, true]]);
}

#[test]
fn an_objective_revealed_by_the_last_keeps_the_battle_going() {
    let skit = lane()
        .with("objective", "kind = 'use'; at = [1, 0]")
        .with("objective", "kind = 'reach'; at = [4, 1]; hidden = true")
        .with("trigger", "kind = 'objective'; objective = 1; reveal = 2");
    let verdict = |orders| {
        let run = skit.run(orders);
        let shown = run.game().battle().view(Side::Allies).objectives().count();
        json!([shown, run.to_json()["objectives"], run.to_json()["outcome"]])
    };
    assert_eq!(verdict(&["able move 4,1"]), json!([1, ["open", "hidden"], "open"]));
    assert_eq!(verdict(&["able interact 1,0"]), json!([2, ["done", "open"], "open"]));
    assert_eq!(verdict(&["able interact 1,0", "able move 4,1"]), json!([2, ["done", "done"], "allies"]));
}

#[test]
fn a_hidden_objective_neither_wins_nor_holds_up_a_win() {
    let hidden = lane().with("objective", "kind = 'clear'; hidden = true");
    assert_eq!(hidden.battle(&["end"]).winner(), None);
    let skit = hidden.with("objective", "kind = 'use'; at = [1, 0]");
    assert_eq!(skit.battle(&["able interact 1,0"]).winner(), Some(Side::Allies));
}

#[test]
fn a_move_is_undone_with_its_trigger_unless_that_told_the_player_something() {
    let silent = lane().with("trigger", "kind = 'enter'; at = [3, 1]; alert = 'barn'");
    assert!(!unit(&silent.battle(&["able move 3,1"]), "fritz").is_calm());
    assert_eq!(silent.battle(&["able move 3,1", "undo"]), silent.battle(&[]));
    let loud = lane().with("trigger", "kind = 'enter'; at = [3, 1]; message = 'halt'");
    assert_eq!(loud.refusal(&["able move 3,1", "undo"]), "refusal-no-undo");
}

#[test]
fn a_save_keeps_what_has_fired_and_what_is_to_come() {
    let skit = lane()
        .enemy("late", [28, 0], "reserve = true; group = 'relief'")
        .with("trigger", "kind = 'enter'; at = [3, 1]; alert = 'barn'")
        .with("trigger", "kind = 'round'; round = 1; side = 'axis'; reinforce = 'relief'; message = 'more'");
    let mut game = Game::from_save(&skit.game(&["able move 3,1"]).to_save().unwrap(), &rules()).unwrap();
    game.execute(Command::EndTurn).unwrap();
    assert_eq!(game, skit.game(&["able move 3,1", "end"]));
    assert_eq!((game.verify(), game.battle().units().count()), (Ok(()), 3));
}

struct Wounded;

impl TriggerKind for Wounded {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        facts.standing(trigger.side).any(|unit| unit.health() < 100)
    }
}

inventory::submit!(TriggerEntry::new("wounded", &Wounded));

#[test]
fn a_plugin_can_add_a_kind() {
    let skit = lane().with("trigger", "kind = 'wounded'; message = 'medic'");
    assert_eq!([messages(&skit, &["end"]), messages(&skit, &["able grenade 0,1"])], [json!([]), json!(["medic"])]);
    assert!(Trigger::kinds().ends_with(&["used", "wounded"]), "{:?}", Trigger::kinds());
}
