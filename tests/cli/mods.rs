use crate::{
    levels::{LEVELS, duel},
    sandbox::{Sandbox, in_repository},
};
use bocage_rules::{Battle, Cover, Difficulty, Game, Layout, Look, Prop, Rulebook, Spot, Tile};
use std::fs;

const MODS: &str = "data/bocage/mods";

impl Sandbox {
    fn write_in_mods(&self, file: &str, contents: impl AsRef<[u8]>) {
        self.write(&format!("{MODS}/{file}"), contents);
    }

    fn save_in_mods(&self, file: &str, layout: &Layout) {
        self.write_in_mods(file, "");
        LEVELS.save(layout, &self.path(MODS).join(file)).unwrap();
    }

    /// The health that a grenade leaves to a target who had 100.
    fn health_after_a_grenade(&self) -> (serde_json::Value, String) {
        self.duel("duel.toml", &["able grenade 4,1"]);
        let finished = self.bocage("run duel.toml --json");
        let result: serde_json::Value = serde_json::from_str(&finished.stdout).unwrap();
        (result["units"]["fritz"]["health"].clone(), finished.stderr)
    }
}

#[test]
fn a_level_plays_with_the_class_and_the_brain_of_its_mod() {
    let (sandbox, mut layout) = (Sandbox::new(), duel());
    (layout.spawns[1].class, layout.spawns[1].brain) = ("sapper".into(), Some("stubborn".into()));
    sandbox.save_in_mods("Été/Levels/Ford.RGS", &layout);
    let refusal = sandbox.bocage("check Été/ford").stderr;
    assert!(refusal.contains("unknown class `sapper`") && refusal.contains("unknown brain `stubborn`"), "{refusal}");

    sandbox.write_in_mods("Été/rules/classes.toml", "\u{feff}[class.sapper]\r\nitems = ['launcher']\r\n");
    sandbox.fetch("assets/brains/hard.toml", &format!("{MODS}/Été/brains/stubborn.toml"));
    let summary = sandbox.bocage("sim Été/ford --games 4 --json").json();
    assert!(summary["actions"]["rocket"].as_u64() > Some(0), "{summary}");
}

#[test]
fn mods_change_numbers_in_the_order_of_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write_in_mods("b/rules/grenade/action.toml", "numbers.damage = 45");
    assert_eq!(sandbox.health_after_a_grenade(), (55.into(), String::new()));
    sandbox.write_in_mods("a/rules/grenade/action.toml", "numbers.damage = 10");
    assert_eq!(sandbox.health_after_a_grenade().0, 55);
    sandbox.write_in_mods("c/rules/grenade/action.toml", "numbers.damage = 20");
    assert_eq!(sandbox.health_after_a_grenade().0, 80);
}

#[test]
fn a_broken_mod_is_named_and_skipped_whole_and_the_others_stay() {
    let sandbox = Sandbox::new();
    sandbox.write_in_mods("a-sound/rules/grenade/action.toml", "numbers.damage = 45");
    sandbox.write_in_mods("bad-brain/rules/grenade/action.toml", "numbers.damage = 1");
    sandbox.write_in_mods("bad-brain/brains/odd.toml", "version = 1\nselectr = 'highest'");
    sandbox.write_in_mods("bad-rule/rules/rules.toml", "\nhelth = 5");
    sandbox.save_in_mods("bad-rule/levels/ford.rgs", &duel());
    sandbox.write_in_mods("nested/nested/rules/rules.toml", "health = 5");
    sandbox.write_in_mods("notes.txt", "Not a mod.");
    let (health, said) = sandbox.health_after_a_grenade();
    assert_eq!((health, said.lines().count()), (55.into(), 3), "{said}");
    let causes = [
        ("bad-brain", "line 2"),
        ("bad-rule", "line 2: unknown key `helth`"),
        ("nested", "inner folder `nested/nested`"),
    ];
    for (line, (name, cause)) in said.lines().zip(causes) {
        assert!(line.starts_with(&format!("bocage: skipped the mod `{name}`")) && line.contains(cause), "{line}");
    }
    assert!(sandbox.bocage("check bad-rule/ford").stderr.contains("unknown mission"));
}

