use crate::support::{Skit, rules};
use bocage_rules::{MAX_TYPED_FILE_BYTES, Scenario};

/// The text at the limit is accepted, and the one just beyond it is refused in these words.
#[track_caller]
fn assert_limit(limit: usize, words: &str, text: impl Fn(usize) -> String) {
    assert_eq!(Scenario::parse(&text(limit), rules()).err(), None);
    let error = Scenario::parse(&text(limit + 1), rules()).err().unwrap().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_field_is_at_most_1024_tiles_a_side() {
    assert_limit(1024, "each side must be 1 to 1024", |width| Skit::on(&".".repeat(width)).text(&[]));
    assert_limit(1024, "each side must be 1 to 1024", |depth| Skit::on(&". ".repeat(depth)).text(&[]));
}

#[test]
fn a_field_has_at_most_4_floors() {
    assert_limit(4, "5 floors; the limit is 4", |floors| {
        Skit::on(".").key(&format!("floors = {:?}", vec!["."; floors - 1])).text(&[])
    });
}

#[test]
fn a_battle_has_at_most_512_units() {
    assert_limit(512, "513 units; the limit is 512", |units| {
        let line = Skit::on(&".".repeat(600));
        (0..units as i32).fold(line, |skit, x| skit.ally(&format!("a{x}"), [x, 0], "")).text(&[])
    });
}

#[test]
fn a_scenario_has_at_most_100000_orders() {
    assert_limit(100_000, "100001 orders; the limit is 100000", |orders| Skit::on(".").text(&vec!["end"; orders]));
}

#[test]
fn a_typed_file_is_at_most_16_mib() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_TYPED_FILE_BYTES + 1).unwrap();
    let error = Scenario::load(file.path(), rules()).err().unwrap();
    assert_eq!(error.to_string(), "the file is over the limit of 16 MiB");
}
