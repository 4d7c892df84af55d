//! Choosing and dragging curves.

use bocage_utility::{
    Curve, CurveKind,
    edit::{Draft, Fastest, Place, Trend, suggest_curves},
};
use proptest::prelude::*;

#[test]
fn every_pair_of_answers_gets_curves_that_do_as_asked() {
    for (&(trend, _), &(fastest, _)) in
        Trend::ALL.iter().flat_map(|trend| Fastest::ALL.iter().map(move |it| (trend, it)))
    {
        let curves = suggest_curves(trend, fastest);
        assert!(!curves.is_empty(), "{trend:?} {fastest:?}");
        for curve in curves {
            let changes: Vec<_> =
                (0..20).map(|x| curve.at(f64::from(x + 1) / 20.0) - curve.at(f64::from(x) / 20.0)).collect();
            let mut ways: Vec<_> =
                changes.iter().filter(|change| change.abs() > 1e-9).map(|change| *change > 0.0).collect();
            ways.dedup();
            let expected: &[bool] = match trend {
                Trend::Rise => &[true],
                Trend::Fall => &[false],
                Trend::Peak => &[true, false],
                _ => &[false, true],
            };
            assert_eq!(ways, expected, "{curve}");

            let most = changes.iter().fold(0.0, |most, change| change.abs().max(most));
            let steepest: Vec<_> = (0..20).filter(|&x| changes[x].abs() > most - 1e-9).collect();
            let fits = match fastest {
                Fastest::Evenly => steepest.len() == 20,
                Fastest::Early => steepest.iter().all(|&x| x < 8),
                Fastest::Middle => steepest.iter().all(|x| (7..13).contains(x)),
                Fastest::Late => steepest.iter().all(|&x| x >= 12),
                _ => steepest[0] < 2 && steepest[steepest.len() - 1] >= 18,
            };
            assert!(fits, "{curve} is steepest at {steepest:?}, not {fastest:?}");
        }
    }
}

#[test]
fn dragging_moves_parameters_where_it_can_and_points_where_it_cannot() {
    let drag = |name, handle, to| Curve::named(name).unwrap().dragged(handle, to).unwrap().to_string();
    assert_eq!(drag("rise", 0, [0.1, 0.304]), r#"{ kind = "linear", low = 0.3 }"#);
    assert_eq!(drag("power", 2, [0.5, 0.5]), r#"{ kind = "power", exponent = 1.0 }"#);
    assert_eq!(drag("step", 2, [0.7, 0.0]), r#"{ kind = "step", threshold = 0.7 }"#);
    assert_eq!(drag("bell", 2, [0.2, 0.8]), r#"{ kind = "bell", centre = 0.2, high = 0.8 }"#);
    let hill = Curve::named("peak").unwrap().dragged(4, [9.0, 0.4]).unwrap();
    assert_eq!(hill.points()[3..6], [[0.375, 0.85], [0.625, 0.4], [0.625, 0.85]]);

    let bent = Curve::named("fall").unwrap().with_point([0.25, 0.1]).unwrap();
    assert_eq!(bent.points(), [[0.0, 1.0], [0.25, 0.1], [1.0, 0.0]]);
    assert_eq!(bent.without_point(1).unwrap().at(0.25), 0.75);
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn any_drag_gives_a_curve_that_a_file_holds_exactly(start in 0..27usize, handle in 0..9usize, to in [-0.5..1.5, -0.5..1.5]) {
        let kinds = CurveKind::ALL.iter().map(|&kind| Curve::new(kind));
        let curve = Curve::presets().map(|(_, curve)| curve).chain(kinds).nth(start).unwrap();
        let dragged = curve.dragged(handle % curve.handles().len(), to).unwrap();
        let mut draft = Draft::default();
        for curve in [curve, dragged] {
            draft.set(Place::Top, &["curve"], curve.clone()).unwrap();
            prop_assert_eq!(draft.to_string().parse::<Draft>().unwrap().curve(Place::Top), Some(curve));
        }
    }
}
