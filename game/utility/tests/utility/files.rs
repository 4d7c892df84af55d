use bocage_utility::{Brain, Error, ErrorKind, Evaluator, Property, Rule};
use proptest::prelude::*;
use serde::Deserialize;

use crate::{assert_close, seeded};

const FIXTURE: &str = include_str!("../fixtures/version-1.toml");

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Temper {
    Calm,
    HotHeaded,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Top {
    temper: Temper,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Order {
    action: String,
}

type GameBrain = Brain<Top, Order>;

fn properties() -> [Property; 2] {
    ["health", "distance"].map(|name| Property::new(name, 0.0, 100.0).unwrap())
}

fn open(text: &str) -> Result<Evaluator<Top, Order>, Error> {
    Evaluator::new(text.parse()?, &properties())
}

fn scores(evaluator: &Evaluator<Top, Order>) -> [f64; 3] {
    [0, 1, 2].map(|option| evaluator.score(option, |property| [25.0, 5.0][property]))
}

#[test]
fn version_1_still_opens() {
    let brain = GameBrain::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1.toml")).unwrap();
    assert_eq!(brain.keys().temper, Temper::HotHeaded);
    assert_eq!(brain.selector().rule(), Rule::DualUtility { margin: 0.25, relative: true });
    assert_eq!((brain.interval(), brain.inertia(), brain.history_limit()), (0.5, 0.1, 8));
    let flee = &brain.options()[brain.find_option("Flee").unwrap()];
    assert_eq!((flee.keys().action.as_str(), flee.behaviour()), ("move", "run"));
    assert_eq!((flee.rank(), flee.cooldown(), flee.line()), (1, 4.0, 26));
    assert_close(&scores(&Evaluator::new(brain, &properties()).unwrap()), &[0.625, 0.78125, 7.25]);
}

#[test]
fn untidy_text_gives_the_clean_result() {
    let untidy = format!("\u{feff}{}", FIXTURE.replace('\n', "  \r\n"))
        .replace("dual_utility", "Dual Utility")
        .replace("hot_headed", "HotHeaded")
        .replace("piecewise", "Piecewise ")
        .replace("weight", "Weight")
        .replace("action", "ACTION");
    assert_eq!(untidy.parse::<GameBrain>(), FIXTURE.parse());
    let renamed = FIXTURE.replace("\"health\"", "\"Health\"").replace("[\"hurt\"", "[\"HURT\"");
    assert_eq!(scores(&open(&renamed).unwrap()), scores(&open(FIXTURE).unwrap()));
}

#[test]
fn faults_give_their_line_and_cause() {
    for (sound, faulty, line, cause) in [
        ("version = 1", "version = 2\nnovelty = 1", 2, "version 2, but this program reads up to version 1"),
        ("version = 1", "", 1, "the key `version` is missing"),
        ("interval = 0.5", "interval = ", 6, "not valid TOML"),
        ("interval = 0.5", "interval = nan", 6, "`interval` must be from 0 to"),
        ("temper =", "tempre =", 9, "unknown key `tempre`; did you mean `temper`?"),
        ("hot_headed", "clam", 9, "unknown value `clam`; did you mean `calm`?"),
        ("dual_utility", "risktakr", 4, "did you mean `risk_taker`?"),
        ("[0, 10]", "[10, 0]", 13, "run from low to high"),
        ("[0, 10]", "[0, inf]", 13, "must be finite"),
        ("initial = 5", "initial = 11", 14, "`initial` must be from 0 to 10"),
        ("name = \"distance\"", "name = \"distanse\"", 16, "did you mean `distance`?"),
        (
            "\"health\"",
            "\"helth\"",
            22,
            "consideration `hurt` names the missing property `helth`; did you mean `health`?",
        ),
        ("property = \"health", "proprety = \"health", 22, "did you mean `property`?"),
        ("\"fall\"", "\"linaer\"", 23, "unknown curve `linaer`; did you mean `linear`?"),
        ("weight = 3", "weight = -3", 33, "negative weight on `hurt`"),
        ("action = \"move", "acton = \"move", 28, "did you mean `action`?"),
        ("action = \"move\"", "action = 3", 28, "expected a string"),
        ("action = \"move\"", "", 26, "missing field `action`"),
        ("rank = 1", "rank = 1\nRank = 2", 30, "the key `rank` is given twice"),
        ("[\"hurt\"", "[\"hrut\"", 33, "unknown consideration `hrut`; did you mean `hurt`?"),
        ("\"charge\"", "\"FLEE\"", 35, "the option `FLEE` is given twice"),
        ("\"fall\"", "\"wobble\"", 23, "unknown curve `wobble`; the choices are `"),
        ("\"fall\"", "“fall”", 23, "curly quote `“`"),
        ("\"fall\"", "\"fall”", 23, "curly quote `”`"),
        ("weight = 3", "weight = –3", 24, "long dash"),
        ("threshold", "treshold", 51, "did you mean `threshold`?"),
    ] {
        let error = open(&FIXTURE.replacen(sound, faulty, 1)).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{faulty}: {error}");
    }
}

#[test]
fn a_draft_opens_with_its_dangling_references_listed() {
    let (brain, warnings) = GameBrain::parse_draft(&FIXTURE.replace("name = \"hurt", "name = \"pain")).unwrap();
    assert_eq!(warnings.iter().map(Error::line).collect::<Vec<_>>(), [Some(33), Some(52)]);
    assert_eq!(brain.check(&properties()[1..]).len(), 1);
}

#[test]
fn files_are_decoded_or_refused() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/utility-encodings.toml");
    let load = |bytes: Vec<u8>| {
        std::fs::write(path, bytes).unwrap();
        GameBrain::load(path)
    };
    let utf16 = format!("\u{feff}{FIXTURE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(utf16), FIXTURE.parse());
    assert_eq!(load(b"version = 1\n# caf\xe9".to_vec()).unwrap_err().line(), Some(2));
    assert_eq!(load(vec![b' '; (16 << 20) + 1]).unwrap_err().kind(), &ErrorKind::TooLarge);
    std::fs::remove_file(path).unwrap();
    assert!(matches!(GameBrain::load(path).unwrap_err().kind(), ErrorKind::Unreadable(_)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_with_a_line_or_scores_finitely(
        at in 0..FIXTURE.len() - 4,
        cut in 0..4usize,
        patch in prop::sample::select(&["", "-", "nan", "1e308", "0", "[]", "{}", "\"", "\n", "é"][..]),
    ) {
        match open(&format!("{}{patch}{}", &FIXTURE[..at], &FIXTURE[at + cut..])) {
            Ok(evaluator) => prop_assert!(scores(&evaluator).iter().all(|score| score.is_finite())),
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }
}
