use bocage_utility::{Decision, Evaluator, Property, Rule};
use proptest::{num::f64::ANY, prelude::*};

use crate::{assert_close, seeded};

/// One option over the properties `a` and `b`, which run from 0 to 100.
fn option(keys: &str, a: &str, b: &str) -> Evaluator {
    let text = format!(
        "version = 1\n[[option]]\nname = 'act'\n{keys}
         [[option.considerations]]\nproperty = 'a'\n{a}
         [[option.considerations]]\nproperty = 'b'\n{b}"
    );
    let properties = ["a", "b"].map(|name| Property::new(name, 0.0, 100.0).unwrap());
    Evaluator::new(text.parse().unwrap(), &properties).unwrap()
}

fn score(evaluator: &Evaluator, values: [f64; 2]) -> f64 {
    evaluator.score(0, |property| values[property])
}

#[test]
fn means_and_products_have_known_values() {
    let scores = [
        option("combine = 'mean'\nweight = 2", "weight = 3", ""),
        option("", "", ""),
        option("", "weight = 2", ""),
        option("", "weight = 0", ""),
    ]
    .map(|evaluator| score(&evaluator, [50.0, 80.0]));
    assert_close(&scores, &[1.15, 0.625 * 0.88, 0.625 * 0.625 * 0.88, 0.8]);
}

#[test]
fn sums_are_exact_and_unclamped() {
    let evaluator = option("combine = 'sum'\nbase = 5", "curve = 'fall'\nweight = 100", "weight = -20");
    for health in (0..=100).map(f64::from) {
        assert_eq!(score(&evaluator, [health, 0.0]), 105.0 - health);
        assert_eq!(score(&evaluator, [health, 100.0]), 85.0 - health);
    }
}

#[test]
fn an_option_with_only_a_gate_scores_its_weight() {
    for combine in ["mean", "sum", "product"] {
        let evaluator = option(&format!("combine = '{combine}'\nweight = 60"), "weight = 0\nveto = true", "weight = 0");
        assert_eq!([1.0, 0.0].map(|gate| score(&evaluator, [gate, 50.0])), [60.0, 0.0]);
    }
}

#[test]
fn reading_stops_at_a_zero() {
    for evaluator in [option("", "", ""), option("combine = 'sum'", "veto = true", "")] {
        let mut asked = Vec::new();
        let score = evaluator.score(0, |property| {
            asked.push(property);
            0.0
        });
        assert_eq!((score, asked), (0.0, vec![0]));
    }
}

#[test]
fn a_decision_reads_as_text() {
    let evaluator = option("combine = 'mean'", "curve = 'fall'", "");
    let explain = |values: [f64; 2], target| evaluator.explain(0, |property| values[property]).with_note(target);
    let explanations = vec![explain([25.0, 75.0], "near"), explain([75.0, 25.0], "far")];
    assert_eq!(
        format!("{:.1}", Decision::new(explanations, &Rule::RiskTaker, Some(1))),
        "> 25.0% act [far]: 0.250 (mean, weight 1, rank 0)
    a: a = 75.000, input 0.750, output 0.250, weight 1
    b: b = 25.000, input 0.250, output 0.250, weight 1\n"
    );
}

#[test]
fn stored_values_stay_in_range() {
    let hunger = Property::new("hunger", 0.0, 10.0).unwrap().stored(4.0).unwrap();
    let mut evaluator: Evaluator = Evaluator::new("version = 1".parse().unwrap(), &[hunger]).unwrap();
    let stored = evaluator.stored_mut();
    assert_eq!(stored.increase("Hunger", 3.0), Some(7.0));
    assert_eq!(stored.set("hunger", f64::NAN), Some(7.0));
    assert_eq!(stored.increase("hunger", f64::INFINITY), Some(10.0));
    assert_eq!(stored.set("thirst", 1.0), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn explaining_gives_the_same_finite_score(
        combine in prop::sample::select(&["mean", "sum", "product"][..]),
        weight in prop_oneof![Just(0.0), 0.0..5.0f64],
        veto: bool,
        values in prop::array::uniform2(prop_oneof![0.0..100.0, ANY]),
    ) {
        let evaluator = option(&format!("combine = '{combine}'"), &format!("weight = {weight}\nveto = {veto}"), "curve = 'bell'");
        let explanation = evaluator.explain(0, |property| values[property]);
        prop_assert_eq!(explanation.terms().len(), 2);
        prop_assert_eq!(explanation.candidate().score(), score(&evaluator, values));
    }
}
