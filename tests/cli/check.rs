use crate::sandbox::{DUEL, Sandbox};

#[test]
fn each_kind_of_file_is_recognised() {
    let sandbox = Sandbox::new();
    sandbox.fetch("assets/levels/glider.rgs", "mío.rgs");
    sandbox.fetch("tests/fixtures/scenario-1.toml", "scenario.toml");
    sandbox.fetch("tests/fixtures/save-1.sav", "no-extension");
    sandbox.fetch("assets/brains/hard.toml", "brain.toml");
    sandbox.fetch("assets/brains/life/cow.toml", "cow.toml");
    let expected = "\
glider: a sound level
mío.rgs: a sound level
scenario.toml: a sound scenario
no-extension: a sound save
brain.toml: a sound brain
classic: a sound brain
cow.toml: a sound real-time brain
";
    assert_eq!(
        sandbox.bocage("check glider mío.rgs scenario.toml no-extension brain.toml classic cow.toml").output(),
        expected
    );
}

#[test]
fn one_bad_file_fails_the_check_and_the_rest_are_still_checked() {
    let sandbox = Sandbox::new();
    sandbox.duel("bad.toml", &["abel reload"]);
    sandbox.write("good.toml", DUEL);
    let finished = sandbox.bocage("check bad.toml good.toml");
    assert_eq!((finished.code, &*finished.stdout), (Some(2), "good.toml: a sound scenario\n"));
    assert!(finished.stderr.starts_with("bocage: bad.toml: line 1: in the order `abel reload`: unknown unit"));
}

#[test]
fn a_bad_brain_is_refused_with_its_line_or_its_nearest_name() {
    let sandbox = Sandbox::new();
    sandbox.write("brain.toml", "version = 1\nselectr = 'highest'\n");
    sandbox.bocage("check brain.toml").assert_refused("line 2");
    sandbox.write("duel.toml", format!("{DUEL}brain = 'clasic'"));
    sandbox.bocage("check duel.toml").assert_refused("duel.toml: unknown brain `clasic`; the nearest is `classic`");
}

#[test]
fn a_skirmish_is_a_mission_however_it_is_typed() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.bocage("check Skirmish:7:Farm:small").output(), "Skirmish:7:Farm:small: a sound level\n");
    assert_eq!(sandbox.bocage("sim skirmish:7:small --games 1 --json").json()["games"], 1);
    sandbox.bocage("check skirmish:x").assert_refused("a seed is a whole number");
    sandbox.bocage("check skirmish:7:farn").assert_refused("the nearest is `farm`");
}

#[test]
fn a_bad_level_or_mission_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.bocage("check glidder").assert_refused("unknown mission `glidder`; the nearest is `glider`");
    sandbox.bocage("check absent.rgs").assert_refused("absent.rgs: No such file");
    sandbox.fetch("assets/levels/glider.rgs", "cut.rgs");
    sandbox.write("cut.rgs", &sandbox.read("cut.rgs")[..5000]);
    sandbox.bocage("check cut.rgs").assert_refused("cut.rgs: ");
}

#[test]
fn a_mods_rule_file_is_checked_as_one() {
    let sandbox = Sandbox::new();
    sandbox.write("rain/rules/classes.toml", "class.sapper.items = ['shotgun']");
    sandbox.write("rain/rules/items.toml", "item.shotgun = { ammo = 2, damage = 60 }");
    sandbox.write("grenade/Action.toml", "numbers.damage = 45");
    sandbox.write("rules.toml", "health = 80");
    for file in ["rain/rules/classes.toml", "grenade/Action.toml", "rules.toml"] {
        assert_eq!(sandbox.bocage(&format!("check {file}")).output(), format!("{file}: a sound rule file\n"));
    }
    sandbox.write("grenade/Action.toml", "[numbers]\ndamge = 45");
    sandbox.bocage("check grenade/Action.toml").assert_refused("line 2: unknown key `damge`; the nearest is `damage`");
    sandbox.write("rain/rules/clases.toml", "");
    sandbox.bocage("check rain/rules/clases.toml").assert_refused("the nearest is `classes.toml`");
}
