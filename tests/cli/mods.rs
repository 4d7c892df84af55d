use crate::{
    levels::{LEVELS, duel},
    sandbox::Sandbox,
};
use bocage_rules::{Cover, Layout, Look, Prop, Spot, Tile};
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
    let causes =
        [("bad-brain", "line 2"), ("bad-rule", "line 2: unknown key `helth`"), ("nested", "holds no `levels`")];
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
