use crate::support::{Skit, rules, unit};
use bocage_rules::{Game, Rulebook};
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
