/// Declares the struct that holds an action's numbers, and registers it under an id.
///
/// Its manifest is the table `[action.ID]` in the crate's `plugin.toml`, or else `action.toml`. It also takes
/// `texts/en.ftl`, `texts/es.ftl` and `icons/ID.png` or `icon.png`, each if it is there, from the crate's folder or
/// from the one named as in `action!("flare" in "flare", struct ...)`. The struct's fields are the keys of the
/// manifest's `numbers`, and it must implement [`Action`](crate::rules::Action).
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

/// As [`status!`], for a perk: a condition that a unit has from the start, and keeps when it falls.
#[macro_export]
macro_rules! perk {
    ($($input:tt)*) => { $crate::register!(perk, "perk.toml", $($input)*); };
}

/// As [`action!`], for a kind of objective. The struct's fields are its parameters, whose defaults are the table
/// `[objective.ID]`, and it implements [`ObjectiveKind`](crate::rules::ObjectiveKind).
#[macro_export]
macro_rules! objective {
    ($($input:tt)*) => { $crate::register!(objective, "objective.toml", $($input)*); };
}

/// As [`objective!`], for a kind of trigger, which implements [`TriggerKind`](crate::rules::TriggerKind).
#[macro_export]
macro_rules! trigger {
    ($($input:tt)*) => { $crate::register!(trigger, "trigger.toml", $($input)*); };
}

/// As [`objective!`], for a kind of response to a trigger, which implements [`ResponseKind`](crate::rules::ResponseKind).
#[macro_export]
macro_rules! response {
    ($($input:tt)*) => { $crate::register!(response, "response.toml", $($input)*); };
}

/// Declares a struct for a table within a manifest's `numbers`.
#[macro_export]
macro_rules! numbers {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident { $($fields:tt)* }) => {
        $(#[$attribute])*
        #[derive($crate::serde::Deserialize)]
        #[serde(crate = "::bocage_kit::serde", deny_unknown_fields)]
        $visibility struct $name { $($fields)* }
    };
}

/// Registers a value that is made by hand, such as a [`BrainProperty`](crate::rules::BrainProperty).
#[macro_export]
macro_rules! submit {
    ($($value:tt)*) => {
        $crate::inventory::submit! { $($value)* }
    };
}

/// Brings a sound (`.ogg`) or model (`.glb`) from the crate's folder. Cues name it by its file's stem.
#[macro_export]
macro_rules! asset {
    ($file:literal) => {
        $crate::submit! {
            $crate::rules::Asset::new($file, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file)))
        }
    };
}

/// Declares a plugin's two tests: the scenarios in its `tests/scenarios`, and the
/// [conformance check](crate::testing::Conformance). The test file must also link the plugin,
/// with `use CRATE as _;`. For `auto` orders, give it the brains: `plugin_tests!(bocage_ai::Captains)`.
#[macro_export]
macro_rules! plugin_tests {
    () => {
        $crate::plugin_tests!($crate::rules::NoBrains);
    };
    ($brains:expr) => {
        const SCENARIOS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios");

        #[test]
        fn scenarios_play_as_expected() {
            $crate::testing::run_scenarios_with(SCENARIOS, &$brains);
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
        $crate::numbers! { $(#[$attribute])* struct $name { $($fields)* } }

        $crate::submit! {
            $crate::rules::Registration::$kind::<$name>(
                $id,
                env!("CARGO_PKG_NAME"),
                $crate::files::text!($folder "/" $manifest),
            )
            .with_tables($crate::files::text!("plugin.toml"))
            .with_texts(&[
                ($crate::rules::Language::English, $crate::files::text!($folder "/texts/en.ftl", "texts/en.ftl")),
                ($crate::rules::Language::Spanish, $crate::files::text!($folder "/texts/es.ftl", "texts/es.ftl")),
            ])
            .with_icon($crate::files::bytes!("icons/" $id ".png", $folder "/icon.png", "icon.png"))
        }
    };
}
