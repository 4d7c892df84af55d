use std::num::NonZeroUsize;

use bocage_utility::{Candidate, Rule, Selection, Selector};
use proptest::{num::f64::ANY, prelude::*};

use crate::{assert_close, dice, seeded};

fn candidates(rows: &[(usize, i32, f64)]) -> Vec<Candidate> {
    rows.iter().map(|&(option, rank, score)| Candidate::new(option, rank, score)).collect()
}

#[test]
fn highest_and_first_above_break_ties_by_order() {
    let list = candidates(&[(2, 0, 0.9), (0, 5, 0.5), (1, 0, 0.6), (1, 0, 0.9)]);
    assert_eq!(Rule::Highest.select(&list, &mut dice()), Some(0));
    assert_eq!(Rule::FirstAbove { threshold: 0.5 }.select(&list, &mut dice()), Some(2));
    assert_eq!(Rule::FirstAbove { threshold: 0.9 }.select(&list, &mut dice()), None);
}

#[test]
fn dual_utility_drops_zeros_then_ranks_then_stragglers() {
    let list = candidates(&[(0, 9, 0.0), (1, 0, 1.0), (2, 1, 0.8), (3, 1, 0.7), (4, 1, 0.5)]);
    let chances = |margin, relative| Rule::DualUtility { margin, relative }.chances(&list);
    assert_close(&chances(0.1, false), &[0.0, 0.0, 0.8 / 1.5, 0.7 / 1.5, 0.0]);
    assert_close(&chances(0.1, true), &[0.0, 0.0, 1.0, 0.0, 0.0]);
    assert_close(&chances(0.5, true), &[0.0, 0.0, 0.4, 0.35, 0.25]);
}

#[test]
fn picks_follow_the_chances() {
    let list = candidates(&[(0, 0, 1.0), (1, 0, 0.0), (2, 0, 3.0), (3, 0, 6.0)]);
    let (mut dice, mut counts) = (dice(), [0i32; 4]);
    for _ in 0..10_000 {
        counts[Rule::RiskTaker.select(&list, &mut dice).unwrap()] += 1;
    }
    assert_eq!(counts.map(|count| (count + 100) / 200), [5, 0, 15, 30]);
}

#[test]
fn candidates_that_share_an_option_can_be_grouped() {
    let list = candidates(&[(1, 0, 1.0), (0, 0, 4.0), (1, 0, 2.0), (1, 0, 1.0)]);
    let plain = Selection::new(Rule::RiskTaker);
    assert_close(&plain.chances(&list), &[0.125, 0.5, 0.25, 0.125]);
    assert_close(&plain.with_by_option(true).chances(&list), &[1.0 / 12.0, 2.0 / 3.0, 1.0 / 6.0, 1.0 / 12.0]);
    assert_close(&plain.with_shortlist(NonZeroUsize::new(2)).chances(&list), &[1.0 / 7.0, 4.0 / 7.0, 2.0 / 7.0, 0.0]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_a_positive_score_is_ever_picked(
        rule in prop::sample::select(Rule::ALL),
        by_option: bool,
        shortlist in 0..3usize,
        rows in prop::collection::vec((0..3usize, 0..2, prop_oneof![Just(0.0), 0.0..1.0, ANY]), 0..8),
    ) {
        let list = candidates(&rows);
        let selection = Selection::new(rule).with_by_option(by_option).with_shortlist(NonZeroUsize::new(shortlist));
        let floor = if let Rule::FirstAbove { threshold } = rule { threshold } else { 0.0 };
        match selection.select(&list, &mut dice()) {
            Some(picked) => {
                prop_assert!(list[picked].score() > floor);
                assert_close(&[selection.chances(&list).iter().sum()], &[1.0]);
            }
            None => prop_assert!(list.iter().all(|candidate| candidate.score() <= floor)),
        }
    }
}