#[test]
fn a_level_saved_as_a_mod_brings_its_own_model() {
    let (sandbox, mut layout) = (Sandbox::new(), duel());
    let mut boat = Prop::new(Spot::tile(Tile::new(3, 3)), Cover::Half);
    boat.look = Some(Look::new("models/props/boat.glb", [6.0, 0.0, 6.0]).into());
    layout.add_prop(boat);
    layout.add_prop(Prop::new(Spot::tile(Tile::new(5, 3)), Cover::Half));
    LEVELS.save(&layout, &sandbox.path("ford.rgs")).unwrap();
    let (_, assets) = bocage_level::start_engine(Default::default()).unwrap();
    let folder = bocage_level::export(&assets, &sandbox.path("ford.rgs"), &sandbox.path(MODS)).unwrap();
    assert!(!folder.join("prefabs").exists(), "the game's own prefabs stay out");

    // With another id, the model is one that the game does not have.
    let (id, _) = assets.registered().into_iter().find(|(_, path)| path.ends_with("props/boat.glb")).unwrap();
    for file in ["levels/ford.rgs", "models/props/boat.glb.meta"].map(|file| folder.join(file)) {
        let text = fs::read_to_string(&file).unwrap();
        fs::write(file, text.replace(&id.to_string(), "11111111-2222-4333-8444-555555555555")).unwrap();
    }
    assert_eq!(sandbox.bocage("check ford/ford").output(), "ford/ford: a sound level\n");
    fs::remove_file(folder.join("models/props/boat.glb")).unwrap();
    sandbox.bocage("check ford/ford").assert_refused("`boat` at 3,3 is made from a model that is missing");
}

/// Two mods whose levels each give the Axis a brain called `sniff`. Only the second's does anything.
fn two_sniffs() -> Sandbox {
    let (sandbox, mut layout) = (Sandbox::new(), duel());
    layout.spawns[1].brain = Some("sniff".into());
    ["first", "second"].iter().for_each(|name| sandbox.save_in_mods(&format!("{name}/levels/ford.rgs"), &layout));
    sandbox.write_in_mods("first/brains/sniff.toml", "version = 1");
    sandbox.fetch("assets/brains/hard.toml", &format!("{MODS}/second/brains/Sniff.TOML"));
    sandbox
}

#[test]
fn two_mods_with_one_name_for_a_brain_each_keep_their_own() {
    let sandbox = two_sniffs();
    let acts = |arguments: &str| {
        let summary = sandbox.bocage(&format!("sim {arguments} --games 1 --allies first/sniff --json")).json();
        !summary["actions"].as_object().unwrap().is_empty()
    };
    let by_path = format!("{MODS}/second/levels/ford.rgs");
    assert_eq!(
        ["first/ford", "second/ford", &by_path, "first/ford --axis second/sniff"].map(acts),
        [false, true, true, true]
    );
}

#[test]
fn a_save_whose_mod_is_gone_plays_on_by_the_difficultys_brain_and_says_so() {
    let (sandbox, mut layout) = (two_sniffs(), duel());
    (layout.mission.id, layout.spawns[1].brain) = ("second/ford".into(), Some("sniff".into()));
    let battle = Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Hard, 1).unwrap();
    Game::new(battle).save(&sandbox.path("ford.sav")).unwrap();
    sandbox.write("on.toml", "orders = ['end', 'auto']");
    let with_the_mod = sandbox.bocage("run on.toml --load ford.sav").output();

    fs::remove_dir_all(sandbox.path(MODS).join("second")).unwrap();
    let notice = "the brain `sniff` cannot be used, so `hard` plays in its place: the mod `second` is not installed\n";
    for (arguments, output) in
        [("check ford.sav", "ford.sav: a sound save\n"), ("run on.toml --load ford.sav", &with_the_mod)]
    {
        let finished = sandbox.bocage(arguments);
        assert!(
            finished.code == Some(0) && finished.stdout == output && finished.stderr.ends_with(notice),
            "{finished:?}"
        );
    }
}

