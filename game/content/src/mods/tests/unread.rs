use super::Folder;

const BRAIN: &str = "version = 1";

fn said(files: &[(&str, &str)]) -> [Vec<String>; 2] {
    Folder::with(files).said()
}

#[test]
fn whatever_is_not_read_is_named_with_what_to_do() {
    for (file, advice) in [
        ("m/rules/rules.toml.txt", "its name must end in `.toml`"),
        ("m/levels/ford.rgs.bak", "its name must end in `.rgs`"),
        ("m/rules.toml", "a rule table goes directly in `rules`"),
        ("m/rule/classes.toml", "a rule table goes directly in `rules`"),
        ("m/rules/a/b/action.toml", "a brain goes in"),
        ("m/rules/classes.txt", "the game reads no such kind"),
        ("m/classes.txt", "the game reads no such kind"),
        ("m/brain/sniff.toml", "a brain goes in"),
        ("m/brains/old/sniff.toml", "a brain goes in"),
        ("m/brains/Hard.toml", "the game has a brain of that name"),
        ("m/brains/life/cow.toml", "the game has a brain of that name"),
        ("m/ford.rgs", "a level goes directly in `levels`"),
        ("m/levels/north/ford.rgs", "a level goes directly in `levels`"),
        ("m/models/punt.blend", "the game reads no such kind"),
        ("rain.ZIP", "unpack it"),
        ("rules.toml", "a mod is a folder"),
    ] {
        let [faults, unread] = said(&[("m/brains/sniff.toml", BRAIN), (file, BRAIN)]);
        let expected = format!("{file}: {advice}");
        assert!(faults.is_empty() && unread.len() == 1 && unread[0].starts_with(&expected), "{faults:?} {unread:?}");
    }
}

#[test]
fn nothing_is_said_of_what_is_read_or_is_not_meant_for_the_game() {
    let files = "m/Levels/Ford.RGS m/levels-notes.txt m/Levels/Ford.RGS.meta m/Brains/a.TOML m/Brains/Life/goat.toml \
        m/models/props/punt.glb m/models/props/punt.glb.meta m/sounds/bell.wav m/sounds/bell.wav.meta \
        m/models/wood.png m/cover.png m/prefabs/punt.rgs m/README.md m/LICENSE \
        m/rules/README.txt m/rules/rules.toml m/.git/config m/Brains/._a.toml m/Thumbs.db m/__MACOSX/rules/x \
        __MACOSX/m/._rules .off/rules.toml .DS_Store notes.txt";
    let mut files: Vec<_> = files.split(' ').map(|file| (file, BRAIN)).collect();
    files.push(("m/Brains/guard.toml", include_str!("../../../../../assets/brains/guard.toml")));
    assert_eq!(said(&files), [[""; 0]; 2]);
}

#[test]
fn a_folder_that_is_no_mod_is_told_what_was_meant() {
    for (file, advice) in [
        ("rain/rain/rules/rules.toml", "the mod is the inner folder `rain/rain`"),
        ("rain/v2/rain/Brains/a.toml", "the mod is the inner folder `rain/v2/rain`"),
        ("rain/rules.toml", "`rules.toml`: a rule table goes directly in `rules`"),
    ] {
        let [faults, _] = said(&[(file, BRAIN)]);
        assert!(faults[0].starts_with("`rain`: it holds no") && faults[0].contains(advice), "{faults:?}");
    }
}
