use super::{Folder, Mods, example};

#[test]
fn a_mod_that_is_off_is_listed_with_its_faults_and_changes_nothing() {
    let folder = Folder::with(&[
        ("Rain/rules/classes.toml", "[class.sapper]"),
        ("Rain/texts/fr.ftl", "class-sapper = Sapeur"),
        ("Rain/rules.toml", ""),
        ("snow/rules/rules.toml", "helth = 5"),
    ]);
    let on = folder.read(&[]);
    assert!(on.rules().class("sapper").is_ok());
    assert_eq!([on.in_use.len(), on.texts().count(), on.skipped.len(), on.unread.len()], [1; 4]);

    let off = folder.read(&["rain", "snow"]);
    assert!(off.rules().class("sapper").is_err());
    assert_eq!([off.in_use.len(), off.texts().count(), off.skipped.len(), off.unread.len()], [0; 4]);
    let [rain, snow] = off.listings() else { panic!("two mods") };
    assert_eq!((rain.is_on(), rain.added(), rain.unread().len()), (false, &[("class", vec!["sapper".into()])][..], 1));
    assert!(snow.skipped().unwrap().contains("unknown key `helth`"));
}

#[test]
fn a_mod_that_needs_one_that_is_off_is_skipped_with_the_cause() {
    let folder = Folder::with(&[
        ("arms/rules/items.toml", "item.pike.damage = 5"),
        ("men/rules/classes.toml", "class.pikeman.items = ['pike']"),
    ]);
    assert_eq!(folder.read(&[]).skipped, [""; 0]);
    assert!(folder.read(&["arms"]).skipped[0].contains("unknown item `pike`"));
}

#[test]
fn the_example_is_sound_and_says_what_it_brings() {
    let mods = Mods::read(Some(&example("")), &Default::default()).unwrap();
    assert_eq!([&mods.skipped, &mods.unread], [&[""; 0]; 2]);
    let listing = &mods.listings()[0];
    assert_eq!(
        Vec::from_iter(listing.added().iter().map(|(kind, ids)| (*kind, ids.len()))),
        [("class", 3), ("item", 2)]
    );
    assert_eq!(listing.counted(), [("rules", 2), ("icons", 3), ("portraits", 2), ("models", 3), ("sounds", 1)]);
    assert_eq!(Vec::from_iter(listing.languages().iter().map(|locale| locale.code())), ["en", "es", "fr"]);
    assert_eq!(mods.try_out(&example("sappers")).unwrap().added(), listing.added());
}

#[test]
fn a_mods_brains_come_and_go_with_it() {
    let folder = Folder::with(&[("rain/brains/sniff.toml", "version = 1")]);
    let is_known = |off: &[&str]| {
        crate::mods::switch_to(folder.read(off));
        bocage_ai::brain_file("rain/sniff").is_some()
    };
    assert_eq!([is_known(&["rain"]), is_known(&[]), is_known(&["rain"])], [false, true, false]);
}
