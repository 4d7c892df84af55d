//! Finding and reading brains.

use crate::support::*;
use bocage_ai::{Captain, Captains, check_brains, shipped_brains};
use bocage_rules::{Battle, Brains, Commander, Difficulty, Layout, Rulebook, Side, Spawn, Tile};

fn error_of(text: &str) -> String {
    let file = brain_file(text);
    let path = file.path().to_str().unwrap();
    Captain::new(Some(path)).err().unwrap().to_string().replace(path, "FILE")
}

#[test]
fn every_shipped_brain_loads_by_name_and_as_a_file() {
    let names: Vec<_> = shipped_brains().collect();
    assert!(names.contains(&"classic") && Difficulty::ALL.iter().all(|it| names.contains(&it.id())), "{names:?}");
    for name in names {
        let file = format!("{}/../../assets/brains/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(next_order(&skirmish(), &name.to_uppercase()), next_order(&skirmish(), &file));
    }
}

#[test]
fn a_brain_of_version_1_still_plays_as_it_did() {
    let text = include_str!("../fixtures/version-1.toml");
    let field = battle(".h.........", &["a scout 0,0", "X medic 10,0"], "");
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "  \r\n").replace("\"tile\"", "\"Tile\""))] {
        assert_eq!(play_turn(&mut field.clone(), &mut captain_of_text(&text)), ["a precision-shot X"]);
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_nearest_match() {
    let turn = "scores = 'turn'\nconsiderations = [{ property = 'kill' }]";
    let search = "\n[search]\nbudget = 1\nsquad = 1\nproposals = 1\nopeners = 1";
    for (keys, line, words) in [
        ("considerations = [{ property = 'damge' }]", 4, "did you mean `damage`?"),
        ("actions = ['shot']", 2, "unknown action `shot`; the nearest is `shoot`"),
        ("classes = ['medik']", 2, "the nearest is `medic`"),
        ("scores = 'tiles'", 4, "did you mean `tile`?"),
        ("gian = true", 4, "did you mean `gain`?"),
        ("scores = 'turn'", 2, "needs a `[search]` table"),
        (&(turn.replace("kill", "healing") + search), 5, "unknown property of a turn `healing`"),
        (&search.replace("squad", "sqad"), 7, "did you mean `squad`?"),
    ] {
        let error = error_of(&format!("version = 1\n[[option]]\nname = 'x'\n{keys}"));
        assert!(error.starts_with(&format!("FILE: line {line}: ")) && error.contains(words), "{error}");
    }
    assert!(error_of(&format!("version = 1{search}")).contains("needs an option with `scores = \"turn\"`"));
}

#[test]
fn a_brain_that_does_not_exist_is_an_error() {
    let error = |brain| Captain::new(Some(brain)).err().unwrap().to_string();
    assert_eq!(error("Hrad"), "unknown brain `hrad`; the nearest is `hard`");
    assert!(error("absent.toml").starts_with("absent.toml: cannot read the brain"));

    let mut layout = Layout::new(2, 2);
    layout.spawns.push(Spawn::new(Side::Axis, "medic", Tile::new(0, 0)));
    assert_eq!(check_brains(&layout), Ok(()));
    layout.spawns[0].brain = Some("clasic".into());
    assert!(check_brains(&layout).unwrap_err().to_string().contains("`classic`"));
    let field = battle(".", &["a medic 0,0 brain = 'x'"], "");
    assert!(Captain::new(None).unwrap().check(field.view(Side::Allies)).is_err());
    assert!(Captains.commander(Some("x"), field.view(Side::Allies)).is_err());
}

#[test]
fn a_unit_plays_by_its_own_brain_unless_the_captain_has_one() {
    let first_line = |brain, unit| {
        let field = battle("....", &[unit, "X medic 3,0"], "");
        Captain::new(brain).unwrap().explain(field.view(Side::Allies)).to_string().lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line(None, "a medic 0,0"), "a by hard");
    assert_eq!(first_line(None, "a medic 0,0 brain = 'Classic'"), "a by classic");
    assert_eq!(first_line(Some("easy"), "a medic 0,0 brain = 'classic'"), "a by easy");
}

#[test]
fn a_veteran_plays_one_difficulty_up_as_far_as_hard() {
    for (difficulty, brain) in DIFFICULTIES.into_iter().zip(["normal", "hard", "hard", "expert"]) {
        let mut layout = Layout::new(4, 1);
        layout.spawns =
            [(Side::Allies, 0), (Side::Axis, 3)].map(|(side, x)| Spawn::new(side, "medic", Tile::new(x, 0))).into();
        layout.spawns[0].veteran = true;
        let field = Battle::new(Rulebook::standard().unwrap(), layout, difficulty.parse().unwrap(), 0).unwrap();
        let thoughts = Captain::new(None).unwrap().explain(field.view(Side::Allies)).to_string();
        assert!(thoughts.starts_with(&format!("medic at 0,0 by {brain}")), "{thoughts}");
    }
}

#[test]
fn a_brain_with_no_options_ends_the_turn() {
    assert_eq!(captain_of_text("version = 1").decide(skirmish().view(Side::Allies)), bocage_rules::Command::EndTurn);
}

#[test]
fn the_manual_lists_every_property() {
    let (manual, sources) =
        (include_str!("../../../../docs/brains.md"), concat!(env!("CARGO_MANIFEST_DIR"), "/src/property"));
    let code: String = std::fs::read_dir(sources)
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let names: Vec<_> = code.split("Builtin::new(\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(names.len() > 40);
    assert_eq!(names.iter().find(|name| !manual.contains(&format!("`{name}`"))), None);
}
