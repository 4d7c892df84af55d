//! Messages name the cause, even when it is hard to see, and users' text stays text.

use crate::support::rules;
use bocage_rules::{NoBrains, Scenario, Transcript};

const SOUND: &str = r#"map = """
....
....
"""
orders = ["rené move 1,1"]
# It’s a “test”.
[[unit]]
id = "rené"
side = "allies"
class = "medic"
at = [0, 1]
"#;

fn run(text: &str) -> Result<Transcript, String> {
    Scenario::parse(text, rules()).and_then(|scenario| scenario.run(&NoBrains)).map_err(|error| error.to_string())
}

#[test]
fn a_mistake_that_is_hard_to_see_is_named() {
    for (sound, faulty, expected) in [
        ("\"medic\"", "“medic”", "line 10: curly quote `“`"),
        ("\"medic\"", "‘medic’", "line 10: curly quote `‘`"),
        ("\"medic\"", "\"medic”", "line 10: curly quote `”`"),
        ("\"rené move 1,1\"", "“rené move 1,1”", "line 5: curly quote `“`"),
        ("map = \"\"\"", "map = “””", "line 1: curly quote `“`"),
        ("\"\"\"\norders", "”””\norders", "line 4: curly quote `”`"),
        ("class = ", "class\u{a0}= ", "line 10: special space"),
        ("at = ", "ap = –1\nat = ", "line 11: long dash"),
        ("....\n.", "….\n.", "line 2: one character for three dots `…`"),
        ("....\n\"", ".…\n\"", "line 3: one character for three dots `…`"),
        ("medic", "m\u{435}dic", "the nearest is `medic`, which has no `\u{435}` (U+0435)"),
        ("medic", "medic\u{200b}", "(U+200B)"),
        ("medic", "tank", "`tank`; the choices are `infantry`, `medic`, `officer`, `rocketeer`, `scout`, `support`"),
        ("medic", "inf", "the nearest is `infantry`"),
    ] {
        let error = run(&SOUND.replacen(sound, faulty, 1)).err().expect(faulty);
        assert!(error.contains(expected), "{faulty}: {error}");
    }
}

#[test]
fn an_accent_matches_however_it_is_encoded() {
    let expected = "[expect]\nunits.\"rene\u{301}\".at = [1, 1]";
    for (composed, decomposed) in [("rené move", "RENE\u{301} move"), ("\"rené\"", "\"rene\u{301}\"")] {
        assert_eq!(run(&(SOUND.replace(composed, decomposed) + expected)).unwrap().unmet(), [""; 0]);
    }
}

#[test]
fn no_text_can_print_a_line_or_an_escape_of_its_own() {
    let forged = r"\u001b[2J\r\u0085\u202e\noutcome: allies";
    let trigger = format!("[[trigger]]\nkind = 'round'\nround = 1\nmessage = \"{forged}\"");
    let text = (SOUND.replace("rené move", r"rené\nmove") + &trigger).replace("rené", r"a\u001b[1m");
    let printed = run(&text).unwrap().to_string();
    assert_eq!(printed.lines().count(), 4, "{printed}");
    assert!(printed.contains(r"message: \u001b[2J\u000d\u0085\u202e\noutcome: allies"), "{printed}");
    let error = run(&SOUND.replace("medic", forged)).err().unwrap();
    assert!(!format!("{}{error}", printed.replace('\n', "")).contains(char::is_control), "{printed}{error}");
}
