use crate::support::{Skit, rules, unit};
use bocage_rules::{Game, Language, Phrasebook, Rulebook};
use std::{fs, sync::Arc};

fn modded(base: Arc<Rulebook>, files: &[(&str, &str)]) -> Result<Arc<Rulebook>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let prefix = format!("{}/", folder.path().display());
    base.with_overrides(folder.path()).map_err(|error| error.to_string().replace(&prefix, ""))
}

#[test]
fn a_mod_changes_what_it_names_and_a_save_keeps_that() {
    let files = [
        ("Rules.toml", "\u{feff}version = 1\r\nhealth = 80\r\n[steps]\r\nstraight = 20\r\ndiagonal = 28\r\n"),
        (
            "classes.toml",
            "[class.sapper]\nitems = ['shotgun']\nactions = ['grenade']\n[class.Medic]\nitems = ['rifle']",
        ),
        ("items.toml", "item.shotgun = { tags = ['firearm'], ammo = 2, damage = 60 }"),
        ("grenade/action.toml", "numbers.damage = 45"),
        ("README.txt", "Not a rule."),
    ];
    let sappers = modded(rules(), &files).unwrap();
    let skit = Skit::on("......").ally("able", [0, 0], "class = 'sapper'").enemy("fritz", [4, 0], "class = 'medic'");
    let run = skit.attempt_under(sappers, &["able grenade 4,0"]);
    let game = Game::from_save(&run.game().to_save().unwrap(), &rules()).unwrap();
    let (able, fritz) = (unit(game.battle(), "able"), unit(game.battle(), "fritz"));
    assert_eq!((able.stock("ammo"), fritz.health(), fritz.items()[0].kind()), (2, 35, "rifle"));
    assert_eq!((game.battle().rules().sight_range(), game.verify()), (rules().sight_range(), Ok(())));
}

