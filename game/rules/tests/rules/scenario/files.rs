use crate::support::{fixture, rules};
use bocage_rules::{InputError, NoBrains, Scenario, Transcript};
use std::fs;

fn run(bytes: &[u8]) -> Result<Transcript, InputError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("emboscada en el río.toml");
    fs::write(&path, bytes).unwrap();
    Scenario::load(&path, rules())?.run(&NoBrains)
}

fn version_1() -> String {
    fs::read_to_string(fixture("scenario-1.toml")).unwrap()
}

#[test]
fn the_version_1_scenario_meets_its_expectations() {
    let transcript = run(version_1().as_bytes()).unwrap();
    assert_eq!(transcript.unmet(), [""; 0]);
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() {
    let clean = version_1();
    let utf16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let variants: [(&str, Vec<u8>); 8] = [
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("a byte-order mark", format!("\u{feff}{clean}").into()),
        ("UTF-16", utf16),
        ("trailing spaces", clean.replace('\n', " \t\n").into()),
        ("blank lines", clean.replace('\n', "\n\n").into()),
        ("indented", clean.replace('\n', "\n    ").into()),
        (
            "capitals",
            clean
                .replace("\"hard\"", "\"Hard\"")
                .replace("\"axis\"", "\"AXIS\"")
                .replace("rené move", "RENÉ Move")
                .into(),
        ),
        ("spaces in tiles", clean.replace("move 1,", "move  1 , ").into()),
    ];
    let expected = run(clean.as_bytes()).unwrap();
    for (variant, bytes) in variants {
        assert_ne!(bytes, clean.as_bytes(), "{variant}");
        let transcript = run(&bytes).unwrap_or_else(|error| panic!("{variant}: {error}"));
        assert_eq!((transcript.game(), transcript.unmet()), (expected.game(), expected.unmet()), "{variant}");
    }
}

#[test]
fn text_in_a_legacy_encoding_is_refused_at_its_first_accent() {
    let error = run(b"map = '.'\n# Ren\xe9\n").err().unwrap();
    assert_eq!(error.to_string(), "line 2: this is not UTF-8 text; save the file as UTF-8");
}
