use bocage_utility::{Brain, Curve, CurveKind};
use proptest::{num::f64::ANY, prelude::*};

use crate::{assert_close, seeded};

#[test]
fn every_kind_has_its_known_values() {
    for (name, expected) in [
        ("linear", [0.0, 0.25, 0.5, 1.0]),
        ("power", [0.0, 0.0625, 0.25, 1.0]),
        ("logistic", [0.006693, 0.075858, 0.5, 0.993307]),
        ("logit", [0.0, 0.390139, 0.5, 1.0]),
        ("bell", [0.003866, 0.249352, 1.0, 0.003866]),
        ("sine", [0.0, 0.146447, 0.5, 1.0]),
        ("step", [0.0, 0.0, 1.0, 1.0]),
        ("piecewise", [0.0, 0.25, 0.5, 1.0]),
    ] {
        let curve = Curve::named(name).unwrap();
        assert_close(&[0.0, 0.25, 0.5, 1.0].map(|x| curve.at(x)), &expected);
    }
}

#[test]
fn rising_and_falling_presets_reach_their_ends_exactly() {
    for (name, curve) in Curve::presets() {
        let ends = [curve.at(0.0), curve.at(1.0)];
        match name.split('_').next().unwrap() {
            "rise" => assert_eq!(ends, [0.0, 1.0], "{name}"),
            "fall" => assert_eq!(ends, [1.0, 0.0], "{name}"),
            "peak" => assert!(ends.iter().all(|&y| y < 0.05), "{name}"),
            _ => assert!(ends.iter().all(|&y| y > 0.95), "{name}"),
        }
    }
}

#[test]
fn points_are_sorted_and_may_jump() {
    let curve = Curve::through([[0.75, 0.5], [0.5, 0.25], [0.5, 1.0], [0.25, 0.75]]).unwrap();
    assert_eq!([0.0, 0.375, 0.5, 0.625, 1.0].map(|x| curve.at(x)), [0.75, 0.5, 1.0, 0.75, 0.5]);
    assert!(Curve::through([]).is_err());
    assert!(Curve::through([[f64::NAN, 0.0]]).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_curve_stays_in_range_and_survives_writing(
        kind in prop::sample::select(CurveKind::ALL),
        shares in prop::array::uniform4(prop_oneof![Just(0.0), Just(1.0), 0.0..1.0, ANY]),
        x in prop_oneof![Just(1.0), 0.0..1.0, ANY],
    ) {
        let mut curve = Curve::new(kind);
        for (parameter, share) in kind.parameters().zip(shares) {
            let (min, max) = parameter.range();
            curve = curve.clone().with(parameter.name(), min + (max - min) * share).unwrap_or(curve);
        }
        prop_assert!((0.0..=1.0).contains(&curve.at(x)));

        let text = format!("version = 1\n[[consideration]]\nname = 'c'\nproperty = 'p'\ncurve = {curve}");
        let brain: Brain = text.parse().unwrap();
        prop_assert_eq!(brain.considerations()[0].curve(), &curve);
    }
}
