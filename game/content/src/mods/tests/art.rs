use super::{Folder, example};
use crate::art::Kind;
use std::fs;

fn of_example(file: &str) -> Vec<u8> {
    fs::read(example("sappers").join(file)).unwrap()
}

#[test]
fn art_is_found_in_any_letter_case_in_the_last_mod_that_is_on() {
    let png = of_example("icons/smoke.png");
    let folder = Folder::with(&[("a/icons/smoke.png", &png), ("b/Icons/Smoke.PNG", &png)]);
    let found = |off, kind, name: &str| {
        let path = folder.read(off).art(kind, &name.into())?.path()?;
        Some(path.strip_prefix(folder.0.path()).ok()?.to_str()?.to_owned())
    };
    assert_eq!(found(&[], Kind::Icon, "smoke").unwrap(), "b/Icons/Smoke.PNG");
    assert_eq!(found(&["b"], Kind::Icon, "SMOKE").unwrap(), "a/icons/smoke.png");
    assert_eq!([found(&[], Kind::Portrait, "smoke"), found(&[], Kind::Icon, "../icons/smoke")], [None, None]);
}

#[test]
fn art_that_is_broken_or_too_large_is_named_and_not_used() {
    let (png, glb) = (of_example("icons/smoke.png"), of_example("models/kit-sapper.glb"));
    let wide = [&png[..16], &5000u32.to_be_bytes(), &png[20..]].concat();
    let long = [of_example("sounds/trench-gun.ogg"), vec![0; 4 << 20]].concat();
    for (file, contents, cause) in [
        ("m/icons/a.png", &b""[..], "this is not a PNG picture"),
        ("m/portraits/medic.png", &wide, "it is 5000 by 64 pixels"),
        ("m/models/a.glb", &png, "this is not a binary glTF model"),
        ("m/models/a.glb", &glb[..200], "the file is cut short"),
        ("m/sounds/a.ogg", b"OggS OpusHead", "this is not an Ogg Vorbis sound"),
        ("m/sounds/a.ogg", &long, "it is over the limit of 4 MiB"),
        ("m/sounds/a.wav", b"RIFF", "save it as a `.ogg` file"),
        ("m/portraits/medic.jpg", b"", "save it as a `.png` file"),
    ] {
        let folder = Folder::with(&[(file, contents)]);
        folder.assert_names_only(&format!("{file}: {cause}"));
        assert_eq!(folder.read(&[]).listings()[0].art().count(), 0);
    }
}

#[test]
fn art_that_is_misplaced_or_misnamed_is_named() {
    let (png, glb) = (of_example("icons/smoke.png"), of_example("models/kit-sapper.glb"));
    for (file, contents, cause) in [
        ("m/portraits/axis-medik.png", &png, "unknown class `medik`; the nearest is `medic`"),
        ("m/models/weapon-rifel.glb", &glb, "unknown item `rifel`; the nearest is `rifle`"),
        ("m/portrait/medic.png", &png, "it goes directly in `portraits`"),
        ("m/models/guns/weapon-rifle.glb", &glb, "it goes directly in `models`"),
    ] {
        Folder::with(&[("m/icons/a.png", &png), (file, contents)]).assert_names_only(&format!("{file}: {cause}"));
    }
}
