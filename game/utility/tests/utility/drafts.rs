//! Changes to a brain's text.

use bocage_utility::{
    Brain, Curve, Evaluator, NoKeys, Property,
    edit::{Draft, List, List::*, Place, Place::In, WhatIf},
};
use proptest::prelude::*;

const HAND_WRITTEN: &str = r#"# A guard.
version = 1
Selector = "dual utility"   # not too sure of itself

[[property]]
name = "fear"
range = [0, 10]
initial = 2

# Standing still.
[[option]]
name = 'wait'
WEIGHT   =   0.5 # low
considerations = [ # in order
    # The cheap one first.
    "Calm", # shared
    { property = "noise", curve = "fall" }, # own
]

[[consideration]]
name = "calm"
property = "fear"

[consideration.curve]
kind = "power" # steep
exponent = 3

# Running away.
[[option]]
name = "flee"

[[option.considerations]]
property = "fear"
"#;

const WAIT: Place = In(Options, 0);
const FLEE: Place = In(Options, 1);

fn draft() -> Draft {
    HAND_WRITTEN.parse().unwrap()
}

fn brain(draft: &Draft) -> Brain {
    draft.to_string().parse().unwrap_or_else(|error| panic!("{error}\n{draft}"))
}

fn senses() -> [Property; 1] {
    [Property::new("noise", 0.0, 100.0).unwrap()]
}

