//! A crate of its own brings a new action and status, and the game takes them up with no other change.

mod taunt;

use bocage_actions as _;
use bocage_ai::Captains;
use bocage_kit::{
    prelude::*,
    rules::{Command, Language, Phrasebook, Rulebook, Scenario, Transcript},
    testing::Conformance,
};

/// Fritz cannot move, and at this range a shot into full cover is all but hopeless.
const STAND_OFF: &str = r#"
difficulty = "hard"
map = """
.......h
.f....h.
.......h
"""
unit = [
  { id = "able", side = "allies", class = "scout", at = [0, 1] },
  { id = "fritz", side = "axis", class = "medic", at = [7, 1], stock.smoke = 0 },
]
"#;

fn play(battle: &str, orders: &[&str]) -> Transcript {
    let scenario = Scenario::parse(&format!("{battle}orders = {orders:?}"), Rulebook::standard().unwrap()).unwrap();
    scenario.run(&Captains).unwrap()
}

fn actions_taken(run: &Transcript) -> Vec<&str> {
    let commands = run.game().history().map(|(command, _)| command);
    commands
        .filter_map(|command| if let Command::Act { action, .. } = command { Some(&**action) } else { None })
        .collect()
}

#[test]
fn it_is_listed_for_the_hud_and_previewed() {
    let run = play(STAND_OFF, &["end"]);
    let view = run.game().battle().view(Side::Axis);
    let [able, fritz] = Side::BOTH.map(|side| view.standing(side).next().unwrap());
    let taunt = view.actions(fritz).find(|action| action.id() == "taunt").unwrap();
    assert!(view.actions(able).all(|action| action.id() != "taunt"));
    assert_eq!(Phrasebook::new(Language::English, view.rules()).say(taunt.help()), "Rattle an enemy within 7 tiles.");
    assert_eq!(Phrasebook::new(Language::Spanish, view.rules()).say(taunt.label()), "Provocar");

    assert_eq!(view.targets(fritz, taunt), [Target::Unit(able.id())]);
    let preview = view.plan(fritz, taunt, Target::Unit(able.id())).unwrap();
    assert_eq!(preview.ap(), 2);
    assert_eq!(preview.certain_effects(), [Effect::apply_status(able.id(), "rattled", 2)]);
}

#[test]
fn the_ai_chooses_it_where_it_is_best_and_the_rules_apply_it() {
    for brain in ["auto hard", "auto expert"] {
        let run = play(STAND_OFF, &["end", brain, "able precision-shot fritz"]);
        assert_eq!(actions_taken(&run), ["taunt", "precision-shot"], "{brain}");
        assert_eq!(run.to_json()["units"]["able"]["statuses"][0], "rattled");
        // Unrattled, the shot has 0.47295.
        assert_eq!(run.to_json()["orders"][2]["chance"], 0.0);
    }
}

#[test]
fn the_ai_passes_it_over_for_a_likely_kill() {
    let exposed = STAND_OFF.replace("at = [0, 1]", "at = [4, 0], health = 40");
    assert_eq!(actions_taken(&play(&exposed, &["end", "auto hard"])).last(), Some(&"shoot"));
}

#[test]
fn it_conforms() {
    let check = Conformance::new(Rulebook::standard().unwrap()).only_crate(env!("CARGO_PKG_NAME"));
    assert_eq!(check.violations(), [""; 0]);
}
