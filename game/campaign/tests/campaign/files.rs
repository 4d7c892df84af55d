//! A campaign's file, as people type it.

use crate::support::*;
use bocage_campaign::Definition;
use bocage_rules::Rulebook;

#[test]
fn line_ends_letter_case_and_spaces_change_nothing() {
    let untidy =
        NORMANDY.replace('\n', "\r\n").replace("[\"glider\"]", "[\" Glider \"]").replace("\"medic\"", "\"MEDIC\"");
    let [tidy, untidy] = [NORMANDY, &untidy].map(|text| format!("{:?}", read(text).unwrap().file));
    assert_eq!(tidy, untidy);
}

#[test]
fn each_fault_is_named_with_its_place() {
    for (old, new, cause) in [
        ("version = 1", "version = 2\nnew = 1", "its version is 2"),
        ("squad = 6", "sqaud = 6", "the nearest is `squad`"),
        ("squad = 6", "squad = 0", "1 to 12 soldiers in `squad`, not 0"),
        ("[\"glider\"]", "[\"glidr\"]", "day 1: unknown mission `glidr`; the nearest is `glider`"),
        ("[\"glider\"]", "[]", "day 1: `offers` needs one or two lists"),
        ("\"long-shot\"", "\"longshot\"", "class `infantry`: unknown perk `longshot`"),
        ("class = \"scout\"", "class = \"tank\"", "`tank` is a vehicle"),
        ("\"Abbott\"", "\"hale\"", "two soldiers are called `hale`"),
        ("\"binoculars\"", "\"binocs\"", "day 1: unknown item `binocs`"),
        ("[3, 8, 14]", "[3, 8]", "more promotions than `experience` has steps"),
        ("easy =", "eazy =", "fewer: unknown difficulty `eazy`"),
        ("sea = [", "sea = [[nan, 0], ", "is no place on a map"),
        ("glider = {", "glider = { level = \"../x.rgs\",", "name the level by its id"),
    ] {
        assert!(NORMANDY.contains(old), "{old}");
        let error = read(&NORMANDY.replacen(old, new, 1)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_manuals_example_is_sound_and_may_use_generated_maps() {
    let manual = include_str!("../../../../docs/campaign.md");
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let definition = Definition::read("mine/raid", example.into(), &Rulebook::standard().unwrap(), &yard).unwrap();
    assert_eq!(definition.layout(&"farm".into()).unwrap().mission.id, "skirmish:7:small");
}
