use crate::checkout::{Checkout, contents, succeeded, write};
use std::fs;

#[test]
fn a_new_plugin_is_linked_clean_and_passes_its_tests() {
    let (checkout, longest) = (Checkout::new(), "a-signal-flare-with-32-long-name");
    for name in [longest, "self"] {
        succeeded(checkout.make_plugin(name));
        checkout.assert_clean_and_passing(name);
    }
    let linker = fs::read_to_string(checkout.root().join("plugins/all/Cargo.toml")).unwrap();
    let lines = [longest, "self", "shoot"].map(|name| format!("bocage-{name} = {{ path = \"../{name}\" }}\n"));
    assert!(linker.ends_with(&format!("[dependencies]\n{}", lines.concat())), "{linker}");
}

#[test]
fn a_bad_name_is_refused_and_nothing_changes() {
    let checkout = Checkout::new();
    write(&checkout.root().join("plugins/shoot/src/more.rs"), "action! {\n    \"snap-shot\",");
    let before = contents(&checkout.beside(""));
    let taken = [
        ("shoot", "plugins/shoot already exists"),
        ("snap-shot", "already registers that action"),
        ("kit", "game/kit is already the crate bocage-kit"),
        ("all", "reserved"),
        ("nul", "reserved"),
        ("shoot-help", "help text"),
    ];
    let unusable =
        ["", "Flare", "2nd", "-h", "a--b", "a-", "a_b", "two words", "../up", "señal", "a\n", &"a".repeat(33)];
    // Each would leave a file behind, or become a usable name, if make or a shell expanded it.
    let code = ["a; touch b", "$(shell touch b)", "$$(touch b)", "`touch b`", "a\" b", "a'b", "a$(UNSET)"];
    for (name, cause) in taken.into_iter().chain(unusable.into_iter().chain(code).map(|name| (name, "lower-case"))) {
        let output = checkout.make_plugin(name);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && complaint.contains(cause), "{name:?}: {complaint}");
        assert!(contents(&checkout.beside("")) == before, "{name:?} changed a file");
    }
}
