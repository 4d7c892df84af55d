//! The page of mods. A program has one set of mods, so each test here runs in a process of its own.

use super::harness::Harness;
use crate::{intent::Page, ui::Icon, words::Words};
use bocage_content::mods::{self, Mods};
use bocage_rules::{Language, Side};
use fyrox::keyboard::KeyCode::*;
use std::{env, fs, path::Path, process::Command, rc::Rc, thread};
use tempfile::TempDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn alone(test: impl FnOnce()) {
    const MARK: &str = "BOCAGE_TEST_IS_ALONE";
    if env::var_os(MARK).is_some() {
        return test();
    }
    let mut again = Command::new(env::current_exe().unwrap());
    let output = again.args(["--exact", thread::current().name().unwrap()]).env(MARK, "1").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}

fn write(home: &TempDir, file: &str, contents: impl AsRef<[u8]>) {
    let path = home.path().join("mods").join(file);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
}

fn start(home: &Rc<TempDir>, mods: &Path) -> Harness {
    mods::switch_to(Mods::read(Some(mods), &Default::default()).unwrap());
    Harness::at_the_menu(home.clone())
}

fn with_the_example() -> Harness {
    start(&Rc::new(tempfile::tempdir().unwrap()), &Path::new(FIXTURES).join("mods"))
}

#[test]
fn a_mod_is_turned_off_and_on_at_once_by_mouse_and_keys_and_that_is_kept() {
    alone(|| {
        let mut player = with_the_example();
        let stored = |player: &Harness| fs::read_to_string(player.home.path().join("settings.toml")).unwrap();
        let is_in_use = |player: &mut Harness| {
            [player.app.rules.class("sapper").is_ok(), player.app.painter.has_icon(Icon::Item("trench-gun"))]
        };
        player.click("Mods");
        ["fixtures/mods", "Classes: Dummy, Field cook, Sapper"].iter().for_each(|words| player.assert_shows(words));
        assert!(player.app.painter.has_icon(Icon::Item("trench-gun")));
        let (_, first_switch) = player.app.painter.texts().find(|(text, _)| text.starts_with("‹  On")).unwrap();
        player.point(first_switch);
        player.click_here();
        assert!(stored(&player).contains(r#"mods_off = ["sappers"]"#));
        assert_eq!((is_in_use(&mut player), player.app.words.say("action-smoke")), ([false; 2], "Smoke".into()));

        player.press(&[ArrowRight]);
        assert!(!stored(&player).contains("sappers"));
        assert_eq!((is_in_use(&mut player), player.app.words.say("action-smoke")), ([true; 2], "Smoke pot".into()));
        player.press(&[Enter]);
        ["Texts: English, Español, Français", "3 models"].iter().for_each(|words| player.assert_shows(words));
        player.press(&[Enter]);
        player.assert_shows("Off");
    });
}

#[test]
fn a_mods_language_is_chosen_kept_and_outlives_its_mod() {
    alone(|| {
        let mut player = with_the_example();
        player.click("Settings");
        player.press(&[ArrowLeft, ArrowDown, ArrowRight]);
        ["Réglages", "Français", "Music volume"].iter().for_each(|words| player.assert_shows(words));

        let mut without = start(&player.home, &player.home.path().join("none"));
        without.click("Settings");
        ["English", "60%"].iter().for_each(|words| without.assert_shows(words));
        without.press(&[ArrowDown, ArrowRight]);
        start(&player.home, &Path::new(FIXTURES).join("mods")).assert_shows("Escarmouche");
    });
}

#[test]
fn a_class_has_its_own_portrait_for_each_side_or_else_a_stand_in() {
    alone(|| {
        let mut icons = crate::ui::Icons::new(&with_the_example().app.assets);
        let mut pixels = |icon| icons.texture(icon).unwrap().data_ref().data().to_vec();
        let portraits =
            [(Side::Allies, "sapper"), (Side::Axis, "sapper"), (Side::Axis, "dummy"), (Side::Axis, "infantry")];
        let [allied, axis, none, usual] = portraits.map(|(side, class)| pixels(Icon::Portrait(side, class)));
        assert!(allied != axis && axis != usual && none == usual);
        let [own, none, usual] = ["sapper", "dummy", "infantry"].map(|class| pixels(Icon::Class(class)));
        assert!(own != usual && none == usual);
        assert!(pixels(Icon::Plugin("smoke", &[])) == pixels(Icon::Named("smoke")));
    });
}

#[test]
fn a_mod_that_is_put_in_place_is_read_with_no_restart_and_its_faults_are_shown() {
    alone(|| {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let mut player = start(&home, &home.path().join("mods"));
        player.click("Mods");
        player.assert_shows("No mod is installed");
        write(&home, "rain/levels/ford.rgs", fs::read(Path::new(FIXTURES).join("level-1.rgs")).unwrap());
        write(&home, "rain/levels/torn.rgs", "torn");
        write(&home, "rain/texts/en.ftl", "\n\nbroken");
        player.click("Read the mods again");
        assert!(player.app.missions.iter().any(|layout| layout.mission.id == "rain/ford"));
        player.assert_shows("2 faults, the first: texts/en.ftl: line 3");
        player.click("rain");
        player.assert_shows("rain/torn");
        player.press(&[Escape, Escape]);
        player.assert_shows("1 with faults");
    });
}

#[test]
fn thirty_mods_with_long_faults_make_one_notice_and_are_all_reached_in_either_language() {
    alone(|| {
        let home = Rc::new(tempfile::tempdir().unwrap());
        for number in 10..40 {
            let name = format!("{number} {}", "long ".repeat(number));
            write(&home, &format!("{}/rules/rules.toml", name.trim()), if number % 2 == 0 { "helth = 5" } else { "" });
            write(&home, &format!("{}/texts/en.ftl", name.trim()), "broken\n".repeat(200));
        }
        let mut player = start(&home, &home.path().join("mods"));
        player.assert_shows("A mod was skipped");
        player.press(&[Escape]);
        assert_eq!(player.app.menus.page(), Some(&Page::Main));
        for language in Language::ALL {
            player.app.words = Words::new(*language, &player.app.rules);
            player.click("Mods");
            for number in 10..40 {
                player.assert_shows(&format!("{number} long"));
                assert_eq!(player.app.painter.clipped(), [""; 0]);
                assert!(!player.shows("mods-") && !player.shows("{"), "{:?}", player.texts());
                player.press(&[ArrowDown]);
            }
            player.press(&[ArrowUp, Enter, ArrowUp]);
            player.assert_shows("texts/en.ftl: line 100:");
            player.press(&[Escape, Escape]);
        }
    });
}