#[test]
fn what_is_not_read_is_named_and_the_rest_of_its_mod_stays() {
    let sandbox = Sandbox::new();
    sandbox.write_in_mods("rain/rules/grenade/action.toml", "numbers.damage = 45");
    sandbox.write_in_mods("rain/rules/rally/status.toml", "worth = -1");
    sandbox.write_in_mods("__MACOSX/rain/._rules", "");
    let unread = ["rain/brains/hard.toml", "rain/rules/rules.toml.txt", "rain/rules.toml", "rain.zip"];
    unread.iter().for_each(|file| sandbox.write_in_mods(file, "version = 1"));
    let (health, said) = sandbox.health_after_a_grenade();
    assert_eq!((health, said.lines().count()), (55.into(), unread.len()), "{said}");
    for (line, file) in said.lines().zip(unread) {
        assert!(line.starts_with("bocage: did not read ") && line.contains(&format!("/mods/{file}: ")), "{line}");
    }
}

fn with_the_example() -> Sandbox {
    fn copy(sandbox: &Sandbox, path: &str) {
        let source = format!("tests/fixtures/mods/{path}");
        match in_repository(&source).read_dir() {
            Ok(entries) => {
                entries.for_each(|it| copy(sandbox, &format!("{path}/{}", it.unwrap().file_name().display())))
            }
            Err(_) => sandbox.fetch(&source, &format!("{MODS}/{path}")),
        }
    }
    let sandbox = Sandbox::new();
    copy(&sandbox, "sappers");
    sandbox.fetch("tests/fixtures/sappers.toml", "sappers.toml");
    sandbox
}

#[test]
fn a_mods_classes_and_texts_are_used_unless_the_settings_turn_it_off() {
    let sandbox = with_the_example();
    assert!(sandbox.bocage("actions --json").output().contains("Smoke pot"));
    assert_eq!(sandbox.bocage("run sappers.toml --json").json()["units"]["Able"]["items"][0], "trench-gun");

    sandbox.write_in_mods("torn/rules/rules.toml", "helth = 5");
    sandbox.write("config/bocage/settings.toml", "version = 1\nmods_off = ['Sappers', 'torn']\nhints = 7");
    assert!(!sandbox.bocage("actions --json").output().contains("Smoke pot"));
    sandbox.bocage("run sappers.toml").assert_refused("unknown class `sapper`");

    sandbox.write("config/bocage/settings.toml", "version = 9");
    assert!(sandbox.bocage("actions --json").stdout.contains("Smoke pot"));
    assert_eq!(sandbox.read("config/bocage/settings.toml"), b"version = 9", "only the window sets it aside");
}

#[test]
fn check_names_every_fault_of_a_mods_folder() {
    let sandbox = with_the_example();
    assert_eq!(sandbox.bocage(&format!("check {MODS}/sappers")).output(), format!("{MODS}/sappers: a sound mod\n"));
    sandbox.write("rain/texts/fr.ftl", "a = b\nc d");
    sandbox.write("rain/icons/cut.png", &sandbox.read(&format!("{MODS}/sappers/icons/smoke.png"))[..60]);
    let finished = sandbox.bocage("check rain");
    let is_named = ["fr.ftl: line 2: ", "cut.png: it cannot be used"].map(|fault| finished.stderr.contains(fault));
    assert_eq!((finished.code, is_named), (Some(2), [true; 2]), "{finished:?}");
}

#[test]
fn a_mod_adds_a_vehicle_with_tables_alone() {
    let sandbox = Sandbox::new();
    for file in ["rules/full/classes.toml", "rules/full/armour/perk.toml"] {
        sandbox.fetch(&format!("tests/fixtures/mods/scout-car/{file}"), &format!("{MODS}/scout-car/{file}"));
    }
    sandbox.fetch("tests/fixtures/scout-car.toml", "car.toml");
    assert_eq!(sandbox.bocage("run car.toml --json").json()["units"]["car"]["health"], 20);
}