#[test]
fn mods_lie_one_over_another_and_a_missing_folder_changes_nothing() {
    let first = modded(rules(), &[("rules.toml", "health = 80\nsight_range = 9")]).unwrap();
    let second = modded(first, &[("rules.toml", "health = 60")]).unwrap();
    assert_eq!((second.full_health(), second.sight_range()), (60, 9));
    assert!(Arc::ptr_eq(&second, &second.with_overrides("no such folder".as_ref()).unwrap()));
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_cause() {
    for (file, text, expected) in [
        (
            "rules.toml",
            "health = 80\n\nsight_rang = 9",
            "line 3: unknown key `sight_rang`; the nearest is `sight_range`",
        ),
        (
            "rules.toml",
            "health = 80\n[chanse]\nbase = 1\nflanked = 0",
            "line 3: unknown key `chanse`; the nearest is `chance`",
        ),
        ("rules.toml", "helth = 80\nsight_rang = 9", "line 1: unknown key `helth`"),
        ("rules.toml", "sight_range = 9\nhealth = 0", "line 2: health must be 1 to 10,000"),
        ("rules.toml", "sight_range = 9\nhealth = 'lots'", "line 2: invalid type"),
        ("rules.toml", "sight_range = 9\nhealth.full = 3", "line 2: invalid type"),
        ("rules.toml", "\nhealth = ", "line 2: "),
        ("rules.toml", "\nchance.base = nan", "line 2: nan is not a finite number"),
        ("rules.toml", "version = 2", "line 1: this file is of format version 2"),
        (
            "classes.toml",
            "[class.sapper]\nactions = []\nitems = ['rifel']",
            "line 3: unknown item `rifel`; the nearest is `rifle`",
        ),
        (
            "grenade/action.toml",
            "cost = 1\n[numbers]\nrnage = 9",
            "line 3: unknown key `rnage`; the nearest is `range`",
        ),
        ("grenade/action.toml", "cost = 1\n[numbers]\nrange = -1", "line 3: invalid value"),
        ("grenade/action.toml", "target = 'ally'", "line 1: a mod cannot change `target`"),
        ("granade/action.toml", "", "unknown file `granade/action.toml`; the nearest is `grenade/action.toml`"),
    ] {
        let error = modded(rules(), &[(file, text), ("items.toml", "item.rifle.damage = 50")]).err().expect(text);
        assert!(error.starts_with(&format!("{file}: {expected}")), "{text}: {error}");
    }
}

#[test]
fn a_status_goes_by_its_own_id_or_by_that_of_its_action() {
    for file in ["rally/status.toml", "recovering/status.toml"] {
        assert_eq!(modded(rules(), &[(file, "worth = -7")]).unwrap().status("recovering").unwrap().worth(), -7.0);
    }
    assert!(modded(rules(), &[("grenade/status.toml", "")]).err().unwrap().contains("unknown file"));
}

const GAMMON: &str = "variant_of = 'Grenade'\nclasses = ['medic']\nstock = { gammons = 1 }\nnumbers.damage = 80";

#[test]
fn a_variant_has_its_own_numbers_and_stock_and_outlives_its_mod() {
    let skit = Skit::on(".......").ally("able", [0, 0], "class = 'medic'; ap = 2").enemy("fritz", [4, 0], "");
    let modded = modded(rules(), &[("gammon/action.toml", GAMMON)]).unwrap();
    let run =
        skit.attempt_under(modded.clone(), &["able gammon 4,0", "end", "end", "able gammon 4,0", "able grenade 4,0"]);
    let json = run.to_json();
    assert_eq!(json["units"]["fritz"]["health"], 20);
    assert_eq!(
        (&json["orders"][3]["reason"], &json["orders"][4]["refusal"]),
        (&"No stock-gammons left.".into(), &"lacks-action".into())
    );
    assert_eq!(
        unit(run.game().battle(), "able").stocks().collect::<Vec<_>>(),
        [("ammo", 4), ("gammons", 0), ("smoke", 1)]
    );
    let help = Phrasebook::new(Language::English, &modded).say(modded.action("gammon").unwrap().help());
    assert!(help.contains("does 80 damage"), "{help}");
    assert_eq!(Game::from_save(&run.game().to_save().unwrap(), &rules()).unwrap().verify(), Ok(()));
}

#[test]
fn a_class_and_a_perk_with_no_code_change_stats_and_give_actions() {
    let files = [
        (
            "perks.toml",
            "perk.tough = { stats = { health = 30, action_points = 1, aim = 5, sight = 3 }, actions = ['heal'] }",
        ),
        ("classes.toml", "class.giant = { items = ['rifle'], perks = ['tough'], stats = { health = 150, move = 30 } }"),
    ];
    let skit =
        Skit::on(&".".repeat(18)).key("difficulty = 'hard'").ally("able", [0, 0], "class = 'giant'; health = 170");
    let skit = skit.enemy("near", [5, 0], "").enemy("far", [17, 0], "calm = true");
    let orders = ["able move 4,0", "able shoot far", "able shoot near", "end", "end", "able heal"];
    let run = skit.attempt_under(modded(rules(), &files).unwrap(), &orders);
    let json = run.to_json();
    assert_eq!([0, 1].map(|order| json["orders"][order]["refusal"].clone()), ["too-far", "out-of-range"]);
    assert_eq!((&json["orders"][2]["chance"], &json["units"]["able"]["health"]), (&0.6827.into(), &180.into()));
    assert_eq!((unit(run.game().start(), "able").ap(), unit(run.game().battle(), "far").is_calm()), (3, true));
    assert_eq!(Game::from_save(&run.game().to_save().unwrap(), &rules()).unwrap().verify(), Ok(()));
}

#[test]
fn a_mod_lies_on_both_rule_sets_unless_its_folder_names_one() {
    let files = [
        ("items.toml", "item.rifle.ammo = 9"),
        ("mine/zone.toml", "numbers.damage = 5"),
        ("Full/classes.toml", "class.guard.items = ['mg42']"),
        ("basic/rules.toml", "health = 70"),
    ];
    let basic = modded(rules(), &files).unwrap();
    let full = basic.under("FULL").unwrap();
    let facts =
        |rules: &Rulebook| (rules.item("rifle").unwrap().capacity(), rules.class("guard").is_ok(), rules.full_health());
    assert_eq!([facts(&basic), facts(&full)], [(Some(9), false, 70), (Some(9), true, 100)]);
    assert_eq!(facts(&full.under("basic").unwrap()), facts(&basic));
    assert!(Phrasebook::new(Language::English, &full).say(full.zone("mine").unwrap().help()).starts_with("Does 5 "));
}

#[test]
fn a_mistake_in_a_variant_a_stat_or_a_perk_is_named() {
    for (file, text, expected) in [
        ("gammon/action.toml", "variant_of = 'granade'", "unknown action `granade`; the nearest is `grenade`"),
        ("gammon/action.toml", "numbers.damage = 80", "a new action needs `variant_of"),
        ("gammon/action.toml", "variant_of = 'grenade'\nnumbers.damag = 80", "line 2: unknown key `damag`"),
        ("shoot/action.toml", "variant_of = 'grenade'", "`shoot` is an action already"),
        ("classes.toml", "class.medic.stats.helth = 5", "unknown stat `helth`; the nearest is `health`"),
        ("classes.toml", "class.medic.perks = ['tough']", "unknown perk `tough`"),
        ("items.toml", "item.rifle.odds = [[8, 50], [4, 90]]", "must rise"),
        ("smoke/zone.toml", "stats.health = 5", "a zone cannot change `health`"),
    ] {
        let error = modded(rules(), &[(file, text)]).err().unwrap_or_default();
        assert!(error.starts_with(file) && error.contains(expected), "{error}");
    }
}