#[test]
fn a_value_changes_where_it_stands_however_its_key_is_spelt() {
    let mut draft = draft();
    draft.set(WAIT, &["weight"], 2.0).unwrap();
    draft.set(In(Considerations(0), 1), &["veto"], true).unwrap();
    draft.set(In(Shared, 0), &["curve"], Curve::named("power").unwrap().with("exponent", 4.0).unwrap()).unwrap();
    draft.set(Place::Top, &["selector", "margin"], 0.2).unwrap();
    let expected = HAND_WRITTEN
        .replace("=   0.5 # low", "=   2 # low")
        .replace(r#""fall" }"#, r#""fall", veto = true }"#)
        .replace("exponent = 3", "exponent = 4")
        .replace(r#""dual utility"   #"#, r#"{ kind = "dual utility", margin = 0.2 }   #"#);
    assert_eq!(draft.to_string(), expected);

    draft.set_selector("risk_taker").unwrap();
    assert_eq!(brain(&draft).selector().rule().name(), "risk_taker");
}

#[test]
fn comments_move_with_what_they_describe() {
    let mut draft = draft();
    assert_eq!(draft.shift(In(Considerations(0), 0), 5), Ok(In(Considerations(0), 1)));
    let moved = "[ # in order\n    { property = \"noise\", curve = \"fall\" }, # own\n    # The cheap one first.\n    \"Calm\", # shared\n]";
    assert!(draft.to_string().contains(moved), "{draft}");

    draft.shift(FLEE, -1).unwrap();
    let brain = brain(&draft);
    let options: Vec<_> = brain.options().iter().map(|option| (option.name(), option.considerations().len())).collect();
    assert_eq!(options, [("flee", 1), ("wait", 2)]);
    assert!(draft.to_string().contains("# Running away.\n[[option]]\nname = \"flee\""), "{draft}");

    draft.remove(In(Considerations(1), 0)).unwrap();
    assert!(!draft.to_string().contains("# own") && draft.to_string().contains("# shared"), "{draft}");
}

#[test]
fn renaming_carries_references_along() {
    let mut draft = draft();
    draft.set(FLEE, &["changes", "fear"], -1.0).unwrap();
    draft.rename(In(Shared, 0), "at ease").unwrap();
    draft.rename(In(Properties, 0), "dread").unwrap();
    assert_eq!(draft.number(FLEE, &["changes", "dread"]), Some(-1.0));
    draft.unset(FLEE, &["changes"]);
    assert_eq!(brain(&draft).check(&senses()), []);
    assert!(draft.uses(0, In(Shared, 0)) && draft.uses(0, In(Properties, 0)) && !draft.uses(1, In(Shared, 0)));
}

#[test]
fn each_dangling_name_is_placed_where_it_is_written() {
    let mut draft = draft();
    draft.remove(In(Shared, 0)).unwrap();
    draft.remove(In(Properties, 0)).unwrap();
    let one_line = draft.add(Options, &[("name", "listen".into())]).unwrap();
    for property in ["noise", "noisy"] {
        draft.add(Considerations(2), &[("property", property.into())]).unwrap();
    }
    assert_eq!(one_line, In(Options, 2));
    let problems = Evaluator::<NoKeys, NoKeys>::review(&draft.to_string(), &senses(), |_| Vec::new()).unwrap_err();
    assert_eq!(draft.locate(&problems), [In(Considerations(0), 0), In(Considerations(1), 0), In(Considerations(2), 1)]);
}

#[test]
fn a_template_scores_the_same_in_a_brain_that_uses_its_names_otherwise() {
    let template: Draft = draft().template(0).unwrap().to_string().parse().unwrap();
    assert_eq!(template.places(Options).count(), 1);
    let other = "version = 1\ncombine = 'sum'\nconsideration = [{ name = 'calm', property = 'noise' }]\n[[option]]\nname = 'wait'\n";
    let mut other: Draft = other.parse().unwrap();
    let added = other.add_template(&template).unwrap();
    assert_eq!((added, other.name(added), other.name(In(Shared, 1))), (In(Options, 1), "wait-2", "calm-2"));

    let score = |draft: &Draft, option: usize| {
        WhatIf::new(&draft.to_string(), &senses()).unwrap().explain(|_| 5.0)[option].candidate().score()
    };
    // 0.5 × (0.125 × 1.4375) × (0.95 × 1.025): each factor is raised to make up for there being two.
    super::assert_close(&[score(&draft(), 0), score(&other, 1)], &[0.087_485_35; 2]);
}

#[test]
fn a_table_in_braces_keeps_its_lines() {
    let text = "version = 1\nselector = {\n    kind = 'dual_utility', # picky\n    margin = 0.1,\n}\n";
    let mut draft: Draft = text.parse().unwrap();
    draft.set(Place::Top, &["selector", "margin"], 0.3).unwrap();
    assert_eq!(draft.to_string(), text.replace("0.1", "0.3"));
}

#[test]
fn a_place_that_is_gone_is_an_error() {
    let mut draft = draft();
    assert!(draft.set(In(Options, 9), &["weight"], 1.0).is_err());
    assert!(draft.remove(In(Considerations(9), 0)).is_err() && draft.shift(Place::Top, 1).is_err());
    assert_eq!(draft.to_string(), HAND_WRITTEN);
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn any_adding_removing_and_reordering_reads_back_in_that_order(
        steps in prop::collection::vec((0..4usize, 0..3u8, 0..4usize, -2..3isize), 1..12),
    ) {
        let mut draft = draft();
        let names = |draft: &Draft, list: List| draft.places(list).map(|it| draft.name(it).to_owned()).collect::<Vec<_>>();
        for (step, (list, verb, index, by)) in steps.into_iter().enumerate() {
            let list = [Options, Shared, Properties, Considerations(0)][list];
            let (mut expected, name) = (names(&draft, list), format!("new {step}"));
            match verb {
                0 if draft.add(list, &[("name", name.as_str().into())]).is_ok() => expected.push(name),
                1 if draft.remove(In(list, index)).is_ok() => drop(expected.remove(index)),
                2 if index < expected.len() => {
                    let Ok(In(_, to)) = draft.shift(In(list, index), by) else { panic!() };
                    let moved = expected.remove(index);
                    expected.insert(to, moved);
                }
                _ => {}
            }
            let entries = |draft: &Draft| (0..4).map(|option| names(draft, Considerations(option))).collect::<Vec<_>>();
            let before = entries(&draft);
            draft = draft.to_string().parse().unwrap();
            prop_assert_eq!(names(&draft, list), expected);
            prop_assert_eq!(entries(&draft), before);
            prop_assert!(draft.to_string().starts_with("# A guard.\nversion = 1\n"));
        }
    }
}
