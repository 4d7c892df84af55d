//! Tuning mends a brain with a wrong weight, and goes on after a stop as if there had been none.

use bocage_actions as _;
use bocage_rules::{Battle, Difficulty, Layout, Rulebook, Side, Spawn, Tile};
use bocage_tune::{Journal, TuneError, Tuning};

/// It likes to reload more than to shoot.
const FUSSY: &str = r#"version = 1
combine = "sum"

[[option]]
name = "attack"
actions = ["shoot"]
considerations = [{ property = "damage", weight = 100 }] # too little

[[option]]
name = "reload"
considerations = [{ property = "ammo_gained", weight = 100 }]
"#;

fn tuning() -> Tuning {
    let mut layout = Layout::new(8, 3);
    for (side, x) in [(Side::Allies, 0), (Side::Axis, 4)] {
        layout.spawns.extend((0..3).map(|y| Spawn::new(side, "infantry", Tile::new(x, y))));
    }
    let ground = Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Hard, 0).unwrap();
    let mut tuning = Tuning::new(FUSSY.into(), vec![ground]);
    (tuning.generations, tuning.battles) = (4, 30);
    tuning
}

#[test]
fn it_finds_better_weights_and_keeps_the_file_readable() {
    let tuned = tuning().run(Journal::default(), |_| true).unwrap();
    assert!(tuned.is_better && tuned.wins.interval()[0] > 0.5, "{}", tuned.wins);
    let weight = |name: &str| tuned.changes.iter().find(|it| it.name.ends_with(name)).map_or(100.0, |it| it.to);
    assert!(weight("damage") > weight("ammo_gained"), "{:?}", tuned.changes);
    assert!(tuned.text.contains("}] # too little") && !tuned.text.contains('.'), "{}", tuned.text);
}

#[test]
fn a_stop_loses_nothing_and_changes_nothing() {
    let (tuning, mut kept, mut fought) = (tuning(), Journal::default(), 0);
    let stopped = tuning.run(Journal::default(), |journal| {
        kept = journal.clone();
        journal.tried() < 17
    });
    assert_eq!((stopped.err(), kept.tried()), (Some(TuneError::Stopped), 17));
    let resumed = tuning.run(kept.clone(), |_| {
        fought += 1;
        true
    });
    assert_eq!(resumed.unwrap().text, tuning.run(Journal::default(), |_| true).unwrap().text);
    assert_eq!(fought, tuning.candidates() - 17);

    let mut other = self::tuning();
    other.seed = 1;
    assert!(tuning.goes_on_from(&kept) && !other.goes_on_from(&kept));
}

#[test]
fn a_property_that_the_brain_does_not_read_is_named() {
    let mut tuning = tuning();
    tuning.properties = vec!["damge".into()];
    let error = tuning.run(Journal::default(), |_| true).err().unwrap().to_string();
    assert!(error.contains("damge") && error.contains("damage"), "{error}");
}
