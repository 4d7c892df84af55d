//! A brain that is gone or that fails is reported, and the battle goes on.

use crate::support::*;
use bocage_ai::{Captain, Captains, Simulation};
use bocage_rules::{BrainProperty, Language, Phrasebook, Rulebook, Side};

bocage_kit::inventory::submit!(BrainProperty::new("broken", [0.0, 1.0], |_| panic!("out of order")));

#[test]
fn a_missing_brain_is_replaced_by_the_difficultys_and_named_once() {
    let units = ["a medic 0,0 brain = 'sniff'", "b medic 1,0 brain = 'sniff'", "X medic 5,0"];
    let run = |units: &[&str]| {
        let scenario = scenario_by(Rulebook::standard().unwrap(), "......", units, "orders = ['auto', 'end', 'auto']");
        scenario.run(&Captains).unwrap()
    };
    let (replaced, usual) = (run(&units), run(&["a medic 0,0", "b medic 1,0", units[2]]));
    assert_eq!(replaced.to_json(), usual.to_json());
    let [notice] = replaced.notices() else { panic!("{:?}", replaced.notices()) };
    assert!(notice.starts_with("the brain `sniff` cannot be used, so `hard` plays in its place: unknown brain"));

    let view = replaced.game().start().view(Side::Allies);
    let message = Captain::new(None).unwrap().replaced_brains(view)[0].message();
    assert!(Language::ALL.iter().all(|language| Phrasebook::new(*language, view.rules()).can_say(&message)));
    assert_eq!(captain("easy").replaced_brains(view), []);
}

#[test]
fn a_panic_ends_the_turn_and_is_counted_with_its_cause() {
    let broken = captain_of_text("version = 1\n[[option]]\nname = 'x'\nconsiderations = [{ property = 'broken' }]");
    let field = battle("...", &["a medic 0,0", "X medic 1,0"], "");
    let summary = Simulation::new(field, broken, captain("hard")).unwrap().run(3, 0, || ());
    let cause = "a turn of the allies was cut short: The brain crashed: out of order.";
    assert_eq!((summary.wins(Side::Axis), summary.stalled_turns()), (3, 3));
    assert_eq!(Vec::from_iter(summary.faults()), [(cause, 3)]);
}
