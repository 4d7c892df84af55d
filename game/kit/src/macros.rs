/// Declares the struct that holds an action's numbers, and registers it under an id.
///
/// It takes `action.toml`, `texts/en.ftl`, `texts/es.ftl` and `icon.png` from the crate's folder,
/// or from the one named as in `action!("flare" in "flare", struct ...)`. The struct's fields are
/// the keys of the manifest's `[numbers]`, and it must implement [`Action`](crate::rules::Action).
#[macro_export]
macro_rules! action {
    ($($input:tt)*) => { $crate::register!(action, "action.toml", $($input)*); };
}

/// As [`action!`], for a status: it takes `status.toml`, and the struct implements
/// [`Condition`](crate::rules::Condition).
#[macro_export]
macro_rules! status {
    ($($input:tt)*) => { $crate::register!(status, "status.toml", $($input)*); };
}

/// As [`action!`], for a zone: it takes `zone.toml`, and the struct implements
/// [`Condition`](crate::rules::Condition).
#[macro_export]
macro_rules! zone {
    ($($input:tt)*) => { $crate::register!(zone, "zone.toml", $($input)*); };
}

/// Brings a sound (`.ogg`) or model (`.glb`) from the crate's folder. Cues name it by its file's stem.
#[macro_export]
macro_rules! asset {
    ($file:literal) => {
        $crate::inventory::submit! {
            $crate::rules::Asset::new($file, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file)))
        }
    };
}

/// Declares a plugin's two tests: the scenarios in its `tests/scenarios`, and the
/// [conformance check](crate::testing::Conformance). The test file must also link the plugin,
/// with `use CRATE as _;`.
#[macro_export]
macro_rules! plugin_tests {
    () => {
        const SCENARIOS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios");

        #[test]
        fn scenarios_play_as_expected() {
            $crate::testing::run_scenarios(SCENARIOS);
        }

        #[test]
        fn conforms() {
            $crate::testing::check_conformance(env!("CARGO_PKG_NAME"), SCENARIOS);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! register {
    ($kind:ident, $manifest:literal, $id:literal, $($rest:tt)*) => {
        $crate::register!($kind, $manifest, $id in ".", $($rest)*);
    };
    ($kind:ident, $manifest:literal, $id:literal in $folder:literal,
     $(#[$attribute:meta])* struct $name:ident { $($fields:tt)* }) => {
        $(#[$attribute])*
        #[derive($crate::serde::Deserialize)]
        #[serde(crate = "::bocage_kit::serde", deny_unknown_fields)]
        struct $name { $($fields)* }

        $crate::inventory::submit! {
            $crate::rules::Registration::$kind::<$name>(
                $id,
                env!("CARGO_PKG_NAME"),
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $manifest)),
            )
            .with_texts(&[
                (
                    $crate::rules::Language::English,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/texts/en.ftl")),
                ),
                (
                    $crate::rules::Language::Spanish,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/texts/es.ftl")),
                ),
            ])
            .with_icon(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/icon.png")))
        }
    };
}
