use super::{Folder, Mods};
use crate::{languages, words::Words};
use bocage_rules::{Language, Message};

fn words(code: &str, mods: &Mods) -> Words {
    let mut words = Words::new(Language::English, mods.rules());
    words.speak(&code.parse().unwrap(), mods.rules(), mods);
    words
}

#[test]
fn texts_add_and_replace_messages_and_the_last_mod_wins() {
    let mods = Folder::with(&[
        ("a/texts/en.ftl", "class-sapper = Pioneer\nmenu-quit = Leave\naction-grenade = Bomb"),
        ("b/texts/en/any.ftl", "class-sapper = Sapper"),
    ]);
    let ids = ["class-sapper", "menu-quit", "action-grenade"];
    assert_eq!(ids.map(|id| words("en", &mods.read(&[])).say(id)), ["Sapper", "Leave", "Bomb"]);
    assert_eq!(ids.map(|id| words("es", &mods.read(&[])).say(id)), ["Sapper", "Salir", "Granada"]);
    assert_eq!(words("en", &mods.read(&["b"])).say(ids[0]), "Pioneer");
}

#[test]
fn a_new_language_falls_back_to_its_wider_one_then_to_english_then_to_a_readable_name() {
    let folder = Folder::with(&[
        ("m/texts/fr.ftl", "value-language = Français\nmenu-quit = Quitter\nmenu-load = { $typo }\nmenu-save = {\"\"}"),
        ("m/texts/fr-CA.ftl", "menu-back = Retour"),
    ]);
    let mods = folder.read(&[]);
    let (french, canadian) = (words("fr", &mods), words("fr-ca", &mods));
    let ids = ["menu-back", "menu-quit", "action-grenade", "menu-load", "menu-save", "item-trench-gun"];
    assert_eq!(ids.map(|id| canadian.say(id)), ["Retour", "Quitter", "Grenade", "Load", "Save", "Trench gun"]);
    assert_eq!([french.language_name(), canadian.language_name()], ["Français", "FR-CA"]);
    assert_eq!(french.say(Message::new("notice-faults").message("faults", "perk-cool-head".into())), "Cool head");
    assert_eq!(french.say_or_quote("Saint-Lô"), "Saint-Lô");

    assert_eq!(Vec::from_iter(languages::offered(&mods).iter().map(|it| it.to_string())), ["en", "es", "fr", "fr-ca"]);
    let off = folder.read(&["m"]);
    assert_eq!((languages::offered(&off).len(), words("fr", &off).language_name()), (2, "English".into()));
    assert_eq!(languages::name(french.language(), &off, off.rules()), "Français");
}

#[test]
fn a_new_language_has_its_own_plurals() {
    let mods = Folder::with(&[("m/texts/pl.ftl", "x-y = { $n ->\n [few] pliki\n *[other] plików\n}")]).read(&[]);
    assert_eq!([3, 5].map(|n| words("pl", &mods).say(Message::new("x-y").number("n", n))), ["pliki", "plików"]);
}

#[test]
fn letter_case_marks_and_line_ends_make_no_difference() {
    let text = "\u{feff}Class-Sapper = Sapeur { $n }  \r\n\r\nmenu-quit =\r\n    Fin\r\n    là\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, text.replace('\n', "").as_bytes()] {
        let folder = Folder::with(&[("m/Texts/FR/Menus.FTL", bytes)]);
        let words = words("fr", &folder.read(&[]));
        assert_eq!(words.say(Message::new("class-sapper").number("n", 1)), "Sapeur 1");
        assert_eq!((words.say("menu-quit"), folder.said()), ("Fin\nlà".into(), Default::default()));
    }
}

#[test]
fn a_syntax_error_is_named_with_its_line_and_costs_only_its_message() {
    for broken in ["menu-load Open", "menu-load = { $name", "menu-load =", "menú-load = Open"] {
        let folder = Folder::with(&[("m/texts/en.ftl", format!("menu-quit = Leave\n\n{broken}\nmenu-back = Return"))]);
        folder.assert_names_only("m/texts/en.ftl: line 3: this message is left out");
        let words = words("en", &folder.read(&[]));
        assert_eq!(["menu-quit", "menu-load", "menu-back"].map(|id| words.say(id)), ["Leave", "Load", "Return"]);
    }
}

#[test]
fn a_file_that_cannot_be_a_text_is_named() {
    for (file, contents, cause) in [
        ("m/texts/french/a.ftl", b"a = b".to_vec(), "`french` is not a language's code"),
        ("m/texts/menus.ftl", b"a = b".to_vec(), "`menus` is not a language's code"),
        ("m/texts/fr/more/a.ftl", b"a = b".to_vec(), "a text goes in"),
        ("m/texts/fr.ftl.txt", b"a = b".to_vec(), "its name must end in `.ftl`"),
        ("m/texts/fr.ftl", b"a = b\nc = \xe9".to_vec(), "line 2: this is not UTF-8"),
        ("m/texts/fr.ftl", vec![b'#'; 2 << 20], "the file is over the limit of 1 MiB"),
        ("m/texts/fr.ftl", [&b"a = "[..], &[b'{'; 500_000]].concat(), "line 1: the brackets are nested too deeply"),
        ("m/texts/fr.ftl", "a = { \"\\u00é\" }".into(), ""),
    ] {
        Folder::with(&[(file, contents)]).assert_names_only(&format!("{file}: {cause}"));
    }
}
